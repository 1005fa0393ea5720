"""Takes each update exactly once, in one transaction with all that it changes and says."""

import logging
from collections.abc import Callable
from dataclasses import replace

from backend.bot.handlers import posts, relocation
from backend.bot.incoming import (
    commands,
    comments,
    documents,
    hidden_players,
    presses,
    private_replies,
    prompts,
)
from backend.bot.incoming.context import BotServices, ChatContext
from backend.bot.incoming.messages import FetchResult, NeedsErrand, TelegramFetch
from backend.bot.menus import menu_session
from backend.bot.outgoing.messages import OutgoingMessage, plain
from backend.store import receipts
from backend.store.chat import languages, tracked_messages, usernames
from backend.store.database import DiskFull
from backend.table.members import membership
from content.wording import Reader, language_of
from rules.engine.language.phrases import Phrase, Refusal, say

logger = logging.getLogger(__name__)

_LONGEST_TOAST = 200
#: They say nothing of the sender. Their buttons do the rest, since a press shows who is behind the mask.
_FOR_ANYONE = ("help", "rule", "start")
_BY_BUTTONS = ("newgame", "join", "movehere")


def hear(context: ChatContext) -> None:
    """A message. Ordinary chatter and other bots' commands are neither answered nor stored."""
    db, heard = context.host.table.db, context.heard
    command = heard.command
    if command and not commands.is_for_us(context, command):
        return
    if not (command or context.private or _may_be_for_us(context)):
        return
    _recognise(context)
    with db.transaction():
        # Update ids may start again from a lower number; a chat's message ids never do.
        if receipts.claim(db, f"message:{context.chat_id}:{context.message_id}"):
            _handle(hidden_players.taken_aside(context))


def resume(host: BotServices, chat_id: int, outgoing: OutgoingMessage, found: FetchResult | Phrase) -> None:
    """Handle a message again now that its errand is run, or say why that failed."""
    errand = outgoing.errand
    if errand is None:
        return
    person = membership.Person(errand.heard.sender_id, errand.name, language_of(errand.language))
    where = (chat_id, outgoing.thread_id, errand.heard.message_id)
    context = ChatContext(
        host, person, "", *where, chat_id > 0, campaign_id=errand.campaign_id, heard=errand.heard
    )
    if isinstance(found, FetchResult):
        _handle(replace(context, found=found))
    else:
        context.answer([plain(context.read(found))])


def hear_edit(context: ChatContext) -> None:
    if not context.heard.anonymous:
        with context.host.table.db.transaction():
            _try(context, lambda: posts.edited(context))


def press(context: ChatContext, query_id: str, operation: str, arguments: list[str]) -> str:
    """A button. Gives the notice that only the presser sees, if there is one."""
    db = context.host.table.db
    _recognise(context)
    with db.transaction():
        if not receipts.claim(db, f"query:{query_id}"):
            return ""
        told = _try(context, lambda: presses.run(context, operation, arguments)) or next(
            iter(context.notices), ""
        )
    notice = Reader(context.person.language)(told)
    return notice if len(notice) <= _LONGEST_TOAST else notice[: _LONGEST_TOAST - 1] + "…"


def _may_be_for_us(context: ChatContext) -> bool:
    reply = context.heard.reply
    return bool(reply and any(data.startswith("type:") for data in reply.buttons)) or posts.is_post(context)


def _recognise(context: ChatContext) -> None:
    table = context.host.table
    with table.db.transaction():
        if context.username.lower() in context.host.allowed_gms:
            usernames.bind(table.db, context.username.lower(), context.person.id)
        if not context.person.is_language_guessed:
            languages.put(table.db, context.person.id, context.person.language)
        if context.thread_id < 0:
            comments.remember(table.db, context.chat_id, context.thread_id)
        if campaign := context.find_campaign():
            membership.recognise(table, campaign, context.person)
        if (title := context.heard.chat_title) and not (campaign and campaign.row.chat_title == title):
            membership.name_chat(table, context.chat_id, title)
    if context.private:
        with table.db.transaction():
            context.host.alerts.reached(context.person.id)


def _handle(context: ChatContext) -> None:
    heard, person = context.heard, context.person
    try:
        trouble = _try(context, lambda: _respond(context))
    except NeedsErrand as needed:
        errand = TelegramFetch(
            heard=heard,
            name=person.name,
            language=person.language,
            campaign_id=needed.campaign_id,
            photo=needed.photo,
            document=needed.document,
            only_waits=needed.only_waits,
        )
        context.host.postbox.post(
            context.chat_id, OutgoingMessage(thread_id=context.thread_id, errand=errand)
        )
        if heard.album and (heard.command is None or heard.command.name in ("say", "scene")):
            tracked_messages.put(
                context.host.table.db, context.chat_id, f"album:{heard.album}", heard.message_id
            )
        return
    if trouble and trouble.code == "no-campaign":
        relocation.answer_no_campaign(context)
    elif trouble:
        context.answer([plain(context.read(trouble))])


def _respond(context: ChatContext) -> None:
    heard, table = context.heard, context.host.table
    # A refusal rolls this back, so a faulty answer can be typed again.
    prompt = prompts.take(table.db, context.chat_id, table.clock()) if context.private else None
    if prompt and heard.command:
        prompts.put_aside(table.db, context.chat_id, prompt)
    elif prompt and not heard.reply and not prompt.is_old:
        context = replace(context, heard=heard.but(reply=prompt.message))
    if heard.command is None and heard.document and context.private:
        documents.receive(context, heard.document)
        return
    if heard.command is None:
        if menu_session.answer_by_reply(context) or posts.overhear(context) or not context.private:
            return
        if (heard.reply or not prompt) and private_replies.overhear(context):
            return
        if not (prompt and menu_session.offer_as_answer(context, prompt)):
            raise Refusal("commands-only")
        return
    name, words = heard.command.name, heard.body.split()
    if heard.anonymous and name not in _FOR_ANYONE:
        if name not in _BY_BUTTONS:
            raise Refusal("anonymous-sender")
        context.answer([plain(context.read.say("anonymous-by-buttons"))])
        words = []
    commands.run(context, name, words)


def _try(context: ChatContext, respond: Callable[[], None]) -> Phrase | None:
    try:
        with context.host.table.db.transaction():
            respond()
    except Refusal as refusal:
        return refusal.phrase
    except (NeedsErrand, DiskFull):
        raise
    except Exception:
        logger.exception("An update in chat %s failed", context.chat_id)
        return say("internal-error")
    return None
