"""Whispers, and rolls that the group does not see."""

from typing import ClassVar, Literal

from pydantic import Field

from rules.engine.action import Action, DeskSection, Menu
from rules.engine.language.phrases import Refusal, Value, joined, say
from rules.engine.play import AnyPlay
from rules.engine.sight import AnySight
from rules.engine.steps import readers
from rules.engine.steps.choices import Forbidden, Option, Step, Steps, creature_option
from rules.engine.steps.offers import perform
from rules.features.rolls.actions import Roll
from rules.features.story import gm_notes
from rules.features.story.gm_notes import NoteFrom
from rules.features.story.post_text import LONGEST_POST
from rules.features.story.posts import Say, own_creatures

THE_GM = "gm"


class _Secret(Action):
    menu: ClassVar[Menu] = "page"
    shelf: ClassVar[DeskSection] = "story"

    @classmethod
    def authorise(cls, sight: AnySight) -> None:
        Say.authorise(sight)


class Whisper(_Secret):
    """Tell something to some characters' players, or to the GM alone. The GM reads every whisper."""

    type: Literal["whisper"] = "whisper"
    to: str = Field(THE_GM, description='Ids of party creatures with spaces between, or "gm".')
    text: str = Field(max_length=LONGEST_POST)
    note_from: NoteFrom = None

    label = "action-whisper"
    icon = "ear"
    commands = ("whisper",)
    aimed_by = ("to",)

    @classmethod
    def authorise(cls, sight: AnySight) -> None:
        super().authorise(sight)
        if sight.viewer.in_public:
            raise Forbidden("secret-in-public")

    def steps(self, sight: AnySight) -> Steps:
        viewer = sight.viewer
        others = [c for c in sight.creatures if c.side == "party" and c.id not in viewer.creatures]
        options = [*([] if viewer.gm else [Option(THE_GM, say("role-gm"))]), *map(creature_option, others)]
        to = yield Step("to", say("ask-whisper-to"), options, many=viewer.gm, obvious=not viewer.gm)
        hearers = readers.only(*(creature for creature in others if creature.id in to.split()))
        text = yield Step("text", say("ask-whisper"), accepts="text", long=True, readers=hearers)
        if to != THE_GM:
            yield from gm_notes.ask(text, by_gm=viewer.gm)

    def perform(self, play: AnyPlay) -> None:
        known, text, note = play.known(), self.text, ""
        hearers = [known.creature(name) for name in dict.fromkeys(self.to.split()) if name != THE_GM]
        if hearers:
            text, note = gm_notes.divide(text, self.note_from, by_gm=play.viewer.gm)
        if not (text.strip() or note):
            raise Refusal("post-empty")
        if any(c.side != "party" or c.hidden for c in hearers) or (play.viewer.gm and not hearers):
            raise Refusal("whisper-needs-hearer")
        own = [] if play.viewer.gm else own_creatures(known)[:1]
        who: Value = own[0].name if own else say("role-gm")
        to = joined(*(c.name for c in hearers)) if hearers else say("role-gm")
        if text.strip():
            with play.privately(*own, *hearers):
                play.tell("whispered", who=who, to=to, text=text.strip())
        if note:
            with play.privately(*own) if own else play.secretly():
                play.tell("post-note", who=who, text=note)


class GmRoll(_Secret):
    """Roll dice that only the roller and the GM see."""

    type: Literal["gmroll"] = "gmroll"
    expression: str

    label = "action-gmroll"
    icon = "eye-off"
    commands = ("gmroll",)

    def steps(self, sight: AnySight) -> Steps:
        yield from Roll.blank().steps(sight)

    def perform(self, play: AnyPlay) -> None:
        own = own_creatures(play.known())[:1]
        with play.secretly() if play.viewer.gm else play.privately(*own):
            play.tell("rolled-secretly")
            perform(play, Roll(expression=self.expression, actor=own[0].id if own else None))


class BlindRoll(_Secret):
    """Roll dice that only the GM sees: not even the roller learns the result."""

    type: Literal["blind"] = "blind"
    expression: str

    label = "action-blind"
    icon = "eye-closed"
    commands = ("blind",)

    def steps(self, sight: AnySight) -> Steps:
        yield from Roll.blank().steps(sight)

    def perform(self, play: AnyPlay) -> None:
        own = own_creatures(play.known())[:1]
        with play.privately(*own) if own else play.secretly():
            play.tell("rolled-blind", expression=self.expression[:200])
        with play.secretly():
            perform(play, Roll(expression=self.expression, actor=own[0].id if own else None))
