"""The journal, under the key `notes`, and each of its entries, under `notes/ID`."""

from collections.abc import Iterator

from rules.engine.display.pages import NEWEST, Block, Button, FormField, Page, PageLink, Row
from rules.engine.language.phrases import Text, Value, joined, say
from rules.engine.sight import AnySight
from rules.engine.state.world import Creature
from rules.engine.steps.choices import Draft
from rules.features.journal import notes
from rules.features.journal.hooks import JournalHooks
from rules.features.journal.notes import Note, Topic
from rules.features.journal.quests import PARTY

KEY, _CLOSED = "notes", "closed"
_PREVIEW = 80


def links(sight: AnySight, creature: Creature | None) -> Iterator[PageLink]:
    known = sight.records(Note)
    if known or sight.viewer.gm:
        quests = [n for n in known if n.topic == "quest" and n.outcome == "open" and n.shown]
        summary = quests[0].title if len(quests) == 1 else say("quests-open", count=len(quests))
        yield PageLink(KEY, say("page-notes"), "book-open", summary if quests else "")


def page(sight: AnySight, creature: Creature | None, path: str) -> Page | None:
    if not path:
        return Page(say("page-notes"), [block for block in _blocks(sight) if block.parts or block.buttons])
    if path == _CLOSED:
        return Page(
            say("quests-closed"), [Block(parts=[_row(sight, note) for note in reversed(_closed(sight))])]
        )
    note = next(reversed(notes.listed(sight)), None) if path == NEWEST else sight.record(Note, path)
    if note is None:
        return None
    if sight.viewer.knows_secrets:
        return _for_the_gm(sight, note)
    return Page(note.title, [Block(picture=note.picture, note=_state(note))], note.text)


def _closed(sight: AnySight) -> list[Note]:
    return [note for note in notes.listed(sight, "quest") if note.outcome != "open"]


def _blocks(sight: AnySight) -> Iterator[Block]:
    def adding(topic: Topic) -> list[Button]:
        draft = {"type": "note", "topic": topic}
        return [Button(say(f"note-new-{topic}"), draft, opens=f"{KEY}/{NEWEST}")] * sight.viewer.knows_secrets

    quests = [_row(sight, quest) for quest in notes.open_quests(sight)]
    if closed := _closed(sight):
        quests.append(Row(say("quests-closed"), len(closed), page=f"{KEY}/{_CLOSED}"))
    give = [Button(say("action-quest"), {"type": "quest"})] * sight.viewer.gm
    yield Block(say("notes-quest"), quests, buttons=[*give, *adding("quest")])
    if cards := sight.hooks(JournalHooks).people_page:
        yield Block(say("notes-person"), [Row(say("note-people-cards"), page=cards)])
    for topic in notes.topics(sight)[1:]:
        rows = [_row(sight, note) for note in reversed(notes.listed(sight, topic))]
        yield Block(say(f"notes-{topic}"), rows, buttons=adding(topic))
    yield sight.hooks(JournalHooks).quest_progress(sight)


def _state(note: Note) -> Value:
    return joined(
        "" if note.shown else say("note-unshown"),
        "" if note.outcome == "open" else say(f"quest-is-{note.outcome}"),
        say("note-has-secret") if note.secret.ru else "",
        separator=" · ",
    )


def _preview(text: str) -> str:
    line = text.partition("\n")[0]
    return line if len(line) <= _PREVIEW else line[:_PREVIEW].rpartition(" ")[0] + "…"


def _finishing(note: Note) -> list[Button]:
    if note.topic != "quest" or note.outcome != "open":
        return []
    draft = {"type": "finish_quest", "quest": note.id}
    return [Button(say("quest-finish"), {**draft, "heroes": PARTY}), Button(say("quest-otherwise"), draft)]


def _row(sight: AnySight, note: Note) -> Row:
    about = joined(_state(note), Text(ru=_preview(note.text.ru), en=_preview(note.text.en)), separator=" · ")
    buttons = _finishing(note) if sight.viewer.gm else []
    if not note.shown:
        buttons = [
            Button(say("note-reveal-entry"), {"type": "reveal_note", "note": note.id, "part": "entry"})
        ]
    done = note.outcome == "done" if note.topic == "quest" and note.outcome != "failed" else None
    return Row(note.title, note=about, buttons=buttons, done=done, page=f"{KEY}/{note.id}")


def _for_the_gm(sight: AnySight, note: Note) -> Page:
    def edit(field: str) -> Draft:
        return {"type": "edit_note", "note": note.id, "field": field}

    def reveal(part: str) -> Button:
        draft = {"type": "reveal_note", "note": note.id, "part": part}
        return Button(say(f"note-reveal-{part}"), draft, primary=part == "entry")

    known = [
        FormField(say("note-field-title"), edit("title"), note.title),
        FormField(
            say("note-field-text"),
            edit("text"),
            note.text,
            hint=notes.readers_of(sight, note),
            long=True,
            optional=True,
        ),
    ]
    secret = FormField(
        say("note-field-secret"),
        edit("secret"),
        note.secret,
        hint=say("note-secret-hint"),
        long=True,
        optional=True,
    )
    rest = [
        Button(say(f"note-field-{field}"), edit(field))
        for field in ("picture", *["hide"] * note.shown, "remove")
    ]
    blocks = [
        Block(
            parts=known, buttons=_finishing(note) if note.shown else [reveal("entry")], picture=note.picture
        ),
        Block(parts=[secret], buttons=[reveal("secret")] * bool(note.secret.ru)),
        Block(buttons=rest),
    ]
    return Page(note.title, blocks, joined(say(f"note-{note.topic}"), _state(note), separator=" · "))
