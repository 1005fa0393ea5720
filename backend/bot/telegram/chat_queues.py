"""Telegram has one queue for all chats. A chat that would hold the others up gets its own, in the inbox.

That is a chat that floods, or one whose update waits for long work or for its campaign to be read.
"""

import asyncio
import logging
from collections import Counter, defaultdict
from collections.abc import Awaitable, Callable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from backend.bot.outgoing.backlog import reader_of
from backend.bot.outgoing.messages import Outbox, OutgoingMessage, plain
from backend.store import columns, damage
from backend.store.chat import inbox
from backend.store.database import DiskFull, when_there_is_room

logger = logging.getLogger(__name__)

#: Updates from one chat in one poll. Fewer are handled at once, which spares two writes to the disk.
FLOOD = 10
MOST_WAITING = 5000
#: In seconds. Other chats wait so long for an update, which spares the same two writes.
_PATIENCE = 0.005

_Handling = Callable[[], Awaitable[object]]
_Handler = Callable[[dict[str, Any]], Awaitable[object]]


class Arrival(NamedTuple):
    chat_id: int
    #: Gives the update's JSON. Called only if the update has to be stored.
    body: Callable[[], str]


class ChatQueues:
    def __init__(self, outbox: Outbox) -> None:
        self._outbox, self._db = outbox, outbox.db
        #: How many of each chat's updates wait. The chat whose turn is next comes first.
        self._waiting = Counter(inbox.counts(self._db))
        self._overflowed: set[int] = set()
        #: By chat, the handling of its first update in the inbox.
        self._begun: dict[int, asyncio.Future[object]] = {}
        self._running: set[asyncio.Future[object]] = set()
        self._has_work = asyncio.Event()

    def set_floods_aside(self, arrivals: Sequence[Arrival]) -> set[int]:
        """Gives the chats whose updates are now on disk, so that Telegram may forget them unhandled."""
        by_chat = defaultdict(list)
        for arrival in arrivals:
            by_chat[arrival.chat_id].append(arrival)
        flooding = {chat for chat, own in by_chat.items() if len(own) > FLOOD or chat in self._waiting}
        return flooding if flooding and self._store({chat: by_chat[chat] for chat in flooding}) else set()

    async def admit(self, arrival: Arrival, handling: _Handling) -> None:
        """Returns when the update is handled or on disk, so that Telegram may forget it."""
        chat_id = arrival.chat_id
        if chat_id in self._waiting and self._store({chat_id: [arrival]}):
            return
        task = await self._begin(handling)
        if not task.done() and chat_id not in self._waiting and self._store({chat_id: [arrival]}):
            self._note(chat_id, task)
        else:
            await task

    async def keep_handling(self, handle: _Handler) -> None:
        """Handle one update of each chat in turn. An update that a crash repeats is known by its receipt."""
        try:
            while True:
                self._has_work.clear()
                while (chat_id := self._next_chat()) is not None:
                    if chat_id in self._begun:
                        await self._finish(chat_id)
                    else:
                        self._note(chat_id, await self._begin(partial(self._handle_first, chat_id, handle)))
                await self._has_work.wait()
        finally:
            for task in self._running:
                task.cancel()

    def _next_chat(self) -> int | None:
        free = (chat for chat in self._waiting if chat not in self._begun or self._begun[chat].done())
        return next(free, None)

    async def _begin(self, handling: _Handling) -> asyncio.Future[object]:
        self._running.add(task := asyncio.ensure_future(handling()))
        task.add_done_callback(self._running.discard)
        await asyncio.wait([task], timeout=_PATIENCE)
        return task

    def _note(self, chat_id: int, task: asyncio.Future[object]) -> None:
        self._begun[chat_id] = task
        task.add_done_callback(lambda _: self._has_work.set())

    async def _handle_first(self, chat_id: int, handle: _Handler) -> None:
        number, body = inbox.first(self._db, chat_id)
        if update := damage.read(partial(columns.fields, body), None, "inbox.body", number):
            await handle(update)

    async def _finish(self, chat_id: int) -> None:
        """The chat's first update has been handled, and the chat goes to the back."""
        if error := self._begun[chat_id].exception():
            logger.error("An update in chat %s failed", chat_id, exc_info=error)
        await when_there_is_room(partial(self._strike_first, chat_id))
        del self._begun[chat_id]
        if left := self._waiting.pop(chat_id) - 1:
            self._waiting[chat_id] = left
        else:
            self._overflowed.discard(chat_id)

    def _strike_first(self, chat_id: int) -> None:
        with self._db.transaction():
            inbox.done(self._db, inbox.first(self._db, chat_id)[0])

    def _store(self, arrivals: Mapping[int, Sequence[Arrival]]) -> bool:
        """False if the disk is full. The updates are then handled at once, and each sender is told of it."""
        kept = {chat: own[: max(0, MOST_WAITING - self._waiting[chat])] for chat, own in arrivals.items()}
        overflowed = {chat for chat in kept if len(kept[chat]) < len(arrivals[chat])} - self._overflowed
        try:
            with self._db.transaction():
                for chat_id, own in kept.items():
                    for arrival in own:
                        inbox.add(self._db, chat_id, arrival.body())
                for chat_id in overflowed:
                    told = reader_of(self._db, chat_id, 0).say("chat-flooded", limit=MOST_WAITING)
                    self._outbox.post(chat_id, OutgoingMessage(text=plain(told)))
        except DiskFull:
            return False
        self._waiting.update({chat: len(own) for chat, own in kept.items()})
        self._overflowed |= overflowed
        self._has_work.set()
        return True
