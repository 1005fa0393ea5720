"""Starting and ending fights and turns, and answering what a fight waits for."""

from typing import ClassVar, Literal

from pydantic import Field

from rules.engine.action import Action, GmAction, Menu, TurnAction
from rules.engine.combat import turns
from rules.engine.language.phrases import Refusal, joined, say
from rules.engine.play import AnyPlay
from rules.engine.scene import fog, groups
from rules.engine.sight import AnySight
from rules.engine.state.world import Creature, Question
from rules.engine.steps.choices import (
    Draft,
    Forbidden,
    Irrelevant,
    Option,
    Stale,
    Step,
    Steps,
    Sure,
    confirmation,
    creature_option,
)


def ask_if_outside(sight: AnySight) -> Steps:
    """The last step of whatever starts a fight."""
    if fog.outside(sight):
        yield confirmation(say("ask-sure-fight-outside"))


class StartFight(GmAction):
    """Start a fight with everyone present. Those far off in the fog join when they come into view."""

    type: Literal["fight"] = "fight"
    surprised: Literal["none", "party", "enemy"] = Field("none", description="The side caught in an ambush.")
    sure: Sure = True

    label = "action-fight"
    icon = "swords"
    shelf = "fight"
    commands: ClassVar[tuple[str, ...]] = ("fight",)

    @classmethod
    def authorise(cls, sight: AnySight) -> None:
        super().authorise(sight)
        if sight.in_fight:
            raise Irrelevant("fight-already-on")

    def steps(self, sight: AnySight) -> Steps:
        _need_combatants(sight)
        sides = [
            Option(s, say(f"surprised-{s}"), names=(s, say(f"side-{s}"))) for s in ("none", "party", "enemy")
        ]
        yield Step("surprised", say("ask-surprised"), sides, default="none")
        yield from ask_if_outside(sight)

    def perform(self, play: AnyPlay) -> None:
        _need_combatants(play.known())
        turns.start_fight(play, None if self.surprised == "none" else self.surprised)


class _DuringFight(GmAction):
    @classmethod
    def authorise(cls, sight: AnySight) -> None:
        super().authorise(sight)
        if not sight.in_fight:
            raise Irrelevant("no-fight")


class EndFight(_DuringFight):
    """End the fight, whoever is still standing."""

    type: Literal["endfight"] = "endfight"
    sure: Sure = True

    label = "action-endfight"
    icon = "flag"
    shelf = "fight"
    commands = ("endfight",)

    def steps(self, sight: AnySight) -> Steps:
        yield confirmation(say("ask-sure-end-fight"))

    def perform(self, play: AnyPlay) -> None:
        turns.finish_fight(play)


class NextRound(_DuringFight):
    """Go on after a round in which nobody could act."""

    type: Literal["next_round"] = "next_round"

    label = "action-next-round"
    icon = "skip-forward"
    shelf = "fight"

    @classmethod
    def authorise(cls, sight: AnySight) -> None:
        super().authorise(sight)
        if sight.fight.current or not sight.fight.turn:
            raise Irrelevant("someone-is-up")

    def perform(self, play: AnyPlay) -> None:
        turns.next_turn(play)


class Enlist(_DuringFight):
    """Bring into the fight someone who arrived after it began, or who is in another group."""

    type: Literal["enlist"] = "enlist"
    creature: str

    label = "action-enlist"
    icon = "log-in"
    shelf = "fight"
    commands = ("enlist",)
    aimed_by = ()

    def steps(self, sight: AnySight) -> Steps:
        yield Step("creature", say("ask-creature"), [creature_option(c) for c in _latecomers(sight)])

    def perform(self, play: AnyPlay) -> None:
        creature = play.known().find(self.creature)
        if creature is None:
            raise Refusal("creature-unknown")
        if creature not in _latecomers(play):
            raise Refusal("not-an-option")
        if creature.scene == play.scene_id:
            play.tell("creature-enlisted", who=creature)
            turns.enlist(play, creature)
        else:
            here, play.scene_id = play.scene_id, creature.scene
            groups.move(play, [creature], here)


class EndTurn(TurnAction):
    """End the current turn."""

    type: Literal["end"] = "end"

    label = "action-end"
    menu_rank = 1
    icon = "skip-forward"
    menu: ClassVar[Menu] = "main"
    commands = ("end",)

    def apply(self, play: AnyPlay, actor: Creature) -> None:
        turns.end_turn(play)


class Reply(Action):
    """Answer an open question, such as whether to take a reaction."""

    type: Literal["answer"] = "answer"
    question: str
    answer: str

    label = "action-answer"
    icon = "message-circle-question-mark"
    menu: ClassVar[Menu] = "question"

    @classmethod
    def drafts(cls, sight: AnySight) -> list[Draft]:
        return [{"question": question.id} for question in sight.scene.questions if question.answers]

    def steps(self, sight: AnySight) -> Steps:
        name = yield Step("question", "", accepts="text", typed_only=True)
        question = _open_question(sight, name)
        # The answers of several questions stand side by side, so each must say whose it is.
        who = sight.creature(question.creature).name if len(sight.scene.questions) > 1 else ""
        answers = [Option(a.value, joined(who, a.label, separator=": ")) for a in question.answers]
        yield Step("answer", question.prompt, answers)

    def perform(self, play: AnyPlay) -> None:
        question = _open_question(play.known(), self.question)
        chosen = next((answer for answer in question.answers if answer.value == self.answer), None)
        if chosen is None:
            raise Refusal("not-an-option")
        who = play.creature(question.creature)
        play.withdraw(question)
        with play.privately(*[who] * question.private):
            play.ruleset.answer(play, question, self.answer)
            if not play.events:
                # It only led to another question, but an entry of the log must say something.
                play.tell("answered", who=who, answer=chosen.label)


def _open_question(sight: AnySight, name: str) -> Question:
    question = next((question for question in sight.scene.questions if question.id == name), None)
    if question is None:
        raise Stale("question-passed")
    if not (sight.viewer.gm if question.for_gm else sight.viewer.controls(question.creature)):
        raise Forbidden("not-your-question")
    return question


def _need_combatants(sight: AnySight) -> None:
    if all(sight.ruleset.is_out(creature) for creature in turns.at_hand(sight)):
        raise Refusal("nobody-to-fight")


def _latecomers(sight: AnySight) -> list[Creature]:
    apart = (c for group in groups.each(sight) if group.scene_id != sight.scene_id for c in group.companions)
    known = (*sight.creatures, *apart)
    waiting = [c for c in known if c.id not in sight.fight.order and not sight.ruleset.is_dead(c)]
    if not waiting:
        raise Irrelevant("everyone-is-fighting")
    return waiting
