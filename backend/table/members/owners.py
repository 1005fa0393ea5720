"""Whose share a campaign counts in: that of whoever started it, for as long as they are its GM."""

from contextlib import suppress
from dataclasses import replace

from backend.store.campaign import campaigns, shares
from backend.store.database import Database
from backend.table.campaign import Campaign
from rules.engine.language.phrases import Refusal


def settled(db: Database, campaign: Campaign) -> Campaign:
    """If its owner is no longer a GM, the campaign passes to the first GM who has room for it, if any."""
    if all(gm.user_id != campaign.row.owner for gm in campaign.gms):
        for gm in campaign.gms:
            with suppress(Refusal):
                shares.need_place(db, gm.user_id, campaign.id)
                campaigns.put_owner(db, campaign.id, gm.user_id)
                return replace(campaign, row=replace(campaign.row, owner=gm.user_id))
    return campaign
