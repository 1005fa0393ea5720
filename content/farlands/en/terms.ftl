farlands = Far Lands: Scouting

## The sheet

farlands-build = Build
farlands-build-short = Bld
farlands-agility = Agility
farlands-agility-short = Agi
farlands-vitality = Vitality
farlands-vitality-short = Vit
farlands-resolve = Resolve
farlands-resolve-short = Res
farlands-intellect = Intellect
farlands-intellect-short = Int
farlands-perception = Perception
farlands-perception-short = Per
farlands-level = Level
farlands-level-short = Lvl
farlands-level-term = level
farlands-level-of = level { $level }
farlands-health = Health
farlands-health-short = HP
farlands-health-of = HP { $health }/{ $most }
farlands-overkill-of = damage past zero { $overkill }/{ $most }
farlands-mana = Mana
farlands-mana-short = MP
farlands-mana-of = { $mana } MP
farlands-defence-short = Defence
farlands-defence-note = to be hit
farlands-absorption-note = of damage
farlands-defence-of = Defence { $defence }
farlands-absorption-short = Absorption
farlands-absorption-of = Absorption { $absorption }
farlands-pierce-of = Pierce { $pierce }
farlands-difficulty-of = DC { $difficulty }
farlands-attack-of = attack { $bonus }
farlands-speed = Speed
farlands-speed-of = Speed { $speed }
farlands-initiative = Initiative
farlands-parry-title = Parry
farlands-reactions = Reactions
farlands-hide = Hide
farlands-dead = ☠️ Dead
farlands-yes = yes
farlands-no = no
farlands-metres = { $metres } m
farlands-and-a-half = { $whole }.5
farlands-rounds-left = { $rounds ->
        [0] (until the turn ends)
        [one] ({ $rounds } round)
       *[other] ({ $rounds } rounds)
    }
farlands-attack-counts = attacks: { $main } with a Main action, { $full } with a Full one
farlands-load = Load { $weight }/{ $limit } · slots { $used }/{ $slots }
farlands-size-minute = minute
farlands-size-tiny = tiny
farlands-size-small = small
farlands-size-medium = medium
farlands-size-large = large
farlands-size-huge = huge
farlands-size-colossal = colossal
farlands-field-class = Class
farlands-field-size = Size
farlands-field-extra_health = Extra HP
farlands-field-slots = Slots
farlands-field-overkill = Damage past zero
farlands-field-night_vision = Night vision
farlands-field-studied = Known to the party
farlands-field-dead = Dead
farlands-section-battle = Battle
farlands-section-statuses = Statuses
farlands-section-parameters = Parameters
farlands-section-attacks = Attacks
farlands-section-saves = Saves
farlands-section-skills = Skills
farlands-section-proficiencies = Proficiencies
farlands-section-cards = Abilities and spells
farlands-section-orders = Reactions

## Items

farlands-fists = Fists
farlands-container-backpack = Backpack
farlands-container-satchel = Satchel
farlands-container-sack = Sack
farlands-packed-in = apart: { $container }
farlands-dice-by-build = (1 + Build) d{ $faces } dice
farlands-deals = damage { $dice }
farlands-shoots-to = range { $metres } m
farlands-thrown-to = can be thrown { $metres } m
farlands-weighs = weight { $weight }
farlands-length-1 = short
farlands-length-2 = medium
farlands-length-3 = long
farlands-two-handed = two-handed
farlands-magic-weapon = magic
farlands-armour-of = Absorption { $absorption }, penalty { $penalty }
farlands-shield-of = absorbs { $absorption }
farlands-potion-health = +{ $dice }{""}d6 HP
farlands-potion-mana = +{ $dice }{""}d6 MP
farlands-potion-antidote = ends poisoning
farlands-item-light = lights 4 m
farlands-item-unloaded = needs reloading
farlands-item-regripped = gripped as a club
farlands-item-off-hand = in the off hand
farlands-wear-of = damage { $wear }/{ $most }
farlands-item-field-dice = Dice
farlands-item-field-dice-about = 0 means 1 + Build
farlands-item-field-faces = Faces
farlands-item-field-pierce = Pierce
farlands-item-field-parry = Parry
farlands-item-field-length = Length
farlands-item-field-metres = Range
farlands-item-field-magazine = Magazine
farlands-item-field-reload_actions = Reload actions
farlands-item-field-magic = Magic
farlands-item-field-magic-about = 1 for yes, 0 for no
farlands-item-field-throwable = Throwable
farlands-item-field-throwable-about = 1 for yes, 0 for no
farlands-item-field-absorption = Absorption
farlands-item-field-penalty = Penalty
farlands-item-field-health = HP, in d6
farlands-item-field-mana = MP, in d6
farlands-item-field-wear = Damage taken
farlands-item-field-weight = Weight
farlands-item-field-count = Count
farlands-item-field-count-about = 0 takes the item away
farlands-item-field-name = Name

## The turn

farlands-cost-main = Main
farlands-cost-extra = Extra
farlands-cost-both = both actions
farlands-cost-full = Full
farlands-cost-on_move = On the move
farlands-cost-quick = Quick
farlands-cost-instant = Instant
farlands-cost-passive = Passive
farlands-attacks-left = { $more ->
        [yes] Attacks: { $now } ({ $most } with a Full action)
       *[no] Attacks: { $now }
    }
farlands-actions-left = Actions: { $actions }
farlands-metres-left = { $metres } m left
farlands-small-left = Actions on the move: { $free } · Quick actions and reactions: { $quick }
farlands-gait-run = running
farlands-gait-shift = shifting
farlands-gait-withdraw = withdrawing
farlands-gait-back = backwards
farlands-gait-through = through an enemy
farlands-reaction-fleeing = Parting blow
farlands-reaction-first_strike = First strike
farlands-reaction-opening = Opening
farlands-reaction-dodge = Dodging a ram
farlands-reaction-held = Held attack
farlands-reaction-instant = Instant defence
farlands-reaction-saves = Saves
farlands-saves-always = roll for me
farlands-saves-ask = wait for me
farlands-order-always = always
farlands-order-never = never
farlands-order-ask = ask me

## The parts of a sum

farlands-tier-superb = Superb
farlands-tier-critical = Critical
farlands-aim-torso = torso
farlands-aim-head = head
farlands-aim-arm = arm
farlands-aim-leg = leg
farlands-aim-groin = groin
farlands-aim-weapon = weapon
farlands-aim-shield = shield
farlands-aim-armour = armour
farlands-aim-weak_point = weak point
farlands-edge-charge = charge
farlands-edge-counter = counter
farlands-edge-uneven_pair = two weapons
farlands-edge-medium_pair = two weapons
farlands-edge-dim = dim light
farlands-edge-dark = darkness
farlands-edge-haze = smoke or mist
farlands-edge-invisible = invisible
farlands-edge-far = long range
farlands-edge-crowded = enemy adjacent
farlands-edge-aiming = aimed
farlands-edge-guarded = guarded
farlands-edge-holding = in a hold
farlands-edge-worn = damaged
farlands-rank = rank
farlands-proficiency = proficiency
farlands-armour = armour
farlands-circumstances = circumstances
farlands-parry = parry
farlands-cover = cover
farlands-exposed = exposed
farlands-spell-level = spell level
farlands-saved = save
farlands-pain-shock = Pain shock
farlands-balance = Keeping one's feet
farlands-armour-stops = armour
farlands-dice-absorbed = { $count ->
        [1] die
       *[other] dice
    } { $dice } dropped (armour)
farlands-dice-glancing = { $count ->
        [1] die
       *[other] dice
    } { $dice } dropped (glancing)
farlands-pierce-unknown = Pierce
farlands-natural-one = a 1 always misses
farlands-natural-twenty = a 20 always lands
farlands-past-armour = past armour

## Campaign options

farlands-option-hit_bands = Hit table
farlands-option-hit_bands-about = The book lacks it. The margins over Defence that give a Glancing, a Full and a Superb hit.
farlands-option-hit_bands-standard = standard: from −4, 0, 10
farlands-option-hit_bands-strict = strict: from 0, 5, 10
farlands-option-hit_bands-custom = custom
farlands-option-glancing_from = Glancing from
farlands-option-glancing_from-about = The least margin over Defence for a glancing hit.
farlands-option-full_from = Full from
farlands-option-full_from-about = The least margin over Defence for a full hit.
farlands-option-superb_from = Superb from
farlands-option-superb_from-about = The least margin over Defence for a superb hit.
farlands-option-defence_base = Defence base
farlands-option-defence_base-about = The book has no formula. Defence = base + level + Agility + Perception.
farlands-option-defence_known = Enemy Defence
farlands-option-defence_known-about = When players see an enemy's Defence and their odds.
farlands-option-defence_known-learned = after the first hit
farlands-option-defence_known-always = always
farlands-option-defence_known-never = never
farlands-option-melee_parameter = Melee parameter
farlands-option-melee_parameter-about = What is added to a melee attack.
farlands-option-melee_parameter-agility = Agility
farlands-option-melee_parameter-higher = the higher of Build and Agility
farlands-option-limb_penalty = Limb penalty
farlands-option-limb_penalty-about = The penalty for aiming at an arm or a leg, from 2 to 4.
farlands-option-death = Death
farlands-option-death-about = The book has two thresholds: one blow past half of full health, and damage added up past zero.
farlands-option-death-both = both thresholds
farlands-option-death-tally = added-up damage only
farlands-option-death-heroes_fall = heroes only fall
farlands-option-stun = Stun
farlands-option-stun-about = The book does not describe it.
farlands-option-stun-hard = as Unconscious
farlands-option-stun-soft = soft: no actions, Defence −2 without Agility
farlands-option-level_in_skills = Level in skills
farlands-option-level_in_skills-about = Whether the level is added to skill checks.
farlands-option-turn_order = Turn order
farlands-option-turn_order-about = One by one, or whole sides by their mean initiative.
farlands-option-turn_order-each = one by one
farlands-option-turn_order-sides = by sides

## What modifiers change, light and time

farlands-number-nothing = Nothing
farlands-number-rolls = All rolls
farlands-number-attack = Attack
farlands-number-defence = Defence
farlands-number-damage = Damage
farlands-number-skill = Skills
farlands-number-save = Saves
farlands-number-speed = Speed
farlands-number-initiative = Initiative
farlands-number-absorption = Absorption
farlands-number-pierce = Pierce
farlands-number-recovery = HP each turn
farlands-number-max_health = Maximum HP
farlands-number-load = Load limit
farlands-number-incoming = Incoming attacks
farlands-rounds = Rounds
farlands-grip = grip
farlands-reaction-all = All reactions
farlands-mana-left = MP { $mana }/{ $most }
farlands-metres-lost = −{ $metres } m
farlands-spell-dice = (Intellect + { $level }) d{ $faces } dice
farlands-spell-of-level = Level { $level } spell
farlands-light-bright = Bright
farlands-light-dim = Dim
farlands-light-dark = Dark
farlands-span-rest_hour = An hour of rest
farlands-span-rest_four_hours = Four idle hours
farlands-span-toil = Two hours of toil
farlands-span-night = A night's rest
farlands-span-day = A day
farlands-hour = Hour

## Time left, and the inventory

farlands-until-next-turn = until own turn
farlands-rounds-to-go = { $rounds ->
        [0] until the turn ends
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }
farlands-load-title = Load
farlands-reach-ready = In a fight these are drawn on the move
farlands-reach-packed = In a fight, getting one out is a Full action
farlands-accuracy = accuracy
farlands-span-left = ({ $span })
farlands-bouts-left = bouts left: { $bouts }
farlands-breath-left = rounds of breath: { $rounds }
farlands-worse-in = worse in { $span }
farlands-rest-needed = { $span } of rest
farlands-until-morning = until a night's rest
farlands-plus-health = +{ $amount } HP
farlands-plus-mana = +{ $amount } MP
farlands-for-the-party = for the whole party
farlands-remedy-cures = ends: { $statuses }
farlands-remedy-coats = poison for a weapon
farlands-remedy-harms = may poison
farlands-remedy-heady = heady
farlands-stealth-of = Stealth { $bonus }
farlands-food-feeds = feeds
farlands-food-waters = quenches thirst
farlands-food-rest = +{ $amount } HP overnight
farlands-sleeps = sleeps { $count }
farlands-burns = burns for { $span }
farlands-keeps = keeps for { $span }
farlands-item-coated = poisoned
farlands-wear-penalty = wear penalty { $penalty }
farlands-upgraded = upgraded: { $name }
farlands-in-guise = { $name } again in { $span }
farlands-form-smoke = smoke
farlands-form-oil = oil
farlands-form-decoction = decoction
farlands-form-tincture = tincture
farlands-form-ointment = ointment
farlands-item-field-accuracy = Accuracy
farlands-item-field-speed = Speed
farlands-item-field-stealth = Stealth
farlands-item-field-proficiency = Proficiency

## Campaign options out of battle

farlands-option-creation_points = Parameter points
farlands-option-creation_points-about = How many parameter points a new character has.
farlands-option-creation_cap = Cap at creation
farlands-option-creation_cap-about = The highest parameter, proficiency or skill at level 1.
farlands-option-rest = A night's recovery
farlands-option-rest-about = The book has two formulas.
farlands-option-rest-generous = HP 2 + 2 × level × Vitality, MP 1 + level × Resolve
farlands-option-rest-lean = HP 2 + level × Vitality, MP level × Resolve
farlands-option-needs = Hunger, thirst and sleep
farlands-option-needs-about = Whether the game clock brings them on heroes by itself.
farlands-option-wear = Wear
farlands-option-wear-about = Whether gear wears on a natural 1 and under ordinary hits.
farlands-bonus-untold = { $face } (d20) + a hidden bonus
farlands-difficulty-untold = hidden
farlands-defence-untold = unknown
