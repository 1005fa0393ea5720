"""Sends the outbox: in order within each chat, at least once, and no chat waiting for another."""

import asyncio
import logging
from dataclasses import dataclass
from functools import partial

from aiogram import Bot
from aiogram.exceptions import TelegramMigrateToChat, TelegramRetryAfter, TelegramUnauthorizedError

from backend.bot.handlers import groups
from backend.bot.incoming.context import BotServices
from backend.bot.outgoing import backlog, failures, fallbacks, quotes
from backend.bot.outgoing.failures import Failure
from backend.bot.outgoing.fetches import Fetcher
from backend.bot.outgoing.messages import OutgoingMessage, from_row, plain
from backend.bot.outgoing.send_limiter import SendLimiter
from backend.bot.outgoing.sender import Sender
from backend.store.chat import card_turns, cards, outbox, places, tracked_messages
from backend.store.chat.outbox import OutboxRow
from backend.store.database import DISK_RETRY_SECONDS, DiskFull, when_there_is_room
from backend.worker import Interrupted

logger = logging.getLogger(__name__)

_LONGEST_PAUSE = 60
#: Tries of one message while other calls about its chat get through. Together they take half a minute.
MOST_TRIES = 6
#: Drawing a card takes longer than a change's frames or a press's answer, so those go first.
_PAUSE_FOR_THE_APP = 0.02


@dataclass
class _Tries:
    """The unanswered tries of the message at the head of a queue."""

    #: Failed tries in a row, with Telegram answering another call between each two.
    count: int = 0
    pause: int = 1


class QueueRunner:
    def __init__(self, bot: Bot, services: BotServices, limiter: SendLimiter) -> None:
        self._services = services
        self._db = services.table.db
        self._limiter = limiter
        self._sleep = limiter.sleep
        self._sender = Sender(bot, services, limiter)
        self._fetcher = Fetcher(bot, services, self._sleep)
        self._tasks: dict[int, asyncio.Task[None]] = {}
        # The start waits for the sign-in, and meanwhile the app may fill the outbox for days.
        services.outbox.wake = self._bound_backlog

    def start(self) -> None:
        self._services.outbox.wake = self._wake
        for chat_id in outbox.waiting_chats(self._db):
            self._wake(chat_id)

    async def stop(self, patience: float) -> None:
        """What is not sent in time stays in the outbox for the next start."""
        self._services.outbox.wake = lambda chat_id: None
        if rounds := list(self._tasks.values()):
            await asyncio.wait(rounds, timeout=patience)
            for task in rounds:
                task.cancel()
            await asyncio.gather(*rounds, return_exceptions=True)

    def _wake(self, chat_id: int) -> None:
        if chat_id not in self._tasks:
            self._tasks[chat_id] = asyncio.create_task(self._deliver_all(chat_id))
        else:
            self._bound_backlog(chat_id)

    def _bound_backlog(self, chat_id: int) -> None:
        if outbox.exceeds(self._db, chat_id, backlog.MOST):
            backlog.shorten(self._services.cards, chat_id)

    async def _deliver_all(self, chat_id: int) -> None:
        try:
            await self._sleep(_PAUSE_FOR_THE_APP)
            tries = _Tries()
            while queued := outbox.first(self._db, chat_id):
                try:
                    if await self._try_first(chat_id, from_row(queued), tries):
                        tries = _Tries()
                    else:
                        await self._sleep(tries.pause)
                        tries.pause = min(tries.pause * 2, _LONGEST_PAUSE)
                except DiskFull:
                    await asyncio.sleep(DISK_RETRY_SECONDS)
                except TelegramRetryAfter as busy:
                    await self._sleep(busy.retry_after)
                except TelegramMigrateToChat as moved:
                    new_id = moved.migrate_to_chat_id
                    await when_there_is_room(partial(groups.move_chat, self._services, chat_id, new_id))
                except Exception:
                    logger.exception("A message to chat %s was dropped", chat_id)
                    await when_there_is_room(partial(self._drop, queued))
        finally:
            del self._tasks[chat_id]

    async def _try_first(self, chat_id: int, outgoing: OutgoingMessage, tries: _Tries) -> bool:
        """Gives whether Telegram answered. Tries during an outage are not counted against the message."""
        if outbox.exceeds(self._db, chat_id, backlog.MERGED_PAST):
            backlog.shorten(self._services.cards, chat_id)
        if tries.count and not await self._sender.is_answering(chat_id, outgoing.thread_id):
            tries.count = 0
            return False
        if outgoing.is_message:
            await self._limiter.take_turn(chat_id)
        # The message may have been rewritten or moved meanwhile.
        if not (queued := outbox.first(self._db, chat_id)):
            return True
        try:
            await self._deliver(chat_id, queued, is_last_try=tries.count + 1 == MOST_TRIES)
        except failures.POSTPONEMENTS:
            raise
        except Exception as error:
            if (failure := failures.of(error)).cause != "unanswered":
                raise
            # `sign_in.TokenWatch` has reported a rejected token.
            if not isinstance(error, TelegramUnauthorizedError):
                logger.warning("A call to Telegram failed (%s); trying again", failure.reason)
            tries.count = (tries.count + 1) % MOST_TRIES
            return False
        return True

    async def _deliver(self, chat_id: int, queued: OutboxRow, *, is_last_try: bool) -> None:
        """An unanswered message leaves the outbox only once a simpler one has got through in its place."""
        posted = from_row(queued)
        if posted.fetch:
            await self._fetcher.run(chat_id, queued, posted.fetch, is_last_try=is_last_try)
            return
        reader = partial(backlog.reader_of, self._db, chat_id, posted.thread_id)
        outgoing, failure = self._drawn(chat_id, posted)
        if outgoing.pin:
            outgoing = await self._before_pin(chat_id, outgoing)
        while True:
            try:
                doomed = outgoing.edit if outgoing.delete else None
                if doomed and await self._sender.delete(chat_id, doomed, outgoing.only_for):
                    outgoing = outgoing.but(text="")
                message_id = await self._sender.send(chat_id, quotes.bare(outgoing))
                break
            except Interrupted as cut:
                outgoing = outgoing.but(text=plain(reader()(cut.phrase)), picture=None, export=None)
            except failures.POSTPONEMENTS:
                raise
            except Exception as error:
                latest = failures.of(error)
                simpler = fallbacks.simpler(outgoing, latest, reader())
                if latest.cause == "unanswered" and not (is_last_try and simpler):
                    raise
                _log(chat_id, latest, error)
                if simpler is None:
                    await when_there_is_room(partial(self._give_up, chat_id, queued, latest))
                    return
                outgoing, failure = simpler, failure or latest
        if (
            outgoing.pin
            and message_id
            and not (outgoing.delete or self._services.status.is_pinned(chat_id, message_id))
        ):
            is_newly_pinned = await self._sender.pin(chat_id, message_id)
        else:
            is_newly_pinned = False
        await when_there_is_room(
            partial(self._mark_done, chat_id, queued, outgoing, message_id, is_newly_pinned)
        )
        if failure:
            await when_there_is_room(partial(self._report, chat_id, posted, failure))

    async def _before_pin(self, chat_id: int, outgoing: OutgoingMessage) -> OutgoingMessage:
        """A status message is unpinned before it is taken down, and asks for a pin if the bot has none."""
        if outgoing.delete and not outgoing.edit:
            return outgoing.but(text="")
        if outgoing.delete and outgoing.edit:
            await self._sender.pin(chat_id, outgoing.edit, is_pinned=False)
            return outgoing
        if (
            self._services.status.is_pinned(chat_id, outgoing.edit)
            or (await self._sender.rights(chat_id)).may_pin
        ):
            return outgoing
        hint = backlog.reader_of(self._db, chat_id, outgoing.thread_id).say("status-unpinned")
        return outgoing.but(text=f"{outgoing.text}\n<i>{plain(hint)}</i>")

    def _drawn(self, chat_id: int, outgoing: OutgoingMessage) -> tuple[OutgoingMessage, Failure | None]:
        """The message as it stands now, or a notice if it cannot be drawn."""
        try:
            if card := cards.find(self._db, outgoing.card) if outgoing.card else None:
                campaign = self._services.table.campaign(card.campaign_id)
                text, buttons = self._services.cards.draw(campaign, card, outgoing.menu)
                # A card that has closed while it waited no longer calls anyone.
                silent = outgoing.silent or not card.is_live
                outgoing = outgoing.but(text=text, buttons=buttons, edit=card.message_id, silent=silent)
            if key := outgoing.tracking_key:
                outgoing = outgoing.but(edit=tracked_messages.message(self._db, chat_id, key))
            outgoing = quotes.screened(self._db, chat_id, outgoing)
            return outgoing.but(buttons=self._services.links.completed(outgoing.buttons)), None
        except DiskFull:
            raise
        except Exception as error:
            _log(chat_id, failure := failures.of(error), error)
            read = backlog.reader_of(self._db, chat_id, outgoing.thread_id)
            return fallbacks.notice(outgoing, read), failure

    def _mark_done(
        self,
        chat_id: int,
        queued: OutboxRow,
        outgoing: OutgoingMessage,
        message_id: int | None,
        is_newly_pinned: bool,
    ) -> None:
        with self._db.transaction():
            if not outbox.is_waiting(self._db, chat_id, queued):
                # The campaign has moved meanwhile, and there this id would name another message.
                return
            if outgoing.card and message_id:
                cards.set_message(self._db, outgoing.card, message_id)
                card_turns.sent(self._db, chat_id, outgoing.card, message_id)
            if outbox.done(self._db, queued) and outgoing.card:
                cards.drop_if_closed(self._db, outgoing.card)
            if outgoing.delete:
                tracked_messages.drop(self._db, chat_id, outgoing.tracking_key)
            elif outgoing.tracking_key and message_id:
                tracked_messages.put(self._db, chat_id, outgoing.tracking_key, message_id)
            if is_newly_pinned and message_id:
                self._services.status.note_pin(chat_id, message_id)
            if not outgoing.buttons_only and (shown_in := message_id or outgoing.edit):
                quotes.remember(self._services.outbox, chat_id, shown_in, outgoing)
            if chat_id > 0 and message_id:
                self._services.alerts.sent(chat_id, outgoing.tracking_key)
            elif message_id and outgoing.is_message:
                places.put(self._db, chat_id, outgoing.thread_id, "muted", False)

    def _give_up(self, chat_id: int, queued: OutboxRow, failure: Failure) -> None:
        with self._db.transaction():
            if outbox.done(self._db, queued):
                fallbacks.report(self._services, chat_id, from_row(queued), failure, is_lost=True)

    def _report(self, chat_id: int, outgoing: OutgoingMessage, failure: Failure) -> None:
        with self._db.transaction():
            fallbacks.report(self._services, chat_id, outgoing, failure, is_lost=False)

    def _drop(self, queued: OutboxRow) -> None:
        with self._db.transaction():
            outbox.done(self._db, queued)


def _log(chat_id: int, failure: Failure, error: Exception) -> None:
    if failure.cause == "bug":
        logger.error("A message to chat %s could not be made", chat_id, exc_info=error)
    elif failure.cause not in fallbacks.OF_THE_CHAT:
        logger.warning("Telegram did not take a message to chat %s: %s", chat_id, failure.reason)
