"""Who is in a group: people leave, the bot is added and removed, and the group is upgraded."""

from backend.sandbox.telegram.chats import Chat, Message, Person
from backend.sandbox.telegram.errors import Json, bad_request
from backend.sandbox.telegram.state import TelegramState
from backend.sandbox.telegram.wire import chat_json, user_json

_RIGHTS = (
    "manage_chat", "delete_messages", "manage_video_chats", "restrict_members", "promote_members",
    "change_info", "invite_users", "post_stories", "edit_stories", "delete_stories", "send_welcome_messages",
)  # fmt: skip
_ADMINISTRATOR = {"can_be_edited": False, "is_anonymous": False} | {f"can_{right}": True for right in _RIGHTS}


class Members:
    """Everyone whom Telegram knows is in every group until they leave it."""

    def __init__(self, telegram: TelegramState) -> None:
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

    def promote_bot(self, person: Person, chat_id: int, *, admin: bool = True, may_pin: bool = True) -> None:
        chat = self._chats.by_id[chat_id]
        old = self.describe(chat, self._telegram.bot["id"])
        chat.bot_is_admin, chat.bot_may_pin = admin, admin and may_pin
        self._chats.save(chat)
        change = {"old_chat_member": old, "new_chat_member": self.describe(chat, self._telegram.bot["id"])}
        self._telegram.updates.push("my_chat_member", self._event(chat, person) | change)

    def pin(self, person: Person, message: Message) -> None:
        self._chats.pin(message, True)
        self._announce(
            self._chats.by_id[message.chat_id], person, pinned_message=self._telegram.wire(message)
        )

    def mute_bot(self, person: Person, chat_id: int, *, muted: bool = True) -> None:
        chat = self._chats.by_id[chat_id]
        chat.forbidden = ["text messages", "photos", "documents"] if muted else []
        self._chats.save(chat)
        self.bot_status(chat, person, *(("member", "restricted") if muted else ("restricted", "member")))

    def leave(self, person: Person, chat_id: int, *, announce: bool = True) -> None:
        """A large supergroup does not announce it, and then only an admin bot is told."""
        chat = self._chats.by_id[chat_id]
        chat.left.append(person.id)
        self._chats.save(chat)
        if chat.bot_is_admin:
            change = _change(user_json(person), "member", "left")
            self._telegram.updates.push("chat_member", self._event(chat, person) | change)
        if announce:
            self._announce(chat, person, left_chat_member=user_json(person))

    def migrate(self, chat_id: int, *, announce: bool = True, joins_first: bool = False) -> int:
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
                if joins_first:
                    self.bot_status(new, admin, "left", "member")
                self._announce(old, admin, migrate_to_chat_id=new.id)
                if not joins_first:
                    self.bot_status(new, admin, "left", "member")
                self._announce(new, admin, migrate_from_chat_id=old.id)
        self._telegram.tell("chats")
        return new.id

    def describe(self, chat: Chat, user_id: int) -> Json:
        if user_id == self._telegram.bot["id"]:
            own = _member(self._telegram.bot, "administrator" if chat.bot_is_admin else "member")
            return own | {"can_pin_messages": chat.bot_may_pin} if chat.bot_is_admin else own
        if not (person := self._chats.people.get(user_id)):
            raise bad_request("PARTICIPANT_ID_INVALID")
        if user_id in chat.left:
            return {"user": user_json(person), "status": "left"}
        if user_id == chat.owner:
            return {"user": user_json(person), "status": "creator", "is_anonymous": False}
        return _member(user_json(person), "administrator" if user_id in chat.admins else "member")

    def bot_status(self, chat: Chat, person: Person, old: str, new: str) -> None:
        change = _change(self._telegram.bot, old, new)
        self._telegram.updates.push("my_chat_member", self._event(chat, person) | change)

    def _event(self, chat: Chat, person: Person) -> Json:
        return {"chat": chat_json(chat), "from": user_json(person), "date": self._chats.now()}

    def _announce(self, chat: Chat, person: Person, **news: object) -> None:
        message_id = self._chats.next_message_id(chat)
        self._telegram.updates.push("message", self._event(chat, person) | {"message_id": message_id, **news})


def _change(user: Json, old: str, new: str) -> Json:
    return {"old_chat_member": _member(user, old), "new_chat_member": _member(user, new)}


def _member(user: Json, status: str) -> Json:
    details: dict[str, Json] = {
        "kicked": {"until_date": 0},
        "restricted": {"until_date": 0, "is_member": True, "can_send_messages": False},
        "administrator": _ADMINISTRATOR,
    }
    return {"user": user, "status": status} | details.get(status, {})
