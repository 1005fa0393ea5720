"""The GM writes the journal's entries, and reveals them."""

from typing import ClassVar, Literal

from pydantic import Field

from rules.engine.action import GmAction, Menu
from rules.engine.language.phrases import Refusal, joined, say
from rules.engine.play import AnyPlay
from rules.engine.sight import AnySight
from rules.engine.steps import readers
from rules.engine.steps.choices import Option, Step, Steps, Sure, confirmation
from rules.features.journal import notes
from rules.features.journal.notes import LONGEST_TEXT, NOTHING, Note, Topic
from rules.features.story.gm_notes import refuse_in

_FIELDS = ("title", "text", "secret", "picture", "hide", "remove")


class _Writing(GmAction):
    menu: ClassVar[Menu] = "page"

    @classmethod
    def authorise(cls, sight: AnySight) -> None:
        super().authorise(sight)
        if not sight.viewer.knows_secrets:
            raise Refusal("secret-in-public")


def _saved(play: AnyPlay, note: Note) -> None:
    with play.secretly():
        play.tell("note-saved", title=note.title)


class AddNote(_Writing):
    """Start an entry of the journal. The party does not see it until it is revealed."""

    type: Literal["note"] = "note"
    topic: Topic
    title: str
    picture: str = Field("", description="An upload's id. A handout needs one.")

    label = "action-note"
    icon = "notebook-pen"

    def steps(self, sight: AnySight) -> Steps:
        topics = [Option(topic, say(f"note-{topic}")) for topic in notes.topics(sight)]
        topic = yield Step("topic", say("ask-note-topic"), topics)
        notes.read_title(
            (yield Step("title", say("note-field-title"), accepts="text", readers=readers.THE_GM_FOR_NOW))
        )
        if topic == "handout":
            yield Step("picture", say("note-field-picture"), accepts="picture")

    def perform(self, play: AnyPlay) -> None:
        if self.topic not in notes.topics(play):
            raise Refusal("not-an-option")
        if self.topic == "handout" and not self.picture:
            raise Refusal("request-field-missing").at("picture").because(say("photo-needed"))
        refuse_in(self.title, "note-in-open-part")
        title = notes.read_title(self.title)
        _saved(play, notes.add(play, Note(topic=self.topic, title=title, picture=self.picture)))


class EditNote(_Writing):
    """Change an entry, take it out of the party's sight again, or remove it."""

    type: Literal["edit_note"] = "edit_note"
    note: str
    field: Literal["title", "text", "secret", "picture", "hide", "remove"]
    value: str = Field("", max_length=4 * LONGEST_TEXT)
    picture: str = Field("", description="An upload's id; empty to clear it.")
    sure: Sure = True

    label = "action-edit-note"
    icon = "pencil"

    def steps(self, sight: AnySight) -> Steps:
        note = sight.record(Note, (yield notes.which(notes.listed(sight))))
        field = yield Step("field", say("ask-field"), [Option(f, say(f"note-field-{f}")) for f in _FIELDS])
        prompt = say(f"note-field-{field}")
        if note and field == "remove":
            yield confirmation(say("ask-sure-remove", name=note.title), prompt)
        elif note and field == "picture":
            yield Step("picture", prompt, [Option("", say("picture-remove"))] * bool(note.picture), "picture")
        elif field != "hide":
            who = notes.readers_of(sight, note) if note and field != "secret" else readers.THE_GM_FOR_NOW
            yield Step("value", prompt, accepts="text", long=field != "title", readers=who)

    def perform(self, play: AnyPlay) -> None:
        note = notes.found(play, self.note)
        if self.field == "remove":
            play.discard(note)
            with play.secretly():
                play.tell("note-removed", title=note.title)
            return
        if self.field in ("title", "text"):
            refuse_in(self.value, "note-in-open-part")
        match self.field:
            case "hide":
                changed = note.but(shown=False)
            case "picture":
                changed = note.but(picture=self.picture)
            case "title":
                changed = note.but(title=notes.read_title(self.value))
            case _:
                changed = note.but(**{self.field: notes.read_text(self.value)})
        if changed == note:
            raise Refusal("nothing-changes")
        _saved(play, play.keep(changed))


class RevealNote(_Writing):
    """Show the party an entry, or the GM's part of it as well."""

    type: Literal["reveal_note"] = "reveal_note"
    note: str
    part: Literal["entry", "secret"] = "entry"
    sure: Sure = True

    label = "action-reveal-note"
    icon = "eye"

    def steps(self, sight: AnySight) -> Steps:
        untold = [note for note in notes.listed(sight) if note.secret.ru or not note.shown]
        note = sight.record(Note, (yield notes.which(untold)))
        parts = ["entry"] * bool(note and not note.shown) + ["secret"] * bool(note and note.secret.ru)
        options = [Option(part, say(f"note-reveal-{part}")) for part in parts]
        part = yield Step("part", say("ask-reveal"), options, obvious=True)
        if note:
            question = say(f"ask-sure-reveal-{part}", name=note.title)
            yield confirmation(
                joined(question, readers.here(sight), separator="\n"), say(f"note-reveal-{part}")
            )

    def perform(self, play: AnyPlay) -> None:
        note = notes.found(play, self.note)
        if not note.secret.ru if self.part == "secret" else note.shown:
            raise Refusal("note-already-told")
        if not note.shown:
            notes.announce(play, note := play.keep(note.but(shown=True)))
        if self.part == "secret":
            text = notes.paragraphs(note.text, note.secret)
            if len(text.ru) > 4 * LONGEST_TEXT:
                raise Refusal("note-too-long", limit=4 * LONGEST_TEXT)
            play.keep(note.but(text=text, secret=NOTHING))
            play.tell("note-secret-told", title=note.title, text=note.secret)
