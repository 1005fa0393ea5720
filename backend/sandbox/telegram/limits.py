"""Telegram's flood control. Sending and editing draw on the same budget."""

import math
from collections import defaultdict, deque
from collections.abc import Callable

from backend.sandbox.telegram.chats import Chat
from backend.sandbox.telegram.errors import ApiError

GROUP_PER_MINUTE = 20
ALL_PER_SECOND = 30
# One message a second in a chat, and this many at once after a pause.
CHAT_BURST = 5


class RateLimits:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._all: deque[float] = deque(maxlen=ALL_PER_SECOND)
        self._groups: dict[int, deque[float]] = defaultdict(lambda: deque(maxlen=GROUP_PER_MINUTE))
        self._rested_at: dict[int, float] = {}

    def spend(self, chat: Chat) -> None:
        now = self._clock()
        rested_at = max(self._rested_at.get(chat.id, now), now)
        windows = [(self._all, 1)] if chat.private else [(self._all, 1), (self._groups[chat.id], 60)]
        waits = [sent[0] + seconds - now for sent, seconds in windows if len(sent) == sent.maxlen]
        # Rounded, so that a sender who waits exactly as told is not refused over a float's last digit.
        wait = math.ceil(round(max([rested_at - now - (CHAT_BURST - 1), *waits]), 4))
        if wait > 0:
            raise ApiError(429, f"Too Many Requests: retry after {wait}", retry_after=wait)
        self._rested_at[chat.id] = rested_at + 1
        for sent, _ in windows:
            sent.append(now)
