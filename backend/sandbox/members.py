"""Who is in a group: people leave, the bot is added and removed, and the group is upgraded."""

from __future__ import annotations

from typing import TYPE_CHECKING

from backend.sandbox.chats import Chat, Person
from backend.sandbox.errors import Json, bad_request
from backend.sandbox.wire import chat_json, user_json

if TYPE_CHECKING:
    from backend.sandbox.stand_in import StandIn


class Members:
    """Everyone whom Telegram knows is in every group until they leave it."""

    def __init__(self, telegram: StandIn) -> None:
        self._telegram = telegram
        self._chats = telegram.chats

    def add_bot(self, person: Person, chat_id: int) -> None:
        chat = self._chats.by_id[chat_id]
        old, chat.blocked = "kicked" if chat.blocked else "left", False
        self._chats.save(chat)
        self.bot_status(chat, person, old, "member")
        self._announce(chat, person, new_chat_members=[self._telegram.bot])

    def remove_bot(self, person: Person, chat_id: int) -> None:
        chat = self._chats.by_id[chat_id]
        chat.blocked = True
        self._chats.save(chat)
        self.bot_status(chat, person, "member", "kicked")

    def leave(self, person: Person, chat_id: int, *, announce: bool = True) -> None:
        """A large supergroup does not announce it."""
        chat = self._chats.by_id[chat_id]
        chat.left.append(person.id)
        self._chats.save(chat)
        if announce:
            self._announce(chat, person, left_chat_member=user_json(person))

    def migrate(self, chat_id: int, *, announce: bool = True) -> int:
        """Upgrades a group to a supergroup and gives its new id. The old messages stay behind."""
        old = self._chats.by_id[chat_id]
        if old.type != "group" or old.migrated_to:
            raise ValueError("Only a basic group can be upgraded, and only once")
        with self._telegram.storage.atomic():
            new = self._chats.add_group(old.title, supergroup=True, owner=old.owner)
            old.migrated_to = new.id
            self._chats.save(old)
            if announce:
                admin = next(iter(self._chats.people.values()), Person(1, "Admin"))
                self._announce(old, admin, migrate_to_chat_id=new.id)
                self.bot_status(new, admin, "left", "member")
                self._announce(new, admin, migrate_from_chat_id=old.id)
        self._telegram.tell("chats")
        return new.id

    def describe(self, chat: Chat, user_id: int) -> Json:
        if not (person := self._chats.people.get(user_id)):
            raise bad_request("PARTICIPANT_ID_INVALID")
        if user_id in chat.left:
            return {"user": user_json(person), "status": "left"}
        if user_id == chat.owner:
            return {"user": user_json(person), "status": "creator", "is_anonymous": False}
        return {"user": user_json(person), "status": "member"}

    def bot_status(self, chat: Chat, person: Person, old: str, new: str) -> None:
        change = {
            name: {"user": self._telegram.bot, "status": status}
            | ({"until_date": 0} if status == "kicked" else {})
            for name, status in (("old_chat_member", old), ("new_chat_member", new))
        }
        self._telegram.updates.push("my_chat_member", self._event(chat, person) | change)

    def _event(self, chat: Chat, person: Person) -> Json:
        return {"chat": chat_json(chat), "from": user_json(person), "date": self._chats.now()}

    def _announce(self, chat: Chat, person: Person, **news: object) -> None:
        message_id = self._chats.next_message_id(chat)
        self._telegram.updates.push("message", self._event(chat, person) | {"message_id": message_id, **news})
