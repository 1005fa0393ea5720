"""aiogram's handlers, which turn each update into a `ChatContext` and pass it to `reception`."""

import asyncio
import logging
from collections.abc import Awaitable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from aiogram import Bot, Dispatcher
from aiogram.exceptions import AiogramError
from aiogram.types import CallbackQuery, ChatMemberUnion, ChatMemberUpdated, ErrorEvent, Message, Update, User

from backend.bot.handlers import groups, mechanics_topic
from backend.bot.incoming import comments, reception
from backend.bot.incoming.albums import Albums
from backend.bot.incoming.context import BotServices, ChatContext
from backend.bot.incoming.messages import IncomingMessage
from backend.bot.outgoing import ephemeral
from backend.bot.telegram import command_menu, contents
from backend.store.database import DiskFull
from backend.table import long_work
from backend.table.input.throttle import Throttle, TooFast
from backend.table.members.membership import Person, with_language
from content.wording import Reader
from rules.engine.language.phrases import say

logger = logging.getLogger(__name__)

_CHOOSE_A_CAMPAIGN = ("game", "choose", "turn")


def dispatcher_for(services: BotServices, menus: command_menu.CommandMenu) -> Dispatcher:
    """The handlers use no filters, because aiogram runs those in threads."""
    dispatcher = Dispatcher(disable_fsm=True)
    answers: set[asyncio.Task[None]] = set()
    throttle, albums = Throttle(), Albums()

    def in_background(call: Awaitable[object]) -> None:
        answers.add(task := asyncio.create_task(_try(call)))
        task.add_done_callback(answers.discard)

    @dispatcher.error()
    async def on_failure(failure: ErrorEvent, bot: Bot) -> None:
        """Tell the sender directly: the transaction was rolled back, so the outbox cannot be used."""
        error, query, message = failure.exception, failure.update.callback_query, failure.update.message
        if isinstance(error, TooFast):
            if not error.is_first:
                return
            trouble = error.phrase
        else:
            is_full = isinstance(error, DiskFull)
            logger.error("An update failed: %s", error, exc_info=None if is_full else error)
            trouble = say("disk-full" if is_full else "internal-error")
        if query:
            in_background(bot.answer_callback_query(query.id, _reader(services, query.from_user)(trouble)))
        elif message and message.from_user:
            in_background(
                message.reply(_reader(services, message.from_user)(trouble), disable_notification=True)
            )

    @dispatcher.message()
    async def on_message(message: Message, bot: Bot) -> None:
        sender = message.from_user
        if message.is_topic_message:
            _note_topic(services, message)
        if message.migrate_to_chat_id:
            groups.move_chat(services, message.chat.id, message.migrate_to_chat_id)
        elif message.migrate_from_chat_id:
            groups.move_chat(services, message.migrate_from_chat_id, message.chat.id)
        elif message.left_chat_member:
            receipt = f"message:{message.chat.id}:{message.message_id}"
            groups.person_left(services, message.chat.id, message.left_chat_member.id, receipt)
        elif sender and _brings_in(message, bot):
            groups.greet(services, message.chat.id, message.message_id, _person(services, sender))
        elif message.pinned_message:
            groups.message_pinned(services, message.chat.id, message.pinned_message.message_id)
        elif message.write_access_allowed:
            with services.table.db.transaction():
                services.alerts.reached(message.chat.id)
        elif sender and not message.is_automatic_forward:
            context = _context(services, sender, message)
            if not (context.incoming.command or context.incoming.has_content):
                return
            throttle.spend(sender.id)
            await services.table.cache.warm(context.find_campaign_id())
            whole = replace(context, incoming=albums.completed(context))
            await long_work.patiently(partial(reception.handle_message, whole))
            if context.incoming.command:
                menus.check(context.chat_id)

    @dispatcher.edited_message()
    async def on_edit(message: Message) -> None:
        if message.from_user:
            throttle.spend(message.from_user.id)
            context = _context(services, message.from_user, message)
            await services.table.cache.warm(context.find_campaign_id())
            reception.handle_edit(context)

    @dispatcher.my_chat_member()
    async def on_own_status(event: ChatMemberUpdated) -> None:
        was_in, is_in = is_in_chat(event.old_chat_member), is_in_chat(event.new_chat_member)
        if event.chat.type not in ("group", "supergroup"):
            return
        services.rights.pop(event.chat.id, None)
        may_send = getattr(event.new_chat_member, "can_send_messages", True)
        groups.bot_muted(services, event.chat.id, not may_send)
        if is_in and not was_in:
            groups.bot_added(services, event.chat.id, int(event.date.timestamp()))
        elif was_in and not is_in:
            groups.bot_removed(services, event.chat.id)
        elif is_in and may_send:
            groups.show_status(services, event.chat.id)

    @dispatcher.chat_member()
    async def on_status(event: ChatMemberUpdated, event_update: Update) -> None:
        if is_in_chat(event.old_chat_member) and not is_in_chat(event.new_chat_member):
            receipt = f"left:{event_update.update_id}:{int(event.date.timestamp())}"
            groups.person_left(services, event.chat.id, event.new_chat_member.user.id, receipt)

    @dispatcher.callback_query()
    async def on_press(query: CallbackQuery, bot: Bot) -> None:
        throttle.spend(query.from_user.id)
        if isinstance(query.message, Message):
            operation, campaign_id, *arguments = f"{query.data}:".split(":")
            context = _context(services, query.from_user, query.message, campaign_id)
            await services.table.cache.warm(context.find_campaign_id())
            press = partial(reception.handle_press, context, query.id, operation, arguments[:-1])
            notice = await long_work.patiently(press)
            if operation in _CHOOSE_A_CAMPAIGN:
                menus.check(context.chat_id)
        else:
            notice = _reader(services, query.from_user).say("button-stale")
        in_background(bot.answer_callback_query(query.id, notice or None))

    return dispatcher


def is_in_chat(member: ChatMemberUnion) -> bool:
    """A restricted member may be in the group or out of it."""
    return member.status not in ("left", "kicked") and getattr(member, "is_member", True)


def _brings_in(message: Message, bot: Bot) -> bool:
    return bool(message.group_chat_created) or any(new.id == bot.id for new in message.new_chat_members or ())


def _person(services: BotServices, user: User, campaign_id: str | None = None) -> Person:
    person = Person.of_telegram(user.id, user.first_name, user.username or "", user.language_code)
    return with_language(services.table.db, person, campaign_id)


def _reader(services: BotServices, user: User) -> Reader:
    return Reader(_person(services, user).language)


def _note_topic(services: BotServices, message: Message) -> None:
    reply, news = message.reply_to_message, message.forum_topic_created or message.forum_topic_edited
    topic = news or (reply.forum_topic_created if reply else None)
    name, thread_id = (topic.name or "") if topic else "", message.message_thread_id or 0
    mechanics_topic.note_topic(services, message.chat.id, thread_id, name, is_new_name=bool(news))


def _thread(services: BotServices, message: Message) -> int:
    """An ordinary reply has a thread id too, but only a topic or a post's comments can hold a campaign."""
    thread_id, reply = message.message_thread_id or 0, message.reply_to_message
    if message.is_topic_message or not thread_id:
        return thread_id
    answers_post = bool(reply and reply.is_automatic_forward)
    return comments.thread_of(services.table.db, message.chat.id, thread_id, answers_post=answers_post)


def _context(
    services: BotServices, user: User, message: Message, pressed_in: str | None = None
) -> ChatContext:
    title = message.chat.title or ""
    context = ChatContext(
        services,
        _person(services, user),
        user.username or "",
        message.chat.id,
        _thread(services, message),
        ephemeral.id_of(message),
        private=message.chat.type == "private",
        pressed=pressed_in is not None,
        campaign_id=pressed_in or "",
        incoming=_incoming(message) if pressed_in is None else IncomingMessage(chat_title=title),
    )
    if user.language_code:
        return context
    return replace(context, person=_person(services, user, context.find_campaign_id()))


def _incoming(message: Message) -> IncomingMessage:
    reply, sender = message.reply_to_message, message.from_user
    # Anyone's bot can post buttons that look like ours.
    is_ours = sender and message.bot and sender.id == message.bot.id
    rows = message.reply_markup.inline_keyboard if message.reply_markup and is_ours else []
    held, is_own = contents.read(message), not message.forward_origin
    if not is_own and held.document and message.chat.type == "private":
        # Forwarding is the easy way to hand a file on.
        held, is_own = IncomingMessage(document=held.document, unkept="forward"), True
    elif not is_own:
        # Its words are someone else's, and its command was meant for another chat.
        held = IncomingMessage(unkept="forward")
    # In a topic, a message that answers nothing quotes the topic's opening, and a comment its post.
    is_implied = reply and (reply.forum_topic_created or reply.is_automatic_forward)
    return held.but(
        message_id=ephemeral.id_of(message),
        sender_id=sender.id if sender and not sender.is_bot and is_own else 0,
        date=int(message.date.timestamp()),
        album=message.media_group_id or "",
        anonymous=message.sender_chat is not None,
        chat_title=message.chat.title or "",
        buttons=tuple(button.callback_data for row in rows for button in row if button.callback_data),
        reply=_incoming(reply) if reply and not is_implied else None,
    )


async def _try(call: Awaitable[object]) -> None:
    # A press that waited through a restart is too old to answer.
    with suppress(AiogramError):
        await call
