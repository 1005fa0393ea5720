"""The GM writes the journal's entries, and reveals them."""

from functools import partial
from typing import Literal

from pydantic import Field

from rules.engine.action import GmAction, Steps
from rules.engine.language.phrases import Refusal, joined, say
from rules.engine.play import AnyPlay
from rules.engine.sight import AnySight
from rules.engine.steps import readers
from rules.engine.steps.choices import Option, Step, Sure, confirmation
from rules.engine.steps.conditions import in_private
from rules.engine.steps.gm_notes import refuse_in
from rules.features.journal import notes
from rules.features.journal.notes import LONGEST_TEXT, NOTHING, Note, Topic

_FIELDS = ("title", "text", "secret", "picture", "hide", "remove")


def _save(note: Note, play: AnyPlay) -> None:
    """These actions are done in private, so their steps see an entry whole."""
    play.keep(note)
    with play.secretly():
        play.tell("note-saved", title=note.title)


def _remove(note: Note, play: AnyPlay) -> None:
    play.discard(note)
    with play.secretly():
        play.tell("note-removed", title=note.title)


class AddNote(GmAction, type="note"):
    """Start an entry of the journal. The party does not see it until it is revealed."""

    topic: Topic
    title: str
    picture: str = Field("", description="An upload's id. A handout needs one.")

    icon = "notebook-pen"
    menu = "page"
    conditions = (in_private,)

    def steps(self, sight: AnySight) -> Steps:
        topics = [Option(topic, say(f"note-{topic}")) for topic in notes.topics(sight)]
        topic = yield Step("topic", say("ask-note-topic"), topics)
        typed = yield Step("title", say("note-field-title"), accepts="text", readers=readers.THE_GM_FOR_NOW)
        refuse_in(typed, "note-in-open-part")
        title, picture = notes.read_title(typed), self.picture
        if topic == "handout":
            picture = yield Step("picture", say("note-field-picture"), accepts="picture")
            if not picture:
                raise Refusal("request-field-missing").at("picture").because(say("photo-needed"))
        return lambda play: _save(notes.add(play, Note(topic=topic, title=title, picture=picture)), play)


class EditNote(GmAction, type="edit_note"):
    """Change an entry, take it out of the party's sight again, or remove it."""

    note: str
    field: Literal["title", "text", "secret", "picture", "hide", "remove"]
    value: str = Field("", max_length=4 * LONGEST_TEXT)
    picture: str = Field("", description="An upload's id; empty to clear it.")
    sure: Sure = True

    icon = "pencil"
    menu = "page"
    conditions = (in_private,)

    def steps(self, sight: AnySight) -> Steps:
        note = yield from notes.ask(notes.listed(sight))
        field = yield Step("field", say("ask-field"), [Option(f, say(f"note-field-{f}")) for f in _FIELDS])
        prompt = say(f"note-field-{field}")
        if field == "remove":
            yield confirmation(say("ask-sure-remove", name=note.title), prompt)
            return partial(_remove, note)
        if field == "hide":
            changed = note.but(shown=False)
        elif field == "picture":
            clear = [Option("", say("picture-remove"))] if note.picture else []
            changed = note.but(picture=(yield Step("picture", prompt, clear, "picture")))
        else:
            who = readers.THE_GM_FOR_NOW if field == "secret" else notes.readers_of(sight, note)
            typed = yield Step("value", prompt, accepts="text", long=field != "title", readers=who)
            if field != "secret":
                refuse_in(typed, "note-in-open-part")
            read = notes.read_title if field == "title" else notes.read_text
            changed = note.but(**{field: read(typed)})
        if changed == note:
            raise Refusal("nothing-changes")
        return partial(_save, changed)


class RevealNote(GmAction, type="reveal_note"):
    """Show the party an entry, or the GM's part of it as well."""

    note: str
    part: Literal["entry", "secret"] = "entry"
    sure: Sure = True

    icon = "eye"
    menu = "page"
    conditions = (in_private,)

    def steps(self, sight: AnySight) -> Steps:
        note = yield from notes.ask([n for n in notes.listed(sight) if self.is_request or _untold_parts(n)])
        options = [Option(part, say(f"note-reveal-{part}")) for part in _untold_parts(note)]
        told = Refusal("note-already-told")
        part = yield Step("part", say("ask-reveal"), options, obvious=True, if_unlisted=told)
        text = notes.paragraphs(note.text, note.secret)
        if part == "secret" and len(text.ru) > 4 * LONGEST_TEXT:
            raise Refusal("note-too-long", limit=4 * LONGEST_TEXT)
        question = joined(
            say(f"ask-sure-reveal-{part}", name=note.title), readers.here(sight), separator="\n"
        )
        yield confirmation(question, say(f"note-reveal-{part}"))

        def change(play: AnyPlay) -> None:
            if not note.shown:
                notes.announce(play, play.keep(note.but(shown=True)))
            if part == "secret":
                play.keep(note.but(shown=True, text=text, secret=NOTHING))
                play.tell("note-secret-told", title=note.title, text=note.secret)

        return change


def _untold_parts(note: Note) -> list[str]:
    untold = {"entry": not note.shown, "secret": note.secret.ru}
    return [part for part, is_untold in untold.items() if is_untold]
