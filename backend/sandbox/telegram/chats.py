"""People, chats and messages: everything Telegram would remember."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from pydantic import TypeAdapter

from backend.sandbox.telegram.errors import Json
from backend.sandbox.telegram.keyboards import Button
from backend.sandbox.telegram.storage import Storage


@dataclass(frozen=True)
class Person:
    id: int
    first_name: str
    language_code: str | None = "ru"
    username: str | None = None


@dataclass
class Chat:
    id: int
    type: str
    title: str
    forum: bool = False
    threads: list[int] = field(default_factory=list)
    closed_threads: list[int] = field(default_factory=list)
    last_message_id: int = 0
    migrated_to: int | None = None
    #: The person has blocked the bot, or the group has removed it.
    blocked: bool = False
    owner: int | None = None
    admins: list[int] = field(default_factory=list)
    left: list[int] = field(default_factory=list)
    allows_reactions: bool = True
    #: What the group does not let its members send: "text messages", "photos" or "documents".
    forbidden: list[str] = field(default_factory=list)
    #: An admin bot hears every message, and is told of everyone who leaves.
    bot_is_admin: bool = False
    #: One of an admin's rights, which the bot may lack.
    bot_may_pin: bool = False

    @property
    def private(self) -> bool:
        return self.type == "private"


@dataclass
class Message:
    """A live message: an edit changes this very object. `html` is the text as it was sent."""

    id: int
    chat_id: int
    date: int
    text: str = ""
    html: str = ""
    entities: list[Json] = field(default_factory=list, repr=False)
    sender: Person | None = None
    anonymous: bool = False
    #: A channel's post, as Telegram copies it into the group that holds its comments.
    is_channel_post: bool = False
    thread_id: int | None = None
    reply_to: int | None = None
    buttons: list[list[Button]] = field(default_factory=list)
    photo: bytes | None = field(default=None, repr=False)
    photo_id: str | None = field(default=None, repr=False)
    photo_size: list[int] | None = field(default=None, repr=False)
    album: str | None = None
    document: bytes | None = field(default=None, repr=False)
    document_id: str | None = field(default=None, repr=False)
    document_name: str | None = None
    #: If the document is a voice, a video or a sticker: as `Media.described` gives it.
    media: Json | None = None
    #: Its photo or video is under a spoiler.
    blurred: bool = False
    #: Fields in the Bot API's spelling that the stand-in only passes on, such as `rich_message` or `poll`.
    other: Json = field(default_factory=dict)
    silent: bool = False
    pinned: bool = False
    #: The one person who sees an ephemeral message. The bot knows it by `ephemeral_id`, and never by `id`.
    only_for: int | None = None
    ephemeral_id: int | None = None
    has_link_preview: bool = False
    #: The bot's reaction to the message.
    reaction: str | None = None
    edits: int = 0
    edit_date: int | None = None

    @property
    def from_bot(self) -> bool:
        return self.sender is None


class Chats:
    def __init__(self, storage: Storage, clock: Callable[[], float]) -> None:
        self._storage = storage
        self._clock = clock
        self.watchers: list[Callable[[Message], None]] = []
        self.people = {row["id"]: Person(**row) for row in storage.all("person")}
        self.by_id = {row["id"]: Chat(**row) for row in storage.all("chat")}
        self._messages: dict[int, dict[int, Message]] = {chat_id: {} for chat_id in self.by_id}
        for message in TypeAdapter(list[Message]).validate_python(storage.all("message")):
            message.photo = self.photo(message.photo_id) if message.photo_id else None
            message.document = self.document(message.document_id) if message.document_id else None
            self._messages[message.chat_id][message.id] = message

    def now(self) -> int:
        # A date of 0 means "inaccessible" in the Bot API, and a test's clock may well start there.
        return max(int(self._clock()), 1)

    def meet(self, person: Person) -> None:
        if self.people.get(person.id) != person:
            self.people[person.id] = person
            self._storage.put("person", person.id, person)

    def save(self, chat: Chat) -> Chat:
        self.by_id[chat.id] = chat
        self._messages.setdefault(chat.id, {})
        self._storage.put("chat", chat.id, chat)
        return chat

    def add_group(
        self, title: str, *, supergroup: bool, forum: bool = False, owner: int | None = None
    ) -> Chat:
        number = 4_000_000_001 + sum(not chat.private for chat in self.by_id.values())
        if supergroup:
            return self.save(Chat(-(10**12) - number, "supergroup", title, forum, owner=owner))
        return self.save(Chat(-number, "group", title, owner=owner))

    def messages(self, chat_id: int) -> list[Message]:
        return list(self._messages.get(chat_id, {}).values())

    def find(self, chat_id: int, message_id: int | None) -> Message | None:
        return self._messages.get(chat_id, {}).get(message_id or 0)

    def find_ordinary(self, chat_id: int, message_id: int) -> Message | None:
        message = self.find(chat_id, message_id)
        return None if message and message.only_for else message

    def find_ephemeral(self, chat_id: int, user_id: int, ephemeral_id: int) -> Message | None:
        wanted = (user_id, ephemeral_id)
        return next((m for m in self.messages(chat_id) if (m.only_for, m.ephemeral_id) == wanted), None)

    def pin(self, message: Message, is_pinned: bool) -> None:
        message.pinned = is_pinned
        self._write(message)

    def first_of_replies(self, message: Message) -> Message:
        """The message that a chain of replies began with."""
        while original := self.find(message.chat_id, message.reply_to):
            message = original
        return message

    def change_bot(self, former: Person) -> None:
        """Only a supergroup's message ids are the same for everyone. Elsewhere a new bot counts from 1."""
        for chat in self.by_id.values():
            for message in self.messages(chat.id):
                if chat.type != "supergroup":
                    self.delete(message)
                elif message.from_bot:
                    message.sender = former
                    self._write(message)
            if chat.type != "supergroup":
                chat.last_message_id = 0
                self.save(chat)

    def photo(self, photo_id: str) -> bytes | None:
        return self._storage.get_bytes("photo", photo_id)

    def document(self, document_id: str) -> bytes | None:
        return self._storage.get_bytes("document", document_id)

    def keep(self, kind: str, body: bytes) -> str:
        """Gives the file's id."""
        self._storage.put_bytes(kind, file_id := hashlib.sha256(body).hexdigest()[:32], body)
        return file_id

    def holding(self, document_id: str) -> Message | None:
        """A message that has this file."""
        every = (message for chat in self._messages.values() for message in chat.values())
        return next((message for message in every if message.document_id == document_id), None)

    def next_message_id(self, chat: Chat) -> int:
        chat.last_message_id += 1
        self.save(chat)
        return chat.last_message_id

    def post(self, chat: Chat, **fields: Any) -> Message:
        with self._storage.atomic():
            message = Message(self.next_message_id(chat), chat.id, self.now(), **fields)
            if message.only_for:
                # The id of one that has gone is used again.
                message.ephemeral_id = 1 + max(
                    (m.ephemeral_id or 0 for m in self.messages(chat.id)), default=0
                )
            if message.photo is not None:
                message.photo_id = self.keep("photo", message.photo)
            if message.document is not None:
                message.document_id = self.keep("document", message.document)
            self._messages[chat.id][message.id] = message
            self._write(message)
        return message

    def edited(self, message: Message) -> None:
        message.edits += 1
        message.edit_date = self.now()
        self._write(message)

    def react(self, message: Message, emoji: str | None) -> None:
        message.reaction = emoji
        self._write(message)

    def delete(self, message: Message) -> None:
        del self._messages[message.chat_id][message.id]
        self._storage.delete("message", f"{message.chat_id}/{message.id}")
        self._tell(message)

    def _write(self, message: Message) -> None:
        self._storage.put(
            "message", f"{message.chat_id}/{message.id}", vars(message) | {"photo": None, "document": None}
        )
        self._tell(message)

    def _tell(self, message: Message) -> None:
        for watcher in self.watchers:
            watcher(message)
