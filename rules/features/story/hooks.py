"""What the story feature tells other features."""

from rules.engine.feature import Hooks
from rules.engine.play import AnyPlay


class StoryHooks(Hooks):
    def scene_posted(self, play: AnyPlay, typed: str) -> None:
        """The GM has posted a scene with this text."""
