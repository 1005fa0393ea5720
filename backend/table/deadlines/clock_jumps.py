"""A server's clock that ran ahead and has been put back leaves moments that have not come yet.

Whatever was counted from such a moment is counted from now instead.
"""

from dataclasses import replace

from backend.store.campaign import log, timers
from backend.table.deadlines import waits
from backend.table.table import Table
from backend.table.table_action import TableEdit

#: A clock that is kept right moves by less than this.
_SLACK = 60


def campaigns_ahead(table: Table, most: int) -> list[str]:
    """The campaigns that need `recount`."""
    return timers.ahead_of(table.db, table.clock() + _SLACK, waits.GRACE, most)


def recount(table: Table, campaign_id: str) -> None:
    """Count the campaign's waits and absences from now. The caller holds a transaction."""
    db, now, campaign = table.db, table.clock(), table.campaign(campaign_id)
    if any(member.settings.away_since > now for member in campaign.members.values()):
        campaign = table.edit(campaign, log.THE_CLOCK, "setback", _recount_absences, "clock").after
    running = timers.of_campaign(db, campaign_id)
    awaited = {wait.key: wait for wait in waits.timed(campaign)}
    timers.drop(db, campaign_id, running.keys() - awaited.keys() - {timers.CHAIN})
    for key in running.keys() & awaited.keys():
        timer = running[key]
        timer = replace(
            timer,
            since=min(timer.since, now),
            counts_from=min(timer.counts_from, now),
            not_before=min(timer.not_before, now + waits.GRACE),
        )
        # A reminder that came before its time is still owed.
        if timer.counts_from + campaign.row.settings.remind_after * 60 > now:
            timer = replace(timer, stage="waiting")
        timers.put(db, campaign_id, waits.planned(campaign, awaited[key], timer, now))


def _recount_absences(edit: TableEdit) -> None:
    for member in list(edit.members.values()):
        settings = member.settings
        if (ahead := settings.away_since - edit.now) > 0:
            edit.change(member, settings=settings.but(away_since=0, away_until=settings.away_until - ahead))
