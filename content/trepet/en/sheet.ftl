## The game's terms

trepet = Trepet
trepet-mp = MP
trepet-mana = ME
trepet-pain = Pain
trepet-agony = Agony
trepet-armour = armour
trepet-die = Die for checks
trepet-zone = Personal zone
trepet-tier = { $tier ->
        [1] Bruise
        [2] Fracture
       *[3] Trauma
    }
trepet-part-lost = lost
trepet-quarter = { $quarter ->
        [front] from the front
        [back] from behind
        [left] from its left
       *[right] from its right
    }
trepet-life-awake = conscious
trepet-life-unconscious = unconscious
trepet-life-dying = dying
trepet-life-dead = dead
trepet-type-slashing = slashing
trepet-type-blunt = blunt
trepet-type-piercing = piercing
trepet-type-chopping = chopping
trepet-from-wounds = from wounds
trepet-from-gm = from the GM

## Shapes

trepet-dose = { $effect } { $level }
trepet-meter = { $name } { $value }/{ $most }
trepet-noted = { $name } ({ $note })
trepet-bracketed = ({ $text })
trepet-rounds = { $rounds } rd

## The sheet and the tray

trepet-section-battle = Battle
trepet-section-dice = Dice and lucky faces
trepet-section-effects = Statuses
trepet-section-armour = Armour
trepet-section-states = States
trepet-section-orders = Standing choices
trepet-pain-detail = Pain { $pain }. After all modifiers, damage 6 gives { $damage } and defence 5 gives { $defence }.
trepet-die-detail = { $kind } die, lucky faces: { $faces }.
trepet-rerolls = Rerolls
trepet-rerolls-personal = { $count } personal
trepet-rerolls-item = { $count } item
trepet-rerolls-either = { $count } of any die
trepet-formation-holds = in effect
trepet-formation-broken = its condition is not met
trepet-field-life = Consciousness
trepet-field-class = Class
trepet-field-facing = Facing
trepet-field-base_mp = Base MP
trepet-field-personal_rerolls = Personal rerolls
trepet-field-item_rerolls = Item rerolls
trepet-field-most = Max { $name }
trepet-field-dice = Dice { $name }

## Items

trepet-tag-wear = Wear
trepet-tag-quality = Quality
trepet-tag-heft = Heft
trepet-tag-die = Die
trepet-item-die = { $die } { $faces }
trepet-item-tags = Heft { $heft }, Quality { $quality }, Wear { $wear }
trepet-item-armour = armour { $armour } ({ $parts })
trepet-item-slots = { $kinds }: up to { $slots }
trepet-against = { $type } +{ $amount }
trepet-two-handed = two-handed
trepet-load = Load { $weight }/{ $comfortable } kg · backpack { $litres }/{ $room } l · quick slots { $quick }/{ $slots }
trepet-overloaded = overloaded: Physical and Defence lose their highest lucky face
