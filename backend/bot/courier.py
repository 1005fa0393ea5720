"""Sends the outbox: in order within each chat, at least once, and no chat waiting for another."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import aclosing, suppress
from functools import partial
from typing import Any

from aiogram import Bot
from aiogram.exceptions import (
    ClientDecodeError,
    TelegramAPIError,
    TelegramBadRequest,
    TelegramForbiddenError,
    TelegramMigrateToChat,
    TelegramNetworkError,
    TelegramNotFound,
    TelegramRetryAfter,
    TelegramServerError,
)
from aiogram.types import (
    BufferedInputFile,
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    ReactionTypeEmoji,
    ReplyParameters,
    WebAppInfo,
)
from aiohttp import ClientError

from backend.bot import backlog, documents, groups, moving, picture, quotes, reception
from backend.bot.heard import Errand, Findings
from backend.bot.letters import Export, Keyboard, Letter, opened, plain
from backend.bot.pace import Pace
from backend.bot.visit import Host
from backend.packs import intake
from backend.pictures import uploads
from backend.store import cards, outbox, pictures, slots
from backend.store.database import DISK_RETRY_SECONDS, DiskFull, when_there_is_room
from backend.table import chronicle_file
from backend.table.hours import Hours
from backend.table.house.templates import TEMPLATES
from backend.worker import Interrupted
from content.wording import Reader
from rules.core.phrases import Phrase, Refusal, say

logger = logging.getLogger(__name__)

_LONGEST_RETRY = 60
#: Drawing a card takes longer than a change's frames or a press's answer, so those go first.
_AFTER_THE_PHONES = 0.02
_DOWNLOAD_SECONDS = 30
_FILE_SECONDS = 300
_PAUSES = (1, 4, 15, _LONGEST_RETRY)
_SHUT_TOPIC = ("TOPIC_CLOSED", "TOPIC_DELETED", "message thread not found")


class Courier:
    def __init__(self, bot: Bot, host: Host, pace: Pace | None) -> None:
        self._bot = bot
        self._host = host
        self._db = host.table.db
        self._pace = pace
        self._sleep = pace.sleep if pace else asyncio.sleep
        self._rounds: dict[int, asyncio.Task[None]] = {}

    def start(self) -> None:
        self._host.postbox.wake = self._wake
        for chat_id in outbox.waiting_chats(self._db):
            self._wake(chat_id)

    async def stop(self, patience: float) -> None:
        """What is not sent in time stays in the outbox for the next start."""
        self._host.postbox.wake = lambda chat_id: None
        if rounds := list(self._rounds.values()):
            await asyncio.wait(rounds, timeout=patience)
            for task in rounds:
                task.cancel()
            await asyncio.gather(*rounds, return_exceptions=True)

    def _wake(self, chat_id: int) -> None:
        if chat_id not in self._rounds:
            self._rounds[chat_id] = asyncio.create_task(self._deliver_all(chat_id))
        elif outbox.exceeds(self._db, chat_id, backlog.MOST):
            backlog.shorten(self._db, chat_id)

    async def _deliver_all(self, chat_id: int) -> None:
        try:
            await self._sleep(_AFTER_THE_PHONES)
            retry = 1
            while outbox.first(self._db, chat_id):
                if self._pace:
                    await self._pace.take_turn(chat_id)
                # It may have been rewritten meanwhile.
                if not (parcel := outbox.first(self._db, chat_id)):
                    break
                try:
                    if outbox.exceeds(self._db, chat_id, backlog.MERGED_PAST):
                        backlog.shorten(self._db, chat_id)
                    await self._deliver(chat_id, parcel)
                    retry = 1
                except DiskFull:
                    await asyncio.sleep(DISK_RETRY_SECONDS)
                except TelegramRetryAfter as busy:
                    await self._sleep(busy.retry_after)
                except TelegramMigrateToChat as moved:
                    await when_there_is_room(
                        partial(groups.move_chat, self._host, chat_id, moved.migrate_to_chat_id)
                    )
                except (TelegramNetworkError, TelegramServerError, ClientDecodeError) as error:
                    logger.warning("Telegram is not answering (%s); trying again", type(error).__name__)
                    await self._sleep(retry)
                    retry = min(retry * 2, _LONGEST_RETRY)
                except Exception as error:
                    # Blocked, kicked or malformed: trying again would only hold up the messages behind it.
                    await when_there_is_room(partial(self._give_up, chat_id, parcel, error))
        finally:
            del self._rounds[chat_id]

    def _give_up(self, chat_id: int, parcel: outbox.Parcel, error: Exception) -> None:
        shut_out = isinstance(error, TelegramForbiddenError) or "chat not found" in str(error)
        topic_shut = any(cause in str(error) for cause in _SHUT_TOPIC)
        if not (shut_out or topic_shut):
            logger.warning("A message to chat %s was dropped: %r", chat_id, error)
        with self._db.transaction():
            if outbox.done(self._db, parcel) and shut_out and chat_id > 0:
                self._host.alerts.failed(chat_id, opened(parcel).slot)
            elif topic_shut:
                groups.topic_shut(self._host, chat_id, opened(parcel).thread_id)

    async def _deliver(self, chat_id: int, parcel: outbox.Parcel) -> None:
        letter = opened(parcel)
        if letter.errand:
            found = await self._run_errand(chat_id, letter.errand)
            await when_there_is_room(partial(self._resume, chat_id, parcel, letter, found))
            return
        card = cards.find(self._db, letter.card) if letter.card else None
        if card:
            text, buttons = self._host.cards.draw(
                self._host.table.campaign(card.campaign_id), card, letter.menu
            )
            letter = letter.but(text=text, buttons=buttons, edit=card.message_id)
        if letter.slot:
            letter = letter.but(edit=slots.message(self._db, chat_id, letter.slot))
        letter = quotes.screened(self._db, chat_id, letter)
        if letter.delete and letter.edit and await self._delete(chat_id, letter.edit):
            letter = letter.but(text="")
        try:
            is_empty = not (letter.text or letter.photo)
            message_id = None if is_empty else await self._send(chat_id, quotes.bare(letter))
        except Interrupted as cut:
            told = backlog.reader_of(self._db, chat_id, letter.thread_id)(cut.phrase)
            message_id = await self._send(chat_id, letter.but(text=plain(told), picture=None, export=None))
        await when_there_is_room(partial(self._strike_off, chat_id, parcel, letter, message_id))

    async def _delete(self, chat_id: int, message_id: int) -> bool:
        """Gives whether it is gone. One that is too old stays."""
        try:
            return await self._bot.delete_message(chat_id, message_id)
        except TelegramBadRequest as error:
            return "not found" in error.message

    def _resume(self, chat_id: int, parcel: outbox.Parcel, letter: Letter, found: Findings | Phrase) -> None:
        with self._db.transaction():
            outbox.done(self._db, parcel)
            reception.resume(self._host, chat_id, letter, found)

    def _strike_off(
        self, chat_id: int, parcel: outbox.Parcel, letter: Letter, message_id: int | None
    ) -> None:
        with self._db.transaction():
            if letter.card and message_id:
                cards.set_message(self._db, letter.card, message_id)
            if outbox.done(self._db, parcel) and letter.card:
                cards.drop_if_closed(self._db, letter.card)
            if letter.delete:
                slots.drop(self._db, chat_id, letter.slot)
            elif letter.slot and message_id:
                slots.put(self._db, chat_id, letter.slot, message_id)
            if shown_in := message_id or letter.edit:
                quotes.remember(self._host.postbox, chat_id, shown_in, letter)
            if chat_id > 0 and message_id:
                self._host.alerts.sent(chat_id, letter.slot)

    async def _send(self, chat_id: int, letter: Letter) -> int:
        common: dict[str, Any] = {
            "chat_id": chat_id,
            "parse_mode": "HTML",
            "reply_markup": _markup(letter.buttons),
        }
        if letter.reaction and letter.reply_to:
            with suppress(TelegramBadRequest, TelegramNotFound):
                reaction = ReactionTypeEmoji(emoji=letter.reaction)
                await self._bot.set_message_reaction(chat_id, letter.reply_to, [reaction])
                return letter.reply_to
        if letter.edit:
            try:
                await self._bot.edit_message_text(letter.text, message_id=letter.edit, **common)
                return letter.edit
            except TelegramBadRequest as error:
                if "message is not modified" in error.message:
                    return letter.edit
                if "message to edit not found" not in error.message:
                    raise
        common["message_thread_id"] = letter.thread_id or None
        common["disable_notification"] = letter.silent or None
        if letter.reply_to:
            common["reply_parameters"] = ReplyParameters(
                message_id=letter.reply_to, allow_sending_without_reply=True
            )
        if letter.export and letter.export.form == moving.WHOLE:
            return await self._send_campaign(chat_id, letter.export, common)
        if letter.export:
            document = await self._write(chat_id, letter.export)
            return (
                await self._bot.send_document(document=document, caption=letter.text, **common)
            ).message_id
        if letter.picture or letter.photo:
            body = (
                await picture.paint(self._db, letter.picture)
                if letter.picture
                else pictures.body(self._db, letter.photo)
            )
            photo = BufferedInputFile(body or b"", "picture")
            return (await self._bot.send_photo(photo=photo, caption=letter.text or None, **common)).message_id
        return (await self._bot.send_message(text=letter.text, **common)).message_id

    async def _send_campaign(self, chat_id: int, wanted: Export, common: dict[str, Any]) -> int:
        """Each part is tried again by itself: a long export might never get through if begun anew."""
        campaign, message_id = self._host.table.campaign(wanted.campaign_id), 0
        async with aclosing(moving.files(self._db, campaign, chat_id, wanted.language)) as files:
            async for each in files:
                if message_id and self._pace:
                    await self._pace.take_turn(chat_id)
                message_id = await self._insist(partial(self._send_file, each, common))
        return message_id

    async def _send_file(self, file: moving.Sendable, common: dict[str, Any]) -> int:
        if not file.file_name:
            return (await self._bot.send_message(text=file.text, **common)).message_id
        document = BufferedInputFile(file.body, file.file_name)
        sent = await self._bot.send_document(
            document=document, caption=file.text, request_timeout=_FILE_SECONDS, **common
        )
        return sent.message_id

    async def _insist(self, send: Callable[[], Awaitable[int]]) -> int:
        for pause in _PAUSES:
            try:
                return await send()
            except TelegramRetryAfter as busy:
                await self._sleep(busy.retry_after)
            except (TelegramNetworkError, TelegramServerError):
                await self._sleep(pause)
        return await send()

    async def _fetch(self, file_id: str) -> bytes:
        raw = await self._bot.download(file_id, timeout=_FILE_SECONDS)
        return raw.read() if raw else b""

    async def _write(self, chat_id: int, wanted: Export) -> BufferedInputFile:
        """A group gets what the party knows, and a private chat what its owner knows by now."""
        campaign = self._host.table.campaign(wanted.campaign_id)
        if wanted.form in TEMPLATES:
            template = await intake.template(campaign, wanted.form, wanted.language)
            return BufferedInputFile(template.body, template.name)
        read = campaign.reader(chat_id, wanted.language) if chat_id > 0 else Reader(wanted.language)
        zone = Hours.of(campaign.members.get(chat_id), campaign.members.values()).zone
        story = await chronicle_file.story(self._db, campaign, read, wanted.form, zone)
        return BufferedInputFile(story.body, story.name)

    async def _run_errand(self, chat_id: int, errand: Errand) -> Findings | Phrase:
        user_id = errand.heard.sender_id
        try:
            if errand.document:
                return await documents.fetched(self._host, errand, errand.document, self._fetch)
            if errand.photo:
                raw = await self._bot.download(errand.photo, timeout=_DOWNLOAD_SECONDS)
                upload = await uploads.add(self._db, errand.campaign_id, user_id, raw.read() if raw else b"")
                return Findings(picture=upload.id)
            if (await self._bot.get_chat_member(chat_id, user_id)).status != "creator":
                return Findings()
            gms = [gm.user_id for gm in self._host.table.campaign(errand.campaign_id).gms]
            standing = {gm: await self._bot.get_chat_member(chat_id, gm) for gm in gms}
        except Refusal as refusal:
            return refusal.phrase
        except (TelegramRetryAfter, TelegramMigrateToChat):
            raise
        except (TelegramAPIError, ClientError, TimeoutError):
            # Not logged: a file's address holds the bot's token.
            if errand.document:
                return say("import-not-fetched")
            return say("photo-not-fetched" if errand.photo else "members-not-checked")
        gone = (
            gm
            for gm, m in standing.items()
            if m.status in ("left", "kicked") or not getattr(m, "is_member", True)
        )
        return Findings(is_owner=True, gone=tuple(gone))


def _markup(keyboard: Keyboard) -> InlineKeyboardMarkup | None:
    rows = [
        [
            InlineKeyboardButton(
                text=button.text,
                callback_data=button.data,
                url=button.url,
                web_app=WebAppInfo(url=button.web_app) if button.web_app else None,
                style=button.style,
            )
            for button in row
        ]
        for row in keyboard
    ]
    return InlineKeyboardMarkup(inline_keyboard=rows) if rows else None
