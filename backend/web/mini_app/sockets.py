"""Keeps the open sockets within bounds. The oldest is closed first, as the likeliest to be dead."""

import asyncio
import zlib
from collections.abc import Mapping
from contextlib import nullcontext, suppress

import orjson
from aiohttp import WSCloseCode, WSMsgType, web

MOST = 10_000
MOST_UNSIGNED = 1000
MOST_OF_USER = 20
#: How long a frame may wait for a client that does not read.
STALL_SECONDS = 15
LARGEST_FRAME = 16 * 1024
#: A longer frame is deflated, if the client can unpack it.
LONGEST_PLAIN = 2000
#: A twentieth smaller than the fastest level, for a fifth more time.
_DEFLATION = 4
_HEARTBEAT_SECONDS = 30
#: Well within what an empty buffer takes without pausing.
_TAKEN_AT_ONCE = 16 * 1024


class Socket(web.WebSocketResponse):
    def __init__(self, transport: asyncio.Transport | None) -> None:
        super().__init__(compress=False, heartbeat=_HEARTBEAT_SECONDS, max_msg_size=LARGEST_FRAME)
        self._connection = transport
        #: Each frame is packed alone: the protocol's own compression keeps about 90 KiB for every socket.
        self.deflates = False

    async def tell(self, frame: Mapping[str, object]) -> None:
        encoded, kind = orjson.dumps(frame), WSMsgType.TEXT
        if self.deflates and len(encoded) > LONGEST_PLAIN:
            encoded, kind = zlib.compress(encoded, _DEFLATION), WSMsgType.BINARY
        may_wait = (
            not self._connection or self._connection.get_write_buffer_size() or len(encoded) > _TAKEN_AT_ONCE
        )
        try:
            async with asyncio.timeout(STALL_SECONDS) if may_wait else nullcontext():
                await self.send_frame(encoded, kind)
        except TimeoutError:
            self.cut()
        except ConnectionError:
            pass

    async def end(self, code: WSCloseCode) -> None:
        """Close, and cut a client that does not read: a normal close would wait for it for ever."""
        if self._connection and self._connection.get_write_buffer_size():
            self.cut()
        await self.close(code=code, drain=False)

    def cut(self) -> None:
        if self._connection:
            self._connection.abort()


class Sockets:
    def __init__(self) -> None:
        self._all: set[Socket] = set()
        #: Dicts serve as ordered sets here.
        self._unsigned: dict[Socket, None] = {}
        self._of_user: dict[int, dict[Socket, None]] = {}

    @property
    def is_full(self) -> bool:
        return len(self._all) >= MOST

    def add(self, socket: Socket) -> None:
        self._all.add(socket)
        self._unsigned[socket] = None
        if oldest := _one_too_many(self._unsigned, MOST_UNSIGNED):
            oldest.cut()

    def sign(self, socket: Socket, user_id: int) -> Socket | None:
        """Count the socket as this user's. If they now have too many, gives the one to close."""
        self._unsigned.pop(socket, None)
        own = self._of_user.setdefault(user_id, {})
        own[socket] = None
        return _one_too_many(own, MOST_OF_USER)

    def remove(self, socket: Socket, user_id: int) -> None:
        self._all.discard(socket)
        self._unsigned.pop(socket, None)
        own = self._of_user.get(user_id, {})
        own.pop(socket, None)
        if not own:
            self._of_user.pop(user_id, None)

    async def close_all(self, app: web.Application) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(2):
                await asyncio.gather(*(socket.end(WSCloseCode.GOING_AWAY) for socket in self._all))


def _one_too_many(sockets: dict[Socket, None], most: int) -> Socket | None:
    if len(sockets) <= most:
        return None
    del sockets[oldest := next(iter(sockets))]
    return oldest
