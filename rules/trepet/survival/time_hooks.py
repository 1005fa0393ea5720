"""What the clock asks the game."""

from collections.abc import Iterator

from rules.engine.language.phrases import Value, joined, say
from rules.engine.scene.clock import HOUR
from rules.engine.scene.time_hooks import Manner, TimeHooks
from rules.features.travel import journey, road_ground
from rules.trepet.book import GamePlay, GameSight, with_level
from rules.trepet.character import body
from rules.trepet.character.grades import TOP_LEVEL
from rules.trepet.people import cards
from rules.trepet.state import Fighter
from rules.trepet.survival import ailments, days, tracks


def _drop_passed_grades(play: GamePlay, first: int) -> None:
    """Of the grades that the events from `first` on tell, keeps those that are in force, each once."""
    held = [(c.name, grade.name) for c in play.creatures for _, grade in body.grades(play, c)]
    kept = []
    for event in play.events[first:]:
        if event.phrase.code == "trepet-graded" and not event.gm_only:
            gained = (event.phrase.values["who"], event.phrase.values["grade"])
            if gained not in held:
                continue
            held = [each for each in held if each != gained]
        kept.append(event)
    play.events[first:] = kept


class TrepetTimeHooks(TimeHooks):
    manners = ("active", "toil", "sleep", "lodging")

    def live(self, play: GamePlay, minutes: int, manner: Manner) -> None:
        road_ground.follow_the_sun(play, minutes)
        first = len(play.events)
        days.live(play, minutes, manner)
        _drop_passed_grades(play, first)
        journey.rest(play, minutes)
        if minutes >= HOUR:
            cards.end_talks(play)

    def is_lost(self, sight: GameSight, hero: Fighter) -> bool:
        """A seizure is rolled only if the party pushes on. Were it taken back, it could be rolled anew."""
        return super().is_lost(sight, hero) and not (hero.mishap and hero.mishap.kind == "seizure")

    def cause_of_death(self, sight: GameSight, hero: Fighter) -> Value:
        causes: list[Value] = [
            track.name
            for key, track in sight.book.states.items()
            if track.critical and track.critical[1] == TOP_LEVEL == body.state_level(sight, hero, key)
        ]
        causes = causes or [ailments.title(sight, hero, each) for each in hero.ailments if each.loss]
        return joined(*causes) if causes else ""

    def changes(self, sight: GameSight, before: Fighter, after: Fighter) -> Value:
        return tracks.changes(sight, before, after)

    def dangers(self, sight: GameSight, before: Fighter, after: Fighter) -> Iterator[tuple[str, Value]]:
        for key, track in sight.book.states.items():
            old, level = (body.state_level(sight, fighter, key) for fighter in (before, after))
            worse = level < old if track.harmful[0] == 1 else level > old
            worse = worse or (key == "fatigue" and level == TOP_LEVEL)
            if worse and track.critical and track.critical[0] <= level <= track.critical[1]:
                reached = joined(with_level(track.name, level), track.grade_name(level) or "")
                # The end of a track is a danger of its own.
                yield f"{key}-end" if level == TOP_LEVEL else key, reached
        if sum(after.wounds.values()) > sum(before.wounds.values()):
            yield "wounds", say("trepet-danger-wounds")

    def neutral_face(self, faces: int) -> int:
        """Mishaps come on high faces."""
        return 1
