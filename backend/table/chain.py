"""Plays what is due, one entry and one transaction at a time, and takes the campaigns in turn.

A commit that leaves something due stores a timer, so a restart goes on from the last entry.
"""

import asyncio
import logging
from contextlib import suppress
from dataclasses import replace
from functools import partial

from backend.store.campaign import log, timers
from backend.store.campaign.campaigns import Member
from backend.store.database import DiskFull
from backend.table import long_work
from backend.table.campaign import Campaign
from backend.table.deadlines import waits
from backend.table.table import Change, Table
from backend.table.table_action import TableEdit
from rules.engine.combat import due
from rules.engine.language.phrases import Refusal

logger = logging.getLogger(__name__)

_RETRY_SECONDS = 15


async def keep_playing(table: Table) -> None:
    woken = asyncio.Event()

    def wake(change: Change) -> None:
        if waits.due_in(change.after):
            woken.set()

    table.after_commit.append(wake)
    while True:
        woken.clear()
        for campaign_id in timers.chained(table.db):
            try:
                await long_work.patiently(partial(play_next, table, campaign_id))
            except DiskFull:
                await asyncio.sleep(_RETRY_SECONDS)
                woken.set()
            await asyncio.sleep(0)
        await woken.wait()


def play_next(table: Table, campaign_id: str) -> None:
    """Plays one turn or answer. Whatever fails is left to a person, who is called as usual."""
    try:
        with table.db.transaction():
            timers.drop(table.db, campaign_id, [timers.CHAIN])
            campaign = table.campaign(campaign_id)
            if first := next(iter(waits.due_in(campaign).values()), None):
                _play(table, campaign, first)
    except DiskFull:
        raise
    except Exception as error:
        if not isinstance(error, Refusal):
            logger.exception("A turn of campaign %s failed to play itself", campaign_id)
        with table.db.transaction():
            timers.drop(table.db, campaign_id, [timers.CHAIN])
            with suppress(Refusal), table.db.transaction():
                table.edit(table.campaign(campaign_id), log.THE_CLOCK, "halt", _halt, "clock")


def _play(table: Table, campaign: Campaign, first: due.Due) -> None:
    writer = campaign.player_of(first.writer) or next(iter(campaign.gms), None)
    if first.post and writer:
        viewer = replace(first.viewer, by_itself=False)
        campaign = table.play(campaign, writer, viewer, first.post, "clock").after
    players = filter(None, map(campaign.player_of, first.viewer.creatures))
    named = next(players, None) or next(iter(campaign.gms), None)
    clock = Member(log.THE_CLOCK, named.name if named else "", "watcher")
    table.play(campaign, clock, first.viewer, first.action, "clock")


def _halt(edit: TableEdit) -> None:
    due.halt(edit.play)
    with edit.play.secretly():
        edit.play.tell("chain-halted")
