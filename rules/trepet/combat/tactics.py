"""How a fighter plays a turn by itself: medicine, rerolls, a good place to stand, then the best dice."""

from collections.abc import Iterator

from rules.engine.state.grid import Cell, Facing
from rules.features.tactics.distances import steps_to
from rules.features.tactics.hooks import TacticsHooks
from rules.features.tactics.wishes import Wish
from rules.trepet.book import Combination, GameSight
from rules.trepet.character import body, numbers, wounds
from rules.trepet.combat import ground, plans, pool
from rules.trepet.combat.attempts import Arsenal, Attempt, arsenal_of
from rules.trepet.combat.blows import Impact
from rules.trepet.combat.movement import TURN_COST, Way, Ways
from rules.trepet.gear import missiles
from rules.trepet.state import Fighter

#: What a level of an effect is worth, in points of damage: by its key, or else by its kind.
_WORTH = {
    "defence": 0.45,
    "weakening": 0.6,
    "empowerment": 0.7,
    "concentration": 0.6,
    "theft": 0.8,
    "knockdown": 1.0,
    "mana": -0.2,
    "push": 0.0,
    "swap": 0.0,
    "taunt": 0.0,
    "haste": 0.05,
    "slow": 0.1,
    "boon": 0.25,
    "harm": 0.3,
    "formation": 0.8,
    "stance": 0.8,
}
_KILL, _PROVOKING = 5.0, 2.0
_TARGETS, _BLOWS = 3, 3
#: A combination of at most this many dice can be counted on in the next turn.
_LIKELY_DICE = 2


class TrepetTacticsHooks(TacticsHooks):
    def wishes(self, sight: GameSight, actor: Fighter) -> Iterator[Wish]:
        arsenal = arsenal_of(sight, actor)
        foes = [enemy for enemy in arsenal.enemies if enemy.awake]
        if not foes:
            return
        distance = foes[0].cell.distance(actor.cell)
        if distance > 1:
            yield Wish("rouse")
        yield from _remedies(sight, actor, distance)
        yield from _rearming(arsenal)
        yield from _rerolls(arsenal)
        attempts = [
            attempt for combination in arsenal.makeable() for attempt in arsenal.attempts(combination)
        ]
        if not actor.bout.moved and not actor.status("knockdown"):
            yield from _footwork(arsenal, attempts, foes)
        plays = [play for attempt in attempts for play in _plays(arsenal, attempt, foes)]
        yield from (wish for worth, wish in sorted(plays, key=lambda play: -play[0]) if worth > 0)


def gravest(sight: GameSight, actor: Fighter) -> str | None:
    """The worst wound within reach to a vital part that has lost half its ОР, as `CREATURE:PART`."""
    shares = {
        f"{patient.id}:{key}": lost / body.most_health(sight, patient, key)
        for patient in plans.patients(sight, actor)
        for key, lost in patient.wounds.items()
        if body.body_of(sight, patient).parts[key].vital and wounds.healable(sight, patient, key)
    }
    return max((key for key in shares if shares[key] >= 0.5), key=shares.__getitem__, default=None)


def _remedies(sight: GameSight, actor: Fighter, distance: int) -> Iterator[Wish]:
    for item in actor.items:
        for dose in item.use:
            is_boon = sight.book.effects[dose.effect].kind == "boon"
            if dose.effect == "healing":
                if wound := gravest(sight, actor):
                    yield Wish("use", {"item": item.id, "heal": wound})
            elif dose.effect == "restoration":
                if actor.mana < 2:
                    yield Wish("use", {"item": item.id})
            elif is_boon and distance <= 1 and not actor.status(dose.effect):
                yield Wish("use", {"item": item.id})


def _rearming(arsenal: Arsenal) -> Iterator[Wish]:
    """With nothing to shoot or nothing left in the hands, draw a weapon that can strike."""
    sight, actor = arsenal.sight, arsenal.actor
    if any(missiles.shots(sight, actor, weapon) for weapon in arsenal.weapons):
        return
    if any(item.place == "held" and item.damage and not item.shoots for item in actor.items):
        return
    for item in actor.items:
        if item.damage and item.place == "ready" and not item.secret and missiles.shots(sight, actor, item):
            yield Wish("equip", {"item": item.id, "to": "held" if item.hands == 2 else item.arm})


def _rerolls(arsenal: Arsenal) -> Iterator[Wish]:
    left, hopes = pool.rerolls_left(arsenal.sight, arsenal.actor), {}
    for rolled in arsenal.hand:
        if left.allow(rolled.die) and (opened := arsenal.opened_by(rolled)):
            best = max(c.levels.get("damage", 0) + _side_effects(arsenal, c, aimed=True) for c in opened)
            hopes[rolled.die.id] = best * len(rolled.die.faces)
    if hopes:
        yield Wish("reroll", {"die": max(hopes, key=hopes.__getitem__)})


def _side_effects(arsenal: Arsenal, combination: Combination, *, aimed: bool) -> float:
    sight, actor, book = arsenal.sight, arsenal.actor, arsenal.book
    worth = 0.0
    for dose in combination.effects:
        if dose.effect == "healing":
            worth += dose.level if gravest(sight, actor) else 0
        elif dose.effect == "restoration":
            worth += 0.25 * min(dose.level, max(0, numbers.most_mana(sight, actor).total - actor.mana))
        elif dose.effect == "cleansing":
            worth += sum(book.effects[status.key].kind in ("harm", "injury") for status in actor.statuses)
        elif aimed or not book.is_hostile(dose):
            of_its_kind = _WORTH.get(book.effects[dose.effect].kind, 0)
            worth += max(1, dose.level) * _WORTH.get(dose.effect, of_its_kind)
    return worth


def _best_blow(arsenal: Arsenal, attempt: Attempt, target: Fighter) -> tuple[float, str]:
    shape = body.body_of(arsenal.sight, target)

    def worth(place: str, hit: Impact) -> float:
        part, damage = shape.locations[place].part, hit.damage.total
        if not shape.parts[part].vital:
            return 0.5 * damage + 0.3 * hit.drained
        left = max(1, body.health(arsenal.sight, target, part))
        return damage + _KILL * min(1, damage / left) ** 2 + 0.3 * hit.drained

    return max((worth(place, hit), place) for place, hit in arsenal.impacts(attempt, target).items())


def _plays(arsenal: Arsenal, attempt: Attempt, foes: list[Fighter]) -> Iterator[tuple[float, Wish]]:
    combination = attempt.combination
    draft = {"combination": combination.key}
    if attempt.has("healing") and (wound := gravest(arsenal.sight, arsenal.actor)):
        draft["heal.1"] = wound
    if not arsenal.is_hostile(combination):
        yield _side_effects(arsenal, combination, aimed=False), Wish("combo", draft)
        return
    reached = [foe for foe in foes if not arsenal.hindrance(attempt, foe)]
    if not reached:
        idle = Wish("combo", {**draft, "target": plans.NOBODY})
        yield _side_effects(arsenal, combination, aimed=False), idle
    for foe in reached:
        aim = {**draft, "target": foe.id} | ({"weapon": attempt.weapon.id} if attempt.weapon else {})
        worth = _side_effects(arsenal, combination, aimed=True)
        if attempt.has("damage"):
            damage, aim["place"] = _best_blow(arsenal, attempt, foe)
            worth += damage * (len(reached) if attempt.has("multiattack") else 1)
        yield worth, Wish("combo", aim)


def _footwork(arsenal: Arsenal, attempts: list[Attempt], foes: list[Fighter]) -> Iterator[Wish]:
    sight, actor = arsenal.sight, arsenal.actor
    if not numbers.mp_left(sight, actor):
        return
    ways = ways_of(sight, actor)
    blows = sorted((a for a in attempts if a.has("damage")), key=lambda a: -a.level("damage"))
    # The heaviest blows may all be short ones.
    blows = [*blows[:_BLOWS], *sorted(blows[_BLOWS:], key=lambda a: -a.reach)[:1]]
    rated = []
    for foe in foes[:_TARGETS]:
        for there, way in stands(arsenal, blows, foe, ways):
            best = max(_best_blow(there, blow, foe)[0] for blow in blows if not there.hindrance(blow, foe))
            worth = best - _PROVOKING * len(way.threats) - 0.05 * way.cost
            rated.append((worth, there.actor.cell, there.actor.facing))
    if not rated and any(rolled.spent for rolled in arsenal.hand):
        # The fighter has struck from here, and may as well stay.
        return
    yield from go_to(actor, *(max(rated)[1:] if rated else approach(arsenal, foes, ways)))


def ways_of(sight: GameSight, actor: Fighter) -> Ways:
    return Ways(sight, actor, numbers.mp_left(sight, actor))


def go_to(actor: Fighter, cell: Cell, facing: Facing) -> Iterator[Wish]:
    if cell != actor.cell:
        yield Wish("move", {"cell": cell.label, "facing": facing})
    elif facing != actor.facing:
        yield Wish("face", {"facing": facing})


def safe_stands(arsenal: Arsenal, attempts: list[Attempt], foe: Fighter, ways: Ways) -> list[Arsenal]:
    """The arsenal at each place that reaches the foe and draws no free strike, the cheapest first."""
    return [there for there, way in stands(arsenal, attempts, foe, ways) if not way.threats]


def stands(
    arsenal: Arsenal, attempts: list[Attempt], foe: Fighter, ways: Ways
) -> Iterator[tuple[Arsenal, Way]]:
    """The cheapest place on each side of the foe for each reach, with the cost of turning to face it."""
    sight, actor, left = arsenal.sight, arsenal.actor, numbers.mp_left(arsenal.sight, arsenal.actor)
    reaches, tried = sorted({attempt.reach for attempt in attempts}), set()
    near = (pair for pair in ways.items() if reaches and pair[0].distance(foe.cell) <= reaches[-1])
    for cell, way in sorted(near, key=lambda pair: (len(pair[1].threats), pair[1].cost)):
        distance = cell.distance(foe.cell)
        kind = (sum(distance <= reach for reach in reaches), ground.quarter(foe, cell))
        if kind in tried:
            continue
        facing = ground.facing_towards(actor, cell, foe.cell)
        cost = way.cost + TURN_COST * (facing != actor.facing)
        if cost > left or ground.cover(sight, actor, cell, foe.cell) == "full":
            continue
        tried.add(kind)
        there = Arsenal(sight, actor.but(cell=cell, facing=facing), arsenal.hand) if cost else arsenal
        if any(not there.hindrance(attempt, foe) for attempt in attempts):
            yield there, Way(cost, way.threats)


def approach(arsenal: Arsenal, foes: list[Fighter], ways: Ways) -> tuple[Cell, Facing]:
    """With no blow to land in this turn: get to where the next one can be struck, and face that way."""
    sight, actor = arsenal.sight, arsenal.actor
    loaded = (weapon for weapon in arsenal.weapons if missiles.shots(sight, actor, weapon))
    tags = (dose for weapon in loaded for dose in weapon.tags)
    likely = (c for c in sight.book.combinations.values() if c.size <= _LIKELY_DICE)
    spells = (c for c in likely if set(c.dice) <= set(actor.dice))
    affordable = (dose for c in spells if 0 < c.levels.get("mana", 0) <= actor.mana for dose in c.effects)
    reach = max((dose.level for dose in (*tags, *affordable) if dose.effect == "ranged"), default=1)
    if body.banned(sight, actor, "sight"):
        reach = 1
    steps = steps_to(sight.map, [foe.cell for foe in foes])

    def remoteness(cell: Cell) -> tuple[int, int, int]:
        near = (foe.cell for foe in foes if foe.cell.distance(cell) <= reach)
        in_reach = any(ground.cover(sight, actor, cell, other) != "full" for other in near)
        return len(ways[cell].threats), 0 if in_reach else steps(cell), ways[cell].cost

    cell = min(ways, key=remoteness)
    facing = ground.facing_towards(actor, cell, min((foe.cell for foe in foes), key=cell.distance))
    can_turn = ways[cell].cost + TURN_COST <= numbers.mp_left(sight, actor)
    return cell, facing if can_turn else actor.facing
