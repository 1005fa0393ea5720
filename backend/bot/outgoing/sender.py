"""Turns an `OutgoingMessage` into calls of the Bot API."""

from collections.abc import Awaitable, Callable
from contextlib import aclosing, suppress
from functools import partial
from typing import Any, cast

from aiogram import Bot
from aiogram.exceptions import TelegramAPIError, TelegramBadRequest, TelegramNotFound, TelegramRetryAfter
from aiogram.types import (
    BufferedInputFile,
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    LinkPreviewOptions,
    Message,
    ReactionTypeEmoji,
    ReplyParameters,
    WebAppInfo,
)

from backend.bot.handlers import exports
from backend.bot.incoming.context import BotServices, Rights
from backend.bot.incoming.ephemeral_ids import is_ephemeral
from backend.bot.notices import picture
from backend.bot.outgoing import ephemeral, failures, keyboard_pages
from backend.bot.outgoing.messages import WHOLE_CAMPAIGN, Asker, Button, Export, Keyboard, OutgoingMessage
from backend.bot.outgoing.send_limiter import SendLimiter
from backend.packs import intake
from backend.table.deadlines.hours import Hours
from backend.table.history import chronicle_file
from backend.table.members.templates import TEMPLATES

_FILE_SECONDS = 300
_PAUSES = (1, 4, 15, 60)
#: The server remembers a deleted message for a while, and until it forgets gives the second answer.
_GONE = ("message to edit not found", "MESSAGE_ID_INVALID")
_NO_PREVIEW = LinkPreviewOptions(is_disabled=True)


class Sender:
    def __init__(self, bot: Bot, services: BotServices, limiter: SendLimiter) -> None:
        self._bot = bot
        self._services = services
        self._db = services.table.db
        self._limiter = limiter

    async def send(self, chat_id: int, outgoing: OutgoingMessage) -> int | None:
        """Send or edit. Gives the id of the message in the chat, if there is one and Telegram named it."""
        if not (outgoing.text or outgoing.photo or outgoing.attachment or outgoing.buttons_only):
            return None
        if outgoing.if_unheard and await self._hears_everything(chat_id):
            return None
        markup = _markup(keyboard_pages.first_page(self._db, chat_id, outgoing.buttons))
        common: dict[str, Any] = {"chat_id": chat_id, "reply_markup": markup}
        if is_ephemeral(outgoing.reply_to):
            outgoing = outgoing.but(reply_to=None)
        if outgoing.reaction and outgoing.reply_to:
            # Reactions have a limit of their own, which must not hold up the chat's messages.
            with suppress(TelegramBadRequest, TelegramNotFound, TelegramRetryAfter):
                reaction = ReactionTypeEmoji(emoji=outgoing.reaction)
                await self._bot.set_message_reaction(chat_id, outgoing.reply_to, [reaction])
                return outgoing.reply_to
        if outgoing.reaction:
            await self._limiter.take_turn(chat_id)
        if outgoing.buttons_only:
            await self._edit(outgoing, common)
            return None
        common["parse_mode"] = "HTML"
        if await self._edit(outgoing, common | {"text": outgoing.text, "link_preview_options": _NO_PREVIEW}):
            return outgoing.edit
        common["message_thread_id"] = _topic(outgoing.thread_id)
        common["disable_notification"] = outgoing.silent or None
        if outgoing.only_for and (
            sent_id := await self._post_ephemeral(chat_id, outgoing, outgoing.only_for, common)
        ):
            return sent_id
        # In a channel's comments, only a reply to the post appears under it.
        if reply_to := outgoing.reply_to or max(0, -outgoing.thread_id):
            common["reply_parameters"] = ReplyParameters(
                message_id=reply_to, allow_sending_without_reply=True
            )
        return getattr(await self._post(chat_id, outgoing, common), "message_id", None)

    async def rights(self, chat_id: int) -> Rights:
        """Asked once for each group, and again after Telegram reports a change."""
        known = self._services.rights
        if chat_id not in known:
            try:
                me = await self._bot.get_chat_member(chat_id, self._bot.id)
            except failures.POSTPONEMENTS:
                raise
            except TelegramAPIError:
                # The message goes as a plain member's would, or meets the same fault and reports it.
                return Rights()
            known[chat_id] = Rights(
                me.status == "administrator", bool(getattr(me, "can_pin_messages", False))
            )
        return known[chat_id]

    async def pin(self, chat_id: int, message_id: int, *, is_pinned: bool = True) -> bool:
        """Gives whether it worked. A failure must not have the message sent again."""
        with suppress(TelegramAPIError):
            if not (await self.rights(chat_id)).may_pin:
                return False
            if is_pinned:
                return await self._bot.pin_chat_message(chat_id, message_id, disable_notification=True)
            return await self._bot.unpin_chat_message(chat_id, message_id=message_id)
        return False

    async def delete(self, chat_id: int, message_id: int, asker: Asker | None = None) -> bool:
        """Gives whether the message is gone. Telegram does not delete one that is too old."""
        if is_ephemeral(message_id):
            await ephemeral.change(self._bot.delete_ephemeral_message, asker, message_id, chat_id=chat_id)
            return True
        try:
            return await self._bot.delete_message(chat_id, message_id)
        except TelegramBadRequest as error:
            return "not found" in error.message or "MESSAGE_ID_INVALID" in error.message

    async def is_answering(self, chat_id: int, thread_id: int) -> bool:
        """Whether any call about this chat gets through. A Bot API server answers `getMe` by itself."""
        try:
            await self._bot.send_chat_action(chat_id, "typing", message_thread_id=_topic(thread_id))
        except failures.POSTPONEMENTS:
            raise
        except Exception as error:
            return failures.of(error).cause != "unanswered"
        return True

    async def _hears_everything(self, chat_id: int) -> bool:
        if (await self._bot.get_me()).can_read_all_group_messages:
            return True
        return (await self.rights(chat_id)).is_admin

    async def _edit(self, outgoing: OutgoingMessage, fields: dict[str, Any]) -> bool:
        """False if there is no message to edit, or no longer one."""
        bot, has_text = self._bot, "text" in fields
        if not outgoing.edit:
            return False
        method: Callable[..., Awaitable[object]]
        if is_ephemeral(outgoing.edit):
            method = bot.edit_ephemeral_message_text if has_text else bot.edit_ephemeral_message_reply_markup
            return await ephemeral.change(method, outgoing.only_for, outgoing.edit, **fields)
        method = bot.edit_message_text if has_text else bot.edit_message_reply_markup
        return await _edited(method(message_id=outgoing.edit, **fields))

    async def _post_ephemeral(
        self, chat_id: int, outgoing: OutgoingMessage, asker: Asker, common: dict[str, Any]
    ) -> int | None:
        """None if Telegram allows it in no way."""
        is_admin = (await self.rights(chat_id)).is_admin
        under_post = ReplyParameters(message_id=-outgoing.thread_id) if outgoing.thread_id < 0 else None
        for way in ephemeral.ways(asker, self._services.table.clock(), is_admin=is_admin):
            with suppress(TelegramBadRequest):
                sent = await self._post(chat_id, outgoing, common | {"reply_parameters": under_post} | way)
                return ephemeral.id_of(cast("Message", sent))
        return None

    async def _post(self, chat_id: int, outgoing: OutgoingMessage, common: dict[str, Any]) -> object:
        if outgoing.export and outgoing.export.form == WHOLE_CAMPAIGN:
            return await self._post_campaign(chat_id, outgoing.export, common)
        if outgoing.export:
            name, body = await self._written(chat_id, outgoing.export)
            return await self._post_file(exports.Sendable(outgoing.text, name, body), common)
        cover: dict[str, Any] = {"has_spoiler": True} if outgoing.blurred else {}
        if attachment := outgoing.attachment:
            send = getattr(self._bot, f"send_{attachment.kind}")
            # Neither a sticker nor a video message takes a caption, so none of them is given one.
            del common["parse_mode"]
            can_cover = attachment.kind in ("video", "animation")
            return await send(
                **{attachment.kind: attachment.file_id}, **common, **(cover if can_cover else {})
            )
        if outgoing.picture:
            body = await picture.paint(self._db, outgoing.picture)
        elif outgoing.photo:
            body = await picture.uploaded(self._db, outgoing.photo)
        else:
            return await self._post_file(exports.Sendable(outgoing.text), common)
        photo = BufferedInputFile(body, "picture")
        return await self._bot.send_photo(photo=photo, caption=outgoing.text or None, **common, **cover)

    async def _post_campaign(self, chat_id: int, wanted: Export, common: dict[str, Any]) -> object:
        """Each part is tried again by itself: a long export might never get through if begun anew."""
        campaign, sent = self._services.table.campaign(wanted.campaign_id), None
        now = self._services.table.clock()
        async with aclosing(exports.files(self._db, campaign, chat_id, wanted.language, now)) as files:
            async for each in files:
                if sent:
                    await self._limiter.take_turn(chat_id)
                sent = await self._retry(partial(self._post_file, each, common), is_begun=bool(sent))
        return sent

    async def _post_file(self, file: exports.Sendable, common: dict[str, Any]) -> object:
        if not file.file_name:
            return await self._bot.send_message(text=file.text, link_preview_options=_NO_PREVIEW, **common)
        document = BufferedInputFile(file.body, file.file_name)
        return await self._bot.send_document(
            document=document, caption=file.text, request_timeout=_FILE_SECONDS, **common
        )

    async def _retry(self, send: Callable[[], Awaitable[object]], *, is_begun: bool) -> object:
        pauses = _PAUSES if is_begun else _PAUSES[:1]
        for pause in pauses:
            try:
                return await send()
            except TelegramRetryAfter as busy:
                await self._limiter.sleep(busy.retry_after)
            except Exception as error:
                if failures.of(error).cause != "unanswered":
                    raise
                await self._limiter.sleep(pause)
        return await send()

    async def _written(self, chat_id: int, wanted: Export) -> tuple[str, bytes]:
        """A group gets what the party knows, and a private chat what its owner knows by now."""
        campaign = self._services.table.campaign(wanted.campaign_id)
        if wanted.form in TEMPLATES:
            template = await intake.template(campaign, wanted.form, wanted.language)
            return template.name, template.body
        owner = chat_id if chat_id > 0 else None
        zone = Hours.of(campaign.members.get(chat_id), campaign.members.values()).zone
        story = await chronicle_file.story(
            self._db, campaign, owner, wanted.language, wanted.form, zone, dice=wanted.dice
        )
        return story.name, story.body


def _topic(thread_id: int) -> int | None:
    return thread_id if thread_id > 0 else None


async def _edited(edit: Awaitable[object]) -> bool:
    """False if the message has been deleted."""
    try:
        await edit
    except TelegramBadRequest as error:
        if any(sign in error.message for sign in _GONE):
            return False
        if "message is not modified" not in error.message:
            raise
    return True


def _markup(keyboard: Keyboard) -> InlineKeyboardMarkup | None:
    rows = [[_inline(button) for button in row] for row in keyboard]
    return InlineKeyboardMarkup(inline_keyboard=rows) if rows else None


def _inline(button: Button) -> InlineKeyboardButton:
    app = WebAppInfo(url=button.web_app) if button.web_app else None
    return InlineKeyboardButton(
        text=button.text, callback_data=button.data, url=button.url, web_app=app, style=button.style
    )
