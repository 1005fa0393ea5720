"""The queue behind getUpdates."""

import asyncio
import secrets
import time
from bisect import insort
from dataclasses import dataclass

from backend.sandbox.telegram.errors import ApiError, Json
from backend.sandbox.telegram.storage import Storage

_CONFLICT = (
    "Conflict: terminated by other getUpdates request; make sure that only one bot instance is running"
)


@dataclass
class _Queued:
    update: Json
    # A repeat has an old id, which the bot's offset would confirm before it was ever fetched.
    unseen_repeat: bool = False

    @property
    def id(self) -> int:
        return int(self.update["update_id"])


class Updates:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._queue = [_Queued(update) for update in storage.all("update")]
        # A random start keeps a fresh chat from repeating ids that the bot has already recorded.
        self._last_id: int = storage.get("setting", "update_id") or 10**8 + secrets.randbelow(10**9)
        self._allowed: list[str] = []
        self._poll: asyncio.Future[bool] | None = None
        self._released_at = float("-inf")

    @property
    def polling(self) -> bool:
        return self._poll is not None and not self._poll.done()

    def waiting(self) -> list[Json]:
        return [queued.update for queued in self._queue]

    def push(self, kind: str, body: Json) -> Json | None:
        # Telegram sends `chat_member` only to a bot that asks for it by name.
        if kind not in self._allowed and (self._allowed or kind == "chat_member"):
            return None
        self._last_id += 1
        update = {"update_id": self._last_id, kind: body}
        with self._storage.atomic():
            self._storage.put("setting", "update_id", self._last_id)
            self._storage.put("update", self._last_id, update)
        self._queue.append(_Queued(update))
        self._wake()
        return update

    def repeat(self, update: Json) -> None:
        insort(self._queue, _Queued(update, unseen_repeat=True), key=lambda queued: queued.id)
        self._wake()

    def start_lower(self, by: int) -> None:
        """After a week with no updates, Telegram picks the next id at random."""
        self._last_id -= by

    def drop_all(self) -> None:
        self._confirm(self._last_id + 1)

    def release(self) -> None:
        self._released_at = time.monotonic()
        self._wake()

    async def poll(self, offset: int, limit: int, seconds: float, allowed: list[str] | None) -> list[Json]:
        if allowed is not None:
            self._allowed = allowed
        self._wake(superseded=True)
        self._confirm(offset if offset >= 0 else self._last_id + 1 + offset)
        if not self._queue and seconds > 0:
            # A request that was still being read at the release must not hold up the shutdown either.
            if time.monotonic() - self._released_at < 1:
                seconds = 0.05
            self._poll = woken = asyncio.get_running_loop().create_future()
            try:
                await asyncio.wait([woken], timeout=seconds)
            finally:
                woken.cancel()
            if not woken.cancelled() and woken.result():
                raise ApiError(409, _CONFLICT)
        batch = self._queue[:limit]
        for queued in batch:
            queued.unseen_repeat = False
        return [queued.update for queued in batch]

    def _confirm(self, offset: int) -> None:
        for queued in [q for q in self._queue if q.id < offset and not q.unseen_repeat]:
            self._queue.remove(queued)
            self._storage.delete("update", queued.id)

    def _wake(self, *, superseded: bool = False) -> None:
        if self._poll and not self._poll.done():
            self._poll.set_result(superseded)
