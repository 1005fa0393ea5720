"""A writer mends a refused post by editing it, so the edit is taken as the message was meant to be."""

from backend.bot.incoming.context import ChatContext
from backend.bot.menus.keyboards import digest
from backend.store.chat import tracked_messages


def note(context: ChatContext) -> None:
    """Remember this person's newest message that might have been a post, in place of any earlier one."""
    forget(context)
    incoming = context.incoming
    # An edit brings only one message of an album.
    if incoming.message_id and not (incoming.album or context.is_ephemeral):
        key = f"{_kind(context)}:{_digest(context)}"
        tracked_messages.put(context.db, context.chat_id, key, incoming.message_id)


def forget(context: ChatContext) -> None:
    for key in tracked_messages.under(context.db, context.chat_id, _kind(context)):
        tracked_messages.drop(context.db, context.chat_id, f"{_kind(context)}:{key}")


def is_mended(context: ChatContext) -> bool:
    """Whether this edit changes that message. Telegram reports a reaction as an edit too."""
    noted = tracked_messages.named(context.db, context.chat_id, context.incoming.message_id, _kind(context))
    return noted is not None and noted != _digest(context)


def _kind(context: ChatContext) -> str:
    return f"unkept-{context.person.id}"


def _digest(context: ChatContext) -> str:
    return digest(context.incoming.prose.model_dump_json())
