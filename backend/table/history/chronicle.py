"""The log as one reader may know it: page by page, or searched."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import TypeVar

from backend.store.campaign import log
from backend.store.campaign.log import Entry, Stored
from backend.store.database import Database
from backend.table import long_work, views
from backend.table.campaign import Campaign
from backend.table.pacing import Pacer
from backend.table.views.entries import searchable
from backend.view_types.log import LogPageView
from content.wording import Reader
from rules.engine.language.names import fold
from rules.engine.language.phrases import Refusal

T = TypeVar("T")

#: Entries read for one request. A search that has not reached the start by then gives a `next`.
MOST_SEARCHED = 900
LONGEST_QUERY = 100
#: Entries fetched at once for a long reading. Each fetch also looks through later ones for corrections.
_STRETCH = 5 * log.PAGE


def stored(
    db: Database,
    campaign: Campaign,
    read: Reader,
    before: str | None = None,
    after: int = 0,
    at_once: int = log.PAGE,
) -> Iterator[Stored]:
    """The reader's entries, newest first, and not yet parsed."""
    public, told = not read.knows_secrets, read.confidants
    while True:
        rows = log.stored_page(
            db, campaign.row, public=public, told=told, before=before, after=after, most=at_once
        )
        if rows is None:
            raise Refusal("cursor-unknown")
        yield from rows
        if len(rows) < at_once:
            return
        before = rows[-1].id


def newest_first(
    db: Database, campaign: Campaign, read: Reader, before: str | None = None, at_once: int = _STRETCH
) -> Iterator[Entry]:
    return (each.entry for each in stored(db, campaign, read, before, at_once=at_once))


def worded(key: Hashable, campaign: Campaign, rows: Sequence[Stored], word: Callable[[list[Entry]], T]) -> T:
    """What `word` makes of these entries. More than a page of them is long work."""

    def work() -> T:
        return word([each.entry for each in rows])

    if len(rows) <= log.PAGE:
        return work()
    return long_work.result_of((key, *(each.id for each in rows)), campaign, work)


async def search(
    db: Database, campaign: Campaign, read: Reader, query: str, before: str | None
) -> LogPageView:
    """The entries that hold every word, as this reader reads them. With no words, the next page."""
    found, following = await matching(db, campaign, read, query, before)
    return {"entries": [views.entry(entry, read) for entry in found], "next": following}


async def matching(
    db: Database, campaign: Campaign, read: Reader, query: str, before: str | None
) -> tuple[list[Entry], str | None]:
    """A page of what `search` finds, newest first, and the entry to go on from."""
    if len(query) > LONGEST_QUERY:
        raise Refusal("query-too-long", limit=LONGEST_QUERY)
    words = [word for typed in query.split() if (word := fold(typed))]
    found: list[Entry] = []
    entries, pacer = newest_first(db, campaign, read, before, _STRETCH if words else log.PAGE), Pacer()
    for searched, entry in enumerate(entries, 1):
        text = fold(searchable(entry, read)) if words else ""
        if all(word in text for word in words):
            found.append(entry)
        if len(found) == log.PAGE or searched == MOST_SEARCHED:
            return found, entry.id
        await pacer.give_way()
    return found, None
