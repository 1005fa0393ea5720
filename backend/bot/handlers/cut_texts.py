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
    for key in _own(context):
        tracked_messages.drop(context.db, context.chat_id, f"cut:{key}")
    if is_long(incoming):
        key = f"cut:{campaign_id}:{context.person.id}:{incoming.date}:{int(in_note)}:{to}"
        tracked_messages.put(context.db, context.chat_id, key, incoming.message_id)


def newest(context: ChatContext) -> Cut | None:
    for key, message_id in _own(context).items():
        campaign_id, _, date, in_note, to = key.split(":", 4)
        return Cut(message_id, int(date), campaign_id, in_note == "1", to)
    return None


def _own(context: ChatContext) -> dict[str, int]:
    held = tracked_messages.under(context.db, context.chat_id, "cut")
    return {key: message_id for key, message_id in held.items() if f":{context.person.id}:" in key}


def continued(context: ChatContext) -> Cut | None:
    """The text of which this message is the rest."""
    incoming = context.incoming
    if incoming.command or incoming.has_media or not incoming.text or (cut := newest(context)) is None:
        return None
    return cut if incoming.message_id > cut.message_id and abs(incoming.date - cut.date) < _SECONDS else None
