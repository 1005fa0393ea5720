"""Keeps sending within Telegram's limits. Edits count as messages."""

import asyncio
import time
from collections import deque
from collections.abc import Awaitable, Callable

_GROUP_MINUTE = 20
# Past this many, the minute's last messages are spread out: edits merge, and the chat never stalls for long.
_GROUP_BURST = 12
_CHAT_BURST = 3
_ALL_PER_SECOND = 25
# Telegram counts by arrival, a little later than we send.
_MARGIN = 0.25


class Pace:
    def __init__(
        self,
        clock: Callable[[], float] = time.monotonic,
        sleep: Callable[[float], Awaitable[None]] = asyncio.sleep,
    ) -> None:
        self._clock = clock
        self.sleep = sleep
        self._chats: dict[int, deque[float]] = {}
        self._all: deque[float] = deque(maxlen=_ALL_PER_SECOND)

    def wait(self, chat_id: int) -> float:
        """Seconds until this chat may be sent another message."""
        now = self._clock()
        minute = [at for at in self._chats.get(chat_id, ()) if at > now - 60 - _MARGIN]
        ready = [now]
        if len(self._all) == _ALL_PER_SECOND:
            ready.append(self._all[0] + 1 + _MARGIN)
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
