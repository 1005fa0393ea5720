"""The log as one reader may know it: page by page, searched, or since they last acted."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from itertools import islice

from backend.store import log
from backend.store.database import Database
from backend.store.log import Entry
from backend.table import history, views
from backend.table.campaign import Campaign, action_types
from backend.table.house.sitting import HouseAction
from content.wording import Reader
from rules.core.names import fold
from rules.core.phrases import Refusal

#: Entries read for one request. A search that has not reached the start by then gives a `next`.
MOST_SEARCHED = 900
LONGEST_QUERY = 100
MOST_MISSED = 100


def _newest_first(
    db: Database, campaign: Campaign, read: Reader, before: str | None = None
) -> Iterator[Entry]:
    while True:
        entries = log.page(
            db, campaign.row, public=not read.knows_secrets, told=read.confidants, before=before
        )
        if entries is None:
            raise Refusal("cursor-unknown")
        yield from entries
        if len(entries) < log.PAGE:
            return
        before = entries[-1].id


async def backwards(
    db: Database, campaign: Campaign, read: Reader, before: str | None = None
) -> AsyncIterator[Entry]:
    """Newest first. Other tables get their turn between pages."""
    for number, entry in enumerate(_newest_first(db, campaign, read, before), 1):
        yield entry
        if number % log.PAGE == 0:
            await asyncio.sleep(0)


async def search(
    db: Database, campaign: Campaign, read: Reader, query: str, before: str | None
) -> views.View:
    """The entries that hold every word, as this reader reads them. With no words, the next page."""
    if len(query) > LONGEST_QUERY:
        raise Refusal("query-too-long", limit=LONGEST_QUERY)
    words = [word for typed in query.split() if (word := fold(typed))]
    found: list[views.View] = []
    searched = 0
    async for entry in backwards(db, campaign, read, before):
        view, searched = views.entry(entry, read), searched + 1
        text = fold(" ".join((view["author"], *view["lines"]))) if words else ""
        if all(word in text for word in words):
            found.append(view)
        if len(found) == log.PAGE or searched == MOST_SEARCHED:
            return {"entries": found, "next": entry.id}
    return {"entries": found, "next": None}


def catch_up(db: Database, campaign: Campaign, user_id: int, read: Reader) -> views.View:
    """What has happened since this member last acted, oldest first, and what it did to their characters.

    With the group's reader, it holds only what the group may know.
    """
    types = action_types(campaign.row.ruleset)
    # Saying that one is back, or muting the bot, is not taking part.
    chores = {name for name, action in types.items() if issubclass(action, HouseAction)}
    missed: list[Entry] = []
    last = None
    for last in islice(_newest_first(db, campaign, read), MOST_SEARCHED):
        if last.user_id == user_id and last.action not in chores:
            break
        if last.user_id != user_id and last.undone_by is None:
            missed.append(last)
    viewer = campaign.viewer(user_id, in_public=not (read.knows_secrets or read.confidants))
    characters = [
        {"id": creature.id, "name": read(creature.name), "changes": changes}
        for creature in views.own(campaign, viewer)
        if last and (changes := history.since(db, campaign, viewer, read, creature.id, last.id))
    ]
    return {
        "since": last and int(last.at),
        "entries": [views.entry(entry, read) for entry in reversed(missed[:MOST_MISSED])],
        "earlier": max(0, len(missed) - MOST_MISSED),
        "characters": characters,
    }
