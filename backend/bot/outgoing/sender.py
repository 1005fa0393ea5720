"""Turns an `OutgoingMessage` into calls of the Bot API."""

from collections.abc import Awaitable, Callable
from contextlib import aclosing, suppress
from functools import partial
from typing import Any

from aiogram import Bot
from aiogram.exceptions import TelegramBadRequest, TelegramNotFound, TelegramRetryAfter
from aiogram.types import (
    BufferedInputFile,
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    LinkPreviewOptions,
    ReactionTypeEmoji,
    ReplyParameters,
    WebAppInfo,
)

from backend.bot.handlers import exports
from backend.bot.incoming.context import BotServices
from backend.bot.notices import picture
from backend.bot.outgoing import failures, keyboard_pages
from backend.bot.outgoing.messages import Button, Export, Keyboard, OutgoingMessage
from backend.bot.outgoing.send_limiter import SendLimiter
from backend.packs import intake
from backend.table.deadlines.hours import Hours
from backend.table.history import chronicle_file
from backend.table.members.templates import TEMPLATES
from content.wording import Reader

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
        if outgoing.reaction and outgoing.reply_to:
            # Reactions have a limit of their own, which must not hold up the chat's messages.
            with suppress(TelegramBadRequest, TelegramNotFound, TelegramRetryAfter):
                reaction = ReactionTypeEmoji(emoji=outgoing.reaction)
                await self._bot.set_message_reaction(chat_id, outgoing.reply_to, [reaction])
                return outgoing.reply_to
        if outgoing.reaction:
            await self._limiter.take_turn(chat_id)
        if outgoing.buttons_only:
            if outgoing.edit:
                await _edited(self._bot.edit_message_reply_markup(message_id=outgoing.edit, **common))
            return None
        common["parse_mode"] = "HTML"
        rewrite = partial(self._bot.edit_message_text, link_preview_options=_NO_PREVIEW, **common)
        if outgoing.edit and await _edited(rewrite(text=outgoing.text, message_id=outgoing.edit)):
            return outgoing.edit
        common["message_thread_id"] = _topic(outgoing.thread_id)
        common["disable_notification"] = outgoing.silent or None
        # In a channel's comments, only a reply to the post appears under it.
        if reply_to := outgoing.reply_to or max(0, -outgoing.thread_id):
            common["reply_parameters"] = ReplyParameters(
                message_id=reply_to, allow_sending_without_reply=True
            )
        return getattr(await self._post(chat_id, outgoing, common), "message_id", None)

    async def delete(self, chat_id: int, message_id: int) -> bool:
        """Gives whether the message is gone. Telegram does not delete one that is too old."""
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
        return (await self._bot.get_chat_member(chat_id, self._bot.id)).status == "administrator"

    async def _post(self, chat_id: int, outgoing: OutgoingMessage, common: dict[str, Any]) -> object:
        if outgoing.export and outgoing.export.form == exports.WHOLE:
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
        async with aclosing(exports.files(self._db, campaign, chat_id, wanted.language)) as files:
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
        read = campaign.reader(chat_id, wanted.language) if chat_id > 0 else Reader(wanted.language)
        zone = Hours.of(campaign.members.get(chat_id), campaign.members.values()).zone
        story = await chronicle_file.story(self._db, campaign, read, wanted.form, zone)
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
