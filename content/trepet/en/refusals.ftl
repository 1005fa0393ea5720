## An id here is the `code` of an API error.

trepet-die-spent = The { $die } die is spent: each serves once a turn.
trepet-die-not-lucky = It needs a lucky { $die } die. An unlucky one can be rerolled: /reroll
trepet-die-missing = The pool is short of a die: { $die }.
trepet-die-too-heavy = { $item }: Heft { $heft } keeps its die out of such a combination.
trepet-die-unknown = There is no die "{ $text }". There are: { $dice }.
trepet-check-size = Name 1 to { $most } dice: /check P+M
trepet-no-combinations = No lucky dice are left. You can reroll (/reroll), move or end the turn.
trepet-no-such-combination = There is no combination { $dice }, and the order of the dice matters. /combo shows what you can make.
trepet-no-dice = The pool is empty.
trepet-no-rerolls = No rerolls of { $sort ->
        [item] item
       *[personal] personal
    } dice are left in this turn.
trepet-no-partner = An ally supplies the other half, by ending a turn in this round with those lucky dice unspent.
trepet-mana-short = Not enough ME: it takes { $need }, and there is { $mana }.
trepet-no-enemies = No enemy is in sight.
trepet-nobody-in-reach = Nobody is in reach. { $reasons }
trepet-no-damage = These dice deal no damage: that takes a lucky, unspent Attack or weapon die.
trepet-not-an-attack = { $dice } deals no damage. Play it with /combo
trepet-out-of-reach = { $who } is too far: { $distance } cells, with a reach of { $reach }.
trepet-not-in-front = { $who } is not in front of you: turn first (/face).
trepet-behind-cover = { $who } is behind full cover.
trepet-nowhere-to-hit = { $who }: nothing can be hit from this side.
trepet-taunted = Taunt: the only target allowed is { $who }.
trepet-place-unreachable = { $place }: out of reach from here. From { $quarter ->
        [front] the front
        [back] behind
       *[side] the side
    } you can hit: { $places }.
trepet-place-lost = { $place }: that body part is gone.
trepet-place-covered = { $place }: hidden by partial cover.
trepet-place-too-weak = { $place }: takes a blow of { $least } or more, and this one is { $force }.
trepet-shield-misplaced = The shield cannot go on { $cell }: it needs an empty cell within { $size }, joined to those already chosen.
trepet-no-mp = No MP are left in this turn.
trepet-no-mp-to-turn = Turning takes 1 more MP.
trepet-knocked-down = Knockdown: you get up only as your next turn starts.
trepet-hemmed-in = There is nowhere to step. You can turn: /face
trepet-cell-impassable = Nobody can stand on { $cell }: { $terrain }.
trepet-path-blocked = No path leads to { $cell }: obstacles, shields and standing creatures block the way.
trepet-too-far = The path to { $cell } costs { $cost } MP, with { $left } left.
trepet-not-awake = { $who } is not conscious and cannot act.
trepet-nobody-unconscious = Nobody is unconscious.
trepet-turn-begun = That takes a whole turn, and this one has begun.
trepet-already-last = There is nobody to wait for: this turn is the round's last.
trepet-already-waited = A turn can be put off once a round.
trepet-will-not-heal = { $part }: healing cannot help here. Set the value itself, without a plus.
trepet-nothing-to-heal = There is nothing to heal, on you or on an ally next to you.
trepet-no-items = There is no suitable item.
trepet-arm-useless = { $arm } can hold nothing now.
trepet-quick-full = All { $slots } quick slots are taken.
trepet-container-full = { $item }: { $free } of { $slots } slots are free, and this needs { $need }.
trepet-backpack-full = The { $litres }-litre backpack is { $excess } l short of room.
trepet-packed-away = First open the backpack and any container, a turn for each: /unpack
trepet-nothing-to-open = There is nothing to open.
trepet-armour-in-fight = Armour is not put on or taken off in a fight.
trepet-own-turn-only = In a fight, things are handled in one's own turn.
trepet-no-such-limb = { $who } has no such limb.
trepet-item-unusable = { $item } cannot be used now.
trepet-fight-only = That works only in a fight.
trepet-not-in-fight = In a fight, combinations spend and restore ME.
trepet-no-mana = { $who } has no magic.
trepet-mana-full = ME is already full.
trepet-no-such-status = { $who } has no { $effect }.
trepet-faces-unreadable = "{ $text }" names no faces. Use numbers from 1 to 6, such as 1-4 or 1 3 5, or 0 for none.
