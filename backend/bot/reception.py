"""Takes each update exactly once, in one transaction with all that it changes and says."""

import logging
import re
from collections.abc import Callable
from functools import partial

from backend.bot import commands, presses
from backend.bot.letters import Letter, plain
from backend.bot.visit import Host, Visit
from backend.store import campaigns, cards, outbox, receipts
from content.wording import Reader
from rules.core.phrases import Phrase, Refusal, say

logger = logging.getLogger(__name__)

_COMMAND = re.compile(r"/([A-Za-z0-9_]+)(?:@(\w+))?(?:\s+(.*))?", re.DOTALL)
_LONGEST_TOAST = 200


def hear(visit: Visit, text: str, *, anonymous: bool = False) -> None:
    """A message. Ordinary chatter and other bots' commands are neither answered nor stored."""
    found = _COMMAND.fullmatch(text.strip())
    if found is None and not visit.private:
        return
    if found and found[2] and found[2].lower() != visit.host.links.bot_username.lower():
        return

    def respond() -> None:
        if found is None:
            raise Refusal("commands-only")
        if anonymous:
            raise Refusal("anonymous-sender")
        commands.run(visit, found[1].lower(), (found[3] or "").split())

    db = visit.host.table.db
    with db.transaction():
        # Update ids may start again from a lower number; a chat's message ids never do.
        if receipts.claim(db, f"message:{visit.chat_id}:{visit.message_id}") and (
            trouble := _try(visit, respond)
        ):
            visit.answer([plain(visit.read(trouble))])


def press(visit: Visit, query_id: str, operation: str, arguments: list[str]) -> str:
    """A button. Gives the notice that only the presser sees, if there is one."""
    db = visit.host.table.db
    with db.transaction():
        if not receipts.claim(db, f"query:{query_id}"):
            return ""
        trouble = _try(visit, lambda: presses.run(visit, operation, arguments))
    notice = Reader(visit.person.language)(trouble) if trouble else ""
    return notice if len(notice) <= _LONGEST_TOAST else notice[: _LONGEST_TOAST - 1] + "…"


def move_chat(host: Host, old: int, new: int) -> None:
    """A group became a supergroup. Telegram says so several times, in any order."""
    db = host.table.db
    with db.transaction():
        for campaign_id in campaigns.move_chat(db, old, new):
            cards.forget_messages(db, campaign_id)
            if card := cards.live(db, campaign_id):
                host.postbox.post(new, Letter(card=card.id))
            db.after_commit(partial(host.table.forget, campaign_id))
        outbox.move_chat(db, old, new)
        db.after_commit(lambda: host.postbox.wake(new))


def _try(visit: Visit, respond: Callable[[], None]) -> Phrase | None:
    try:
        with visit.host.table.db.transaction():
            respond()
    except Refusal as refusal:
        return refusal.phrase
    except Exception:
        logger.exception("An update in chat %s failed", visit.chat_id)
        return say("internal-error")
    return None
