"""Telling a table that part of its campaign could not be read."""

import asyncio
import hashlib
from contextlib import suppress

from backend.bot.incoming.context import BotServices
from backend.bot.outgoing.messages import plain
from backend.store import receipts
from backend.store.campaign import campaigns
from backend.store.campaign.settings import LOST_TABLE_SETTINGS
from backend.store.database import DiskFull
from backend.table.campaign import Campaign
from backend.table.integrity.actions import title
from content.wording import Reader
from rules.engine.language.phrases import joined, say

_MOST_NAMED = 10


def tell_soon(services: BotServices, campaign: Campaign) -> None:
    """Tell a moment later: the campaign is being read in a transaction that may be rolled back."""
    asyncio.get_running_loop().call_soon(_tell, services, campaign)


def _tell(services: BotServices, campaign: Campaign) -> None:
    db, row = services.table.db, campaign.row
    # With a full disk, the table is told when the campaign is next read.
    with suppress(DiskFull), db.transaction():
        keys = [*campaign.damaged, *(["customs"] if row.settings is LOST_TABLE_SETTINGS else [])]
        marks = (hashlib.blake2s(key.encode(errors="replace"), digest_size=8).hexdigest() for key in keys)
        is_news = [receipts.claim(db, f"damaged:{row.id}:{mark}") for mark in marks]
        if not any(is_news) or campaigns.open_in_chat(db, row.chat_id, row.thread_id) != row.id:
            return
        named = [title(key, copy) for key, copy in campaign.damaged.items()][:_MOST_NAMED]
        news = [say("damage-found", what=joined(*named))] if named else []
        news += [say("damage-customs")] if row.settings is LOST_TABLE_SETTINGS else []
        news += [say("campaign-sealed")] if campaign.is_sealed else []
        for gm in campaign.gms:
            read = Reader(campaign.language_of(gm), knows_secrets=True)
            services.alerts.tell(campaign, gm, [("gm", plain(read(line))) for line in news], asked_for=True)
        services.outbox.tell_group(campaign, "campaign-sealed" if campaign.is_sealed else "damage-in-group")
