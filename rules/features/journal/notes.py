"""An entry of the journal as it is stored, and how much of it the party reads."""

from typing import Literal, Self, get_args

from rules.engine.language.names import visible
from rules.engine.language.phrases import Phrase, Refusal, Text, say
from rules.engine.play import AnyPlay
from rules.engine.sight import AnySight
from rules.engine.state.world import Record
from rules.engine.steps import readers
from rules.engine.steps.choices import Asking, Gone, Option, Stale, Step
from rules.features.journal.hooks import JournalHooks

Topic = Literal["quest", "person", "place", "handout"]
MOST_NOTES, LONGEST_TITLE, LONGEST_TEXT = 300, 200, 3000
NOTHING = Text.of("")
#: The key of the journal's page.
PAGE = "notes"


class Note(Record):
    kind = "note"
    sharing = "learned"
    topic: Topic
    title: Text
    text: Text = NOTHING
    #: The GM's part. When revealed, it moves to the end of `text`.
    secret: Text = NOTHING
    picture: str = ""
    #: The party knows of the entry at all.
    shown: bool = False
    outcome: Literal["open", "done", "failed"] = "open"
    #: Orders the list. Never shown: a gap would betray an unshown entry.
    number: int = 0

    def known_to(self, creatures: frozenset[str]) -> Self | None:
        if not self.shown:
            return None
        return self.but(secret=NOTHING) if self.secret.ru else self

    @property
    def shown_pictures(self) -> tuple[str, ...]:
        return (self.picture,)

    def joined(self, other: Self) -> Self:
        """Two groups' versions of an entry as one, with all that either has learned."""
        texts = sorted((self.text, other.text), key=lambda text: len(text.ru))
        text = texts[1] if texts[0].ru in texts[1].ru else paragraphs(self.text, other.text)
        kept = next((s for s in (other.secret, self.secret) if s.ru not in text.ru), NOTHING)
        outcome = self.outcome if other.outcome == "open" else other.outcome
        return other.but(text=text, secret=kept, shown=self.shown or other.shown, outcome=outcome)


def paragraphs(first: Text, second: Text) -> Text:
    return Text(ru=f"{first.ru}\n\n{second.ru}".strip(), en=f"{first.en}\n\n{second.en}".strip())


def topics(sight: AnySight) -> list[Topic]:
    """A game with its own cards of people has no topic `person`."""
    return [
        topic for topic in get_args(Topic) if topic != "person" or not sight.hooks(JournalHooks).people_page
    ]


def listed(sight: AnySight, topic: Topic | None = None) -> list[Note]:
    return sorted(
        (n for n in sight.records(Note) if topic in (None, n.topic)), key=lambda n: (n.number, n.id)
    )


def open_quests(sight: AnySight) -> list[Note]:
    return [note for note in listed(sight, "quest") if note.outcome == "open"]


def readers_of(sight: AnySight, note: Note) -> Phrase:
    """Who reads the entry's title and text."""
    return readers.here(sight) if note.shown else readers.THE_GM_FOR_NOW


def add(play: AnyPlay, note: Note) -> Note:
    others = play.records(Note)
    if len(others) >= MOST_NOTES:
        raise Refusal("journal-full", limit=MOST_NOTES)
    return play.keep(note.but(id=play.chance.new_id(), number=1 + max((n.number for n in others), default=0)))


def ask(notes: list[Note], field: str = "note") -> Asking[Note]:
    if not notes:
        raise Gone("note-gone")
    options = [Option(note.id, note.title) for note in notes]
    chosen = yield Step(
        field,
        say("ask-which-quest" if field == "quest" else "ask-note"),
        options,
        if_unlisted=Stale("note-gone"),
    )
    return next(note for note in notes if note.id == chosen)


def read_title(typed: str) -> Text:
    title = Text.of(visible(typed))
    if not title.ru:
        raise Refusal("name-empty")
    if len(title.ru) > LONGEST_TITLE:
        raise Refusal("name-too-long", limit=LONGEST_TITLE)
    return title


def read_text(typed: str) -> Text:
    if len(typed) > LONGEST_TEXT:
        raise Refusal("note-too-long", limit=LONGEST_TEXT)
    return Text.of("".join(c for c in typed if c.isprintable() or c in "\n\u200d\u00a0").strip())


def announce(play: AnyPlay, note: Note) -> None:
    play.tell("note-shown", topic=say(f"note-{note.topic}"), title=note.title, text=note.text)
    if note.picture:
        play.tell("post-picture", picture=note.picture)
