"""Takes undone words out of the chats.

A line that shows such words is marked with its entry. The line is left out once the entry is undone.
The bot also remembers each message that has marks, so that an undo can have it sent again.
"""

import re
from collections.abc import Iterable, Sequence
from functools import partial

from backend.bot.outgoing.messages import Outbox, OutgoingMessage, plain
from backend.store import damage
from backend.store.campaign import log
from backend.store.campaign.log import DEPTH, Entry
from backend.store.chat import quotes
from backend.store.database import Database
from backend.table.campaign import Campaign
from backend.table.history import withdrawal
from backend.table.table import Change
from content.wording import Reader, language_of
from rules.engine.language.phrases import say
from rules.engine.state.world import Creature

#: People's own text is escaped, so it cannot hold a mark.
_MARK = re.compile(r"<q (?P<language>\w+) (?P<entry>[^>]+)>(?P<words>.*?)</q>", re.DOTALL)
#: The variables of an event whose words a page may show too, and how much of one identifies it.
_ON_PAGES = ("text", "title", "fact", "person", "shop")
_OPENING = 20


def mark(entry_id: str, read: Reader, line: str = "") -> str:
    """Tie a line to a log entry. With no line, the whole message is taken down when the entry is undone."""
    return f"<q {read.language} {entry_id}>{line}</q>"


def marked(entry: Entry, read: Reader, lines: Iterable[str]) -> list[str]:
    if not withdrawal.has_words(read.heard(entry.events)):
        return list(lines)
    return [line and mark(entry.id, read, line) for line in lines]


def page_marks(db: Database, campaign: Campaign, read: Reader, lines: Sequence[str]) -> str:
    """A page is drawn from the world, so the entries behind it are known only by their words."""
    page, found = "\n".join(lines), ""
    speech = {name for name, action_type in campaign.ruleset.actions.items() if action_type.is_speech}
    for entry in log.telling(db, campaign.row, withdrawal.codes(), DEPTH, skipped=speech):
        values = (e.phrase.values.get(name, "") for e in read.heard(entry.events) for name in _ON_PAGES)
        openings = (read(value).partition("\n")[0][:_OPENING] for value in values)
        if any(opening and plain(opening) in page for opening in openings):
            found += mark(entry.id, read)
    return found


def naming(db: Database, campaign: Campaign, creature: Creature | None, line: str) -> str:
    """A line that names this creature goes with the entry that brought it into view, if there is one."""
    if creature is None or creature.hero:
        return line
    revealed = say("creature-revealed", who=creature.name)
    for entry in log.telling(db, campaign.row, {revealed.code}, DEPTH, changing=creature.id):
        if any(event.phrase == revealed for event in entry.events):
            return mark(entry.id, campaign.group_reader, line)
    return line


def take_down(outbox: Outbox, change: Change) -> None:
    for entry in change.undone:
        for chat_id, message_id in quotes.messages(outbox.db, entry.id):
            outbox.post(chat_id, OutgoingMessage(review=message_id))


def screened(db: Database, chat_id: int, outgoing: OutgoingMessage) -> OutgoingMessage:
    """The message without what has been undone. If nothing else is left, it deletes its message."""
    if outgoing.review:
        parse = partial(
            OutgoingMessage.model_validate_json, quotes.body(db, chat_id, outgoing.review) or "{}"
        )
        sent = damage.read(parse, None, "quotes.letter", outgoing.review)
        if sent is None:
            # What else it showed is unknown, and what was undone must not stay.
            return OutgoingMessage(edit=outgoing.review, delete=True)
        outgoing = sent.but(edit=outgoing.review) if _undone(db, sent) else OutgoingMessage()
    if not (undone := _undone(db, outgoing)):
        return outgoing
    gone = [found for found in _MARK.finditer(outgoing.text) if found["entry"] in undone]
    stub = f"<i>{plain(Reader(language_of(gone[0]['language'])).say('taken-down-here'))}</i>"
    rest = _MARK.sub(lambda found: "\0" if found["entry"] in undone else found[0], outgoing.text)
    if all(found["words"] for found in gone) and rest.replace("\0", "").strip():
        return outgoing.but(text=re.sub(r"\0(?:\s*\0)*", stub, rest))
    # Telegram deletes only for two days. After that a text is rewritten, and a photo stays.
    text = stub if outgoing.edit and not (outgoing.photo or outgoing.attachment) else ""
    return outgoing.but(delete=True, text=text, photo="", attachment=None, buttons=())


def bare(outgoing: OutgoingMessage) -> OutgoingMessage:
    """The message without its marks, as Telegram is sent it."""
    return outgoing.but(text=_MARK.sub(r"\g<words>", outgoing.text))


def remember(outbox: Outbox, chat_id: int, message_id: int, outgoing: OutgoingMessage) -> None:
    entry_ids = _entries(outgoing)
    if entry_ids or outgoing.edit:
        sent = OutgoingMessage(
            thread_id=outgoing.thread_id,
            text=outgoing.text,
            buttons=outgoing.buttons,
            photo=outgoing.photo,
            attachment=outgoing.attachment,
        )
        sent = sent.but(only_for=outgoing.only_for)
        quotes.put(outbox.db, chat_id, message_id, entry_ids, sent.model_dump_json(exclude_defaults=True))
    if _undone(outbox.db, outgoing):
        # The entry was undone while the message was being sent.
        outbox.post(chat_id, OutgoingMessage(review=message_id))


def _entries(outgoing: OutgoingMessage) -> set[str]:
    return {found["entry"] for found in _MARK.finditer(outgoing.text)}


def _undone(db: Database, outgoing: OutgoingMessage) -> set[str]:
    return quotes.undone(db, _entries(outgoing))
