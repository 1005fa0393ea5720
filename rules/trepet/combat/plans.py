"""The choices that lead from a hand of dice to a whole plan."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from rules.engine.language.phrases import Phrase, Refusal, Value, joined, say
from rules.engine.referee.permits import is_waived_now
from rules.engine.state.grid import STRAIGHT, Cell, Facing
from rules.engine.steps.choices import Asking, Option, Step, creature_option, promised
from rules.trepet.book import Combination, GameSight
from rules.trepet.character import body, numbers, wounds
from rules.trepet.combat import ground, pool, previews
from rules.trepet.combat.attempts import Arsenal, Attempt
from rules.trepet.gear import missiles
from rules.trepet.state import Fighter

NOBODY = "none"
_UNARMED = "unarmed"
_MOST_REASONS = 3

_ALLIES = "allies"


@dataclass
class Plan:
    attempt: Attempt
    targets: list[Fighter] = field(default_factory=list)
    #: By target: the hit location, and the ids of the dice to steal.
    places: dict[str, str] = field(default_factory=dict)
    stolen: dict[str, tuple[str, ...]] = field(default_factory=dict)
    #: By target: the further hit locations of a Sweep.
    swept: dict[str, list[str]] = field(default_factory=dict)
    #: Who gets the boons.
    friends: list[Fighter] = field(default_factory=list)
    cures: list[tuple[Fighter, str]] = field(default_factory=list)
    shield: list[Cell] = field(default_factory=list)
    retreat: int = 0
    way_back: Facing = "s"

    def touches_only(self, actor: Fighter) -> bool:
        others = (*self.targets, *self.friends, *(patient for patient, _ in self.cures))
        return not self.shield and not self.attempt.has("taunt") and all(o.id == actor.id for o in others)


def any_combination(arsenal: Arsenal) -> Asking[Plan]:
    """The combination first, then its target."""
    quickest = sorted(arsenal.makeable(), key=arsenal.is_hostile)
    options = promised(
        lambda: arsenal.once("combinations", "", lambda: _every_combination(arsenal)),
        one_is_open=any(not _combination_option(arsenal, each, None).refusal for each in quickest),
    )
    key = yield Step("combination", say("trepet-ask-combination"), options)
    combination = arsenal.book.combinations[key]
    attempts = arsenal.attempts(combination)
    target = (yield from _target(arsenal, attempts)) if arsenal.is_hostile(combination) else None
    return (yield from details(arsenal, attempts, target))


def _every_combination(arsenal: Arsenal) -> list[Option]:
    listed = sorted(arsenal.book.combinations.values(), key=lambda c: -c.size)
    options = [_combination_option(arsenal, combination, None) for combination in listed]
    if all(option.unlisted for option in options):
        # With nothing to show, this is the reason that the offer gives.
        nothing = say("trepet-no-combinations").waivable("budget", "dice")
        options.insert(0, Option(NOBODY, "—", refusal=nothing, unlisted=True))
    return [*previews.open_first(options), *arsenal.book.non_combinations]


def attack(arsenal: Arsenal) -> Asking[Plan]:
    """The target first, then the damaging combinations that reach it."""
    target = arsenal.sight.creature((yield _whom_to_strike(arsenal)))
    key = yield arsenal.once("combination", target.id, lambda: _how_to_strike(arsenal, target))
    return (yield from details(arsenal, arsenal.attempts(arsenal.book.combinations[key]), target))


def damaging(arsenal: Arsenal) -> list[Attempt]:
    return [a for c in arsenal.makeable() if "damage" in c.levels for a in arsenal.attempts(c)]


def _whom_to_strike(arsenal: Arsenal) -> Step:
    if not arsenal.enemies:
        raise Refusal("trepet-no-enemies").waivable("target")
    if not (made := damaging(arsenal)):
        raise Refusal("trepet-no-damage").waivable("budget", "dice")
    options = promised(
        lambda: arsenal.once("targets", "", lambda: _targets(arsenal, made)),
        one_is_open=not all(arsenal.obstacle(made, enemy) for enemy in arsenal.enemies),
    )
    return Step("target", say("trepet-ask-target"), options)


def _how_to_strike(arsenal: Arsenal, target: Fighter) -> Step:
    listed = [c for c in arsenal.book.combinations.values() if "damage" in c.levels]
    listed.sort(key=lambda combination: -combination.levels["damage"])
    best = previews.strongest(arsenal, damaging(arsenal), target)
    options = previews.open_first([_combination_option(arsenal, each, target) for each in listed])
    prompt = _about(target, say("trepet-ask-blow", who=target.name))
    return Step("combination", prompt, [*options, *arsenal.book.non_attacks], default=best.combination.key)


def _about(target: Fighter, prompt: Value) -> Value:
    return joined(prompt, target.guard("", say("trepet-armour-unknown")), separator=" ")


def _combination_option(arsenal: Arsenal, combination: Combination, target: Fighter | None) -> Option:
    label, names = arsenal.book.label(combination), arsenal.book.spellings[combination.key].names
    if shortage := arsenal.shortage(combination):
        # A combination that the dice cannot make gets no button, but typing it gives the reason.
        return Option(combination.key, label, names=names, refusal=shortage, unlisted=True)
    try:
        attempt, hint = _forecast(arsenal, combination, target)
    except Refusal as refusal:
        unlisted = refusal.code == "trepet-no-partner"
        return Option(combination.key, label, names=names, refusal=refusal.phrase, unlisted=unlisted)
    return Option(combination.key, label, hint, names, dice=attempt.die_ids)


def _forecast(arsenal: Arsenal, combination: Combination, target: Fighter | None) -> tuple[Attempt, Value]:
    """The likeliest way to make the combination, and what it would do."""
    attempts = arsenal.attempts(combination)
    if not arsenal.is_hostile(combination):
        return attempts[0], previews.outcome(arsenal, attempts[0])
    candidates = [target] if target else arsenal.enemies
    reached = [enemy for enemy in candidates if not arsenal.obstacle(attempts, enemy)]
    if len(reached) == 1:
        able = [attempt for attempt in attempts if not arsenal.hindrance(attempt, reached[0])]
        best = previews.strongest(arsenal, able, reached[0]) if able[1:] else able[0]
        return best, previews.outcome(arsenal, best, reached[0])
    if not reached and (target or arsenal.needs_target(combination)):
        raise _nobody_reached([arsenal.obstacle(attempts, enemy) for enemy in candidates[:_MOST_REASONS]])
    if reached:
        return attempts[0], previews.outcome(arsenal, attempts[0])
    return attempts[0], previews.idle_outcome(arsenal, attempts[0])


def _nobody_reached(obstacles: Sequence[Phrase | None]) -> Refusal:
    """The target is not named yet, so the reason must cover whichever was meant."""
    reasons = [r for at, r in enumerate(obstacles) if r and r not in obstacles[:at]]
    if len(reasons) > 1:
        return Refusal("trepet-nobody-in-reach", reasons=joined(*reasons, separator=" ")).waivable("range")
    return Refusal.of(reasons[0]) if reasons else Refusal("trepet-no-enemies").waivable("target")


def _targets(arsenal: Arsenal, attempts: Sequence[Attempt]) -> list[Option]:
    options = []
    for enemy in arsenal.enemies:
        defence = arsenal.book.dosed("defence", enemy.defence) if enemy.defence else ""
        side = say("trepet-quarter", quarter=ground.quarter(enemy, arsenal.actor.cell))
        hint = joined(enemy.cell.label, side if enemy.awake else wounds.life_name(enemy.life), defence)
        option = creature_option(enemy, hint, arsenal.obstacle(attempts, enemy))
        odds = "" if option.refusal else previews.most_damage(arsenal, attempts, enemy)
        options.append(replace(option, odds=odds))
    return options


def _target(arsenal: Arsenal, attempts: Sequence[Attempt]) -> Asking[Fighter | None]:
    options, combination = _targets(arsenal, attempts), attempts[0].combination
    reached = [enemy for enemy, option in zip(arsenal.enemies, options, strict=True) if not option.refusal]
    if not any(enemy.awake for enemy in reached) and not arsenal.needs_target(combination):
        options.append(Option(NOBODY, say("trepet-no-target")))
    # A multiattack reaches them all, so there is nothing to ask.
    default = reached[0].id if reached and "multiattack" in combination.levels else None
    name = yield Step(
        "target", say("trepet-ask-target"), options, default=default, typed_only=True, obvious=True
    )
    return None if name == NOBODY else arsenal.sight.creature(name)


def details(arsenal: Arsenal, attempts: Sequence[Attempt], target: Fighter | None) -> Asking[Plan]:
    """Whatever is left to choose once the combination and its target are known."""
    attempt = attempts[0]
    if attempt.partner:
        attempt = yield from _partner(arsenal, attempts)
    elif target and len(attempts) > 1:
        attempt = yield from _weapon(arsenal, attempts, target)
    plan = Plan(attempt, [target] if target else [])
    if target:
        plan.targets += _caught_too(arsenal, attempt, target)
        del plan.targets[missiles.shots(arsenal.sight, arsenal.actor, attempt.weapon) :]
    for enemy in plan.targets:
        if attempt.has("damage"):
            name = "place" if enemy == target else f"places.{enemy.id}"
            build = partial(_where_to_strike, arsenal, attempt, enemy, name)
            plan.places[enemy.id] = yield arsenal.once(name, (attempt.swing, enemy.id), build)
            plan.swept[enemy.id] = yield from _swept(arsenal, attempt, enemy, plan.places[enemy.id])
        if attempt.has("theft"):
            plan.stolen[enemy.id] = yield from _stolen(arsenal, attempt, enemy, asks=enemy == target)
    plan.friends = yield from _friends(arsenal, attempt)
    plan.cures = yield from _cures(arsenal, attempt)
    if attempt.has("shield"):
        plan.shield = yield from shield_cells(arsenal.sight, arsenal.actor, attempt.level("shield"))
    if attempt.has("retreat"):
        plan.way_back = ground.way_back(arsenal.sight, arsenal.actor, target)
        most = attempt.level("retreat")
        plan.retreat = yield from _retreat(arsenal.sight, arsenal.actor, plan.way_back, most)
    return plan


def _caught_too(arsenal: Arsenal, attempt: Attempt, target: Fighter) -> list[Fighter]:
    """The other enemies whom a multiattack, a cone or a line through the target covers."""
    actor = arsenal.actor
    shapes = [s for s in ("cone", "line") if attempt.has(s) and ground.is_in_shape(actor, s, target.cell)]
    others = (e for e in arsenal.enemies if e != target and e.cell.distance(actor.cell) <= attempt.reach)
    if not attempt.has("multiattack"):
        others = (e for e in others if any(ground.is_in_shape(actor, shape, e.cell) for shape in shapes))
    return [enemy for enemy in others if not arsenal.hindrance(attempt, enemy)]


def _swept(arsenal: Arsenal, attempt: Attempt, target: Fighter, first: str) -> Asking[list[str]]:
    """A Sweep's further locations, each on a body part of its own."""
    locations, chosen = body.body_of(arsenal.sight, target).locations, [first]
    for number in range(2, attempt.level("sweep") + 2):
        struck = {locations[place].part for place in chosen}
        listed = previews.place_options(arsenal, attempt, target)
        options = [o for o in listed if not o.refusal and locations[str(o.value)].part not in struck]
        if not options:
            break
        prompt = _about(target, say("trepet-ask-place", who=target.name))
        name = f"places.{target.id}+{number}"
        chosen.append((yield Step(name, prompt, options, default=options[0].value, obvious=True)))
    return chosen[1:]


def _where_to_strike(arsenal: Arsenal, attempt: Attempt, target: Fighter, name: str) -> Step:
    prompt = _about(target, say("trepet-ask-place", who=target.name))
    best = previews.best_place(arsenal, attempt, target)[1]
    return Step(name, prompt, previews.place_options(arsenal, attempt, target), default=best, obvious=True)


def _partner(arsenal: Arsenal, attempts: Sequence[Attempt]) -> Asking[Attempt]:
    partners = {a.partner.id: creature_option(a.partner) for a in attempts if a.partner}
    name = yield Step("partner", say("trepet-ask-partner"), list(partners.values()), obvious=True)
    ways = {"+".join(die.kind for die in a.dice): a for a in attempts if a.partner and a.partner.id == name}
    halves = []
    for key, attempt in ways.items():
        spelling = arsenal.sight.book.spell((tuple(die.kind for die in attempt.dice),))
        halves.append(Option(key, spelling.clipped, names=spelling.names))
    return ways[(yield Step("half", say("trepet-ask-half"), halves, default=halves[0].value, obvious=True))]


def _weapon(arsenal: Arsenal, attempts: Sequence[Attempt], target: Fighter) -> Asking[Attempt]:
    ways = {attempt.weapon.id if attempt.weapon else _UNARMED: attempt for attempt in attempts}
    options = []
    for key, attempt in ways.items():
        hindrance = arsenal.hindrance(attempt, target)
        hint = "" if hindrance else previews.outcome(arsenal, attempt, target)
        label = attempt.weapon.name if attempt.weapon else say("trepet-unarmed")
        options.append(Option(key, label, hint, refusal=hindrance, dice=attempt.die_ids))
    best = previews.strongest(arsenal, attempts, target)
    default = best.weapon.id if best.weapon else _UNARMED
    return ways[(yield Step("weapon", say("trepet-ask-weapon"), options, default=default, obvious=True))]


def _stolen(arsenal: Arsenal, attempt: Attempt, target: Fighter, asks: bool) -> Asking[tuple[str, ...]]:
    sight = arsenal.sight
    count = numbers.harm_level(sight, arsenal.actor, attempt.weapon, target, attempt.level("theft")).total
    dice = {die.id: die for die in pool.dice_of(sight, target)}
    if count >= len(dice) or not asks:
        return tuple(dice)[:count]
    stolen = []
    for number in range(1, count + 1):
        options = [Option(die.id, die.name, names=(die.short,)) for die in dice.values()]
        prompt = say("trepet-ask-steal", number=number, count=count)
        default = options[0].value if arsenal.against else None
        stolen.append(dice.pop((yield Step(f"steal.{number}", prompt, options, default=default))).id)
    return tuple(stolen)


def _friends(arsenal: Arsenal, attempt: Attempt) -> Asking[list[Fighter]]:
    actor = arsenal.actor
    allies = ground.allies(arsenal.sight, actor)
    if attempt.partner:
        return [actor, attempt.partner]
    if attempt.has("multieffect"):
        near = (a for a in allies if ground.is_within(arsenal.sight, actor.cell, a.cell, attempt.reach))
        return [actor, *near]
    if not (reach := attempt.level("aid")):
        return [actor]
    options = [Option(actor.id, say("trepet-oneself"), names=(actor.name,), creature=actor.id)]
    anywhere = is_waived_now(arsenal.sight, actor, "range")
    for ally in allies:
        options.append(
            creature_option(
                ally, refusal=None if anywhere else ground.too_far(arsenal.sight, actor, ally, reach)
            )
        )
    reached = [arsenal.sight.creature(str(option.value)) for option in options[1:] if not option.refusal]
    if len(reached) > 1:
        options.append(
            Option(_ALLIES, say("trepet-all-allies"), joined(*(ally.name for ally in reached)), (_ALLIES,))
        )
    name = yield Step("ally", say("trepet-ask-ally"), options, default=actor.id, obvious=True)
    return reached if name == _ALLIES else [arsenal.sight.creature(name)]


def patients(sight: GameSight, healer: Fighter) -> list[Fighter]:
    """Whom the healer can treat: itself, then its allies, who in a fight must be adjacent."""
    side = (creature for creature in sight.creatures if creature.side == healer.side)
    anywhere = not sight.in_fight or is_waived_now(sight, healer, "range")
    near = (c for c in side if anywhere or sight.map.is_beside(healer.cell, c.cell))
    return sorted(near, key=lambda creature: creature.id != healer.id)


def cure_options(sight: GameSight, healer: Fighter, planned: Mapping[tuple[str, str], int]) -> list[Option]:
    """The wounded parts that one can treat, as `CREATURE:PART`."""
    options = []
    for patient in patients(sight, healer):
        for key, part in body.body_of(sight, patient).parts.items():
            value = f"{patient.id}:{key}"
            if wounds.healable(sight, patient, key) > planned.get((patient.id, key), 0):
                label = part.name if patient == healer else joined(patient.name, part.name, separator=" ")
                options.append(Option(value, label, patient.guard(body.health_line(sight, patient, key))))
    return options


def _cures(arsenal: Arsenal, attempt: Attempt) -> Asking[list[tuple[Fighter, str]]]:
    cures, planned = [], Counter[tuple[str, str]]()
    for number, dose in enumerate((dose for dose in attempt.doses if dose.effect == "healing"), 1):
        if options := cure_options(arsenal.sight, arsenal.actor, planned):
            prompt = say("trepet-ask-cure", amount=dose.level)
            patient, _, part = (yield Step(f"heal.{number}", prompt, options, obvious=True)).rpartition(":")
            planned[patient, part] += dose.level
            cures.append((arsenal.sight.creature(patient), part))
    return cures


def shield_cells(sight: GameSight, caster: Fighter, size: int) -> Asking[list[Cell]]:
    taken = ground.taken_cells(sight) | {creature.cell for creature in sight.creatures if creature.alive}
    anywhere = is_waived_now(sight, caster, "range")
    near = (c for c in sight.map.cells() if anywhere or ground.is_within(sight, caster.cell, c, size))
    free = list(filter(sight.map.is_open, near))
    cells: list[Cell] = []
    while len(cells) < size:
        edge = {near for cell in cells for near in cell.around(STRAIGHT)}
        fitting = [c for c in free if c not in taken and c not in cells and (c in edge or not cells)]
        if not fitting:
            break
        options = [Option(cell.label, cell.label) for cell in fitting]
        # Naming the last cell again finishes the shield.
        last = cells[-1].label if cells else None
        if last:
            options.insert(0, Option(last, say("trepet-done"), featured=True))
        prompt = say("trepet-ask-shield", number=len(cells) + 1, size=size)
        cell = sight.map.cell((yield Step(f"shield.{len(cells) + 1}", prompt, options, "cell", default=last)))
        if cell.label == last:
            break
        if cell not in fitting:
            raise Refusal("trepet-shield-misplaced", cell=cell.label, size=size).waivable("range")
        cells.append(cell)
    return cells


def _retreat(sight: GameSight, actor: Fighter, way: Facing, most: int) -> Asking[int]:
    line = list(ground.free_line(sight, actor.cell, way, most))
    options = [
        Option(n, say("trepet-back-to", cell=c.label), names=(str(n), c.label)) for n, c in enumerate(line, 1)
    ]
    options.append(Option(0, say("trepet-stay"), names=("0",)))
    cells: int = yield Step("retreat", say("trepet-ask-retreat"), options, default=0, obvious=True)
    return cells
