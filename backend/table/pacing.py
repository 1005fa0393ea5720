"""Long work that needs the server's own memory, such as a book or reading a campaign, is done in slices."""

import asyncio
import time

#: In seconds. The pause is long enough for another table's request to pass through all its awaits.
SLICE, PAUSE = 0.01, 0.002


class Pacer:
    def __init__(self) -> None:
        self._since = time.perf_counter()
        #: Tasks that share the slices go on in the order in which they came.
        self._queue = asyncio.Lock()

    async def give_way(self) -> None:
        """Lets other tables have their turn, if this slice is used up."""
        if not (self._queue.locked() or self._is_spent):
            return
        async with self._queue:
            if self._is_spent:
                await asyncio.sleep(PAUSE)
                self._since = time.perf_counter()

    @property
    def _is_spent(self) -> bool:
        return time.perf_counter() - self._since >= SLICE
