"""Ephemeral messages, which one member of a group sees: when a bot may send one, and how it names one."""

from backend.sandbox.telegram.chats import Chat, Message
from backend.sandbox.telegram.errors import Json, bad_request
from backend.sandbox.telegram.state import TelegramState

#: How long after a press or an ephemeral message any bot may answer it with one.
WINDOW_SECONDS = 15


def receiver(telegram: TelegramState, chat: Chat, params: Json) -> int | None:
    """Whom the message is for, if it is ephemeral. Only an admin bot may send one unasked."""
    wanted, reply = params.get("ephemeral_message_parameters"), params.get("reply_parameters")
    answered_id = reply.get("ephemeral_message_id") if isinstance(reply, dict) else None
    if not isinstance(wanted, dict):
        if wanted is not None:
            raise bad_request("can't parse ephemeral message parameters JSON object")
        if answered_id:
            raise bad_request("message to be replied not found")
        return None
    user_id, earliest = int(wanted.get("receiver_user_id", 0)), telegram.chats.now() - WINDOW_SECONDS
    if chat.private:
        raise bad_request("PEER_ID_INVALID")
    if user_id not in telegram.chats.people or user_id in chat.left:
        raise bad_request("USER_NOT_PARTICIPANT")
    if query_id := wanted.get("callback_query_id"):
        presser, chat_id, at = telegram.presses.get(str(query_id), (0, 0, 0))
        if (presser, chat_id) != (user_id, chat.id) or at < earliest:
            raise bad_request("query is too old and response timeout expired or query ID is invalid")
    elif answered_id:
        answered = telegram.chats.find_ephemeral(chat.id, user_id, answered_id)
        if not answered or answered.from_bot or answered.date < earliest:
            raise bad_request("message to be replied not found")
    elif not chat.bot_is_admin:
        raise bad_request("BOT_NOT_ADMIN")
    return user_id


def named(telegram: TelegramState, chat: Chat, params: Json) -> Message:
    """The bot's own ephemeral message that a call edits or deletes."""
    ids = params.get("receiver_user_id", 0), params.get("ephemeral_message_id", 0)
    message = telegram.chats.find_ephemeral(chat.id, *ids)
    if not (message and message.from_bot):
        raise bad_request("MESSAGE_NOT_FOUND")
    return message
