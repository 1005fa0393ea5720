"""The bot's command menus, by scope and language."""

import re

from backend.sandbox.telegram.chats import Person
from backend.sandbox.telegram.errors import Json, bad_request
from backend.sandbox.telegram.profile import language_code
from backend.sandbox.telegram.storage import Storage

#: The scopes of admins are left out, since the bot goes by who is the GM.
_SCOPE_FIELDS: dict[str, tuple[str, ...]] = {
    "default": (),
    "all_private_chats": (),
    "all_group_chats": (),
    "chat": ("chat_id",),
    "chat_member": ("chat_id", "user_id"),
}


class Menus:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self.commands: dict[tuple[str, str], list[Json]] = {
            (scope, language): commands for scope, language, commands in storage.all("menu")
        }

    def set(self, params: Json) -> None:
        key, commands = _key(params), params.get("commands", [])
        if not isinstance(commands, list) or not all(isinstance(command, dict) for command in commands):
            raise bad_request("can't parse commands JSON object")
        if len(commands) > 100:
            raise bad_request("BOT_COMMANDS_TOO_MUCH")
        for command in commands:
            if not re.fullmatch(r"[a-z0-9_]{1,32}", str(command.get("command", ""))):
                raise bad_request("BOT_COMMAND_INVALID")
            if not (description := str(command.get("description", "")).strip()):
                raise bad_request("command description must be non-empty")
            if len(description) > 256:
                raise bad_request("command description length must not exceed 256")
        self.commands[key] = commands
        self._storage.put("menu", "/".join(key), [*key, commands])

    def get(self, params: Json) -> list[Json]:
        return self.commands.get(_key(params), [])

    def shown(self, person: Person, chat_id: int) -> list[Json]:
        """The menu that this person sees: the narrowest scope that has one."""
        if chat_id > 0:
            scopes = [f"chat:{chat_id}", "all_private_chats"]
        else:
            scopes = [f"chat_member:{chat_id}:{person.id}", f"chat:{chat_id}", "all_group_chats"]
        for scope in [*scopes, "default"]:
            for language in ((person.language_code or "")[:2], ""):
                if menu := self.commands.get((scope, language)):
                    return menu
        return []


def _key(params: Json) -> tuple[str, str]:
    scope = params.get("scope", {"type": "default"})
    fields = _SCOPE_FIELDS.get(str(scope.get("type"))) if isinstance(scope, dict) else None
    if fields is None or any(name not in scope for name in fields):
        raise bad_request("can't parse BotCommandScope: Unsupported type specified")
    return ":".join(str(scope[name]) for name in ("type", *fields)), language_code(params)
