"""Whispers, and rolls that the group does not see."""

from dataclasses import replace
from functools import partial

from pydantic import Field

from rules.engine.action import Steps
from rules.engine.language.names import clean_name
from rules.engine.language.phrases import Refusal, Value, joined, say
from rules.engine.language.prose import Prose
from rules.engine.places import Ranks
from rules.engine.play import AnyPlay
from rules.engine.sight import AnySight
from rules.engine.state.world import Creature
from rules.engine.steps import gm_notes, readers
from rules.engine.steps.choices import Forbidden, Option, Step, creature_option
from rules.engine.steps.gm_notes import LONGEST_POST, NoteFrom
from rules.engine.steps.offers import perform
from rules.features.rolls.actions import Roll
from rules.features.story.attached import Writing
from rules.features.story.post_text import Note, formatted
from rules.features.story.posts import NARRATOR, SpeakerAction, own_creatures

THE_GM = "gm"


def not_in_the_group_chat(sight: AnySight) -> None:
    if sight.viewer.in_public:
        raise Forbidden("secret-in-public")


class Whisper(SpeakerAction, Writing, type="whisper"):
    """Tell something to some characters' players, or to the GM alone. The GM reads every whisper."""

    to: str = Field(THE_GM, description='Ids of party creatures with spaces between, or "gm".')
    speaker: str = Field("", description="Who whispers, given as for a post.")
    text: str = Field(max_length=LONGEST_POST)
    note: Note = ""
    note_from: NoteFrom = None

    icon = "ear"
    commands = ("whisper",)
    shortcut = "button"
    listed = Ranks(help_story=30, private=10)
    aimed_by = ("to",)
    conditions = (not_in_the_group_chat,)
    is_speech = True

    def steps(self, sight: AnySight) -> Steps:
        viewer = sight.viewer
        party = [creature for creature in sight.creatures if creature.side == "party" and not creature.hidden]
        options = [creature_option(creature) for creature in party if creature.id not in viewer.creatures]
        if not viewer.gm:
            options.insert(0, Option(THE_GM, say("role-gm")))
        step = Step("to", say("ask-to-whom"), options, many=viewer.gm, obvious=not viewer.gm)
        # A player's request may name several hearers, though the buttons offer one.
        to = yield replace(step, accepts="text") if self.is_request else step
        hearers = [sight.creature(name) for name in dict.fromkeys(to.split()) if name != THE_GM]
        if any(hearer not in party for hearer in hearers) or (viewer.gm and not hearers):
            raise Refusal("whisper-needs-hearer")
        text = yield Step("text", say("ask-whisper"), (), "text", long=True, readers=readers.only(*hearers))
        if hearers and not self.is_request:
            yield from gm_notes.ask(text, by_gm=viewer.gm)
        return partial(self._whisper, hearers, text)

    def _speaker(self, sight: AnySight) -> tuple[list[Creature], Value]:
        """The player's own creature, who hears the whisper too, and the name that it goes under."""
        if not sight.viewer.gm:
            own = sight.controlled(self.speaker) if self.speaker else own_creatures(sight)[0]
            return [own], own.name
        if creature := sight.find(self.speaker):
            return [], creature.called
        return [], say("role-gm") if self.speaker in ("", NARRATOR) else clean_name(self.speaker)

    def _whisper(self, hearers: list[Creature], typed: str, play: AnyPlay) -> None:
        own, who = self._speaker(play.known())
        text, note = formatted(typed, self.spans), Prose.of()
        if hearers:
            text, note = gm_notes.divide(text, self.note_from, by_gm=play.viewer.gm)
        note = Prose.join(filter(None, (note, self.note.strip())), "\n")
        if not (text.strip() or note or self.has_media):
            raise Refusal("post-empty")
        to = joined(*(c.name for c in hearers)) if hearers else say("role-gm")
        # Pictures whose only caption is a note belong to the note.
        is_all_note = bool(note) and not text.strip()
        if not is_all_note:
            with play.privately(*own, *hearers):
                play.tell("whispered", who=who, to=to, text=text.strip().value)
                self.tell_media(play)
        if note:
            with play.privately(*own) if own else play.secretly():
                play.tell("post-note", who=who, text=note.value)
                if is_all_note:
                    self.tell_media(play)


class _UnseenRoll(SpeakerAction):
    expression: str

    def steps(self, sight: AnySight) -> Steps:
        if not self.is_request:
            yield from Roll.blank().steps(sight)
        return partial(self.roll_for, own_creatures(sight)[:1])

    def roll_for(self, own: list[Creature], play: AnyPlay) -> None:
        """`own` holds the roller's creature, if they have one. `Roll` checks the expression."""
        perform(play, Roll(expression=self.expression, actor=own[0].id if own else None))


class GmRoll(_UnseenRoll, type="gmroll"):
    """Roll dice that only the roller and the GM see."""

    icon = "eye-off"
    commands = ("gmroll",)
    shortcut = "button"
    listed = Ranks(help_story=40, rare=10)
    is_free_roll = True

    def roll_for(self, own: list[Creature], play: AnyPlay) -> None:
        with play.secretly() if play.viewer.gm else play.privately(*own):
            play.tell("rolled-secretly")
            super().roll_for(own, play)


class BlindRoll(_UnseenRoll, type="blind"):
    """Roll dice that only the GM sees: not even the roller learns the result."""

    icon = "eye-closed"
    commands = ("blind",)
    listed = Ranks(help_story=50)
    is_free_roll = True

    def roll_for(self, own: list[Creature], play: AnyPlay) -> None:
        with play.privately(*own) if own else play.secretly():
            play.tell("rolled-blind", expression=self.expression[:200])
        with play.secretly():
            super().roll_for(own, play)
