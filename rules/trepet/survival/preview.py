"""What a stretch of time would do to the party: it is played out on a copy, with no bad luck."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace

from rules.engine.language.phrases import Value, joined, say
from rules.engine.play import Play, Rehearsal
from rules.engine.scene import clock
from rules.engine.state.world import EnteredDice
from rules.trepet.book import GamePlay, GameSight, with_level
from rules.trepet.character import body
from rules.trepet.character.grades import TOP_LEVEL
from rules.trepet.character.heroes import party
from rules.trepet.state import Fighter
from rules.trepet.survival import tracks


@dataclass(frozen=True)
class Preview:
    minutes: int
    text: Value
    risky: bool
    after: GamePlay


def of(sight: GameSight, course: Callable[[GamePlay], Iterable[Value]]) -> Preview:
    """`course` plays a stage at a time, and yields where the party then is."""
    # Mishaps come on high faces, so a rehearsal has none.
    play = Play(sight.ruleset, replace(sight.world, entered=EnteredDice()), sight.viewer, Rehearsal())
    heroes = party(sight)
    warnings: dict[tuple[str, str], Value] = {}
    for where in course(play):
        for hero in heroes:
            for key, danger in _dangers(play, hero, play.fresh(hero)):
                warning = say("trepet-warning", who=hero.name, danger=danger, where=where)
                warnings.setdefault((hero.id, key), warning)
    lines = []
    for hero in heroes:
        moved = tracks.changes(play, hero, play.fresh(hero))
        lines.append(joined(hero.name, moved or say("trepet-unchanged"), separator=": "))
    minutes = play.scene.clock - sight.scene.clock
    when = say("trepet-preview-time", span=clock.show_span(minutes), then=clock.show_moment(play.scene.clock))
    return Preview(minutes, joined(when, *warnings.values(), *lines, separator="\n"), bool(warnings), play)


def _dangers(sight: GameSight, before: Fighter, now: Fighter) -> Iterator[tuple[str, Value]]:
    for key, track in sight.book.states.items():
        old, level = (body.state_level(sight, fighter, key) for fighter in (before, now))
        worse = level < old if track.harmful[0] == 1 else level > old
        if worse and track.critical and track.critical[0] <= level <= track.critical[1]:
            reached = with_level(track.name, level)
            # The end of a track is a danger of its own, unless the death that it brings says so.
            last = level == TOP_LEVEL and now.alive
            yield f"{key}-end" if last else key, joined(reached, track.grade_name(level) or "")
    if sum(now.wounds.values()) > sum(before.wounds.values()):
        yield "wounds", say("trepet-danger-wounds")
    if not now.alive:
        yield "death", say("trepet-danger-death")
