"""What the bot says of itself: its descriptions, and the admin rights that it asks for."""

import re

from backend.sandbox.telegram.errors import Json, bad_request

#: In characters, by the name of the parameter.
_LONGEST = {"description": 512, "short_description": 120}


class Profile:
    def __init__(self) -> None:
        #: By parameter and language. BotFather writes under the language "", which is everyone's.
        self.texts: dict[tuple[str, str], str] = {}
        self.group_rights: list[str] = []

    def set_text(self, name: str, params: Json) -> bool:
        text = str(params.get(name, ""))
        if len(text) > _LONGEST[name]:
            raise bad_request("BOT_DESC_INVALID" if name == "description" else "BOT_SHARETEXT_INVALID")
        self.texts[name, language_code(params)] = text
        return True

    def get_text(self, name: str, params: Json) -> Json:
        return {name: self.texts.get((name, language_code(params)), "")}

    def shown(self, name: str, language: str) -> str:
        """What someone with this language reads."""
        return self.texts.get((name, language)) or self.texts.get((name, ""), "")

    def set_rights(self, params: Json) -> bool:
        rights = params.get("rights", {})
        if not isinstance(rights, dict) or not all(isinstance(each, bool) for each in rights.values()):
            raise bad_request("can't parse ChatAdministratorRights")
        self.group_rights = [name for name, is_wanted in rights.items() if is_wanted]
        return True


def language_code(params: Json) -> str:
    language = str(params.get("language_code", ""))
    if not re.fullmatch(r"([a-z]{2})?", language):
        raise bad_request("invalid language code specified")
    return language
