"""Takes each update exactly once, in one transaction with all that it changes and says."""

import logging
from collections.abc import Callable
from dataclasses import replace

from backend.bot.handlers import documents, mechanics_topic, post_content, posts, relocation, unkept_posts
from backend.bot.incoming import commands, comments, hidden_players, presses, private_replies
from backend.bot.incoming.context import BotServices, ChatContext
from backend.bot.incoming.messages import FetchResult, IncomingMessage, NeedsFetch
from backend.bot.menus import menu_session
from backend.bot.menus.keyboards import shortened
from backend.bot.outgoing.messages import OutgoingMessage, plain
from backend.store import receipts
from backend.store.chat import languages, tracked_messages, usernames
from backend.store.database import DiskFull
from backend.table.members import membership
from content.wording import Reader, language_of
from rules.engine.language.phrases import Phrase, Refusal, say

logger = logging.getLogger(__name__)

_LONGEST_TOAST = 200
#: Commands that an anonymous admin may send. The second kind go on by buttons, which show who presses.
_FOR_ANYONE = ("help", "rule", "start")
_BY_BUTTONS = ("newgame", "join", "movehere")


def handle_message(context: ChatContext) -> None:
    """Ordinary chatter and other bots' commands are neither answered nor stored."""
    db, incoming = context.db, context.incoming
    command = incoming.command
    if command and not (commands.is_for_us(context, command) or posts.has_mistyped_command(context)):
        return
    answers_menu = incoming.reply and incoming.reply.typing_button
    is_for_bot = command or context.private or context.is_ephemeral or answers_menu
    if not (is_for_bot or posts.is_post(context) or _may_answer(context)):
        return
    _recognise(context)
    with db.transaction():
        # Update ids may start again from a lower number; a chat's message ids never do.
        if receipts.claim(db, f"message:{context.chat_id}:{context.message_id}"):
            _handle(hidden_players.moved_to_private(context))


def _may_answer(context: ChatContext) -> bool:
    """Whether the sender has just been asked for words, and may have forgotten to reply."""
    prompt = None if context.incoming.reply else context.prompts.find()
    return prompt is not None and not prompt.is_old


def resume(
    services: BotServices, chat_id: int, outgoing: OutgoingMessage, found: FetchResult | Phrase
) -> None:
    """Handle a message again now that its fetch is done, or say why that failed."""
    fetch = outgoing.fetch
    if fetch is None:
        return
    person = membership.Person(fetch.incoming.sender_id, fetch.name, language_of(fetch.language))
    where = (chat_id, outgoing.thread_id, fetch.incoming.message_id)
    context = ChatContext(
        services, person, "", *where, chat_id > 0, campaign_id=fetch.campaign_id, incoming=fetch.incoming
    )
    if isinstance(found, FetchResult):
        _handle(replace(context, found=found))
    else:
        context.answer([plain(context.read(found))])


def handle_edit(context: ChatContext) -> None:
    if context.incoming.anonymous:
        return
    with context.db.transaction():
        if unkept_posts.is_mended(context) and posts.is_meant_as_post(context):
            unkept_posts.forget(context)
            _handle(hidden_players.moved_to_private(context))
        else:
            _try(context, lambda: post_content.edited(context))


def handle_press(context: ChatContext, query_id: str, operation: str, arguments: list[str]) -> str:
    """Gives the notice that only the presser sees, if there is one."""
    context = replace(context, query_id=query_id)
    _recognise(context)
    with context.db.transaction():
        if not receipts.claim(context.db, f"query:{query_id}"):
            return ""
        trouble = _try(context, lambda: presses.run(context, operation, arguments))
    told = trouble or next(iter(context.notices), "")
    return shortened(Reader(context.person.language)(told), _LONGEST_TOAST)


def _recognise(context: ChatContext) -> None:
    table = context.table
    with table.db.transaction():
        if context.username.lower() in context.services.allowed_gms:
            usernames.bind(table.db, context.username.lower(), context.person.id)
        if not context.person.is_language_guessed:
            languages.put(table.db, context.person.id, context.person.language)
        if context.thread_id < 0:
            comments.remember(table.db, context.chat_id, context.thread_id)
        if campaign := context.find_campaign():
            membership.recognise(table, campaign, context.person)
        if (title := context.incoming.chat_title) and not (campaign and campaign.row.chat_title == title):
            membership.name_chat(table, context.chat_id, title)
    if context.private:
        with table.db.transaction():
            context.services.alerts.reached(context.person.id)


def _handle(context: ChatContext) -> None:
    incoming = context.incoming
    try:
        trouble = _try(context, lambda: _respond(context))
    except NeedsFetch as needed:
        context.fetch(incoming, **needed.fields)
        if incoming.album and (incoming.command is None or incoming.command.name in ("say", "scene")):
            tracked_messages.put(context.db, context.chat_id, f"album:{incoming.album}", incoming.message_id)
        return
    if trouble and incoming.album and not _is_first_refusal(context, trouble):
        return
    if trouble and posts.is_meant_as_post(context):
        unkept_posts.note(context)
    if trouble and trouble.code == "no-campaign":
        relocation.answer_no_campaign(context)
    elif trouble:
        context.answer([plain(context.read(trouble))])


def _is_first_refusal(context: ChatContext, trouble: Phrase) -> bool:
    """An album comes as several messages, and one answer does for them all."""
    return receipts.claim(context.db, f"refused:{context.chat_id}:{context.incoming.album}:{trouble.code}")


def _respond(context: ChatContext) -> None:
    incoming = context.incoming
    # A refusal rolls this back, so a faulty answer can be typed again.
    prompt = context.prompts.take() if context.private or context.is_ephemeral else None
    if prompt and incoming.command:
        context.prompts.put_aside(prompt)
    elif prompt and not incoming.reply and not prompt.is_old:
        menu = IncomingMessage(message_id=prompt.message_id, buttons=(prompt.data,))
        context = replace(context, incoming=incoming.but(reply=menu))
    if incoming.command is None and context.is_ephemeral:
        # Its sender meant it for the bot, so no place or reply makes it a post.
        if not (
            menu_session.answer_by_reply(context)
            or (prompt and menu_session.offer_as_answer(context, prompt))
        ):
            raise Refusal("ephemeral-unasked")
        return
    if incoming.command is None and incoming.document and context.private:
        documents.receive(context, incoming.document)
        return
    if incoming.command is None:
        if menu_session.answer_by_reply(context) or posts.record_if_post(context):
            return
        if not context.private:
            # The group's talk goes on too, so the sender is asked, and only once.
            if _may_answer(context) and (asked := context.prompts.take()):
                menu_session.offer_as_answer(context, asked)
            return
        if (incoming.reply or not prompt) and private_replies.record_if_reply(context):
            return
        if not (prompt and menu_session.offer_as_answer(context, prompt)):
            raise Refusal("media-needs-command" if incoming.has_media else "commands-only")
        return
    name, words = incoming.command.name, incoming.body.split()
    if incoming.anonymous and name not in _FOR_ANYONE:
        if name not in _BY_BUTTONS:
            raise Refusal("anonymous-sender")
        context.say("anonymous-by-buttons")
        words = []
    with mechanics_topic.acknowledged(context):
        commands.run(context, name, words)


def _try(context: ChatContext, respond: Callable[[], None]) -> Phrase | None:
    try:
        with context.db.transaction():
            respond()
    except Refusal as refusal:
        return refusal.phrase
    except (NeedsFetch, DiskFull):
        raise
    except Exception:
        logger.exception("An update in chat %s failed", context.chat_id)
        return say("internal-error")
    return None
