"""People, chats and messages as the Bot API spells them."""

import mimetypes

from backend.sandbox.telegram.chats import Chat, Chats, Message, Person
from backend.sandbox.telegram.errors import Json

ANONYMOUS_ADMIN = {"id": 1087968824, "is_bot": True, "first_name": "Group", "username": "GroupAnonymousBot"}
CHANNEL = {"id": -1009000000001, "type": "channel", "title": "Channel"}


def user_json(person: Person) -> Json:
    user: Json = {"id": person.id, "is_bot": False, "first_name": person.first_name}
    if person.username:
        user["username"] = person.username
    return user | {"language_code": person.language_code} if person.language_code else user


def chat_json(chat: Chat) -> Json:
    fields: Json = {"id": chat.id, "type": chat.type, "first_name" if chat.private else "title": chat.title}
    return fields | {"is_forum": True} if chat.forum else fields


def message_json(message: Message, chats: Chats, bot: Json, *, quoted: bool = False) -> Json:
    chat = chat_json(chats.by_id[message.chat_id])
    place: Json = {"date": message.date, "chat": chat}
    fields: Json = {"message_id": message.id, **place}
    if message.anonymous:
        fields |= {"from": ANONYMOUS_ADMIN, "sender_chat": chat}
    else:
        fields["from"] = user_json(message.sender) if message.sender else bot
    if message.only_for:
        receiver = user_json(chats.people[message.only_for]) if message.from_bot else bot
        fields |= {"message_id": 0, "ephemeral_message_id": message.ephemeral_id, "receiver_user": receiver}
    if message.is_channel_post:
        origin = {"type": "channel", "chat": CHANNEL, "message_id": message.id, "date": message.date}
        fields |= {"sender_chat": CHANNEL, "is_automatic_forward": True, "forward_origin": origin}
    if message.edit_date:
        fields["edit_date"] = message.edit_date
    if message.thread_id and "is_forum" in chat:
        fields |= {"message_thread_id": message.thread_id, "is_topic_message": True}
    elif message.reply_to and chat["type"] == "supergroup":
        fields["message_thread_id"] = chats.first_of_replies(message).id
    if message.buttons:
        fields["reply_markup"] = {"inline_keyboard": [[b.wire() for b in row] for row in message.buttons]}
    # Telegram may leave out the ephemeral message that is answered, so the stand-in always does.
    if not quoted and (original := chats.find_ordinary(message.chat_id, message.reply_to or 0)):
        fields["reply_to_message"] = message_json(original, chats, bot, quoted=True)
    elif not quoted and "is_topic_message" in fields:
        # In a topic even a message that answers nothing quotes the topic's opening.
        opening = {"name": f"Topic {message.thread_id}", "icon_color": 0x6FB9F0}
        fields["reply_to_message"] = place | {"message_id": message.thread_id, "forum_topic_created": opening}
    return fields | _content(message, chats)


def _content(message: Message, chats: Chats) -> Json:
    entities = [_entity(entity, chats) for entity in message.entities]
    fields: Json = {"text": message.text, "entities": entities}
    caption = {"caption": message.text, "caption_entities": entities}
    file_id = message.document_id or message.photo_id
    ids = {"file_id": file_id, "file_unique_id": file_id}
    if message.photo_size:
        width, height = message.photo_size
        fields = {"photo": [ids | {"width": width, "height": height}], **caption}
    if message.document_id:
        about = {"file_name": message.document_name, "file_size": len(message.document or b"")}
        about["mime_type"] = mimetypes.guess_type(message.document_name or "")[0]
        fields = {"document": ids | about, **caption}
    if message.media:
        # An animation is also a document, for old bots.
        file = fields["document"] if message.media["kind"] == "animation" else fields.pop("document")
        fields[message.media["kind"]] = file | message.media["fields"]
    fields |= {"has_media_spoiler": message.blurred, **message.other}
    return {name: value for name, value in (fields | {"media_group_id": message.album}).items() if value}


def _entity(entity: Json, chats: Chats) -> Json:
    fields = dict(entity)
    if (user_id := fields.pop("user_id", None)) is not None:
        fields["user"] = user_json(chats.people.get(user_id) or Person(user_id, "User", None))
    return fields
