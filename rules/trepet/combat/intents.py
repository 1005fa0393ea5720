"""The dice come first, so a plan says what to make of them: the hardest blow, a defence or a combination."""

from collections.abc import Iterator, Mapping, Sequence

from rules.engine.language.phrases import Refusal, say
from rules.engine.steps.choices import Draft, insist
from rules.features.plans.hooks import OwnIntent, PlanHooks
from rules.features.plans.records import Intent, Plan
from rules.features.tactics.wishes import Wish
from rules.trepet.book import Combination, GamePlay, GameSight
from rules.trepet.character import body
from rules.trepet.combat import hopes, intent_steps, plans, previews, tactics
from rules.trepet.combat.attempts import Arsenal, Attempt, arsenal_of
from rules.trepet.state import Fighter

_BLOW, _NAMED, _GUARD = "attack", "combo", "defend"
_OWN = {
    _BLOW: OwnIntent(
        say("trepet-intent-blow"),
        ("hit", say("trepet-intent-blow-names")),
        "swords",
        intent_steps.hardest_blow,
    ),
    _NAMED: OwnIntent(
        say("trepet-intent-named"),
        (say("trepet-intent-named-names"),),
        "sparkles",
        intent_steps.named_combination,
        aims_last=True,
    ),
    _GUARD: OwnIntent(
        say("intent-defence"), ("defence", say("intent-defence-names")), "shield", intent_steps.defence
    ),
}


class TrepetPlanHooks(PlanHooks):
    unplanned = ("reroll",)
    planned = ("use",)
    foremost = (_BLOW, _NAMED, "move", _GUARD)

    def own_intents(self) -> Mapping[str, OwnIntent]:
        return _OWN

    def wishes(self, sight: GameSight, actor: Fighter, intent: Intent, done: Sequence[str]) -> Iterator[Wish]:
        if intent.type == _BLOW:
            yield from hardest_blow(arsenal_of(sight, actor), intent.draft, "move" not in done)
        elif intent.type == _GUARD:
            yield from _defence(arsenal_of(sight, actor))
        elif intent.type == _NAMED and _NAMED not in done:
            yield from _named(arsenal_of(sight, actor), intent.draft, "move" not in done)
        elif intent.type not in done:
            yield intent.wish

    def advance(self, sight: GameSight, actor: Fighter, intent: Intent, target: Fighter) -> Iterator[Wish]:
        if intent.type == _BLOW and not actor.bout.moved:
            yield from nearer(arsenal_of(sight, actor), target)

    def brought_round(self, fighter: Fighter) -> Fighter:
        return fighter.but(life="awake") if fighter.life == "unconscious" else fighter

    def check_way(self, sight: GameSight, plan: Plan, target: Fighter) -> None:
        actor = sight.creature(plan.id)
        arsenal, ways = arsenal_of(sight, actor), tactics.ways_of(sight, actor)
        lucky = hopes.if_lucky(arsenal, arsenal.hand)
        blows = plans.damaging(lucky)
        if not blows or actor.bout.acted or tactics.safe_stands(lucky, blows, target, ways):
            return
        insist(intent_steps.barred(sight, actor, target))
        if tactics.approach(arsenal, [target], ways)[0] == actor.cell:
            closed = (door for door in sight.map.doors if door.state != "open")
            if plan.if_gone == "wait" or any(sight.map.is_at_door(actor.cell, door) for door in closed):
                raise Refusal("trepet-intent-barred", who=target.name)

    def after(self, play: GamePlay, plan: Plan) -> tuple[Intent, ...]:
        """The dice that the last intent leaves go to a blow if it had a target, and then to defence."""
        (intent, *rest), actor = plan.intents, play.creature(plan.id)
        if intent.type == _NAMED and _NAMED not in (plan.done or ()):
            label = play.book.label(play.book.combinations[str(intent.draft["combination"])])
            with play.secretly(plan.secret):
                play.tell("trepet-intent-missed", who=actor, combination=label)
        if rest or intent.type not in (_BLOW, _NAMED):
            return tuple(rest)
        target = play.find(str(intent.draft.get("target", "")))
        if intent.type == _NAMED and target and target.awake and not target.hidden:
            return (Intent(type=_BLOW, draft={"target": target.id}, at_enemy=True, label=_OWN[_BLOW].label),)
        return (Intent(type=_GUARD, label=_OWN[_GUARD].label),)


def hardest_blow(arsenal: Arsenal, draft: Draft, may_walk: bool) -> Iterator[Wish]:
    if not (target := arsenal.sight.find(str(draft["target"]))):
        return
    blows = [combination for combination in hopes.with_rerolls(arsenal) if "damage" in combination.levels]
    yield from _get_ready(arsenal, blows, target, may_walk)
    if "place" in draft and draft["place"] != intent_steps.BEST_PLACE:
        # Whichever side of the part is turned to the attacker will do.
        locations = body.body_of(arsenal.sight, target).locations
        part = locations[str(draft["place"])].part if draft["place"] in locations else ""
        for place in (draft["place"], *(key for key, at in locations.items() if at.part == part)):
            yield Wish("attack", {"target": target.id, "place": place})
    yield Wish("attack", {"target": target.id})


def _named(arsenal: Arsenal, draft: Draft, may_walk: bool) -> Iterator[Wish]:
    combination = arsenal.book.combinations.get(str(draft["combination"]))
    if combination is None or combination not in hopes.with_rerolls(arsenal):
        return
    if target := arsenal.sight.find(str(draft.get("target", ""))):
        yield from _get_ready(arsenal, [combination], target, may_walk)
    elif die := hopes.best_reroll(arsenal, {combination.key: 1}):
        yield Wish("reroll", {"die": die})
    if "healing" in combination.levels and (wound := tactics.gravest(arsenal.sight, arsenal.actor)):
        draft = {**draft, "heal.1": wound}
    # The way back may be shorter by now.
    for cells in range(int(draft.get("retreat", 0)), 0, -1):
        yield Wish("combo", {**draft, "retreat": cells})
    yield Wish("combo", {name: value for name, value in draft.items() if name != "retreat"})


def _defence(arsenal: Arsenal) -> Iterator[Wish]:
    worths = {c.key: c.levels["defence"] for c in hopes.with_rerolls(arsenal) if arsenal.is_guard(c)}
    if die := hopes.best_reroll(arsenal, worths):
        yield Wish("reroll", {"die": die})
    if best := arsenal.best_guard():
        yield Wish("combo", {"combination": best.key})


def _get_ready(
    arsenal: Arsenal, wanted: list[Combination], target: Fighter, may_walk: bool
) -> Iterator[Wish]:
    """Rerolls for the best of these that would reach the target, then the walk to where it does."""
    sight, actor, lucky = arsenal.sight, arsenal.actor, hopes.if_lucky(arsenal, arsenal.hand)
    hoped = [attempt for combination in wanted for attempt in lucky.attempts(combination)]
    stands = tactics.safe_stands(arsenal, hoped, target, tactics.ways_of(sight, actor))
    stands = [stand for stand in stands if may_walk or stand.actor.cell == actor.cell]
    reaching = [a.combination for a in hoped if any(not stand.hindrance(a, target) for stand in stands)]
    if die := hopes.best_reroll(arsenal, {c.key: c.levels.get("damage", 1) for c in reaching}):
        yield Wish("reroll", {"die": die})
    made = [attempt for c in arsenal.makeable() if c in reaching for attempt in arsenal.attempts(c)]
    if able := [stand for stand in stands if any(not stand.hindrance(a, target) for a in made)]:
        there = max(able, key=lambda stand: merit(stand, made, target, actor)).actor
        yield from tactics.go_to(actor, there.cell, there.facing)


def merit(stand: Arsenal, attempts: list[Attempt], target: Fighter, actor: Fighter) -> tuple[int, ...]:
    """A fighter walks for a heavier combination, but not merely for a better side of the target."""
    best = previews.strongest(stand, attempts, target)
    damage = previews.best_place(stand, best, target)[0][0] if best.has("damage") else 0
    heaviest = max(a.level("damage") for a in attempts if not stand.hindrance(a, target))
    return heaviest, stand.actor.cell == actor.cell, damage


def nearer(arsenal: Arsenal, target: Fighter) -> Iterator[Wish]:
    ways = tactics.ways_of(arsenal.sight, arsenal.actor)
    yield from tactics.go_to(arsenal.actor, *tactics.approach(arsenal, [target], ways))
