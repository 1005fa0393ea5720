"""A scene that the GM has posted outside battle, and who has answered it."""

from collections.abc import Mapping
from typing import ClassVar

from pydantic import Field

from rules.engine.language.phrases import Value
from rules.engine.play import AnyPlay
from rules.engine.sight import AnySight
from rules.engine.state.world import Creature, Record


class PostedScene(Record):
    """Its id is that of the `Scene` in which it was posted."""

    kind: ClassVar[str] = "cue"
    #: Names this one, so that a button of an earlier one is refused.
    token: str
    text: Value
    choices: tuple[str, ...] = ()
    #: A dice formula, or the words of the game's `check` action.
    check: str = ""
    #: Each character's latest choice, or word that it has posted or passed.
    answers: Mapping[str, Value] = Field(default_factory=dict)
    #: Those whose check is rolled or forfeited, with what came of it.
    rolls: Mapping[str, Value] = Field(default_factory=dict)

    def is_answered_by(self, creature_id: str) -> bool:
        if self.check:
            return creature_id in self.rolls and (not self.choices or creature_id in self.answers)
        return creature_id in self.answers


def cue_of(sight: AnySight) -> PostedScene | None:
    return sight.record(PostedScene, sight.scene_id)


def asked(sight: AnySight) -> list[Creature]:
    return [c for c in sight.creatures if c.hero and not sight.ruleset.is_out(c)]


def yet_to_answer(sight: AnySight, cue: PostedScene, own: frozenset[str]) -> list[Creature]:
    """Of one player's characters. One of them speaks for all, but each rolls its own check."""
    heroes = [hero for hero in asked(sight) if hero.id in own]
    late = [hero for hero in heroes if not cue.is_answered_by(hero.id)]
    return late if cue.check or len(late) == len(heroes) else []


def note_answer(play: AnyPlay, cue: PostedScene, creature: Creature, answer: Value) -> PostedScene:
    return play.keep(cue.but(answers={**cue.answers, creature.id: answer}))
