"""What a player chooses for an intent before the dice are rolled."""

from contextlib import suppress
from dataclasses import replace

from rules.engine.language.phrases import UNTOLD, Phrase, Refusal, dotted, say
from rules.engine.steps.choices import Asking, Option, Step, creature_option
from rules.engine.steps.offers import relayed
from rules.features.tactics.distances import NO_WAY, steps_to
from rules.trepet.book import Combination, GameSight
from rules.trepet.character import body
from rules.trepet.character.conditions import need_control
from rules.trepet.combat import ground, hopes, plans, pool, tactics
from rules.trepet.combat.attempts import Arsenal, Attempt
from rules.trepet.state import Fighter

BEST_PLACE = "best"


def hardest_blow(sight: GameSight, actor: Fighter) -> Asking[None]:
    need_control(sight, actor)
    arsenal = _all_lucky(sight, actor)
    if not (blows := plans.damaging(arsenal)):
        raise Refusal("trepet-intent-no-blow", who=actor.name)
    whom = sight.once(("blow-at", actor.id), lambda: _whom(arsenal, blows))
    target = sight.creature((yield replace(whom, prompt=say("trepet-intent-ask-blow"))))
    shape = body.body_of(sight, target)
    places = [Option(BEST_PLACE, say("trepet-intent-best-place"))]
    for key, at in shape.locations.items():
        # «Голова» is no location, so it stands for the part's first.
        is_first = at.part not in shape.locations and key == _first_location(sight, target, at.part)
        places.append(Option(key, at.name, names=(key, shape.parts[at.part].name) if is_first else (key,)))
    yield Step("place", say("trepet-ask-place", who=target.name), places, default=BEST_PLACE)


def defence(sight: GameSight, actor: Fighter) -> Asking[None]:
    need_control(sight, actor)
    yield from ()


def named_combination(sight: GameSight, actor: Fighter) -> Asking[None]:
    need_control(sight, actor)
    arsenal = _all_lucky(sight, actor)
    key = yield sight.once(("named-by", actor.id), lambda: _which_combination(arsenal))
    combination = sight.book.combinations[key]
    levels = combination.levels
    if arsenal.is_hostile(combination):
        # A partner's dice are not rolled yet, so a group combination has no attempts of its own.
        attempts = [Attempt(combination, ())] if combination.ally else arsenal.attempts(combination)
        yield _whom(arsenal, attempts)
    if "aid" in levels and not combination.ally:
        oneself = Option(actor.id, say("trepet-oneself"), names=(actor.name,), creature=actor.id)
        allies = [creature_option(ally) for ally in ground.allies(sight, actor)]
        yield Step("ally", say("trepet-ask-ally"), [oneself, *allies], obvious=True)
    if "shield" in levels:
        yield from relayed(plans.shield_cells(sight, actor, levels["shield"]), _asked_anyway)
    if "retreat" in levels:
        back = Option(levels["retreat"], say("trepet-intent-fall-back"))
        yield Step("retreat", say("trepet-ask-retreat"), [back, Option(0, say("trepet-stay"))])


def barred(sight: GameSight, actor: Fighter, target: Fighter) -> Phrase | None:
    """Why no walk leads to the target, however long."""
    if steps_to(sight.map, [target.cell])(actor.cell) < NO_WAY:
        return None
    return say("trepet-intent-barred", who=target.name)


def _all_lucky(sight: GameSight, actor: Fighter) -> Arsenal:
    arsenal = Arsenal(sight, actor)
    return hopes.if_lucky(arsenal, arsenal.hand)


def _first_location(sight: GameSight, target: Fighter, part: str) -> str:
    return next(key for key, at in body.body_of(sight, target).locations.items() if at.part == part)


def _asked_anyway(step: Step) -> Asking[str]:
    """A plan leaves a step that has a default to typing, but a shield is drawn cell by cell."""
    cell: str = yield replace(step, default=None)
    return cell


def _whom(arsenal: Arsenal, attempts: list[Attempt]) -> Step:
    sight, actor = arsenal.sight, arsenal.actor
    if not (standing := [enemy for enemy in arsenal.enemies if enemy.awake]):
        raise Refusal("trepet-no-enemies")
    ways, options = tactics.ways_of(sight, actor), []
    for enemy in standing:
        if stands := tactics.safe_stands(arsenal, attempts, enemy, ways):
            is_near = any(stand.actor.cell == actor.cell for stand in stands)
            options.append(creature_option(enemy, "" if is_near else say("plan-will-approach")))
        else:
            options.append(creature_option(enemy, say("trepet-intent-too-far"), barred(sight, actor, enemy)))
    return Step("target", say("trepet-ask-target"), options, obvious=True)


def _which_combination(arsenal: Arsenal) -> Step:
    """Those that the fighter's dice can make, the likeliest first. A single die is seldom worth naming."""
    listed = sorted(arsenal.book.combinations.values(), key=lambda c: (c.size == 1, c.size))
    options = [_combination_option(arsenal, combination) for combination in listed]
    options.sort(key=lambda option: (option.refusal is not None, option.unlisted))
    return Step(
        "combination", say("trepet-intent-ask-combination"), [*options, *arsenal.book.non_combinations]
    )


def _combination_option(arsenal: Arsenal, combination: Combination) -> Option:
    sight, actor = arsenal.sight, arsenal.actor
    label, names = arsenal.book.label(combination), arsenal.book.spellings[combination.key].names
    option = Option(combination.key, label, arsenal.book.listed(combination.effects), names)
    try:
        _need_dice(arsenal, combination)
    except Refusal as refusal:
        return replace(option, refusal=refusal.phrase, unlisted=True)
    if combination.ally and not ground.allies(sight, actor):
        return replace(option, refusal=say("trepet-no-partner"), unlisted=True)
    if (need := combination.levels.get("mana", 0)) > arsenal.mana:
        shown = actor.guard(actor.mana, UNTOLD)
        return replace(option, refusal=say("trepet-mana-short", need=need, mana=shown))
    if combination.ally:
        return replace(option, hint=dotted(option.hint, say("trepet-intent-with-partner")))
    return option


def _need_dice(arsenal: Arsenal, combination: Combination) -> None:
    """Refuses a combination of which the fighter's dice would fill no half, however they fell."""
    *others, last = combination.halves
    for half in others:
        with suppress(Refusal):
            pool.pick(arsenal.sight, arsenal.hand, half, combination.size, pool.heaviest)
            return
    pool.pick(arsenal.sight, arsenal.hand, last, combination.size, pool.heaviest)
