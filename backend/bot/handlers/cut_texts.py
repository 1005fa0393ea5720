"""A Telegram client sends a long text as several messages, of which only the first has the command."""

from typing import NamedTuple

from backend.bot.incoming.context import ChatContext
from backend.bot.incoming.messages import IncomingMessage
from backend.store.chat import tracked_messages

#: In UTF-16 units. Telegram Desktop cuts at a blank line anywhere past half of the limit, which is 4,096.
_CUT_FROM = 2000
#: Between the messages' own dates, since after downtime all are handled at once.
_SECONDS = 10


class Cut(NamedTuple):
    """A text whose rest may follow."""

    message_id: int
    date: int
    campaign_id: str
    #: It ends inside a note to the GM.
    in_note: bool
    #: A whisper's hearers.
    to: str


def is_long(incoming: IncomingMessage) -> bool:
    return len(incoming.text.encode("utf-16-le", "replace")) >= 2 * _CUT_FROM


def note(
    context: ChatContext, incoming: IncomingMessage, campaign_id: str, *, in_note: bool, to: str
) -> None:
    """Remember this person's newest text if it is long, in place of any earlier one."""
    db, kind = context.db, f"cut-{context.person.id}"
    for key in tracked_messages.under(db, context.chat_id, kind):
        tracked_messages.drop(db, context.chat_id, f"{kind}:{key}")
    if is_long(incoming):
        key = f"{kind}:{incoming.date}:{campaign_id}:{int(in_note)}:{to}"
        tracked_messages.put(db, context.chat_id, key, incoming.message_id)


def newest(context: ChatContext) -> Cut | None:
    for key, message_id in tracked_messages.under(
        context.db, context.chat_id, f"cut-{context.person.id}"
    ).items():
        date, campaign_id, in_note, to = key.split(":", 3)
        return Cut(message_id, int(date), campaign_id, in_note == "1", to)
    return None


def continued(context: ChatContext) -> Cut | None:
    """The text of which this message is the rest."""
    incoming = context.incoming
    if incoming.command or incoming.has_media or not incoming.text or (cut := newest(context)) is None:
        return None
    return cut if incoming.message_id > cut.message_id and abs(incoming.date - cut.date) < _SECONDS else None
