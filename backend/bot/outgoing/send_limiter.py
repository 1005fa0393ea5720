"""Keeps sending within Telegram's limits. Edits count as messages."""

import asyncio
import time
from collections import deque
from collections.abc import Awaitable, Callable
from functools import partial

_GROUP_MINUTE = 20
# Past this many, the minute's last messages are spread out: edits merge, and the chat never stalls for long.
_GROUP_BURST = 12
_CHAT_BURST = 3
#: To all chats together: 20 a second, and evenly, since each card is drawn as it goes.
_ALL_BURST, _ALL_BURST_SECONDS = 2, 0.1
# Telegram counts by arrival, a little later than we send.
_MARGIN = 0.25


class SendLimiter:
    def __init__(
        self,
        clock: Callable[[], float] = time.monotonic,
        sleep: Callable[[float], Awaitable[None]] = asyncio.sleep,
    ) -> None:
        self._clock = clock
        self.sleep = sleep
        self._chats: dict[int, deque[float]] = {}
        self._all: deque[float] = deque(maxlen=_ALL_BURST)
        self._queue = asyncio.Lock()

    async def take_turn(self, chat_id: int) -> None:
        """Wait until the chat may be sent a message. Chats queue, so only the first watches the clock."""
        await self._wait_out(partial(self.wait, chat_id))
        async with self._queue:
            await self._wait_out(self._wait_of_all)
            self.sent(chat_id)

    async def _wait_out(self, wait: Callable[[], float]) -> None:
        while (seconds := wait()) > 0:
            await self.sleep(seconds)

    def _wait_of_all(self) -> float:
        return self._all[0] + _ALL_BURST_SECONDS - self._clock() if len(self._all) == _ALL_BURST else 0

    def wait(self, chat_id: int) -> float:
        """Seconds until this chat's own limits allow another message."""
        now = self._clock()
        minute = [at for at in self._chats.get(chat_id, ()) if at > now - 60 - _MARGIN]
        ready = [now]
        if len(minute) >= _CHAT_BURST:
            ready.append(minute[-_CHAT_BURST] + _CHAT_BURST)
        if chat_id < 0 and len(minute) >= _GROUP_BURST:
            frees_at = minute[0] + 60 + _MARGIN
            ready.append(minute[-1] + (frees_at - minute[-1]) / (_GROUP_MINUTE - len(minute) + 1))
        return max(ready) - now

    def sent(self, chat_id: int) -> None:
        now = self._clock()
        self._all.append(now)
        # Chats stay in the order of their last message, so the quiet ones are found at the front.
        times = self._chats.pop(chat_id, deque(maxlen=_GROUP_MINUTE))
        times.append(now)
        self._chats[chat_id] = times
        while self._chats[quietest := next(iter(self._chats))][-1] < now - 60 - _MARGIN:
            del self._chats[quietest]


class NoLimits(SendLimiter):
    async def take_turn(self, chat_id: int) -> None:
        """Every message goes at once."""
