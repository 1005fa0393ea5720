"""The campaigns that are in memory."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable
from contextlib import suppress
from itertools import takewhile

from backend.store.campaign import shares
from backend.store.database import Database
from backend.table.campaign import Campaign, NotFound
from backend.table.integrity import salvage

#: How many campaigns stay in memory, at about 200 kB each.
MOST = 1500
#: So many of the latest keep their offers and views too, which weigh as much again.
MOST_BUSY = 30
IDLE_SECONDS = 600
#: The state of the idle campaigns that stay in memory, as JSON. That is room for two that are a year old.
IDLE_BYTES = 32 * shares.MIB


class CampaignCache:
    def __init__(self, db: Database, clock: Callable[[], float]) -> None:
        self._db, self._clock = db, clock
        #: Called with a campaign that has been read, and has damaged rows.
        self.damage_watchers: list[Callable[[Campaign], None]] = []
        #: Each with when it was last used, the oldest first.
        self._all: OrderedDict[str, tuple[Campaign, float]] = OrderedDict()
        self._busy: OrderedDict[str, None] = OrderedDict()
        #: The readings in slices that are under way. One is struck off when its rows may have changed.
        self._readings: dict[str, asyncio.Task[None]] = {}

    def get(self, campaign_id: str) -> Campaign:
        """Holds every table while it reads a campaign that is not in memory, so `warm` it first."""
        kept = self._all.get(campaign_id)
        if kept is None:
            return self._read(campaign_id)
        self.put(kept[0])
        return kept[0]

    async def warm(self, campaign_id: str | None) -> None:
        """Bring the campaign into memory in slices, if it exists."""
        if campaign_id is None or campaign_id in self._all:
            return
        if campaign_id not in self._readings:
            self._readings[campaign_id] = asyncio.create_task(self._read_in_slices(campaign_id))
        await asyncio.shield(self._readings[campaign_id])

    async def _read_in_slices(self, campaign_id: str) -> None:
        try:
            parsed = await salvage.parsed_in_slices(self._db, campaign_id)
        finally:
            if is_current := self._readings.get(campaign_id) is asyncio.current_task():
                del self._readings[campaign_id]
        if parsed and is_current:
            with suppress(NotFound):
                self._read(campaign_id, parsed)

    def _read(self, campaign_id: str, parsed: salvage.Reading | None = None) -> Campaign:
        self.put(campaign := salvage.read(self._db, campaign_id, parsed))
        if salvage.is_damaged(campaign):
            for watcher in self.damage_watchers:
                watcher(campaign)
        return campaign

    def put(self, campaign: Campaign) -> None:
        name = campaign.id
        self._readings.pop(name, None)
        self._all[name], self._busy[name] = (campaign, self._clock()), None
        self._all.move_to_end(name)
        self._busy.move_to_end(name)
        if len(self._all) > MOST:
            self._all.popitem(last=False)
        if len(self._busy) > MOST_BUSY and (quiet := self._all.get(self._busy.popitem(last=False)[0])):
            quiet[0].forget_views()

    def forget(self, campaign_id: str) -> None:
        self._all.pop(campaign_id, None)

    def forget_idle(self) -> None:
        """The latest stay while there is room, since in play by post most requests come after a pause."""
        now, room = self._clock(), IDLE_BYTES
        idle = takewhile(lambda kept: abs(now - kept[1]) > IDLE_SECONDS, self._all.values())
        for campaign, _ in reversed([*idle]):
            if room >= 0:
                room -= shares.state_weight(self._db, campaign.id)
            if room >= 0:
                campaign.forget_views()
            else:
                self.forget(campaign.id)
