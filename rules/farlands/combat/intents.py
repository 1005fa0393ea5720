"""How a planned action unfolds: get up, walk up to the target, and use every attack of the round."""

from collections.abc import Iterator, Mapping, Sequence

from rules.engine.language.phrases import Phrase, Refusal, joined, say
from rules.farlands.character.profile import Profile
from rules.farlands.combat import ground
from rules.farlands.combat.tactics import step_up_to, strides_of
from rules.farlands.gear import hands
from rules.farlands.state import Fighter, GameSight
from rules.features.plans.hooks import OwnIntent, PlanHooks
from rules.features.plans.records import Intent
from rules.features.tactics.distances import steps_to
from rules.features.tactics.wishes import Wish


class FarlandsPlanHooks(PlanHooks):
    planned = ("use", "invoke")
    foremost = ("attack", "move", "cast", "defend")

    def own_intents(self) -> Mapping[str, OwnIntent]:
        return {}

    def suits(self, creature: Fighter, key: str) -> bool:
        return key != "cast" or bool(creature.cards)

    def wishes(
        self, sight: GameSight, creature: Fighter, intent: Intent, done: Sequence[str]
    ) -> Iterator[Wish]:
        if intent.type == "attack":
            if not done and creature.status("prone") and not creature.status("lying_flat"):
                yield Wish("stand")
            yield intent.wish
        elif intent.type not in done:
            yield intent.wish
        elif intent.type == "pair_attack":
            yield Wish("attack", intent.draft)

    def brought_round(self, creature: Fighter) -> Fighter:
        return creature.but(health=max(1, creature.health))

    def approach(
        self, sight: GameSight, creature: Fighter, intent: Intent, target: Fighter
    ) -> Iterator[Wish]:
        if _closes_in(me := Profile(sight, creature), intent, target):
            try:
                yield from step_up_to(me, strides_of(me), target)
            except Refusal:
                return

    def held_back(
        self, sight: GameSight, creature: Fighter, intent: Intent, target: Fighter
    ) -> Phrase | None:
        me = Profile(sight, creature)
        if not (me.engaged_by and _needs_walk(me, intent, target)):
            return None
        foes = joined(*(foe.name for foe in me.engaged_by))
        return say("plan-engaged", who=target.name, foes=foes)

    def advance(self, sight: GameSight, creature: Fighter, intent: Intent, target: Fighter) -> Iterator[Wish]:
        if not _closes_in(me := Profile(sight, creature), intent, target):
            return
        strides, steps = strides_of(me), steps_to(sight.map, [target.cell])
        safe = (cell for cell in strides if not strides[cell].threats)
        best = min(safe, key=lambda cell: (steps(cell), strides[cell].rank), default=None)
        if best and steps(best) < steps(creature.cell):
            yield Wish("move", {"cell": best.label})


def _closes_in(me: Profile, intent: Intent, target: Fighter) -> bool:
    """A fighter walks to a target only to strike it in melee, and never out of another enemy's reach."""
    return not me.engaged_by and _needs_walk(me, intent, target)


def _needs_walk(me: Profile, intent: Intent, target: Fighter) -> bool:
    is_free = not (me.fighter.turn.main or hands.ranged_arm(me))
    is_foe = target.side != me.fighter.side and not target.dead
    is_far = not ground.adjacent(me.sight, me.fighter, target)
    return intent.type in ("attack", "pair_attack") and is_free and is_foe and is_far
