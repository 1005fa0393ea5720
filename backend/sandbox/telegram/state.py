"""The state of the stand-in, which the Bot API's methods and the people's actions both change."""

import secrets
from collections.abc import Callable
from pathlib import Path

from backend.sandbox.telegram.chats import Chats, Message
from backend.sandbox.telegram.errors import Json
from backend.sandbox.telegram.limits import RateLimits
from backend.sandbox.telegram.menus import Menus
from backend.sandbox.telegram.profile import Profile
from backend.sandbox.telegram.storage import Storage
from backend.sandbox.telegram.updates import Updates
from backend.sandbox.telegram.wire import message_json


class TelegramState:
    def __init__(self, storage: Storage, limits: RateLimits | None, clock: Callable[[], float]) -> None:
        self.storage = storage
        self.token: str = self.storage.get("setting", "token") or new_token()
        self.storage.put("setting", "token", self.token)
        self.username = "kostyor_sandbox_bot"
        self.has_main_web_app = True
        self.app_url: str | None = None
        self.privacy_mode = True
        #: As if another program had set it. Nothing is ever sent there.
        self.webhook_url = ""
        #: As a self-hosted server with --local: files are put here and named by their paths.
        self.local_folder: Path | None = None
        self.chats = Chats(self.storage, clock)
        self.updates = Updates(self.storage)
        self.menus = Menus(self.storage)
        self.profile = Profile()
        self.menu_buttons: dict[int | None, Json] = {}
        self.limits = limits
        self.answers: dict[str, str] = {}
        self.open_queries: set[str] = {
            update["callback_query"]["id"] for update in self.updates.waiting() if "callback_query" in update
        }
        #: Who made each press, in which chat, and when.
        self.presses: dict[str, tuple[int, int, int]] = {}
        self.listeners: list[Callable[[Json], None]] = []
        #: By chat and id. A Bot API server learns of a deletion only when it next asks for that message.
        self.deleted_unnoticed: set[tuple[int, int]] = set()

    @property
    def pending(self) -> int:
        return len(self.updates.waiting())

    @property
    def bot(self) -> Json:
        bot_id = int(self.token.partition(":")[0])
        return {"id": bot_id, "is_bot": True, "first_name": "Kostyor", "username": self.username}

    def wire(self, message: Message) -> Json:
        return message_json(message, self.chats, self.bot)

    def tell(self, kind: str, **fields: object) -> None:
        for listener in self.listeners:
            listener({"type": kind, **fields})


def new_token() -> str:
    return f"{7 * 10**9 + secrets.randbelow(10**9)}:AA{secrets.token_urlsafe(33)[:33]}"
