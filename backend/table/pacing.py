"""Long work that needs the server's own memory, such as a book or reading a campaign, is done in slices."""

import asyncio
import time

#: In seconds. The pause is long enough for another table's request to pass through all its awaits.
SLICE, PAUSE = 0.01, 0.002


class Pacer:
    """Tasks that share one go on in the order in which they came, as many to a slice as fit."""

    def __init__(self) -> None:
        self._since: float | None = None
        self._pause: asyncio.Event | None = None

    async def give_way(self) -> None:
        """Lets other tables have their turn, if this slice is used up."""
        loop = asyncio.get_running_loop()
        while self._pause or (self._since is not None and time.perf_counter() - self._since >= SLICE):
            if self._pause is None:
                self._pause = asyncio.Event()
                loop.call_later(PAUSE, self._end_pause, self._pause)
            await self._pause.wait()
        if self._since is None:
            # A slice lies within one pass of the loop, so that other tables' time never counts.
            self._since = time.perf_counter()
            loop.call_soon(self._end_slice)

    def _end_slice(self) -> None:
        self._since = None

    def _end_pause(self, pause: asyncio.Event) -> None:
        self._pause = None
        pause.set()
