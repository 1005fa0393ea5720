"""The one path. Every change to a campaign, from the chat or the app, goes through `Table`."""

import time
from collections import OrderedDict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from backend.store import campaigns, log
from backend.store.campaigns import CampaignRow, Member
from backend.store.database import Database
from backend.store.log import Entry
from backend.table import games, views
from backend.table.campaign import PARTY, Campaign, NotFound
from backend.table.chance import SystemChance
from backend.table.undo import Undo, reversal
from rules.core import engine
from rules.core.frozen import Frozen
from rules.core.phrases import Refusal
from rules.core.play import AnyPlay, Chance, Die, Event
from rules.core.world import World

CAMPAIGNS_IN_MEMORY = 256

#: Where an action came from. What is done in the group uses only what the party knows.
Via = Literal["app", "private", "group-button", "group-command"]


@dataclass(frozen=True)
class Change:
    before: Campaign
    after: Campaign
    entry: Entry
    via: Via
    #: Where in the entry's events a new turn began, if one did.
    turn_starts_at: int | None = None
    undone: tuple[Entry, ...] = ()

    @property
    def alters_party_view(self) -> bool:
        language = self.after.row.language
        return views.scene(self.before, PARTY, language) != views.scene(self.after, PARTY, language)

    def is_noticed_by(self, user_id: int) -> bool:
        """Players must not learn from their revision that something secret has happened."""
        viewer, language = self.after.viewer(user_id), self.after.row.language
        if viewer.gm or self.entry.is_heard_by(viewer.creatures) or self.alters_party_view:
            return True
        before, after = self.before.sight(viewer), self.after.sight(viewer)
        changed = [c.id for c in after.creatures if c.side == "party" and c != before.find(c.id)]
        return before.world.records != after.world.records or any(
            views.sheet(self.before, viewer, language, name)
            != views.sheet(self.after, viewer, language, name)
            for name in changed
        )


class Table:
    def __init__(self, db: Database, chance: Chance | None = None) -> None:
        self.db = db
        self.chance = chance or SystemChance()
        #: Called inside the transaction, to add the chat messages that go with a change.
        self.heralds: list[Callable[[Change], None]] = []
        #: Called after the commit.
        self.watchers: list[Callable[[Change], None]] = []
        self._recent: OrderedDict[str, Campaign] = OrderedDict()

    def campaign(self, campaign_id: str) -> Campaign:
        """As of the last commit."""
        campaign = self._recent.get(campaign_id)
        if campaign is None:
            row = campaigns.find(self.db, campaign_id)
            if row is None:
                raise NotFound("campaign-unknown")
            world = World.of(_revive(row, campaigns.entities(self.db, row)))
            campaign = Campaign(row, campaigns.members(self.db, campaign_id), world)
        self._remember(campaign)
        return campaign

    def campaign_of(self, campaign_id: str, user_id: int) -> Campaign:
        campaign = self.campaign(campaign_id)
        if user_id not in campaign.members:
            raise NotFound("campaign-unknown")
        return campaign

    def act(self, campaign: Campaign, user_id: int, fields: Mapping[str, Any], via: Via = "app") -> Change:
        viewer = campaign.viewer(user_id, in_public=via.startswith("group"))
        action = campaign.read_action(fields)
        if not campaign.row.is_open:
            raise Refusal("campaign-closed")
        if isinstance(action, Undo):
            action.authorise(campaign.sight(viewer))
            return self._undo(campaign, user_id, action, via)
        play = engine.decide(campaign.ruleset, campaign.world, viewer, action, self.chance)
        return self.commit_play(campaign, user_id, action.type, play, via)

    def commit_play(self, before: Campaign, user_id: int, action: str, play: AnyPlay, via: Via) -> Change:
        entry = self.new_entry(before.members[user_id], action, play.events, can_undo=True)
        after = replace(before, world=play.world)
        return self.commit(Change(before, after, entry, via, play.turn_starts_at), play.dice)

    def new_entry(self, by: Member, action: str, events: Sequence[Event], *, can_undo: bool = False) -> Entry:
        return Entry(self.chance.new_id(), by.user_id, by.name, action, time.time(), tuple(events), can_undo)

    def commit(self, change: Change, dice: Sequence[Die] = ()) -> Change:
        """One transaction for the state, the log entry, the revisions and the chat messages."""
        old, new = dict(change.before.world.entities()), dict(change.after.world.entities())
        touched = [
            key for key in old | new if old.get(key) is not new.get(key) and old.get(key) != new.get(key)
        ]
        if change.before.world.creatures.keys() != change.after.world.creatures.keys():
            # Turn orders name creatures, so an arrival cannot be undone apart from its scene.
            touched += [key for key in new if key.startswith("scene:") and key not in touched]
        risen = {
            user_id: replace(member, revision=member.revision + 1)
            for user_id, member in change.after.members.items()
            if change.is_noticed_by(user_id)
        }
        after = replace(change.after, members={**change.after.members, **risen})
        change = replace(change, after=after)
        with self.db.transaction():
            campaigns.put_entities(self.db, after.id, {key: new.get(key) for key in touched})
            campaigns.put_revisions(self.db, after.id, risen.values())
            log.append(self.db, after.id, change.entry, dice, {key: old.get(key) for key in touched})
            for entry in change.undone:
                log.mark_undone(self.db, entry.id, change.entry.id)
            for herald in self.heralds:
                herald(change)
            self.db.after_commit(lambda: self._publish(change))
        return change

    def forget(self, campaign_id: str) -> None:
        """Its row has changed outside a log entry: read it again next time."""
        self._recent.pop(campaign_id, None)

    def _undo(self, before: Campaign, user_id: int, undo: Undo, via: Via) -> Change:
        going = reversal(self.db, before.row, undo)
        kept = {key: entity for key, entity in before.world.entities() if key not in going.images}
        world = World.of(kept | _revive(before.row, going.images))
        entry = self.new_entry(before.members[user_id], undo.type, going.events)
        return self.commit(Change(before, replace(before, world=world), entry, via, undone=going.entries))

    def _publish(self, change: Change) -> None:
        self._remember(change.after)
        for watcher in self.watchers:
            watcher(change)

    def _remember(self, campaign: Campaign) -> None:
        self._recent[campaign.id] = campaign
        self._recent.move_to_end(campaign.id)
        if len(self._recent) > CAMPAIGNS_IN_MEMORY:
            self._recent.popitem(last=False)


def _revive(row: CampaignRow, stored: Mapping[str, Any]) -> dict[str, Frozen]:
    ruleset = games.ruleset(row.ruleset)
    return {
        key: ruleset.entity_type(key).model_validate(data) for key, data in stored.items() if data is not None
    }
