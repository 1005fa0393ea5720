"""One open app, and the frames that it is sent: what changed for its viewer, and nothing else."""

import asyncio
from array import array
from typing import Any

import orjson

from backend.store import log
from backend.store.log import Entry
from backend.table import views
from backend.table.campaign import Campaign, NotFound
from backend.table.membership import Person
from backend.table.table import Change, Table
from backend.table.views import choices, seats
from backend.web.fragments import TABS, Rows, Screen
from content.wording import Reader
from rules.core.action import TurnAction
from rules.core.actions.rolls import Roll
from rules.core.choices import Forbidden

_LONGEST_KEY = 200


class Phone:
    """It holds no campaign, only hashes of what it has been sent."""

    def __init__(self, table: Table, person: Person, campaign_id: str, guise: int | None = None) -> None:
        self.table = table
        self.person = person
        self.campaign_id = campaign_id
        #: Whose eyes it sees with: the person's own, or a member's that a GM has chosen.
        self.viewer_id = guise or person.id
        self.stirred = asyncio.Event()
        self._watched: str | None = None
        self._tab = "map"
        self._page = ""
        #: The app asks once for every tab, so that none opens blank.
        self._wants_all = False
        self._news: list[orjson.Fragment] = []
        self._has_new_gear = False
        self._may_be_awaited = True
        self._sent: dict[str, object] = {}

    def turn_to(self, asked: dict[str, Any]) -> None:
        """Any message is answered with a frame, which tells the app that the link is alive."""
        if isinstance(watched := asked.get("watch"), str):
            self._watched = watched[:_LONGEST_KEY]
        if isinstance(page := asked.get("page"), str):
            self._page = page[:_LONGEST_KEY]
        if isinstance(tab := asked.get("tab"), str) and tab in TABS:
            self._tab = tab
        self._wants_all |= asked.get("all") is True
        self.stirred.set()

    def notice(self, change: Change) -> None:
        before, after = change.before, change.after
        was, member = before.members.get(self.viewer_id), after.members.get(self.viewer_id)
        if was and member and was.revision == member.revision:
            return
        self.stirred.set()
        if member is None:
            return
        read = after.reader(self.viewer_id, self.person.language)
        if _hears(read, change.entry):
            undone = [entry.id for entry in change.undone if _hears(read, entry)]
            # An entry with nothing private in it reads the same to every player.
            readers = (
                read
                if any(event.to for event in change.entry.events)
                else (read.language, read.knows_secrets)
            )
            told = after.lasting(("news", readers), change.entry.id, lambda: views.entry(change.entry, read))
            self._tell(told | ({"undoes": undone} if undone else {}))
        if change.reworded and _hears(read, change.reworded):
            self._tell(views.entry(change.reworded, read) | {"reworded": True})
        self._has_new_gear |= change.entry.user_id != self.viewer_id and any(
            _gear(before, name) != _gear(after, name) for name in member.creatures
        )
        # What a page waits for does not change with a blow or a roll, and asking every page is slow.
        self._may_be_awaited |= not isinstance(change.action, TurnAction | Roll)

    def frame(self) -> dict[str, Any]:
        """Refuses once the person has left the table, or may no longer look as another."""
        campaign = self._campaign()
        user_id, language, asked = self.viewer_id, self.person.language, self._watched
        seat = campaign.once(
            ("seat", user_id, language, asked), lambda: seats.seat(campaign, user_id, language, asked)
        )
        screen = Screen(self.table, campaign, user_id, language, seat["watched"], self._page)
        frame: dict[str, Any] = {"revision": campaign.members[user_id].revision}
        parts: dict[str, Any] = {"seat": seat, "actions": choices.at_hand(campaign, screen.viewer, language)}
        if self._may_be_awaited:
            parts["awaited"] = any(link["waiting"] for link in screen.links)
        for name, value in parts.items():
            encoded = orjson.dumps(value)
            if self._replace(name, hash(encoded)) != hash(encoded):
                frame[name] = orjson.Fragment(encoded)
        drawn = screen.fragments({self._tab} | (TABS - {"page"} if self._wants_all else set()))
        frame["fragments"] = {
            n: news for n, rows in drawn.items() if (news := self._difference(n, rows)) != {}
        }
        frame["entries"], self._news = self._news, []
        if self._has_new_gear:
            frame["gear"] = True
        self._wants_all = self._has_new_gear = self._may_be_awaited = False
        return frame

    def _tell(self, entry: dict[str, Any]) -> None:
        self._news = [*self._news[1 - log.PAGE :], orjson.Fragment(orjson.dumps(entry))]

    def _campaign(self) -> Campaign:
        campaign = self.table.campaign_of(self.campaign_id, self.person.id)
        if self.viewer_id != self.person.id and not campaign.viewer(self.person.id).gm:
            raise Forbidden("gm-only")
        if self.viewer_id not in campaign.members:
            raise NotFound("viewer-unknown")
        return campaign

    def _replace(self, name: str, digest: object) -> Any:
        before, self._sent[name] = self._sent.get(name), digest
        return before

    def _difference(self, name: str, rows: Rows) -> Rows | dict[str, str]:
        """Every row, or the changed ones by their numbers if there are as many as before."""
        now = array("q", map(hash, rows))
        before = self._replace(name, now)
        if before is None or len(before) != len(now):
            return rows
        return {} if before == now else {str(n): row for n, row in enumerate(rows) if before[n] != now[n]}


def _gear(campaign: Campaign, creature_id: str) -> object:
    creature = campaign.world.creatures.get(creature_id)
    return creature and (creature.items, creature.money)


def _hears(read: Reader, entry: Entry) -> bool:
    return bool(entry.events) if read.knows_secrets else entry.is_heard_by(read.confidants)
