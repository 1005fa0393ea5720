"""Runs the deadline timers, and sends the reminders."""

import asyncio
import logging
from contextlib import suppress

from backend.bot.incoming.context import BotServices
from backend.bot.menus.keyboards import keep, press_button
from backend.bot.notices import plan_reminders, texts
from backend.bot.notices.moments import moment
from backend.bot.outgoing.messages import plain
from backend.store.campaign import timers
from backend.store.campaign.campaigns import Member
from backend.store.campaign.timers import Timer
from backend.store.database import DiskFull
from backend.table.campaign import PARTY, Campaign
from backend.table.deadlines import clock_jumps, ticks, waits
from backend.table.deadlines.hours import Hours, show_seconds
from backend.table.deadlines.ticks import Tick
from backend.table.deadlines.waits import Wait
from content.wording import Reader
from rules.features.story.orders import PlayOrder

logger = logging.getLogger(__name__)

TICK_SECONDS = 15
#: After downtime, the rest wait for the next tick.
_CAMPAIGNS_A_TICK = 20


async def keep_ticking(services: BotServices) -> None:
    while True:
        # Sleeping first lets the answers that came during downtime be heard before any deadline.
        await asyncio.sleep(TICK_SECONDS)
        for campaign_id in timers.due(services.table.db, services.table.clock(), _CAMPAIGNS_A_TICK):
            # The tick meets the same error, and logs it.
            with suppress(Exception):
                await services.table.cache.warm(campaign_id)
        # The timers stay as they are, and fire once the disk has room.
        with suppress(DiskFull):
            tick(services)


def tick(services: BotServices) -> None:
    table = services.table
    table.cache.forget_idle()
    services.alerts.unseen.send_due()
    ahead = clock_jumps.campaigns_ahead(table, _CAMPAIGNS_A_TICK)
    if ahead:
        logger.info("The server's clock has been put back. Waits that began later now count from here")
    for campaign_id in dict.fromkeys([*ahead, *timers.due(table.db, table.clock(), _CAMPAIGNS_A_TICK)]):
        try:
            with table.db.transaction():
                if campaign_id in ahead:
                    clock_jumps.recount(table, campaign_id)
                _tell(services, ticks.run(table, campaign_id))
        except DiskFull:
            raise
        except Exception:
            logger.exception("The clock of campaign %s failed", campaign_id)
            # Otherwise the campaign would fail at every tick. Its next change sets its timers again.
            with table.db.transaction():
                timers.drop(table.db, campaign_id, timers.of_campaign(table.db, campaign_id))


def _tell(services: BotServices, ticked: Tick) -> None:
    campaign, now = ticked.campaign, services.table.clock()
    read, known = campaign.group_reader, {wait.key for wait in waits.everywhere(campaign, PARTY)}
    lines = [
        f"⏰ {texts.mentions(wait.people(campaign))} — {_reminder(campaign, wait, timer, None, read, now)}"
        for wait, timer in ticked.reminded
        if wait.key in known
    ]
    overdue = [wait for wait in ticked.overdue if wait.key in known]
    lines += [f"{_overdue(wait, read)}\n👉 {texts.mentions(campaign.gms)}" for wait in overdue]
    drafts = [
        keep(services.table.db, campaign.id, PlayOrder.draft(creature=wait.creature, only=wait.subject))
        for wait in overdue
        if wait.kind == "turn"
    ]
    buttons = [[press_button(read.say("action-play-order"), "begin", campaign.id, each)] for each in drafts]
    unplanned = [wait for wait, _ in ticked.reminded if wait.kind == "plan"]
    if called := plan_reminders.called_openly(campaign, unplanned, now):
        line, to_plan = plan_reminders.for_group(campaign, called, now)
        lines.append(line)
        buttons.append([to_plan])
    services.outbox.post_lines_to_group(campaign.row, lines, buttons, silent=False)
    if campaign.row.is_open:
        services.status.show(campaign)
    for member in campaign.members.values():
        read = campaign.reader(member.user_id, campaign.language_of(member))
        own = [(wait, timer) for wait, timer in ticked.reminded if member in wait.people(campaign)]
        reminders = [f"⏰ {_reminder(campaign, wait, timer, member, read, now)}" for wait, timer in own]
        services.alerts.notify(campaign, member, [("reminder", line) for line in reminders])
        if member.role == "gm":
            late = [_overdue(wait, read) for wait in ticked.overdue]
            services.alerts.notify(campaign, member, [("gm", line) for line in late])


def _reminder(
    campaign: Campaign, wait: Wait, timer: Timer, to: Member | None, read: Reader, now: float
) -> str:
    parts = [read(wait.what), read.say("wait-age", span=show_seconds(now - timer.since))]
    line, hours = plain(" · ".join(parts), 500), Hours.of(to, campaign.members.values())
    return f"{line} · {moment(read, 'wait-due', timer.due_at, hours)}" if timer.due_at else line


def _overdue(wait: Wait, read: Reader) -> str:
    player = wait.player.name if wait.player else ""
    return plain(read.say("wait-overdue", what=wait.what, player=player), 500)
