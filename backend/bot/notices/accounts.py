"""What happened, as the lines of a chat message: the gist, with the working folded under it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from backend.bot.outgoing import quotes
from backend.bot.outgoing.folds import LONGEST_FOLD, folded
from backend.bot.outgoing.messages import LONGEST_MESSAGE, length, paragraphs, plain
from backend.store.campaign import log
from backend.store.campaign.log import Entry
from backend.store.chat.cards import Excerpt
from backend.store.database import Database
from backend.table import views
from backend.table.campaign import Campaign
from backend.table.history import withdrawal
from backend.table.history.undo import headline
from backend.table.table import Change
from backend.table.views.gist import retold
from content.wording import Reader
from rules.engine.language.prose import Prose
from rules.engine.play import Event

_LOCK = "🔒"
#: A fold is never cut to less than this for the sake of the lines above it.
_SHORTEST_FOLD = 300


@dataclass(frozen=True)
class Account:
    gist: tuple[str, ...]
    #: The events' own lines, except those that the gist has kept as they are.
    working: tuple[str, ...]

    def fold(self, read: Reader, beside: Iterable[str], above: Sequence[str] = ()) -> list[str]:
        """The working, cut to fit one message with the lines `beside` it. `above` opens the fold."""
        room = max(_SHORTEST_FOLD, min(LONGEST_FOLD, LONGEST_MESSAGE - length(beside)))
        return folded(self.working, room, f"<i>{plain(read.say('working-cut'))}</i>", above)

    def lines(self, read: Reader) -> tuple[str, ...]:
        """With no gist to stand for it, the working is shown openly."""
        return (*self.gist, *self.fold(read, self.gist)) if self.gist else self.working


def excerpts_of(change: Change, read: Reader, *, is_whole: bool = False) -> tuple[Excerpt, Excerpt]:
    """What happened before the turn that is now on began, and what since."""
    entry, split, count = change.entry, change.turn_starts_at, len(change.entry.events)
    if split is None:
        return _excerpt(entry, 0, count, read), _excerpt(entry, count, count, read)
    if is_whole:
        return _excerpt(entry, 0, count, read, split), _excerpt(entry, count, count, read)
    # The event that begins a turn also ends the one before it, so both excerpts have it.
    shared = sum(event.phrase.code == "turn-began" for event in entry.events[split : split + 1])
    return _excerpt(entry, 0, split + shared, read, split), _excerpt(entry, split, count, read, split)


def of_excerpts(db: Database, campaign: Campaign, excerpts: Sequence[Excerpt]) -> Account:
    """What the group reads of these parts of the log."""
    found = ((log.find(db, campaign.row, part.entry_id), part) for part in excerpts if part.start < part.end)
    told: list[tuple[Entry, Sequence[Event]]] = []
    reached: dict[str, int] = {}
    for entry, part in found:
        if entry:
            told.append((entry, entry.events[max(part.start, reached.get(entry.id, 0)) : part.end]))
            reached[entry.id] = part.end
    return _account(campaign, told, [line for part in excerpts for line in part.lines], campaign.group_reader)


def of_excerpt(change: Change, excerpt: Excerpt, read: Reader) -> Account:
    told = change.entry.events[excerpt.start : excerpt.end]
    return _account(change.after, [(change.entry, told)], excerpt.lines, read)


def of_entries(campaign: Campaign, entries: Sequence[Entry], read: Reader) -> Account:
    working = [line for entry in entries for line in _excerpt(entry, 0, len(entry.events), read).lines]
    return _account(campaign, [(entry, entry.events) for entry in entries], working, read)


def of_events(change: Change, events: Sequence[Event], read: Reader) -> Account:
    """Some events of a change. Tying the lines to their entry is left to the caller."""
    author = change.entry.author
    lines = tuple(_as_html(views.prose_lines(retold(change.after.ruleset, events, read), author, read)))
    working = _as_html(views.prose_lines(events, author, read))
    return Account(lines, tuple(line for line in working if line not in lines))


def story_of(change: Change, read: Reader) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The lines of `excerpts_of`, for a message that has a heading between them."""
    story, opening = (of_excerpt(change, part, read).lines(read) for part in excerpts_of(change, read))
    return story, opening


def is_withheld(event: Event, entry: Entry) -> bool:
    """Whether the event was kept from those who heard the rest of its entry."""
    if not event.gm_only or event.aside or (widest := headline(entry)) is None:
        return False
    return not widest.gm_only or widest.aside or set(event.to) < set(widest.to)


def _excerpt(entry: Entry, start: int, end: int, read: Reader, split: int | None = None) -> Excerpt:
    # A heading names the turn that begins at `split`, or a hidden creature's that begins before it.
    events = (
        event
        for place, event in enumerate(entry.events[start:end], start)
        if not (event.phrase.code == "turn-began" and (event.gm_only or place == split))
    )
    texts = (
        _locked(text) if is_withheld(event, entry) else text
        for event in events
        for text in views.prose_lines([event], entry.author, read)
    )
    return Excerpt(entry.id, start, end, tuple(quotes.marked(entry, read, _as_html(texts))))


def _account(
    campaign: Campaign, told: Sequence[tuple[Entry, Sequence[Event]]], working: Sequence[str], read: Reader
) -> Account:
    lines = tuple(_gist(campaign, told, read))
    return Account(lines, tuple(line for line in working if line not in lines))


def _gist(campaign: Campaign, told: Sequence[tuple[Entry, Sequence[Event]]], read: Reader) -> Iterator[str]:
    def apart(part: tuple[Entry, Sequence[Event]]) -> str:
        """Words that an undo takes down must share no line with another entry's."""
        return part[0].id if withdrawal.has_words(read.heard(part[0].events)) else ""

    for _, group in groupby(told, apart):
        parts = list(group)
        entry = parts[0][0]
        heard = [(e, is_withheld(e, source)) for source, events in parts for e in read.heard(events)]
        openly = retold(campaign.ruleset, (e for e, is_kept in heard if not is_kept), read)
        secretly = retold(campaign.ruleset, (e for e, is_kept in heard if is_kept), read)
        texts = views.prose_lines(openly, entry.author, read)
        texts += map(_locked, views.prose_lines(secretly, entry.author, read))
        yield from quotes.marked(entry, read, _as_html(texts))


def _locked(text: Prose) -> Prose:
    return text if text.text.startswith(_LOCK) else f"{_LOCK} " + text


def _as_html(texts: Iterable[Prose]) -> Iterator[str]:
    return (line for text in texts for line in paragraphs(text))
