"""The WebSocket: each open app is sent what changed for its viewer, and nothing else."""

import asyncio
import logging
from collections import deque
from contextlib import suppress
from typing import Any

import orjson
from aiohttp import WSCloseCode, WSMsgType, web

from backend.store import log
from backend.table import views
from backend.table.campaign import Campaign
from backend.table.membership import Person
from backend.table.table import Change, Table
from backend.web import pages
from backend.web.replies import Malformed, error, json_object
from backend.web.sign_in import signed_in
from content.wording import Reader
from rules.core.phrases import Refusal
from rules.core.sight import Viewer

logger = logging.getLogger(__name__)

_SIGN_IN_SECONDS = 10
_HEARTBEAT_SECONDS = 30
_LARGEST_FRAME = 16 * 1024


class Phone:
    """One socket. It holds no campaign, only hashes of what it has been sent."""

    def __init__(self, table: Table, socket: web.WebSocketResponse, person: Person, campaign_id: str) -> None:
        self.table = table
        self.socket = socket
        self.person = person
        self.campaign_id = campaign_id
        #: The creature whose sheet is open.
        self.watched: str | None = None
        self.news: deque[dict[str, Any]] = deque(maxlen=log.PAGE)
        self.stirred = asyncio.Event()
        self._sent: dict[str, int] = {}

    def notice(self, change: Change) -> None:
        before, after = change.before.members.get(self.person.id), change.after.members[self.person.id]
        if before and before.revision == after.revision:
            return
        read = change.after.reader(self.person.id, self.person.language)
        if read.knows_secrets or change.entry.is_heard_by(read.confidants):
            undone = [e.id for e in change.undone if read.knows_secrets or e.is_heard_by(read.confidants)]
            self.news.append(views.entry(change.entry, read) | {"undoes": undone})
        self.stirred.set()

    async def keep_up(self) -> None:
        """Its own task, so that a slow phone delays nobody. Changes that pile up go as one frame."""
        try:
            while True:
                self.stirred.clear()
                await _send(self.socket, self._frame(self.table.campaign(self.campaign_id)))
                await self.stirred.wait()
        except Exception:
            logger.exception("A frame of campaign %s failed", self.campaign_id)
            await self.socket.close(code=WSCloseCode.INTERNAL_ERROR)

    def _frame(self, campaign: Campaign) -> dict[str, Any]:
        member, viewer, language = (
            campaign.members[self.person.id],
            campaign.viewer(self.person.id),
            self.person.language,
        )
        watched = self._open_sheet(campaign, viewer)
        own = [creature.id for creature in views.own(campaign, viewer)]
        seat = {"open": bool(campaign.row.is_open), "role": member.role, "own": own, "watched": watched}
        frame: dict[str, Any] = {"revision": member.revision}
        for name, value in (("seat", seat), ("actions", views.actions(campaign, viewer, language))):
            if self._is_new(name, encoded := orjson.dumps(value)):
                frame[name] = orjson.Fragment(encoded)
        fragments = pages.fragments(campaign, viewer, language, watched)
        frame["fragments"] = {name: html for name, html in fragments.items() if self._is_new(name, html)}
        frame["entries"] = list(self.news)
        self.news.clear()
        return frame

    def _open_sheet(self, campaign: Campaign, viewer: Viewer) -> str | None:
        readable = [c for c in campaign.sight(viewer).creatures if views.knows_numbers(viewer, c)]
        readable.sort(key=lambda c: (c.id != self.watched, c.id not in viewer.creatures, not c.hero))
        return readable[0].id if readable else None

    def _is_new(self, name: str, content: str | bytes) -> bool:
        before, self._sent[name] = self._sent.get(name), hash(content)
        return before != self._sent[name]


class Live:
    def __init__(self, table: Table, bot_token: str) -> None:
        self._table = table
        self._bot_token = bot_token
        self._phones: dict[str, set[Phone]] = {}
        self._sockets: set[web.WebSocketResponse] = set()
        table.watchers.append(self._changed)

    async def connect(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(
            compress=False, heartbeat=_HEARTBEAT_SECONDS, max_msg_size=_LARGEST_FRAME
        )
        await socket.prepare(request)
        self._sockets.add(socket)
        read = Reader("ru")
        try:
            async with asyncio.timeout(_SIGN_IN_SECONDS):
                hello = await socket.receive()
            fields = json_object(hello.data if hello.type == WSMsgType.TEXT else "")
            person = signed_in(str(fields.get("auth")), self._bot_token)
            read = Reader(person.language)
            campaign_id = self._table.campaign_of(str(fields.get("campaign")), person.id).id
            await self._serve(Phone(self._table, socket, person, campaign_id))
        except Refusal as refusal:
            await _send(socket, error(refusal, read))
        except TimeoutError:
            await _send(socket, error(Refusal("sign-in-needed"), read))
        finally:
            self._sockets.discard(socket)
            await socket.close(code=WSCloseCode.POLICY_VIOLATION)
        return socket

    async def close_all(self, app: web.Application) -> None:
        await asyncio.gather(*(socket.close(code=WSCloseCode.GOING_AWAY) for socket in list(self._sockets)))

    async def _serve(self, phone: Phone) -> None:
        phones = self._phones.setdefault(phone.campaign_id, set())
        phones.add(phone)
        sending = asyncio.create_task(phone.keep_up())
        try:
            async for message in phone.socket:
                if message.type != WSMsgType.TEXT:
                    raise Malformed("request-not-json")
                # Any message is answered with a frame, which tells the app that the link is alive.
                if isinstance(watched := json_object(message.data).get("watch"), str):
                    phone.watched = watched
                phone.stirred.set()
        finally:
            sending.cancel()
            phones.discard(phone)
            if not phones:
                del self._phones[phone.campaign_id]

    def _changed(self, change: Change) -> None:
        for phone in self._phones.get(change.after.id, ()):
            phone.notice(change)


async def _send(socket: web.WebSocketResponse, frame: dict[str, Any]) -> None:
    with suppress(ConnectionError):
        await socket.send_frame(orjson.dumps(frame), WSMsgType.TEXT)
