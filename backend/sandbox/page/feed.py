"""The page's WebSocket: everything once, then each change. Nothing travels the other way."""

import asyncio
from contextlib import suppress

import orjson
from aiohttp import WSCloseCode, web

from backend.sandbox.page.people import People
from backend.sandbox.page.views import message_view, snapshot
from backend.sandbox.telegram.chats import Message
from backend.sandbox.telegram.errors import Json
from backend.sandbox.telegram.stand_in import StandIn


class Feed:
    def __init__(self, stand_in: StandIn, people: People) -> None:
        self._stand_in = stand_in
        self._people = people
        self._readers: dict[web.WebSocketResponse, asyncio.Queue[bytes]] = {}
        stand_in.listeners.append(self._on_news)
        stand_in.chats.watchers.append(self._on_message)

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(compress=False, heartbeat=30, timeout=1)
        await socket.prepare(request)
        frames: asyncio.Queue[bytes] = asyncio.Queue()
        frames.put_nowait(orjson.dumps(snapshot(self._stand_in, self._people)))
        self._readers[socket] = frames
        writer = asyncio.create_task(_write(socket, frames))
        try:
            async for _ in socket:
                pass
        finally:
            del self._readers[socket]
            writer.cancel()
        return socket

    async def close(self) -> None:
        await asyncio.gather(*(socket.close(code=WSCloseCode.GOING_AWAY) for socket in self._readers))

    def _on_news(self, news: Json) -> None:
        if self._readers:
            self._send(news if news["type"] == "answer" else snapshot(self._stand_in, self._people))

    def _on_message(self, message: Message) -> None:
        if self._stand_in.chats.find(message.chat_id, message.id):
            self._send({"type": "message", "message": message_view(self._stand_in, message)})
        else:
            self._send({"type": "deleted", "chat": message.chat_id, "id": message.id})

    def _send(self, frame: Json) -> None:
        for frames in self._readers.values():
            frames.put_nowait(orjson.dumps(frame))


async def _write(socket: web.WebSocketResponse, frames: asyncio.Queue[bytes]) -> None:
    with suppress(ConnectionError):
        while True:
            await socket.send_str((await frames.get()).decode())
