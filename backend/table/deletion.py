"""The deletion of a campaign, for good."""

import asyncio
import logging
import time
from dataclasses import replace

from backend.store.campaign import erasures
from backend.store.database import Database, DiskFull
from backend.table.campaign import Campaign
from backend.table.table import Change, Table, Via

logger = logging.getLogger(__name__)

_ACTION = "erase"
_RETRY_SECONDS = 60
#: How long to wait for a backup or an export that is still reading the journal.
_READER_SECONDS = 0.5


def erase(table: Table, campaign: Campaign, user_id: int, via: Via) -> None:
    """The campaign is gone for everyone at the commit. `keep_erasing` deletes its rows afterwards."""
    campaign.need_gm(user_id)
    entry = table.new_entry(campaign.members[user_id], _ACTION, ())
    emptied = Change(campaign, replace(campaign, members={}), entry, via)

    def see_everyone_out() -> None:
        table.forget(campaign.id)
        table.forecasts.forget(campaign.id)
        for listener in table.after_commit:
            listener(emptied)

    with table.db.transaction():
        erasures.begin(table.db, campaign.id)
        for listener in table.on_delete:
            listener(emptied)
        table.db.after_commit(see_everyone_out)


async def keep_erasing(table: Table) -> None:
    """Starts with whatever a crash has left unfinished."""
    deleted = asyncio.Event()
    table.after_commit.append(lambda change: deleted.set() if change.entry.action == _ACTION else None)
    while True:
        deleted.clear()
        try:
            await _erase_all(table.db)
            await deleted.wait()
        except Exception as error:
            cause = None if isinstance(error, DiskFull) else error
            logger.error("A deleted campaign is not yet erased: %s", error, exc_info=cause)
            await asyncio.sleep(_RETRY_SECONDS)


async def _erase_all(db: Database) -> None:
    while campaign_id := erasures.unfinished(db):
        began = time.monotonic()
        with db.transaction():
            erasures.erase_some(db, campaign_id)
        # A request takes several turns of the loop, and would wait for a batch at each of them.
        await asyncio.sleep(time.monotonic() - began)
    while not db.empty_journal():  # noqa: ASYNC110
        await asyncio.sleep(_READER_SECONDS)
