"""Every change to a campaign, from the chat or the app, goes through `Table`."""

import time
from collections.abc import Callable, Hashable, Mapping, Sequence
from contextlib import nullcontext, suppress
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, Literal

from backend.store.campaign import campaigns, log, shares
from backend.store.campaign.campaigns import Member
from backend.store.campaign.log import Entry
from backend.store.campaign.requests import Request
from backend.store.database import Database
from backend.table import groundwork, long_work, views
from backend.table.cache import CampaignCache
from backend.table.campaign import Campaign, NotFound
from backend.table.chance import SystemChance
from backend.table.corrections.replay import IdRecorder, request_of
from backend.table.deadlines import waits
from backend.table.forecast.jobs import Forecasts
from backend.table.groundwork import Entities, Groundwork
from backend.table.input import terms
from backend.table.integrity import placeholders
from backend.table.integrity.actions import Mend
from backend.table.members import split_party
from backend.table.table_action import TableAction, TableEdit, TableMutation
from backend.table.views import picture_access
from rules.engine import decision
from rules.engine.action import Action
from rules.engine.language.phrases import Refusal
from rules.engine.play import AnyPlay, Chance, Die, Event, Footstep, Play
from rules.engine.sight import Viewer
from rules.engine.steps.choices import Forbidden
from rules.engine.steps.offers import answered
from rules.features.overruling.revelations import has_revealed, has_rolled

#: Where an action came from. What is done in the group uses only what the party knows.
#: `group-mechanics` is for a post that was written in the mechanics topic, so that the story lacks it.
Via = Literal[
    "app", "private", "group-button", "group-command", "group-mechanics", "group-ephemeral", "clock"
]
#: A campaign that is full can still be left, taken on and closed.
_WAYS_OUT = ("endgame", "leave_table", "takeover", "import")


@dataclass(frozen=True)
class Change:
    before: Campaign
    after: Campaign
    #: An entry with no events, such as a member's muting, is not logged.
    entry: Entry
    via: Via
    #: Where in the entry's events a new turn began, if one did.
    turn_starts_at: int | None = None
    undone: tuple[Entry, ...] = ()
    #: What a member asked for. Joining, leaving the group and the like have no action.
    action: Action | None = None
    #: An earlier post as it now reads, if this was an edit of it.
    reworded: Entry | None = None
    footsteps: Sequence[Footstep] = ()
    #: The entry as each kind of reader is told it, so that it is worded once.
    worded: dict[Hashable, Any] = field(default_factory=dict, init=False, compare=False, repr=False)

    def revision_of(self, user_id: int) -> int:
        """The revision after this change, also of someone who has just left."""
        member = self.after.members.get(user_id)
        return member.revision if member else self.before.members[user_id].revision + 1

    def is_noticed_by(self, user_id: int) -> bool:
        """Players must not learn from their revision that something secret has happened."""
        viewer, language = self.after.viewer(user_id), self.after.row.language
        if self.before.members.get(user_id) != self.after.members[user_id]:
            return True
        told = self.reworded or self.entry
        if not told.events and not told.can_undo:
            return False
        if viewer.gm or told.is_heard_by(viewer.creatures):
            return True
        if views.scene(self.before, viewer, language) != views.scene(self.after, viewer, language):
            return True
        before, after = self.before.sight(viewer), self.after.sight(viewer)
        changed = [c.id for c in after.creatures if c.side == "party" and c != before.find(c.id)]
        return before.world.records != after.world.records or any(
            views.sheet(self.before, viewer, language, name)
            != views.sheet(self.after, viewer, language, name)
            for name in changed
        )


class Table:
    def __init__(
        self, db: Database, chance: Chance | None = None, clock: Callable[[], float] = time.time
    ) -> None:
        self.db = db
        self.clock = clock
        #: Whether this member has this campaign open in the app, and so needs no private message.
        self.is_watching: Callable[[str, int], bool] = lambda campaign_id, user_id: False
        self.chance = chance or SystemChance()
        #: Called inside the transaction, to add the chat messages that go with a change.
        self.before_commit: list[Callable[[Change], None]] = []
        #: Called inside the transaction that deletes a campaign.
        self.on_delete: list[Callable[[Change], None]] = []
        #: Called after the commit.
        self.after_commit: list[Callable[[Change], None]] = []
        self.forecasts = Forecasts()
        self.cache = CampaignCache(db, clock)

    def campaign(self, campaign_id: str) -> Campaign:
        """The campaign as of the last commit."""
        return self.cache.get(campaign_id)

    def campaign_of(self, campaign_id: str, user_id: int) -> Campaign:
        campaign = self.campaign(campaign_id)
        if user_id not in campaign.members:
            raise NotFound("campaign-unknown")
        return campaign

    def act(self, campaign: Campaign, user_id: int, fields: Mapping[str, Any], via: Via = "app") -> Change:
        viewer = campaign.viewer(user_id, in_public=via.startswith("group"))
        if not fields.get("turn"):
            fields = {**fields, "type": campaign.meant_by(fields.get("type"), viewer)}
        action, member = campaign.read_action(fields), campaign.members[user_id]
        _admit(campaign, member, action)
        sight = campaign.sight(viewer)
        if action.seen:
            check_terms = partial(terms.check, sight, type(action), fields)
            work_out = long_work.result_of if action.takes_long else long_work.kept
            work_out(("terms", action.model_dump_json(), viewer), campaign.world, check_terms)
        if isinstance(action, TableAction):
            action.authorise(sight)
            change = answered(sight, action.ask(sight), dict(action))
            return self.edit(campaign, user_id, action.type, change, via, action)
        uploads = picture_access.uploads_of(action)
        with self.db.transaction() if uploads else nullcontext():
            picture_access.claim(self.db, campaign, user_id, uploads)
            return self.play(campaign, member, viewer, action, via)

    def play(self, before: Campaign, by: Member, viewer: Viewer, action: Action, via: Via) -> Change:
        """Let the rules decide, and log the action under this member's name."""
        ruleset, known = before.ruleset, before.sight(viewer)

        def decide() -> tuple[AnyPlay, IdRecorder]:
            chance = IdRecorder(self.chance)
            return decision.play_out(Play(ruleset, before.world, viewer, chance), action, known), chance

        # A turn that plays itself is rehearsed first, and weighs every creature.
        is_long = action.takes_long or viewer.by_itself
        is_long |= before.is_crowded and not (action.is_speech or action.is_free_roll)
        # The commit may have to wait too, and the dice must not be rolled again after that.
        work_out = long_work.result_of if is_long else long_work.kept
        play, chance = work_out((action.model_dump_json(), viewer), before.world, decide)
        entry = self.new_entry(by, action.type, play.events, can_undo=True)
        rolled = has_rolled(play.rolls, len(play.dice), play.viewer.creatures)
        if not (play.viewer.gm or rolled or has_revealed(play, before.world)):
            entry = replace(entry, retractable=True)
        after = replace(before, world=play.world)
        change = Change(
            before, after, entry, via, play.turn_starts_at, action=action, footsteps=play.footsteps
        )
        return self.commit(change, play.dice, request_of(action, before.world, play, chance))

    def edit(
        self,
        before: Campaign,
        user_id: int,
        name: str,
        mutation: TableMutation,
        via: Via,
        action: Action | None = None,
    ) -> Change:
        """Change the table itself or its log. The change may bring this person in, or see them out."""
        # A newcomer comes to the main group; a member's own action is about the group that they are with.
        scene = before.viewer(user_id).scene if action else ""
        viewer = Viewer(True, in_public=via.startswith("group"), scene=scene)
        edit = TableEdit(
            self.db,
            name,
            user_id,
            self.clock(),
            Play(before.ruleset, before.world, viewer, self.chance),
            before.row,
            dict(before.members),
            dict(before.damaged),
            partial(self.forecasts.start, before, user_id, by_chat=via != "app"),
        )
        mutation(edit)
        play = edit.play
        by = edit.members.get(user_id) or before.members.get(user_id) or Member(user_id, "", "watcher")
        entry = self.new_entry(by, edit.name, play.events, can_undo=edit.correction is not None)
        after = replace(before, row=edit.row, members=edit.members, world=play.world, damaged=edit.damaged)
        change = Change(before, after, entry, via, play.turn_starts_at, edit.undone, action, edit.reworded)
        with self.db.transaction():
            change = replace(change, after=_with_owner(self.db, after))
            if edit.reworded:
                log.reword(self.db, before.id, edit.reworded)
            change = self.commit(change, play.dice if entry.can_undo else (), edit.correction)
            for sequel in edit.then:
                change = replace(change, after=self.play(change.after, by, waits.GM, sequel, via).after)
        return change

    def new_entry(self, by: Member, action: str, events: Sequence[Event], *, can_undo: bool = False) -> Entry:
        name, now = self.chance.new_id(), self.clock()
        return Entry(name, by.user_id, by.name, action, now, tuple(events), can_undo, retractable=False)

    def commit(self, change: Change, dice: Sequence[Die] = (), request: Request | None = None) -> Change:
        """One transaction for the state, the log entry, the revisions, the timers and the chat messages."""
        if turned := split_party.turned(change.before, change.after, change.entry.user_id):
            change = replace(change, after=replace(change.after, members={**change.after.members, **turned}))
        old, new = _touched(change.before, change.after)
        ready = (
            groundwork.lay(self.db, change.before, change.after, old, new) if change.action else Groundwork()
        )
        long_work.stop_waiting()
        damaged = change.before.damaged
        if change.before.is_sealed and (new or change.entry.can_undo):
            raise Refusal("campaign-sealed")
        if damaged:
            unmended = change.after.damaged
            new = {key: e for key, e in new.items() if not (key in unmended and placeholders.is_marker(e))}
            left = {key: copy for key, copy in unmended.items() if key not in new}
            change = replace(change, after=replace(change.after, damaged=left))
        risen = {
            user_id: replace(member, revision=member.revision + 1)
            for user_id, member in change.after.members.items()
            if change.is_noticed_by(user_id)
        }
        after = replace(change.after, members={**change.after.members, **risen}, db=self.db)
        if not old and (change.before.row, change.before.members) == (after.row, change.after.members):
            after.inherit(change.before)
        elif change.after.db:
            after.inherit(change.after)
        change = replace(change, after=after)
        with self.db.transaction():
            # Reading what is stored is quicker than writing it out again.
            images = {
                key: (key in new and campaigns.body(self.db, after.id, key, is_damaged=key in damaged)) or was
                for key, was in old.items()
            }
            weight = shares.state_weight(self.db, after.id) if new else shares.UNCHANGED
            campaigns.put_entities(self.db, after.id, {key: ready.rows.get(key, e) for key, e in new.items()})
            self._put_people(change)
            campaigns.put_revisions(self.db, after.id, risen.values())
            if change.entry.events or change.entry.can_undo:
                log.append(self.db, after.id, change.entry, dice, {**images, **ready.images}, request)
                if change.entry.action not in _WAYS_OUT:
                    shares.check_written(self.db, after.id, weight)
            by, undoing = change.entry.user_id, bool(change.undone)
            waits.keep_time(self.db, change.before, after, by, change.entry.at, undoing=undoing)
            for entry in change.undone:
                log.mark_undone(self.db, entry.id, change.entry.id)
                log.withdraw_pictures(self.db, after.row, entry)
            for listener in self.before_commit:
                listener(change)
            self.db.after_commit(lambda: self._publish(change))
        return change

    def forget(self, campaign_id: str) -> None:
        """Read the campaign again next time, since its row has changed outside a log entry."""
        self.cache.forget(campaign_id)

    def _put_people(self, change: Change) -> None:
        before, after = change.before, change.after
        if before.row.settings != after.row.settings:
            campaigns.put_settings(self.db, after.row)
        if before.row.title != after.row.title:
            campaigns.update(self.db, after.row, "title")
        for user_id in before.members.keys() - after.members.keys():
            campaigns.remove_member(self.db, after.id, user_id)
        for user_id, member in after.members.items():
            known = before.members.get(user_id)
            if known is None or vars(known) | {"revision": member.revision} != vars(member):
                campaigns.put_member(self.db, after.id, member)

    def _publish(self, change: Change) -> None:
        self.cache.put(change.after)
        if isinstance(change.action, Mend):
            # Creatures that went without a homebrew entry may be whole again.
            self.forget(change.after.id)
        for listener in self.after_commit:
            listener(change)


def _admit(campaign: Campaign, member: Member, action: Action) -> None:
    """Refuse an action that the campaign's state or the member's role rules out."""
    own = action if isinstance(action, TableAction) else None
    if not (campaign.row.is_open or (own and own.outlives_campaign)):
        raise Refusal("campaign-closed")
    if own and not own.edits_log:
        return
    if campaign.is_sealed:
        raise Refusal("campaign-sealed")
    if member.role == "watcher":
        raise Forbidden("only-watching")


def _with_owner(db: Database, campaign: Campaign) -> Campaign:
    """If its owner is no longer a GM, the campaign passes to the first GM who has room for it, if any."""
    if all(gm.user_id != campaign.row.owner for gm in campaign.gms):
        for gm in campaign.gms:
            with suppress(Refusal):
                shares.need_place(db, gm.user_id, campaign.id)
                row = replace(campaign.row, owner=gm.user_id)
                campaigns.update(db, row, "owner")
                return replace(campaign, row=row)
    return campaign


def _touched(before: Campaign, after: Campaign) -> tuple[Entities, Entities]:
    """The entities that a change must store, as they were and as they are."""
    mended = before.damaged.keys() - after.damaged.keys()
    if before.world is after.world and not mended:
        return {}, {}
    keys = before.world.keys_unlike(after.world)
    keys += split_party.entangled(before, after) if keys else []
    keys += mended
    return {key: before.world.entity(key) for key in keys}, {key: after.world.entity(key) for key in keys}
