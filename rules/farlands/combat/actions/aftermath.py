"""What a turn has its own actions for, done between fights: finishing off, loading and waking."""

from functools import partial

from rules.engine.action import Mutation, Steps
from rules.engine.language.phrases import Refusal, say
from rules.engine.scene import approaches
from rules.engine.steps.choices import Irrelevant
from rules.engine.steps.conditions import between_fights
from rules.farlands.character import statuses
from rules.farlands.character.conditions import LivingAction, alive, free_to_act
from rules.farlands.character.profile import Profile
from rules.farlands.character.targets import companions, which_target
from rules.farlands.combat import ground
from rules.farlands.combat.actions.attacks import finish, helpless_foes
from rules.farlands.gear import hands
from rules.farlands.state import Fighter, GamePlay, GameSight
from rules.farlands.stealth import sneaks
from rules.features.fight import hostilities


class _BetweenFights(LivingAction):
    conditions = (between_fights,)


class Dispatch(_BetweenFights, type="dispatch"):
    """Walk up to a helpless enemy and finish it off. A `finish` sent outside a fight means this."""

    target: str

    label = "farlands-action-finish"
    icon = "skull"
    stands_for = "finish"
    reveals = True
    actor_conditions = (alive, free_to_act, helpless_foes)

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        target = sight.creature((yield which_target(helpless_foes(sight, actor), prompt=say("ask-whom"))))

        def change(play: GamePlay) -> None:
            sneaks.end(play, actor)
            finish(actor, play.fresh(target), play)

        blow = _once_beside(sight, actor, target, change)

        def unless_watched(play: GamePlay) -> None:
            if _is_watched(play, actor):
                hostilities.guarded(play, actor, target, say(self.label), blow)(play)
            else:
                blow(play)

        return unless_watched


def _is_watched(sight: GameSight, actor: Fighter) -> bool:
    """Whether an enemy in view could answer the blow."""
    foes = (c for c in sight.creatures if c.side != actor.side and not (c.hidden or c.dead))
    return any(Profile(sight, foe).can_act and not sneaks.escapes(sight, actor, foe) for foe in foes)


def _once_beside(sight: GameSight, actor: Fighter, other: Fighter, change: Mutation) -> Mutation:
    if Profile(sight, actor).reaches(other):
        return change
    stands = {cell for cell in other.cell.around() if sight.map.is_beside(cell, other.cell)}
    if walked := approaches.after_walking(sight, actor, stands, change):
        return walked
    raise Refusal.of(ground.out_of_reach(actor, other))


def _has_fired(sight: GameSight, actor: Fighter) -> None:
    if not any(item.fired for item in actor.items):
        raise Irrelevant("farlands-nothing-to-reload")


class Load(_BetweenFights, type="load"):
    """Load every weapon that one carries. A `reload` sent outside a fight means this."""

    icon = "rotate-cw"
    stands_for = "reload"
    actor_conditions = (alive, _has_fired, free_to_act)

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        yield from ()
        return lambda play: hands.load_all(play, actor)


def _sleepers(sight: GameSight, actor: Fighter) -> list[Fighter]:
    others = (other for other in companions(Profile(sight, actor)) if other.id != actor.id)
    found = [other for other in others if other.statuses and Profile(sight, other).is_cured_by("shake")]
    if not found:
        raise Irrelevant("farlands-nobody-to-wake")
    return found


def _wake(sleeper: Fighter, play: GamePlay) -> None:
    statuses.cure(play, sleeper, "shake")
    if "falls" not in Profile(play, play.fresh(sleeper)).flags:
        statuses.lift(play, sleeper, "prone", quietly=True)


class ShakeAwake(_BetweenFights, type="shake_awake"):
    """Shake a companion out of sleep or a trance."""

    target: str

    icon = "bell-ring"
    stands_for = "shake"
    reveals = True
    actor_conditions = (alive, _sleepers, free_to_act)

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        return partial(
            _wake, sight.creature((yield which_target(_sleepers(sight, actor), prompt=say("ask-whom"))))
        )
