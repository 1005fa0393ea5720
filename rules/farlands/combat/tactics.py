"""How a fighter plays a turn by itself: get free, heal, take the right weapon, close in and hit hardest."""

from collections.abc import Iterator

from rules.engine.language.phrases import Refusal
from rules.engine.state.grid import Cell
from rules.farlands.book import Card
from rules.farlands.character.profile import Profile
from rules.farlands.combat import assault, blows, budget, ground
from rules.farlands.combat.blows import Exchange
from rules.farlands.combat.paths import Paths, Strides
from rules.farlands.gear import hands
from rules.farlands.gear.items import Gear
from rules.farlands.magic import spells
from rules.farlands.state import Fighter, GameSight
from rules.features.tactics.distances import steps_to
from rules.features.tactics.hooks import TacticsHooks
from rules.features.tactics.wishes import Wish

#: The share of its health at which a fighter wants healing.
_HURT = 0.4
#: What a status is worth in points of damage, for each round of it up to three.
_STATUS_ROUND = 2.0
_FAILED_SAVE = 0.5
_TARGETS = 4


class FarlandsTacticsHooks(TacticsHooks):
    def wishes(self, sight: GameSight, creature: Fighter) -> Iterator[Wish]:
        me = Profile(sight, creature)
        foes = [foe for foe in me.foes if not foe.hidden and not sight.ruleset.is_out(foe)]
        if not foes:
            return
        yield from (Wish("escape"), Wish("stand"))
        if "flees" in me.flags:
            yield from _flee(me, foes)
        yield from _healing(me)
        yield from _rearm(me)
        if offence := sorted(_offence(me, foes[:_TARGETS]), key=lambda pair: -pair[0]):
            yield from _boons(me)
            yield from (wish for worth, wish in offence if worth > 0)
        if not me.engaged_by:
            yield from _close_in(me, foes)
            yield Wish("first_aid")
        yield from (Wish("reload"), Wish("defend"))


def _is_hurt(sight: GameSight, fighter: Fighter) -> bool:
    return fighter.health <= _HURT * Profile(sight, fighter).max_health


def usable(me: Profile) -> Iterator[tuple[Card, Wish]]:
    """The cards and the scrolls at hand that this turn can still pay for."""
    fighter = me.fighter
    known = [(card, Wish("cast", {"card": card.key})) for card in fighter.cards]
    scrolls = [(i.scroll, Wish("read", {"item": i.id})) for i in fighter.items if i.scroll]
    for card, wish in (*known, *scrolls):
        try:
            spells.check_caster(me, card, wish.type == "read")
            budget.after(me, "main" if card.action == "passive" else card.action)
        except Refusal:
            continue
        yield card, wish


def _at(wish: Wish, target: Fighter) -> Wish:
    return wish._replace(draft={**wish.draft, "target": target.id})


def _healing(me: Profile) -> Iterator[Wish]:
    sight, fighter = me.sight, me.fighter
    for card, wish in usable(me):
        if card.healing and card.target != "enemy":
            patients = (other for other in spells.targets(me, card) if _is_hurt(sight, other))
            for patient in sorted(patients, key=lambda other: other.health):
                yield _at(wish, patient)
                if not me.engaged_by and not ground.adjacent(me.sight, fighter, patient):
                    yield from step_up_to(me, strides_of(me), patient)
    is_drained = not fighter.has_spells and any(card.is_spell for card in fighter.cards)
    for item in fighter.items:
        heals = item.potion and item.potion.health and _is_hurt(sight, fighter)
        if heals or (item.potion and item.potion.mana and is_drained and not me.engaged_by):
            yield Wish("drink", {"item": item.id})


def _can_shoot(fighter: Fighter, item: Gear) -> bool:
    kind = item.weapon.shoots if item.weapon else ""
    return any(i.ammunition and i.ammunition.kind == kind and i.place != "packed" for i in fighter.items)


def _rearm(me: Profile) -> Iterator[Wish]:
    """A blade when the enemy is close or the quiver empty, and anything rather than bare hands."""
    fighter, melee, ranged = me.fighter, hands.melee_arm(me), hands.ranged_arm(me)
    ready = [item for item in fighter.items if item.place == "ready"]
    if ranged and ranged.item and _can_shoot(fighter, ranged.item) and not me.engaged_by:
        if ranged.item.unloaded:
            yield Wish("reload")
    elif not me.engaged_by and (bows := [i for i in ready if _can_shoot(fighter, i)]):
        yield Wish("draw", {"item": bows[0].id})
    elif not (melee and melee.item) and not fighter.turn.attacks:
        spare = [(i.in_melee.faces, i.id) for i in ready if i.in_melee]
        yield from (Wish("draw", {"item": name}) for _, name in sorted(spare, key=lambda pair: -pair[0]))
        yield Wish("regrip") if ranged else Wish("pick_up")


def _boons(me: Profile) -> Iterator[Wish]:
    """Helpful cards that leave the Main action for the attack."""
    fighter = me.fighter
    for card, wish in usable(me):
        spare = card.action not in ("main", "full") and (card.action != "extra" or not fighter.turn.extra)
        helps = any("speed" not in m.of for m in card.modifiers) and not fighter.status(f"card:{card.key}")
        if wish.type == "cast" and card.target != "enemy" and spare and helps and not fighter.turn.main:
            yield _at(wish, fighter)


def _worth(target: Fighter, damage: float) -> float:
    """A blow is worth more against a target that it may fell."""
    return damage * (1 + 0.5 * min(1, damage / max(1, target.health)))


def _expected(exchange: Exchange, damage: float) -> float:
    odds, armour = exchange.odds, exchange.target.absorption.total
    lands = 1 - odds["miss"] - odds["glancing"] / 2
    return float(lands) * max(0.5, damage - armour)


def _offence(me: Profile, foes: list[Fighter]) -> Iterator[tuple[float, Wish]]:
    sight, fighter = me.sight, me.fighter
    for foe in foes:
        try:
            swing = assault.next_swing(me, *assault.usual_arm(me, foe))
            exchange = Exchange(sight, swing.at(fighter, foe), me)
            exchange.check()
        except Refusal:
            continue
        weapon = swing.arm.weapon
        damage = _expected(exchange, blows.dice_count(me, weapon) * (weapon.faces + 1) / 2)
        if "incorporeal" in exchange.target.flags:
            damage *= 0.5 if weapon.magic else 0
        swings = 1 if weapon.magazine == 1 else max(1, assault.attacks_left(me)[1])
        yield _worth(foe, damage * swings), Wish("attack", {"target": foe.id})
    for card, wish in usable(me):
        if card.target != "enemy":
            continue
        for foe in foes:
            try:
                spells.check_target(me, card, foe)
            except Refusal:
                continue
            yield _spell_worth(me, card, foe), _at(wish, foe)


def _spell_worth(me: Profile, card: Card, foe: Fighter) -> float:
    sight, fighter = me.sight, me.fighter
    damage = spells.dice_count(me, card) * (card.damage + 1) / 2 if card.damage else 0
    if card.attack:
        return _worth(foe, _expected(Exchange(sight, spells.spell_blow(fighter, card, foe), me), damage))
    worth = 0.0
    reached = sight.creatures if card.radius else [foe]
    for other in reached:
        is_near = ground.metres(other.cell, foe.cell) <= card.radius
        if is_near and not other.dead and not sight.map.is_walled_off(foe.cell, other.cell):
            effect = _worth(other, damage * (0.75 if card.save else 1))
            lasting = card.status or (card.modifiers and f"card:{card.key}")
            useless = card.status == "silenced" and not other.has_spells
            if lasting and not useless and not other.status(lasting):
                effect += _STATUS_ROUND * min(3, card.rounds) * (_FAILED_SAVE if card.save else 1)
            if other.side == fighter.side:
                worth -= 2 * effect
            elif other.health > 0:
                worth += effect
    return worth


def strides_of(me: Profile) -> Strides:
    return Paths(me).strides("shift", "walk", "withdraw")


def step_up_to(me: Profile, strides: Strides, other: Fighter) -> Iterator[Wish]:
    """A move to a cell beside the other creature, if that leaves the Main action."""
    beside = (cell for cell in other.cell.around() if me.sight.map.is_beside(cell, other.cell))
    near = [cell for cell in beside if cell in strides and not strides[cell].paid.main]
    # The book lets allies share a cell, but their tokens would hide each other.
    taken = {each.cell for each in me.sight.creatures if not (each.dead or each.hidden)}
    if near:
        best = min(near, key=lambda cell: (strides[cell].rank[:2], cell in taken, strides[cell].rank))
        yield Wish("move", {"cell": best.label})


def _close_in(me: Profile, foes: list[Fighter]) -> Iterator[Wish]:
    fighter, floor = me.fighter, me.sight.map
    if fighter.turn.main or any(ground.adjacent(me.sight, fighter, foe) for foe in foes):
        return
    strides, ranged = strides_of(me), hands.ranged_arm(me)
    cards = [card.metres for card, _ in usable(me) if card.target == "enemy" and card.damage]
    shoots = ranged and ranged.item and _can_shoot(fighter, ranged.item)
    if reach := max([*cards, ranged.weapon.metres if ranged and shoots else 0]):

        def has_shot(cell: Cell) -> bool:
            near = (foe.cell for foe in foes if 2 * ground.CELL <= ground.metres(cell, foe.cell) <= reach)
            return any(ground.cover(floor, cell, other) != "full" for other in near)

        if has_shot(fighter.cell):
            return
        if cell := next(filter(has_shot, sorted(strides, key=lambda cell: strides[cell].rank)), None):
            yield Wish("move", {"cell": cell.label})
    for foe in sorted(foes[:_TARGETS], key=lambda foe: foe.health):
        yield from step_up_to(me, strides, foe)
    for foe in foes[:_TARGETS]:
        yield Wish("charge", {"target": foe.id})
    for item in fighter.items:
        if item.place == "ready" and item.weapon and item.weapon.throwable:
            yield Wish("throw", {"item": item.id, "target": foes[0].id})
    steps = steps_to(floor, [foe.cell for foe in foes])
    best = min(strides, key=lambda cell: (steps(cell), strides[cell].rank), default=None)
    if best and steps(best) < steps(fighter.cell):
        yield Wish("move", {"cell": best.label})


def _flee(me: Profile, foes: list[Fighter]) -> Iterator[Wish]:
    def distance(cell: Cell) -> int:
        return min(ground.metres(cell, foe.cell) for foe in foes)

    farthest = max(strides_of(me), key=distance, default=me.fighter.cell)
    if distance(farthest) > distance(me.fighter.cell):
        yield Wish("move", {"cell": farthest.label})
