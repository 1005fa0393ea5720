"""One open app, and the frames that it is sent: what changed for its viewer, and nothing else."""

import asyncio
from collections import deque
from typing import Any

import orjson

from backend.store import log
from backend.store.log import Entry
from backend.table import views
from backend.table.campaign import Campaign, NotFound
from backend.table.membership import Person
from backend.table.table import Change, Table
from backend.table.views import choices, seats
from backend.web.fragments import Screen, fragments
from content.wording import Reader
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
        self._page = ""
        self._desk = False
        self._news: deque[dict[str, Any]] = deque(maxlen=log.PAGE)
        self._sent: dict[str, int] = {}

    def turn_to(self, asked: dict[str, Any]) -> None:
        """Any message is answered with a frame, which tells the app that the link is alive."""
        if isinstance(watched := asked.get("watch"), str):
            self._watched = watched[:_LONGEST_KEY]
        if isinstance(page := asked.get("page"), str):
            self._page = page[:_LONGEST_KEY]
        self._desk = bool(asked.get("desk", self._desk))
        self.stirred.set()

    def notice(self, change: Change) -> None:
        before, after = (campaign.members.get(self.viewer_id) for campaign in (change.before, change.after))
        if before and after and before.revision == after.revision:
            return
        if after:
            read = change.after.reader(self.viewer_id, self.person.language)
            undone = [entry.id for entry in change.undone if _hears(read, entry)]
            if _hears(read, change.entry):
                self._news.append(views.entry(change.entry, read) | {"undoes": undone})
            if change.reworded and _hears(read, change.reworded):
                self._news.append(views.entry(change.reworded, read) | {"reworded": True})
        self.stirred.set()

    def frame(self) -> dict[str, Any]:
        """Refuses once the person has left the table, or may no longer look as another."""
        campaign = self._campaign()
        viewer, language = campaign.viewer(self.viewer_id), self.person.language
        seat = seats.seat(campaign, self.viewer_id, language, self._watched)
        frame: dict[str, Any] = {"revision": campaign.members[self.viewer_id].revision}
        for name, value in (("seat", seat), ("actions", choices.at_hand(campaign, viewer, language))):
            if self._is_new(name, encoded := orjson.dumps(value)):
                frame[name] = orjson.Fragment(encoded)
        # The desk comes with the first frame too, so that its tab never opens blank.
        desk = viewer.gm and (self._desk or "tools" not in self._sent)
        screen = Screen(self.viewer_id, language, seat["watched"], self._page, desk)
        drawn = fragments(self.table, campaign, screen)
        frame["fragments"] = {name: html for name, html in drawn.items() if self._is_new(name, html)}
        frame["entries"] = list(self._news)
        self._news.clear()
        return frame

    def _campaign(self) -> Campaign:
        campaign = self.table.campaign_of(self.campaign_id, self.person.id)
        if self.viewer_id != self.person.id and not campaign.viewer(self.person.id).gm:
            raise Forbidden("gm-only")
        if self.viewer_id not in campaign.members:
            raise NotFound("viewer-unknown")
        return campaign

    def _is_new(self, name: str, content: str | bytes) -> bool:
        before, self._sent[name] = self._sent.get(name), hash(content)
        return before != self._sent[name]


def _hears(read: Reader, entry: Entry) -> bool:
    return bool(entry.events) if read.knows_secrets else entry.is_heard_by(read.confidants)
