"""Telegram in one object: the bot reaches it over HTTP, and Python plays the people."""

import secrets
import time
from collections.abc import Callable
from pathlib import Path

from aiohttp import web

from backend.sandbox.telegram.chats import Chat, Message, Person
from backend.sandbox.telegram.contents import MAX_CAPTION, MAX_TEXT, measure
from backend.sandbox.telegram.endpoint import Call, Endpoint
from backend.sandbox.telegram.errors import ApiError, Json
from backend.sandbox.telegram.keyboards import Button
from backend.sandbox.telegram.launch import sign_launch
from backend.sandbox.telegram.limits import RateLimits
from backend.sandbox.telegram.markup import Parsed, parse_html, parse_plain
from backend.sandbox.telegram.media import WITHOUT_CAPTION, Media
from backend.sandbox.telegram.members import Members
from backend.sandbox.telegram.methods import Methods
from backend.sandbox.telegram.state import TelegramState, new_token
from backend.sandbox.telegram.storage import Storage
from backend.sandbox.telegram.wire import chat_json, user_json

REPEATABLE_UPDATES = 1000


class StandIn(TelegramState):
    """What a person could not do in Telegram raises `ValueError` or `LookupError`."""

    def __init__(
        self, path: Path | None = None, *, rate_limits: bool = True, clock: Callable[[], float] = time.time
    ) -> None:
        super().__init__(Storage(path), RateLimits(clock) if rate_limits else None, clock)
        self.members = Members(self)
        #: The ids of the people with Telegram Premium, whose texts may be longer.
        self.premium: set[int] = set()
        self._delivered: dict[tuple[int, int] | str, Json] = {}
        self._endpoint = Endpoint(self.token, Methods(self, self.members))
        self.link = self._endpoint.link

    # Serving

    def routes(self, prefix: str = "") -> list[web.RouteDef]:
        path = prefix.rstrip("/") + "/bot{token}/{method}"
        files = web.get(prefix.rstrip("/") + "/file/bot{token}/files/{id}", self._endpoint.download)
        return [web.get(path, self._endpoint.handle), web.post(path, self._endpoint.handle), files]

    def release(self) -> None:
        """Ends the waiting long poll, so that the server can stop."""
        self.updates.release()

    def close(self) -> None:
        self.storage.close()

    # What people do

    def add_group(self, title: str, *, forum: bool = False, owner: Person | None = None) -> int:
        owner_id = owner.id if owner else None
        return self.chats.add_group(title, supergroup=forum, forum=forum, owner=owner_id).id

    def say(
        self,
        person: Person,
        chat_id: int,
        text: str,
        *,
        thread_id: int | None = None,
        anonymous: bool = False,
        ephemeral: bool = False,
        reply_to: Message | None = None,
        photo: bytes | None = None,
        album: str | None = None,
        document: tuple[str, bytes] | None = None,
        media: Media | None = None,
        blurred: bool = False,
        html: bool = False,
        other: Json | None = None,
    ) -> Message:
        """In a forum, the first message with a new `thread_id` opens that topic. A document has a name.

        With `html`, the text's tags are the formatting that the person chose.
        """
        if media and text and media.kind in WITHOUT_CAPTION:
            raise ValueError(f"A {media.kind} has no caption")
        if media:
            document = (media.kind, media.body)
        is_caption = photo is not None or document is not None or other is not None
        parsed = self._typed(person, text, is_caption=is_caption, html=html)
        try:
            size = None if photo is None else measure(photo)
        except ApiError as error:
            raise ValueError(error.description) from None
        with self.storage.atomic():
            chat = self._enter(person, chat_id)
            if reply_to:
                _need_sight(person, reply_to)
            if anonymous and chat.private:
                raise ValueError("Only a group has anonymous admins")
            if thread_id is not None and (not chat.forum or thread_id < 2):
                raise ValueError("Topics exist in a forum only, and their ids start at 2")
            if thread_id is not None and thread_id not in chat.threads:
                chat.threads.append(thread_id)
            message = self.chats.post(
                chat,
                **parsed._asdict(),
                sender=person,
                anonymous=anonymous,
                # A reply to an ephemeral message is one too.
                only_for=person.id if ephemeral or (reply_to and reply_to.only_for) else None,
                thread_id=thread_id,
                reply_to=reply_to.id if reply_to else None,
                photo=photo,
                photo_size=size,
                album=album,
                document=document and document[1],
                document_name=document and document[0],
                media=media
                and media.described(self.chats.keep("photo", media.thumbnail) if media.thumbnail else None),
                blurred=blurred,
                other=other or {},
            )
            self._deliver("message", message)
        return message

    def post_in_channel(self, chat_id: int, text: str) -> Message:
        """The post appears in this supergroup, and a reply to it there is a comment."""
        chat = self.chats.by_id[chat_id]
        if chat.type != "supergroup" or chat.forum:
            raise ValueError("Only a supergroup without topics holds a channel's comments")
        sender = Person(777000, "Telegram", None)
        message = self.chats.post(chat, text=text, html=text, sender=sender, is_channel_post=True)
        self._deliver("message", message)
        return message

    def replace_bot(self) -> None:
        """The owner makes a new bot, which takes the old one's place in every chat."""
        self.chats.change_bot(Person(self.bot["id"], "Former bot", None))
        self.menus.commands.clear()
        self.token = self._endpoint.token = new_token()
        self.storage.put("setting", "token", self.token)

    def edit(self, message: Message, text: str, *, html: bool = False) -> None:
        current = self.chats.find(message.chat_id, message.id)
        if not current or current.sender is None:
            raise ValueError("People can edit only their own messages")
        is_caption = current.photo is not None or current.document is not None or bool(current.other)
        parsed = self._typed(current.sender, text, is_caption=is_caption, html=html)
        current.text, current.entities, current.html = parsed
        with self.storage.atomic():
            self.chats.edited(current)
            self._deliver("edited_message", current)

    def react(self, message: Message) -> None:
        """Someone's reaction, which Telegram may report as an edit that changes nothing."""
        self._deliver("edited_message", message)

    def delete(self, message: Message) -> None:
        """As an admin would. The bot is not told."""
        self.chats.delete(message)
        self.deleted_unnoticed.add((message.chat_id, message.id))

    def press(self, person: Person, message: Message, label_or_button: str | Button) -> str:
        """Presses a callback button and gives the query's id, under which `answers` will hold the answer."""
        current = self.chats.find(message.chat_id, message.id)
        _need_sight(person, message)
        button = label_or_button
        if isinstance(button, str):
            button = _labelled(current or message, button)
        if button.data is None:
            raise ValueError(f"The button {button.text!r} sends the bot nothing")
        self.chats.meet(person)
        gone = {"message_id": message.id, "date": 0, "chat": chat_json(self.chats.by_id[message.chat_id])}
        query_id = str(10**17 + secrets.randbelow(10**18))
        query = {
            "id": query_id,
            "from": user_json(person),
            "message": self.wire(current) if current else gone,
            "chat_instance": str(message.chat_id * 7919),
            "data": button.data,
        }
        self.open_queries.add(query_id)
        self.presses[query_id] = (person.id, message.chat_id, self.chats.now())
        self._remember(query_id, self.updates.push("callback_query", query))
        return query_id

    def init_data(
        self, person: Person, *, start_param: str | None = None, auth_date: int | None = None
    ) -> str:
        signed_at = self.chats.now() if auth_date is None else int(auth_date)
        return sign_launch(self.token, person, signed_at, start_param)

    def block(self, person: Person) -> None:
        """Blocks the bot until this person writes to it again."""
        chat = self._enter(person, person.id)
        chat.blocked = True
        self.chats.save(chat)
        self.members.bot_status(chat, person, "member", "kicked")

    # What tests see and arrange

    def messages(self, chat_id: int) -> list[Message]:
        return self.chats.messages(chat_id)

    @property
    def calls(self) -> list[Call]:
        return self._endpoint.calls

    def redeliver(self, message: Message | str) -> None:
        """Queues once more the latest update about a message, or the press with this query id."""
        key = message if isinstance(message, str) else (message.chat_id, message.id)
        if key not in self._delivered:
            raise LookupError("The bot was never sent this")
        self.updates.repeat(self._delivered[key])

    def fail_next(self, method: str, code: int, description: str, retry_after: int | None = None) -> None:
        parameters = {} if retry_after is None else {"retry_after": retry_after}
        failure = ApiError(code, description, **parameters)
        self._endpoint.failures.setdefault(method.lower(), []).append(failure)

    def _typed(self, person: Person, text: str, *, is_caption: bool, html: bool) -> Parsed:
        parsed = parse_html(text) if html else parse_plain(text)
        least, most = (0, MAX_CAPTION) if is_caption else (1, MAX_TEXT)
        if person.id in self.premium:
            most = MAX_TEXT if is_caption else 2 * MAX_TEXT
        if not least <= len(parsed.text) <= most:
            raise ValueError(f"It holds {least} to {most} characters")
        return parsed

    def _enter(self, person: Person, chat_id: int) -> Chat:
        self.chats.meet(person)
        chat = self.chats.by_id.get(chat_id)
        if chat_id == person.id:
            chat = chat or Chat(chat_id, "private", person.first_name)
            if chat.blocked:
                self.members.bot_status(chat, person, "kicked", "member")
            chat.title, chat.blocked = person.first_name, False
        elif not chat or chat.private or chat.migrated_to or person.id in chat.left:
            raise LookupError(f"{person.first_name} cannot write to chat {chat_id}")
        return chat

    def _deliver(self, kind: str, message: Message) -> None:
        if self._bot_hears(message):
            self._remember((message.chat_id, message.id), self.updates.push(kind, self.wire(message)))

    def _bot_hears(self, message: Message) -> bool:
        chat = self.chats.by_id[message.chat_id]
        if chat.blocked:
            return False
        if chat.private or message.only_for or chat.bot_is_admin or not self.privacy_mode:
            return True
        commands = [entity for entity in message.entities if entity["type"] == "bot_command"]
        if commands and commands[0]["offset"] == 0:
            addressee = message.text[: commands[0]["length"]].partition("@")[2]
            return addressee.lower() in ("", self.username.lower())
        original = self.chats.find(message.chat_id, message.reply_to)
        return bool(original and original.from_bot)

    def _remember(self, key: tuple[int, int] | str, update: Json | None) -> None:
        if update:
            self._delivered[key] = update
        if len(self._delivered) > REPEATABLE_UPDATES:
            del self._delivered[next(iter(self._delivered))]


def _need_sight(person: Person, message: Message) -> None:
    if message.only_for not in (None, person.id):
        raise LookupError(f"{person.first_name} does not see another's ephemeral message")


def _labelled(message: Message, label: str) -> Button:
    buttons = [button for row in message.buttons for button in row]
    if exact := next((button for button in buttons if button.text == label), None):
        return exact
    similar = [button for button in buttons if label in button.text]
    if len(similar) != 1:
        raise LookupError(f"{label!r} matches {len(similar)} of {[button.text for button in buttons]}")
    return similar[0]
