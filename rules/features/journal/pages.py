"""The journal, under the key `notes`, and each of its entries, under `notes/ID`."""

from collections.abc import Iterator
from functools import partial

from rules.engine.display.pages import NEWEST, Block, Button, FormField, Page, PageLink, Row, filled
from rules.engine.language.phrases import Text, Value, dotted, say
from rules.engine.sight import AnySight
from rules.engine.state.world import Creature
from rules.engine.steps.buttons import button
from rules.features.journal import notes
from rules.features.journal.actions import AddNote, EditNote, RevealNote
from rules.features.journal.hooks import JournalHooks
from rules.features.journal.notes import PAGE, Note, Topic
from rules.features.journal.quests import PARTY, AddQuest, FinishQuest

_CLOSED = "closed"
_PREVIEW = 80


def links(sight: AnySight, creature: Creature | None) -> Iterator[PageLink]:
    known = sight.records(Note)
    if known or sight.viewer.gm:
        quests = [n for n in known if n.topic == "quest" and n.outcome == "open" and n.shown]
        summary = quests[0].title if len(quests) == 1 else say("quests-open", count=len(quests))
        yield PageLink(PAGE, say("page-notes"), "book-open", summary if quests else "")


def page(sight: AnySight, creature: Creature | None, path: str) -> Page | None:
    if not path:
        return Page(say("page-notes"), filled(*_blocks(sight)))
    if path == _CLOSED:
        return Page(
            say("quests-closed"), [Block(parts=[_row(sight, note) for note in reversed(_closed(sight))])]
        )
    note = next(reversed(notes.listed(sight)), None) if path == NEWEST else sight.record(Note, path)
    if note is None:
        return None
    if sight.viewer.knows_secrets:
        return _for_the_gm(sight, note)
    return Page(note.title, [Block(picture=note.picture, note=_kind(note))], note.text)


def _closed(sight: AnySight) -> list[Note]:
    return [note for note in notes.listed(sight, "quest") if note.outcome != "open"]


def _blocks(sight: AnySight) -> Iterator[Block]:
    def add_buttons(topic: Topic) -> list[Button]:
        if not sight.viewer.knows_secrets:
            return []
        return [button(AddNote, say(f"note-new-{topic}"), topic=topic, opens=f"{PAGE}/{NEWEST}")]

    quests = [_row(sight, quest) for quest in notes.open_quests(sight)]
    if closed := _closed(sight):
        quests.append(Row(say("quests-closed"), len(closed), page=f"{PAGE}/{_CLOSED}"))
    give = [button(AddQuest)] if sight.viewer.gm else []
    yield Block(say("notes-quest"), quests, buttons=[*give, *add_buttons("quest")])
    if cards := sight.hooks(JournalHooks).people_page:
        yield Block(say("notes-person"), [Row(say("note-people-cards"), page=cards)])
    for topic in notes.topics(sight)[1:]:
        rows = [_row(sight, note) for note in reversed(notes.listed(sight, topic))]
        yield Block(say(f"notes-{topic}"), rows, buttons=add_buttons(topic))
    yield sight.hooks(JournalHooks).quest_progress(sight)


def _state(note: Note) -> Value:
    return dotted(
        "" if note.shown else say("note-unshown"),
        "" if note.outcome == "open" else say(f"quest-is-{note.outcome}"),
        say("note-has-secret") if note.secret.ru else "",
    )


def _kind(note: Note) -> Value:
    return dotted(say(f"note-{note.topic}"), _state(note))


def _preview(text: str) -> str:
    line = text.partition("\n")[0]
    return line if len(line) <= _PREVIEW else line[:_PREVIEW].rpartition(" ")[0] + "…"


def _finish_buttons(note: Note) -> list[Button]:
    if note.topic != "quest" or note.outcome != "open":
        return []
    finish = partial(button, FinishQuest, quest=note.id)
    return [finish(say("quest-finish"), heroes=PARTY), finish(say("quest-otherwise"))]


def _reveal(note: Note, part: str, primary: bool = False) -> Button:
    return button(RevealNote, say(f"note-reveal-{part}"), note=note.id, part=part, primary=primary)


def _row(sight: AnySight, note: Note) -> Row:
    about = dotted(_state(note), Text(ru=_preview(note.text.ru), en=_preview(note.text.en)))
    buttons = _finish_buttons(note) if sight.viewer.gm else []
    if not note.shown:
        buttons = [_reveal(note, "entry")]
    done = note.outcome == "done" if note.topic == "quest" and note.outcome != "failed" else None
    has_more = sight.viewer.knows_secrets or note.text.ru or note.picture
    page = f"{PAGE}/{note.id}" if has_more else ""
    return Row(note.title, note=about, buttons=buttons, done=done, page=page)


def _for_the_gm(sight: AnySight, note: Note) -> Page:
    def edit(field: str) -> Button:
        return button(EditNote, say(f"note-field-{field}"), note=note.id, field=field)

    def long_field(field: str, text: Text, hint: Value) -> FormField:
        return FormField(edit(field).label, edit(field).draft, text, hint=hint, long=True, optional=True)

    title = FormField(say("note-field-title"), edit("title").draft, note.title)
    text = long_field("text", note.text, notes.readers_of(sight, note))
    secret = long_field("secret", note.secret, say("note-secret-hint"))
    main = _finish_buttons(note) if note.shown else [_reveal(note, "entry", primary=True)]
    blocks = [
        Block(parts=[title, text], buttons=main, picture=note.picture),
        Block(parts=[secret], buttons=[_reveal(note, "secret")] if note.secret.ru else []),
        Block(
            buttons=[edit(field) for field in ("picture", "hide", "remove") if note.shown or field != "hide"]
        ),
    ]
    return Page(note.title, blocks, _kind(note))
