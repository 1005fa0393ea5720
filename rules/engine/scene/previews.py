"""What a stretch of time would do to the party. It is played out on a copy, with neutral dice."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from rules.engine.gear import supplies
from rules.engine.language.phrases import Value, joined, say
from rules.engine.play import AnyPlay, Play, Rehearsal
from rules.engine.scene import clock
from rules.engine.scene.time_hooks import TimeHooks
from rules.engine.sight import AnySight
from rules.engine.state.world import EnteredDice
from rules.engine.steps.choices import Option, Step

#: Plays the time. One with stages, such as a journey, yields after each where the party then is.
Course = Callable[[AnyPlay], Iterable[Value] | int | None]


@dataclass(frozen=True)
class Preview:
    minutes: int
    text: Value
    #: Somebody goes short or comes to harm.
    risky: bool
    #: Nothing is used up, and nobody is at risk.
    is_uneventful: bool
    after: AnyPlay


class _NeutralDice(Rehearsal):
    def __init__(self, hooks: TimeHooks) -> None:
        super().__init__()
        self._hooks = hooks

    def roll(self, faces: int) -> int:
        return self._hooks.neutral_face(faces)


def rehearsal(sight: AnySight) -> AnyPlay:
    world = replace(sight.world, entered=EnteredDice())
    play = Play(sight.ruleset, world, sight.viewer, _NeutralDice(sight.hooks(TimeHooks)))
    play.scene_id = sight.scene_id
    return play


def of(sight: AnySight, course: Course) -> Preview:
    hooks, play = sight.hooks(TimeHooks), rehearsal(sight)
    heroes = [c for c in sight.companions if c.hero and not hooks.is_lost(sight, c)]
    warnings: dict[tuple[str, str], Value] = {}

    def warn(where: Value) -> None:
        for hero in heroes:
            for key, danger in hooks.dangers(play, hero, play.fresh(hero)):
                placed = say("time-danger-at", danger=danger, where=where) if where else danger
                warnings.setdefault((hero.id, key), say("time-danger", who=hero.name, danger=placed))

    try:
        stages = course(play)
        for where in stages if isinstance(stages, Iterable) else ():
            warn(where)
    except clock.Deadly as refusal:
        play.upkeep = play.upkeep._replace(stop=refusal.phrase)
    warn("")
    minutes, upkeep = play.scene.clock - sight.scene.clock, play.upkeep
    changes = ((hero.name, hooks.changes(play, hero, play.fresh(hero))) for hero in heroes)
    then = clock.show_moment(play.scene.clock)
    lines = [
        say("time-ahead", span=clock.show_span(minutes), then=then) if minutes else "",
        *filter(None, [upkeep.stop]),
        *supplies.account(play, ahead=True),
        *warnings.values(),
        *(joined(name, moved, separator=": ") for name, moved in changes if moved),
    ]
    risky = bool(warnings or upkeep.lacking or upkeep.stop)
    return Preview(minutes, joined(*lines, separator="\n"), risky, not (risky or upkeep.used), play)


def confirmation(sight: AnySight, course: Course, answer: Value = "", *, always: bool = False) -> Step:
    """The `sure` step of an action that takes an hour or more.

    A typed command skips an uneventful one, unless it is to be asked `always`.
    """
    go = Option(True, answer or say("time-go"))

    def in_full() -> Step:
        ahead = of(sight, course)
        if ahead.after.upkeep.stop and not ahead.minutes:
            raise clock.Deadly.of(ahead.after.upkeep.stop)
        default = True if ahead.is_uneventful and not always else None
        return Step("sure", ahead.text, [replace(go, risky=ahead.risky)], default=default)

    return Step("sure", "", [go], in_full=in_full)
