"""Takes each update exactly once, in one transaction with all that it changes and says."""

import logging
from collections.abc import Callable
from dataclasses import replace

from backend.bot import (
    choosing,
    commands,
    comments,
    documents,
    hidden_players,
    posting,
    presses,
    private_replies,
    prompts,
    relocation,
)
from backend.bot.heard import Errand, Findings, NeedsErrand
from backend.bot.letters import Letter, plain
from backend.bot.visit import Host, Visit
from backend.store import languages, receipts, slots, usernames
from backend.store.database import DiskFull
from backend.table import membership
from content.wording import Reader, language_of
from rules.core.phrases import Phrase, Refusal, say

logger = logging.getLogger(__name__)

_LONGEST_TOAST = 200
#: They say nothing of the sender. Their buttons do the rest, since a press shows who is behind the mask.
_FOR_ANYONE = ("help", "rule", "start")
_BY_BUTTONS = ("newgame", "join", "movehere")


def hear(visit: Visit) -> None:
    """A message. Ordinary chatter and other bots' commands are neither answered nor stored."""
    db, heard = visit.host.table.db, visit.heard
    command = heard.command
    if command and not commands.is_for_us(visit, command):
        return
    if not (command or visit.private or _may_be_for_us(visit)):
        return
    _recognise(visit)
    with db.transaction():
        # Update ids may start again from a lower number; a chat's message ids never do.
        if receipts.claim(db, f"message:{visit.chat_id}:{visit.message_id}"):
            _handle(hidden_players.taken_aside(visit))


def resume(host: Host, chat_id: int, letter: Letter, found: Findings | Phrase) -> None:
    """Handle a message again now that its errand is run, or say why that failed."""
    errand = letter.errand
    if errand is None:
        return
    person = membership.Person(errand.heard.sender_id, errand.name, language_of(errand.language))
    where = (chat_id, letter.thread_id, errand.heard.message_id)
    visit = Visit(host, person, "", *where, chat_id > 0, campaign_id=errand.campaign_id, heard=errand.heard)
    if isinstance(found, Findings):
        _handle(replace(visit, found=found))
    else:
        visit.answer([plain(visit.read(found))])


def hear_edit(visit: Visit) -> None:
    if not visit.heard.anonymous:
        with visit.host.table.db.transaction():
            _try(visit, lambda: posting.edited(visit))


def press(visit: Visit, query_id: str, operation: str, arguments: list[str]) -> str:
    """A button. Gives the notice that only the presser sees, if there is one."""
    db = visit.host.table.db
    _recognise(visit)
    with db.transaction():
        if not receipts.claim(db, f"query:{query_id}"):
            return ""
        told = _try(visit, lambda: presses.run(visit, operation, arguments)) or next(iter(visit.notices), "")
    notice = Reader(visit.person.language)(told)
    return notice if len(notice) <= _LONGEST_TOAST else notice[: _LONGEST_TOAST - 1] + "…"


def _may_be_for_us(visit: Visit) -> bool:
    reply = visit.heard.reply
    return bool(reply and any(data.startswith("type:") for data in reply.buttons)) or posting.is_post(visit)


def _recognise(visit: Visit) -> None:
    table = visit.host.table
    with table.db.transaction():
        if visit.username.lower() in visit.host.allowed_gms:
            usernames.bind(table.db, visit.username.lower(), visit.person.id)
        if not visit.person.is_language_guessed:
            languages.put(table.db, visit.person.id, visit.person.language)
        if visit.thread_id < 0:
            comments.remember(table.db, visit.chat_id, visit.thread_id)
        if campaign := visit.find_campaign():
            membership.recognise(table, campaign, visit.person)
        if (title := visit.heard.chat_title) and not (campaign and campaign.row.chat_title == title):
            membership.name_chat(table, visit.chat_id, title)
    if visit.private:
        with table.db.transaction():
            visit.host.alerts.reached(visit.person.id)


def _handle(visit: Visit) -> None:
    heard, person = visit.heard, visit.person
    try:
        trouble = _try(visit, lambda: _respond(visit))
    except NeedsErrand as needed:
        errand = Errand(
            heard=heard,
            name=person.name,
            language=person.language,
            campaign_id=needed.campaign_id,
            photo=needed.photo,
            document=needed.document,
            only_waits=needed.only_waits,
        )
        visit.host.postbox.post(visit.chat_id, Letter(thread_id=visit.thread_id, errand=errand))
        if heard.album and (heard.command is None or heard.command.name in ("say", "scene")):
            slots.put(visit.host.table.db, visit.chat_id, f"album:{heard.album}", heard.message_id)
        return
    if trouble and trouble.code == "no-campaign":
        relocation.answer_no_campaign(visit)
    elif trouble:
        visit.answer([plain(visit.read(trouble))])


def _respond(visit: Visit) -> None:
    heard, table = visit.heard, visit.host.table
    # A refusal rolls this back, so a faulty answer can be typed again.
    prompt = prompts.take(table.db, visit.chat_id, table.clock()) if visit.private else None
    if prompt and heard.command:
        prompts.put_aside(table.db, visit.chat_id, prompt)
    elif prompt and not heard.reply and not prompt.is_old:
        visit = replace(visit, heard=heard.but(reply=prompt.message))
    if heard.command is None and heard.document and visit.private:
        documents.receive(visit, heard.document)
        return
    if heard.command is None:
        if choosing.answer_by_reply(visit) or posting.overhear(visit) or not visit.private:
            return
        if (heard.reply or not prompt) and private_replies.overhear(visit):
            return
        if not (prompt and choosing.offer_as_answer(visit, prompt)):
            raise Refusal("commands-only")
        return
    name, words = heard.command.name, heard.body.split()
    if heard.anonymous and name not in _FOR_ANYONE:
        if name not in _BY_BUTTONS:
            raise Refusal("anonymous-sender")
        visit.answer([plain(visit.read.say("anonymous-by-buttons"))])
        words = []
    commands.run(visit, name, words)


def _try(visit: Visit, respond: Callable[[], None]) -> Phrase | None:
    try:
        with visit.host.table.db.transaction():
            respond()
    except Refusal as refusal:
        return refusal.phrase
    except (NeedsErrand, DiskFull):
        raise
    except Exception:
        logger.exception("An update in chat %s failed", visit.chat_id)
        return say("internal-error")
    return None
