"""A scene that the GM has posted outside battle. The story feature posts it, and a fight closes it."""

from collections.abc import Mapping
from typing import ClassVar

from pydantic import Field

from rules.engine.language.phrases import Value
from rules.engine.state.world import Record


class PostedScene(Record):
    """The id is that of the `Scene` (the group) in which it was posted."""

    kind: ClassVar[str] = "cue"
    #: New for each posting, so that a button of an earlier scene is refused.
    token: str
    text: Value
    choices: tuple[str, ...] = ()
    #: A dice formula, or the words of the game's `check` action.
    check: str = ""
    #: Each character's latest choice, or word that it has posted or passed.
    answers: Mapping[str, Value] = Field(default_factory=dict)
    #: By character: word that its check has been rolled or passed.
    rolls: Mapping[str, Value] = Field(default_factory=dict)

    def is_answered_by(self, creature_id: str) -> bool:
        if self.check:
            return creature_id in self.rolls and (not self.choices or creature_id in self.answers)
        return creature_id in self.answers
