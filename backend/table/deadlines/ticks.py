"""What the clock does: it reminds those who are late, and at the deadline plays their standing orders."""

from dataclasses import dataclass, field, replace

from backend.store.campaign import log, timers
from backend.store.campaign.campaigns import Member
from backend.store.campaign.timers import Timer
from backend.table.campaign import Campaign
from backend.table.deadlines import waits
from backend.table.deadlines.waits import Wait
from backend.table.table import Table
from rules.engine.language.phrases import Refusal
from rules.features.story.orders import PlayOrder

#: A deadline found this much overdue passed while the server was down, when nobody could have met it.
_DOWNTIME = 600
#: With this many entries in a row made by the clock, nobody is there, and the game stops playing itself.
MOST_UNATTENDED = 20


@dataclass
class Tick:
    """All that one campaign is to be told at one tick of the clock."""

    campaign: Campaign
    reminded: list[tuple[Wait, Timer]] = field(default_factory=list)
    #: Time is up, and only the GM can go on.
    overdue: list[Wait] = field(default_factory=list)


def run(table: Table, campaign_id: str) -> Tick:
    """A tick plays one order at most, so that each sees what the last left. Needs a transaction."""
    db, now, campaign = table.db, table.clock(), table.campaign(campaign_id)
    running, tick = timers.of_campaign(db, campaign_id), Tick(campaign)
    awaited = {wait.key: wait for wait in waits.timed(campaign)}
    timers.drop(db, campaign_id, running.keys() - awaited.keys() - {timers.CHAIN})
    for key, wait in awaited.items():
        timer = running.get(key)
        if timer is None or min(timer.remind_at or now + 1, timer.due_at or now + 1) > now:
            continue
        is_due = timer.due_at is not None and timer.due_at <= now
        if is_due and wait.player and (now - (timer.due_at or 0) < _DOWNTIME or wait.player.is_away(now)):
            if after := _play_order(table, campaign, wait, wait.player):
                tick.campaign = after
                break
            tick.overdue.append(wait)
            timer = replace(timer, stage="overdue")
        else:
            is_late = now - (timer.remind_at or timer.due_at or now) >= _DOWNTIME
            grace = waits.GRACE if is_due or is_late else 0
            timer = replace(timer, not_before=max(timer.not_before, now + grace))
            if waits.hours_of(campaign, wait).is_quiet(now):
                timer = replace(timer, stage="waiting")
            else:
                timer = waits.planned(campaign, wait, replace(timer, stage="reminded"), now)
                tick.reminded.append((wait, timer))
        timers.put(db, campaign_id, waits.planned(campaign, wait, timer, now))
    still = {wait.key for wait in waits.timed(tick.campaign)}
    tick.reminded = [(wait, timer) for wait, timer in tick.reminded if wait.key in still]
    return tick


def _play_order(table: Table, campaign: Campaign, wait: Wait, player: Member) -> Campaign | None:
    order = campaign.row.settings.order if player.settings.order == "gm" else player.settings.order
    # A scene goes on without a silent player whatever their order.
    if (order == "gm" and wait.kind != "scene") or log.is_unattended(table.db, campaign.id, MOST_UNATTENDED):
        return None
    action = PlayOrder(creature=wait.creature, order="hold" if order == "gm" else order, only=wait.subject)
    try:
        return table.play(campaign, replace(player, user_id=log.THE_CLOCK), waits.GM, action, "clock").after
    except Refusal:
        return None
