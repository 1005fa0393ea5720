"""What a game is asked when time passes."""

from collections.abc import Iterator, Mapping
from typing import Any, ClassVar, Literal

from rules.engine.feature import Hooks
from rules.engine.language.phrases import Value
from rules.engine.play import AnyPlay
from rules.engine.sight import AnySight

#: How the party spends the time. It sleeps at night in `active` and `rest`, and never in `toil`.
#: `work` is `toil` for those who have a job in hand, and a sleepless rest for the others.
#: `sleep`, `camp` and `fast` are spent asleep, the last with no food or drink. `lodging` costs no supplies.
Manner = Literal["active", "toil", "work", "rest", "sleep", "camp", "fast", "lodging"]
IN_BED: tuple[Manner, ...] = ("sleep", "camp", "fast", "lodging")


class TimeHooks(Hooks):
    #: The manners among which the GM chooses, `active` first.
    manners: ClassVar[tuple[Manner, ...]] = ()
    #: Words that `/time` takes for a span and its manner at once.
    named_spans: ClassVar[Mapping[str, tuple[int, Manner]]] = {}

    def live(self, play: AnyPlay, minutes: int, manner: Manner) -> None:
        """Apply the minutes that start at `scene.clock`. Only `clock` calls this, and may take it back."""

    def age_map(self, play: AnyPlay, minutes: int) -> None:
        """Age what lies on this scene's map by the minutes for which the party has been away from it."""

    def is_lost(self, sight: AnySight, hero: Any) -> bool:
        """Whether the hero has died, or waits for the GM's word on it."""
        is_asked = any(q.kind == "death" and q.creature == hero.id for q in sight.scene.questions)
        return is_asked or self.ruleset.is_dead(hero)

    def cause_of_death(self, sight: AnySight, hero: Any) -> Value:
        """What has killed a hero who is lost."""
        return ""

    def changes(self, sight: AnySight, before: Any, after: Any) -> Value:
        """What time has done to a hero, in a few words, or nothing."""
        return ""

    def dangers(self, sight: AnySight, before: Any, after: Any) -> Iterator[tuple[str, Value]]:
        """The changes that deserve a warning, each under a key that tells it from the others."""
        return iter(())

    def neutral_face(self, faces: int) -> int:
        """What a die shows in a preview: neither a mishap nor a stroke of luck."""
        return faces // 2 + 1
