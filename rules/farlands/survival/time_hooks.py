"""What the clock asks the game."""

from collections.abc import Iterator, Mapping
from typing import ClassVar

from rules.engine.language.phrases import Value, joined, say
from rules.engine.scene.time_hooks import Manner, TimeHooks
from rules.farlands.camp import night, sites
from rules.farlands.character import harm
from rules.farlands.character.profile import Profile
from rules.farlands.character.statuses import SPANS
from rules.farlands.state import NEEDS, Fighter, GamePlay, GameSight
from rules.farlands.survival import elapsed_time
from rules.farlands.survival.meals import LACKING
from rules.features.travel import journey, road_ground


class FarlandsTimeHooks(TimeHooks):
    manners = ("active", "toil", "rest", "sleep", "lodging")
    named_spans: ClassVar[Mapping[str, tuple[int, Manner]]] = {
        "rest_hour": (SPANS["rest_hour"], "rest"),
        "rest_four_hours": (SPANS["rest_four_hours"], "rest"),
        "toil": (SPANS["toil"], "toil"),
        "night": (SPANS["night"], "sleep"),
        "day": (SPANS["day"], "active"),
    }

    def live(self, play: GamePlay, minutes: int, manner: Manner) -> None:
        road_ground.follow_the_sun(play, minutes)
        if manner == "camp" and sites.camp_of(play):
            night.live(play, minutes)
        else:
            elapsed_time.live(play, minutes, manner)
        journey.rest(play, minutes)

    def age_map(self, play: GamePlay, minutes: int) -> None:
        elapsed_time.age_map(play, minutes)

    def cause_of_death(self, sight: GameSight, hero: Fighter) -> Value:
        causes = [
            condition.rule.name
            for key, condition in Profile(sight, hero).conditions.items()
            if key in LACKING or condition.rule.drain or "breathless" in condition.rule.flags
        ]
        return joined(*causes) if causes else ""

    def changes(self, sight: GameSight, before: Fighter, after: Fighter) -> Value:
        old, new = (harm.health_of(Profile(sight, fighter)) for fighter in (before, after))
        return joined(old, new, separator=" → ") if old != new else ""

    def dangers(self, sight: GameSight, before: Fighter, after: Fighter) -> Iterator[tuple[str, Value]]:
        for key, condition in Profile(sight, after).conditions.items():
            old, new = before.status(key), after.status(key)
            if key in NEEDS and new and (old is None or new.level > old.level):
                yield key, condition.title
        # A lucky save in the preview does not make an ailment safe.
        for key, condition in Profile(sight, before).conditions.items():
            if condition.rule.drain or "breathless" in condition.rule.flags:
                yield key, say("farlands-goes-on-harming", status=condition.title)
