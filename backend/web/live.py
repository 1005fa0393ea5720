"""The WebSocket."""

import asyncio
import logging

from aiohttp import WSCloseCode, WSMsgType, web

from backend.table.forecast.running import Forecast
from backend.table.table import Change, Table
from backend.table.throttle import Throttle
from backend.web import sockets
from backend.web.phone import Phone
from backend.web.replies import Malformed, error, json_object, reply
from backend.web.sign_in import signed_in
from backend.web.sockets import Socket, Sockets
from content.wording import Reader
from rules.core.phrases import Refusal

logger = logging.getLogger(__name__)

_SIGN_IN_SECONDS = 10


class Live:
    def __init__(self, table: Table, bot_token: str, throttle: Throttle) -> None:
        self._table = table
        self._bot_token = bot_token
        self._phones: dict[str, set[Phone]] = {}
        self._throttle = throttle
        self.sockets = Sockets()
        self._farewells: set[asyncio.Task[None]] = set()
        table.watchers.append(self._changed)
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
            async with asyncio.timeout(_SIGN_IN_SECONDS):
                hello = await socket.receive()
            fields = json_object(hello.data if hello.type == WSMsgType.TEXT else "")
            person = signed_in(str(fields.get("auth")), self._bot_token)
            read, user_id = Reader(person.language), person.id
            self._throttle.spend(user_id)
            campaign_id = self._table.campaign_of(str(fields.get("campaign")), person.id).id
            guise = fields.get("as")
            phone = Phone(self._table, person, campaign_id, guise if isinstance(guise, int) else None)
            phone.turn_to(fields)
            if oldest := self.sockets.sign(socket, user_id):
                crowded = Refusal("too-many-sockets", limit=sockets.MOST_OF_USER)
                self._farewells.add(task := asyncio.create_task(_refuse(oldest, crowded, read)))
                task.add_done_callback(self._farewells.discard)
            await self._serve(socket, phone)
        except Refusal as refusal:
            await socket.tell(error(refusal, read))
        except TimeoutError:
            await socket.tell(error(Refusal("sign-in-needed"), read))
        finally:
            self.sockets.remove(socket, user_id)
            await socket.end(WSCloseCode.POLICY_VIOLATION)
        return socket

    async def _serve(self, socket: Socket, phone: Phone) -> None:
        phones = self._phones.setdefault(phone.campaign_id, set())
        phones.add(phone)
        sending = asyncio.create_task(_keep_up(socket, phone))
        try:
            async for message in socket:
                if message.type != WSMsgType.TEXT:
                    raise Malformed("request-not-json")
                self._throttle.spend(phone.person.id)
                phone.turn_to(json_object(message.data))
        finally:
            sending.cancel()
            phones.discard(phone)
            if not phones:
                del self._phones[phone.campaign_id]

    def _changed(self, change: Change) -> None:
        for phone in self._phones.get(change.after.id, ()):
            phone.notice(change)

    def _forecast_grew(self, forecast: Forecast) -> None:
        campaign = self._table.campaign(forecast.campaign_id)
        gms = {gm.user_id for gm in campaign.gms}
        for phone in self._phones.get(campaign.id, ()):
            if phone.viewer_id in gms:
                phone.stirred.set()

    def _is_watching(self, campaign_id: str, user_id: int) -> bool:
        return any(p.person.id == p.viewer_id == user_id for p in self._phones.get(campaign_id, ()))


async def _keep_up(socket: Socket, phone: Phone) -> None:
    """A task for each phone, so that a slow one delays nobody. Changes that pile up go as one frame."""
    try:
        while True:
            phone.stirred.clear()
            await socket.tell(phone.frame())
            await phone.stirred.wait()
    except Refusal as refusal:
        await _refuse(socket, refusal, Reader(phone.person.language))
    except Exception:
        logger.exception("A frame of campaign %s failed", phone.campaign_id)
        await socket.end(WSCloseCode.INTERNAL_ERROR)


async def _refuse(socket: Socket, refusal: Refusal, read: Reader) -> None:
    await socket.tell(error(refusal, read))
    await socket.end(WSCloseCode.POLICY_VIOLATION)
