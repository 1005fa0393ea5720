"""How fast one person may ask, so that a script gone wrong cannot take the server from the other tables."""

import time
from collections import OrderedDict
from collections.abc import Callable

from rules.engine.language.phrases import Refusal

PER_SECOND = 100
BURST = 2000


class TooFast(Refusal):
    #: The first refusal since they last slowed down. The chat answers only that one.
    is_first = True


class Throttle:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        #: When each person's allowance will be whole again, in the order in which they last asked.
        self._rested_at: OrderedDict[int, float] = OrderedDict()
        self._told: set[int] = set()

    def spend(self, user_id: int) -> None:
        now = self._clock()
        rested_at = self._rested_at.get(user_id, now)
        if rested_at <= now:
            self._told.discard(user_id)
        elif (rested_at - now) * PER_SECOND > BURST - 0.5:
            refusal = TooFast("too-fast", limit=PER_SECOND)
            refusal.is_first = user_id not in self._told
            self._told.add(user_id)
            raise refusal
        self._rested_at[user_id] = max(rested_at, now) + 1 / PER_SECOND
        self._rested_at.move_to_end(user_id)
        while self._rested_at[idlest := next(iter(self._rested_at))] < now:
            del self._rested_at[idlest]
            self._told.discard(idlest)
