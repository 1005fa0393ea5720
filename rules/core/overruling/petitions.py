"""A player's request that waits for the GM. It is a question with no answers: its own action rules on it."""

from collections.abc import Generator, Mapping
from typing import Any, ClassVar, Literal

from pydantic import JsonValue

from rules.core.action import Action, Menu
from rules.core.choices import Draft, Forbidden, Irrelevant, Option, Stale, Step, Steps
from rules.core.phrases import Value, say
from rules.core.play import AnyPlay
from rules.core.sight import AnySight
from rules.core.world import Creature, Question

DECLINE = Option("no", say("petition-decline"), risky=True)


def file(
    play: AnyPlay, asker: Creature, kind: str, prompt: Value, data: Mapping[str, JsonValue], *, blocking: bool
) -> None:
    """It replaces the creature's earlier one, and lapses with the turn."""
    play.withdraw(*(q for q in _open(play) if q.creature == asker.id and q.kind == kind))
    data = {**data, "turn": _turn(play)}
    asked = Question(kind=kind, data=data, creature=asker.id, for_gm=True, prompt=prompt, answers=())
    play.ask(asked.but(blocking=blocking))


def settle(play: AnyPlay) -> None:
    if play.scene.questions:
        play.withdraw(*(question for question in _open(play) if question.data["turn"] != _turn(play)))


def which(sight: AnySight, kind: str | None) -> Generator[Step, Any, Question]:
    return find(sight, (yield Step("question", "", accepts="text", typed_only=True)), kind)


def find(sight: AnySight, name: str, kind: str | None) -> Question:
    found = next((q for q in _open(sight) if q.id == name and kind in (None, q.kind)), None)
    if found is None:
        raise Stale("question-passed")
    return found


def _open(sight: AnySight) -> list[Question]:
    return [question for question in sight.scene.questions if not question.answers]


def _turn(sight: AnySight) -> str:
    return str(sight.fight.turn) if sight.in_fight else ""


class Ruling(Action):
    """The GM's answer to one kind of request."""

    question: str

    icon = "gavel"
    menu: ClassVar[Menu] = "question"
    by_the_book = False
    kind: ClassVar[str]

    @classmethod
    def authorise(cls, sight: AnySight) -> None:
        if not sight.viewer.gm:
            raise Forbidden("not-your-question")

    @classmethod
    def drafts(cls, sight: AnySight) -> list[Draft]:
        return [{"question": question.id} for question in _open(sight) if question.kind == cls.kind]


class DropRequest(Action):
    """Take back one's own request to the GM."""

    type: Literal["drop_request"] = "drop_request"
    question: str
    sure: bool = True

    label = "action-withdraw"
    icon = "undo-2"
    menu: ClassVar[Menu] = "question"
    by_the_book = False

    @classmethod
    def drafts(cls, sight: AnySight) -> list[Draft]:
        # The group's card is drawn as for a GM in public, and holds everyone's buttons.
        own = (q for q in _open(sight) if q.creature in sight.viewer.creatures or sight.viewer.in_public)
        return [{"question": question.id} for question in own]

    @classmethod
    def steps(cls, sight: AnySight) -> Steps:
        question = yield from which(sight, None)
        label = say("petition-withdraw", who=_asker(sight, question).name)
        yield Step("sure", question.prompt, [Option(True, label)])

    def perform(self, play: AnyPlay) -> None:
        question = find(play.known(), self.question, None)
        if not self.sure:
            raise Irrelevant("nothing-changes")
        play.withdraw(question)
        play.tell("petition-withdrawn", who=_asker(play, question))


def _asker(sight: AnySight, question: Question) -> Creature:
    asker: Creature = sight.creature(question.creature)
    if not sight.viewer.controls(asker.id):
        raise Forbidden("not-your-creature", who=asker.name)
    return asker
