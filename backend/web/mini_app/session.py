"""One open app, and the frames that it is sent: what changed for its viewer, and nothing else."""

from array import array
from collections.abc import Callable, Hashable, Iterable
from dataclasses import replace
from typing import Any

import orjson

from backend.store.campaign import log
from backend.store.campaign.log import Entry
from backend.table import views
from backend.table.campaign import Campaign, NotFound
from backend.table.history import withdrawal
from backend.table.members import split_party
from backend.table.members.membership import Person
from backend.table.table import Change, Table
from backend.table.views import choices, seats
from backend.web.mini_app.fragments import RESTLESS_TABS, TABS, Screen
from content.wording import Reader
from rules.engine.steps.choices import Forbidden

_LONGEST_KEY = 200


class AppSession:
    """It holds no campaign, only hashes of what it has been sent."""

    def __init__(self, table: Table, person: Person, campaign_id: str, guise: int | None = None) -> None:
        self.table = table
        self.person = person
        self.campaign_id = campaign_id
        #: Whose eyes it sees with: the person's own, or a member's that a GM has chosen.
        self.viewer_id = guise or person.id
        #: The sheet that it has asked for, and the one that it is shown.
        self._asked_for: str | None = None
        self._watched: str | None = None
        self._tab = "map"
        self._page = ""
        #: The app asks once for every tab, so that none opens blank.
        self._wants_all = False
        self._news: list[orjson.Fragment] = []
        self._has_new_gear = False
        self._may_be_awaited = True
        #: The revision of the last frame, until there is anything new for the viewer.
        self._revision: int | None = None
        #: The stamp of the campaign that is on its screen, until it turns to something else.
        self._stamp: int | None = None
        #: The hash of each part or fragment, and the marks of each fragment's rows.
        self._sent: dict[str, int] = {}
        self._marks: dict[str, array[int]] = {}

    def turn_to(self, asked: dict[str, Any]) -> None:
        """Any message is answered with a frame, which tells the app that the link is alive."""
        if isinstance(watched := asked.get("watch"), str):
            self._asked_for = watched[:_LONGEST_KEY]
        if isinstance(page := asked.get("page"), str):
            self._page = page[:_LONGEST_KEY]
        if isinstance(tab := asked.get("tab"), str) and tab in TABS:
            self._tab = tab
        self._wants_all |= asked.get("all") is True
        if asked:
            self._stamp = None

    def notice(self, change: Change) -> bool:
        """Whether it is now owed a frame."""
        before, after = change.before, change.after
        was, member = before.members.get(self.viewer_id), after.members.get(self.viewer_id)
        if was and member and was.revision == member.revision:
            return False
        self._revision = None
        if member is None:
            return True
        read = after.reader(self.viewer_id, self.person.language)
        if read.heard(change.entry.events):
            # An entry with nothing private in it reads the same to every player.
            is_private = any(e.to for entry in (change.entry, *change.undone) for e in entry.events)
            readers = read if is_private else (read.language, read.knows_secrets)
            if readers not in change.worded:
                change.worded[readers] = orjson.dumps(views.entry(change.entry, read) | _undone(change, read))
            self._tell(change.worded[readers])
        for entry in _rewritten(change):
            if read.heard(entry.events):
                self._tell(orjson.dumps(views.entry(entry, read) | {"reworded": True}))
        self._has_new_gear |= change.entry.user_id != self.viewer_id and any(
            _gear(before, name) != _gear(after, name) for name in member.creatures
        )
        self._may_be_awaited |= split_party.may_stir_pages(change.action, before, after)
        return True

    def frame(self) -> dict[str, Any]:
        """Refuses once the person has left the table, or may no longer look as another."""
        frame: dict[str, Any] = {"fragments": {}, "entries": self._news}
        if self._tab in RESTLESS_TABS or self._may_be_awaited:
            self._stamp = None
        # A heartbeat neither reads an idle campaign nor keeps it in memory.
        if self._revision is None or self._stamp is None:
            campaign = self._campaign()
            if campaign.stamp != self._stamp:
                frame |= self._redrawn(campaign)
            self._revision, self._stamp = campaign.members[self.viewer_id].revision, campaign.stamp
        if self._has_new_gear:
            frame["gear"] = True
        self._news = []
        self._wants_all = self._has_new_gear = self._may_be_awaited = False
        return frame | {"revision": self._revision}

    def _redrawn(self, campaign: Campaign) -> dict[str, Any]:
        user_id, language = self.viewer_id, self.person.language
        parts: dict[str, Any] = {}
        if self._lacks("seating", (seats.seating(campaign), self._asked_for)):
            parts["seat"] = seats.seat(campaign, user_id, language, self._asked_for)
            self._watched = parts["seat"]["watched"]
        screen = Screen(self.table, campaign, user_id, language, self._watched, self._page)
        if self._may_be_awaited:
            parts["awaited"] = any(link["waiting"] for link in screen.links)
        parts = {name: part for name, part in parts.items() if self._lacks(name, orjson.dumps(part))}
        offers = [orjson.dumps(offer) for offer in choices.at_hand(campaign, screen.viewer, language)]
        actions = self._difference("actions", map(hash, offers), lambda n: orjson.Fragment(offers[n]))
        drawn = screen.fragments({self._tab} | (TABS - {"page"} if self._wants_all else set()))
        fragments = {
            name: rows
            for name, each in drawn.items()
            if self._lacks(name, each) and (rows := self._difference(name, each.marks, each.row)) is not None
        }
        return parts | {"fragments": fragments} | ({} if actions is None else {"actions": actions})

    def _tell(self, entry: bytes) -> None:
        self._news = [*self._news[1 - log.PAGE :], orjson.Fragment(entry)]

    def _campaign(self) -> Campaign:
        campaign = self.table.campaign_of(self.campaign_id, self.person.id)
        if self.viewer_id != self.person.id and not campaign.viewer(self.person.id).gm:
            raise Forbidden("gm-only")
        if self.viewer_id not in campaign.members:
            raise NotFound("viewer-unknown")
        return campaign

    def _lacks(self, name: str, content: Hashable) -> bool:
        before, self._sent[name] = self._sent.get(name), hash(content)
        return before != self._sent[name]

    def _difference(
        self, name: str, marks: Iterable[int], row: Callable[[int], object]
    ) -> list[object] | None:
        """Each row, or the number under which the phone already has it. None if it has them all in place."""
        before, now = self._marks.get(name), array("q", marks)
        if before == now:
            return None
        self._marks[name], known = now, {mark: number for number, mark in enumerate(before or ())}
        return [known[mark] if mark in known else row(number) for number, mark in enumerate(now)]


def _rewritten(change: Change) -> list[Entry]:
    """The older entries that now read otherwise: an edited post, or one whose corrections have changed."""
    corrections = [entry.id for entry in (change.entry, *change.undone) if entry.action == "amend"]
    if corrections and change.after.db:
        return log.corrected_by(change.after.db, change.after.row, corrections)
    return [change.reworded] if change.reworded else []


def _undone(change: Change, read: Reader) -> views.View:
    """The ids of what the change undoes, and what is left of the entries whose words go."""
    heard = [entry for entry in change.undone if read.heard(entry.events)]
    left = [
        views.entry(replace(entry, undone_by=change.entry.id, can_undo=False), read)
        for entry in heard
        if withdrawal.has_words(read.heard(entry.events))
    ]
    told = {"undoes": [entry.id for entry in heard], "withdrawn": left}
    return {name: listed for name, listed in told.items() if listed}


def _gear(campaign: Campaign, creature_id: str) -> object:
    creature = campaign.world.creatures.get(creature_id)
    return creature and (creature.items, creature.money)
