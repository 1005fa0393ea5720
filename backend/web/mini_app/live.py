"""The WebSocket route: signs an open app in, and sends it a frame after each change that it may see."""

import asyncio
import logging
from contextlib import suppress
from typing import Any

from aiohttp import WSCloseCode, WSMsgType, web

from backend.store.chat import private_messages
from backend.store.database import DiskFull
from backend.table import long_work
from backend.table.forecast.jobs import Forecast
from backend.table.input.throttle import Throttle
from backend.table.members.membership import with_language
from backend.table.pacing import Pacer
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


class _Connection:
    """Sends an open app its frames in a task of its own, so that a slow one delays nobody."""

    def __init__(self, socket: Socket, session: AppSession, touched_at: float) -> None:
        self._socket, self.session = socket, session
        self.touched_at = touched_at
        self._is_due, self._pacer = False, Pacer()
        self._sending: asyncio.Task[None] | None = None

    def send_soon(self, pacer: Pacer | None = None) -> None:
        """Have a frame sent. Changes that pile up meanwhile go as one. A table's apps share the `pacer`."""
        self._is_due, self._pacer = True, pacer or Pacer()
        self._sending = self._sending or asyncio.create_task(self._send())

    def close(self) -> None:
        if self._sending:
            self._sending.cancel()

    async def _send(self) -> None:
        try:
            while self._is_due:
                await self._pacer.give_way()
                await long_work.patiently(self.session.prepare)
                self._is_due = False
                await self._socket.tell(frame := self.session.frame())
                if "offers_follow" in frame:
                    # The other apps get the change before anybody's offers are worked out.
                    await asyncio.sleep(0)
                    await self._pacer.give_way()
                    if not self._is_due:
                        await self._socket.tell(self.session.offers_frame())
            self._sending = None
        except Refusal as refusal:
            await _refuse(self._socket, refusal, Reader(self.session.person.language))
        except Exception:
            logger.exception("A frame of campaign %s failed", self.session.campaign_id)
            await self._socket.end(WSCloseCode.INTERNAL_ERROR)


class Live:
    def __init__(self, table: Table, bot_token: str, throttle: Throttle) -> None:
        self._table = table
        self._bot_token = bot_token
        self._connections: dict[str, set[_Connection]] = {}
        self._throttle = throttle
        self.sockets = Sockets()
        self._closing_tasks: set[asyncio.Task[None]] = set()
        table.after_commit.append(self._changed)
        table.forecasts.watchers.append(self._forecast_advanced)
        table.is_watching = self._is_watching

    async def connect(self, request: web.Request) -> web.StreamResponse:
        read, user_id = Reader("ru"), 0
        if self.sockets.is_full:
            return reply(error(Refusal("server-full"), read), 503)
        socket = Socket(request.transport)
        try:
            await socket.prepare(request)
        except ConnectionError:
            # The client gave up during the handshake.
            return web.Response(status=400)
        self.sockets.add(socket)
        try:
            fields = await _greeting(socket)
            person = with_language(self._table.db, signed_in(str(fields.get("auth")), self._bot_token))
            read, user_id = Reader(person.language), person.id
            self._throttle.spend(user_id)
            await self._table.cache.warm(named := str(fields.get("campaign")))
            campaign_id = self._table.campaign_of(named, person.id).id
            view_as = fields["as"] if isinstance(fields.get("as"), int) else None
            session = AppSession(self._table, person, campaign_id, view_as)
            session.turn_to(fields)
            session.takes_offers_apart = fields.get("offers_apart") is True
            socket.deflates = fields.get("deflate") is True
            touched_at = self._table.clock() - _idle_seconds(fields)
            # Or the launch data would stay in memory for as long as the socket is open.
            del fields
            if oldest := self.sockets.sign(socket, user_id):
                crowded = Refusal("too-many-sockets", limit=sockets.MOST_OF_USER)
                self._closing_tasks.add(task := asyncio.create_task(_refuse(oldest, crowded, read)))
                task.add_done_callback(self._closing_tasks.discard)
            await self._serve(socket, session, touched_at)
        except Refusal as refusal:
            await socket.tell(error(refusal, read))
        except TimeoutError:
            await socket.tell(error(Refusal("sign-in-needed"), read))
        finally:
            self.sockets.remove(socket, user_id)
            await socket.end(WSCloseCode.POLICY_VIOLATION)
        return socket

    async def _serve(self, socket: Socket, session: AppSession, touched_at: float) -> None:
        connections = self._connections.setdefault(session.campaign_id, set())
        connections.add(connection := _Connection(socket, session, touched_at))
        connection.send_soon()
        try:
            async for message in socket:
                if message.type != WSMsgType.TEXT:
                    raise Malformed("request-not-json")
                self._throttle.spend(session.person.id)
                asked = json_object(message.data)
                if asked.pop("touched", None) is True:
                    self._touch(connection)
                session.turn_to(asked)
                connection.send_soon()
        finally:
            connection.close()
            connections.discard(connection)
            if not connections:
                del self._connections[session.campaign_id]

    def _touch(self, connection: _Connection) -> None:
        connection.touched_at, session = self._table.clock(), connection.session
        if session.viewer_id == session.person.id:
            # On a full disk the messages stay and are sent in private too, which loses nothing.
            with suppress(DiskFull):
                private_messages.drop_unseen(self._table.db, session.campaign_id, session.person.id)

    def _changed(self, change: Change) -> None:
        noticing = [c for c in self._connections.get(change.after.id, ()) if c.session.notice(change)]
        pacer = Pacer()
        for connection in noticing:
            connection.send_soon(pacer)

    def _forecast_advanced(self, forecast: Forecast) -> None:
        campaign = self._table.campaign(forecast.campaign_id)
        gms = {gm.user_id for gm in campaign.gms}
        for connection in self._connections.get(campaign.id, ()):
            if connection.session.viewer_id in gms:
                connection.send_soon()

    def _is_watching(self, campaign_id: str, user_id: int) -> bool:
        now = self._table.clock()
        return any(
            connection.session.person.id == connection.session.viewer_id == user_id
            and abs(now - connection.touched_at) < _WATCHING_SECONDS
            for connection in self._connections.get(campaign_id, ())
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
