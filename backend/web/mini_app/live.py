"""The WebSocket."""

import asyncio
import logging
from contextlib import suppress
from typing import Any

from aiohttp import WSCloseCode, WSMsgType, web

from backend.store.chat import private_messages
from backend.store.database import DiskFull
from backend.table.forecast.jobs import Forecast
from backend.table.input.throttle import Throttle
from backend.table.members.membership import with_language
from backend.table.table import Change, Table
from backend.web.mini_app import sockets
from backend.web.mini_app.session import AppSession
from backend.web.mini_app.sockets import Socket, Sockets
from backend.web.replies import Malformed, error, json_object, reply
from backend.web.sign_in import signed_in
from content.wording import Reader
from rules.engine.language.phrases import Refusal

logger = logging.getLogger(__name__)

_SIGN_IN_SECONDS = 10
#: How long after a touch or a key its owner counts as watching the app.
_WATCHING_SECONDS = 180


class _Line:
    """Sends a phone its frames in a task of its own, so that a slow one delays nobody."""

    def __init__(self, socket: Socket, phone: AppSession, touched_at: float) -> None:
        self._socket, self.phone = socket, phone
        self.touched_at = touched_at
        self._is_due = False
        self._sending: asyncio.Task[None] | None = None

    def stir(self) -> None:
        """Changes that pile up go as one frame."""
        self._is_due = True
        self._sending = self._sending or asyncio.create_task(self._send())

    def close(self) -> None:
        if self._sending:
            self._sending.cancel()

    async def _send(self) -> None:
        try:
            while self._is_due:
                self._is_due = False
                await self._socket.tell(self.phone.frame())
            self._sending = None
        except Refusal as refusal:
            await _refuse(self._socket, refusal, Reader(self.phone.person.language))
        except Exception:
            logger.exception("A frame of campaign %s failed", self.phone.campaign_id)
            await self._socket.end(WSCloseCode.INTERNAL_ERROR)


class Live:
    def __init__(self, table: Table, bot_token: str, throttle: Throttle) -> None:
        self._table = table
        self._bot_token = bot_token
        self._lines: dict[str, set[_Line]] = {}
        self._throttle = throttle
        self.sockets = Sockets()
        self._farewells: set[asyncio.Task[None]] = set()
        table.after_commit.append(self._changed)
        table.forecasts.watchers.append(self._forecast_grew)
        table.is_watching = self._is_watching

    async def connect(self, request: web.Request) -> web.StreamResponse:
        read, user_id = Reader("ru"), 0
        if self.sockets.is_full:
            return reply(error(Refusal("server-full"), read), 503)
        socket = Socket(request.transport)
        try:
            await socket.prepare(request)
        except ConnectionError:
            # A phone that gave up during the handshake.
            return web.Response(status=400)
        self.sockets.add(socket)
        try:
            fields = await _greeting(socket)
            person = with_language(self._table.db, signed_in(str(fields.get("auth")), self._bot_token))
            read, user_id = Reader(person.language), person.id
            self._throttle.spend(user_id)
            campaign_id = self._table.campaign_of(str(fields.get("campaign")), person.id).id
            guise = fields.get("as")
            phone = AppSession(self._table, person, campaign_id, guise if isinstance(guise, int) else None)
            phone.turn_to(fields)
            socket.deflates = fields.get("deflate") is True
            touched_at = self._table.clock() - _idle_seconds(fields)
            # Or the launch data would stay in memory for as long as the socket is open.
            del fields
            if oldest := self.sockets.sign(socket, user_id):
                crowded = Refusal("too-many-sockets", limit=sockets.MOST_OF_USER)
                self._farewells.add(task := asyncio.create_task(_refuse(oldest, crowded, read)))
                task.add_done_callback(self._farewells.discard)
            await self._serve(socket, phone, touched_at)
        except Refusal as refusal:
            await socket.tell(error(refusal, read))
        except TimeoutError:
            await socket.tell(error(Refusal("sign-in-needed"), read))
        finally:
            self.sockets.remove(socket, user_id)
            await socket.end(WSCloseCode.POLICY_VIOLATION)
        return socket

    async def _serve(self, socket: Socket, phone: AppSession, touched_at: float) -> None:
        lines = self._lines.setdefault(phone.campaign_id, set())
        lines.add(line := _Line(socket, phone, touched_at))
        line.stir()
        try:
            async for message in socket:
                if message.type != WSMsgType.TEXT:
                    raise Malformed("request-not-json")
                self._throttle.spend(phone.person.id)
                asked = json_object(message.data)
                if asked.pop("touched", None) is True:
                    self._touch(line)
                phone.turn_to(asked)
                line.stir()
        finally:
            line.close()
            lines.discard(line)
            if not lines:
                del self._lines[phone.campaign_id]

    def _touch(self, line: _Line) -> None:
        line.touched_at, phone = self._table.clock(), line.phone
        if phone.viewer_id == phone.person.id:
            # On a full disk what was seen is sent as well, which loses nothing.
            with suppress(DiskFull):
                private_messages.drop_unseen(self._table.db, phone.campaign_id, phone.person.id)

    def _changed(self, change: Change) -> None:
        # Whoever acted has new offers to be worked out, and the others need not wait for those.
        lines = self._lines.get(change.after.id, ())
        for line in sorted(lines, key=lambda line: line.phone.viewer_id == change.entry.user_id):
            if line.phone.notice(change):
                line.stir()

    def _forecast_grew(self, forecast: Forecast) -> None:
        campaign = self._table.campaign(forecast.campaign_id)
        gms = {gm.user_id for gm in campaign.gms}
        for line in self._lines.get(campaign.id, ()):
            if line.phone.viewer_id in gms:
                line.stir()

    def _is_watching(self, campaign_id: str, user_id: int) -> bool:
        now = self._table.clock()
        return any(
            line.phone.person.id == line.phone.viewer_id == user_id
            and abs(now - line.touched_at) < _WATCHING_SECONDS
            for line in self._lines.get(campaign_id, ())
        )


def _idle_seconds(greeting: dict[str, Any]) -> float:
    """An app that only reconnects says how long ago it was touched."""
    idle = greeting.get("idle")
    return max(idle, 0) if isinstance(idle, int | float) else 0


async def _greeting(socket: Socket) -> dict[str, Any]:
    async with asyncio.timeout(_SIGN_IN_SECONDS):
        hello = await socket.receive()
    return json_object(hello.data if hello.type == WSMsgType.TEXT else "")


async def _refuse(socket: Socket, refusal: Refusal, read: Reader) -> None:
    await socket.tell(error(refusal, read))
    await socket.end(WSCloseCode.POLICY_VIOLATION)
