"""Deleting a campaign for good."""

from dataclasses import replace

from backend.store import campaigns
from backend.table.campaign import Campaign
from backend.table.table import Change, Table
from rules.core.choices import Forbidden


def erase(table: Table, campaign: Campaign, user_id: int) -> None:
    if not campaign.viewer(user_id).gm:
        raise Forbidden("gm-only")
    entry = table.new_entry(campaign.members[user_id], "erase", ())
    emptied = Change(campaign, replace(campaign, members={}), entry, "private")

    def see_everyone_out() -> None:
        table.forget(campaign.id)
        table.forecasts.forget(campaign.id)
        for watcher in table.watchers:
            watcher(emptied)
        table.db.empty_journal()

    with table.db.transaction():
        campaigns.erase(table.db, campaign.id)
        table.db.after_commit(see_everyone_out)
