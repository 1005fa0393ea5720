"""The campaigns that are in memory."""

from collections import OrderedDict
from collections.abc import Callable

from backend.store.database import Database
from backend.table.campaign import Campaign
from backend.table.integrity import salvage

#: How many campaigns stay in memory, at about a tenth of a megabyte each.
MOST = 1500
#: So many of the latest keep their offers and views too, which weigh as much again.
MOST_BUSY = 30
IDLE_SECONDS = 600


class CampaignCache:
    def __init__(self, db: Database, clock: Callable[[], float]) -> None:
        self._db, self._clock = db, clock
        #: Called with a campaign that has been read, and has damaged rows.
        self.damage_watchers: list[Callable[[Campaign], None]] = []
        #: Each with when it was last used, the oldest first.
        self._all: OrderedDict[str, tuple[Campaign, float]] = OrderedDict()
        self._busy: OrderedDict[str, None] = OrderedDict()

    def get(self, campaign_id: str) -> Campaign:
        kept = self._all.get(campaign_id)
        self.put(campaign := kept[0] if kept else salvage.read(self._db, campaign_id))
        if not kept and salvage.is_damaged(campaign):
            for watcher in self.damage_watchers:
                watcher(campaign)
        return campaign

    def put(self, campaign: Campaign) -> None:
        name = campaign.id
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
        while self._all and abs(self._clock() - next(iter(self._all.values()))[1]) > IDLE_SECONDS:
            self._all.popitem(last=False)
