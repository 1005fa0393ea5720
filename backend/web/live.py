"""The WebSocket."""

import asyncio
import logging
from contextlib import suppress
from typing import Any

import orjson
from aiohttp import WSCloseCode, WSMsgType, web

from backend.table.forecast.running import Forecast
from backend.table.table import Change, Table
from backend.web.phone import Phone
from backend.web.replies import Malformed, error, json_object
from backend.web.sign_in import signed_in
from content.wording import Reader
from rules.core.phrases import Refusal

logger = logging.getLogger(__name__)

_SIGN_IN_SECONDS = 10
_HEARTBEAT_SECONDS = 30
_LARGEST_FRAME = 16 * 1024


class Live:
    def __init__(self, table: Table, bot_token: str) -> None:
        self._table = table
        self._bot_token = bot_token
        self._phones: dict[str, set[Phone]] = {}
        self._sockets: set[web.WebSocketResponse] = set()
        table.watchers.append(self._changed)
        table.forecasts.watchers.append(self._forecast_grew)
        table.is_watching = self._is_watching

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
            guise = fields.get("as")
            phone = Phone(self._table, person, campaign_id, guise if isinstance(guise, int) else None)
            phone.turn_to(fields)
            await self._serve(socket, phone)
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

    async def _serve(self, socket: web.WebSocketResponse, phone: Phone) -> None:
        phones = self._phones.setdefault(phone.campaign_id, set())
        phones.add(phone)
        sending = asyncio.create_task(_keep_up(socket, phone))
        try:
            async for message in socket:
                if message.type != WSMsgType.TEXT:
                    raise Malformed("request-not-json")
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


async def _keep_up(socket: web.WebSocketResponse, phone: Phone) -> None:
    """A task for each phone, so that a slow one delays nobody. Changes that pile up go as one frame."""
    try:
        while True:
            phone.stirred.clear()
            await _send(socket, phone.frame())
            await phone.stirred.wait()
    except Refusal as refusal:
        await _send(socket, error(refusal, Reader(phone.person.language)))
        await socket.close(code=WSCloseCode.POLICY_VIOLATION)
    except Exception:
        logger.exception("A frame of campaign %s failed", phone.campaign_id)
        await socket.close(code=WSCloseCode.INTERNAL_ERROR)


async def _send(socket: web.WebSocketResponse, frame: dict[str, Any]) -> None:
    with suppress(ConnectionError):
        await socket.send_frame(orjson.dumps(frame), WSMsgType.TEXT)
