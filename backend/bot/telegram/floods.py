"""Telegram has one queue for all chats. A flood is moved out of it, and handled in turn with the others."""

import asyncio
import logging
from collections import Counter, defaultdict
from collections.abc import Awaitable, Callable, Sequence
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


class Arrival(NamedTuple):
    chat_id: int
    #: Gives the update's JSON. Called only if the update has to be stored.
    body: Callable[[], str]


class Floods:
    def __init__(self, outbox: Outbox) -> None:
        self._outbox, self._db = outbox, outbox.db
        #: How many of each chat's updates wait. The chat whose turn is next comes first.
        self._waiting = Counter(inbox.counts(self._db))
        self._overflowed: set[int] = set()
        self._has_work = asyncio.Event()

    def set_aside(self, arrivals: Sequence[Arrival]) -> set[int]:
        """Gives the chats whose updates are now on disk, so that Telegram may forget them unhandled."""
        by_chat = defaultdict(list)
        for arrival in arrivals:
            by_chat[arrival.chat_id].append(arrival)
        flooding = {chat for chat, own in by_chat.items() if len(own) > FLOOD or chat in self._waiting}
        if not flooding:
            return set()
        kept = {chat: by_chat[chat][: max(0, MOST_WAITING - self._waiting[chat])] for chat in flooding}
        overflowed = {chat for chat in flooding if len(kept[chat]) < len(by_chat[chat])} - self._overflowed
        try:
            with self._db.transaction():
                for chat_id, own in kept.items():
                    for arrival in own:
                        inbox.add(self._db, chat_id, arrival.body())
                for chat_id in overflowed:
                    told = reader_of(self._db, chat_id, 0).say("chat-flooded", limit=MOST_WAITING)
                    self._outbox.post(chat_id, OutgoingMessage(text=plain(told)))
        except DiskFull:
            # The updates are then handled at once, and each sender is told that the disk is full.
            return set()
        self._waiting.update({chat: len(own) for chat, own in kept.items()})
        self._overflowed |= overflowed
        self._has_work.set()
        return flooding

    async def keep_handling(self, handle: Callable[[dict[str, Any]], Awaitable[object]]) -> None:
        """Handle one update of each chat in turn. An update that a crash repeats is known by its receipt."""
        while True:
            self._has_work.clear()
            while self._waiting:
                number, body = inbox.first(self._db, chat_id := next(iter(self._waiting)))
                try:
                    if update := damage.read(partial(columns.fields, body), None, "inbox.body", number):
                        await handle(update)
                except Exception:
                    logger.exception("An update in chat %s failed", chat_id)
                await when_there_is_room(partial(self._mark_done, number))
                if left := self._waiting.pop(chat_id) - 1:
                    self._waiting[chat_id] = left
                else:
                    self._overflowed.discard(chat_id)
                await asyncio.sleep(0)
            await self._has_work.wait()

    def _mark_done(self, number: int) -> None:
        with self._db.transaction():
            inbox.done(self._db, number)
