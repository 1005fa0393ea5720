"""Buttons that open the Mini App."""

from dataclasses import dataclass

from backend.bot.outgoing.messages import Button, Keyboard
from content.wording import Reader
from rules.engine.language.phrases import Phrase, say

#: Any admin hears bare commands and may answer one member alone. The second right pins the status message.
ADMIN_RIGHTS = ("manage_chat", "pin_messages")
#: Follows the `/start` that Telegram sends in a group to which the link has added the bot.
ADDED = "added"
_CHAT, _APP = "?start=", "?startapp="


@dataclass
class Links:
    """A message may be written before the bot knows its name, so it holds only the query of a link to it."""

    #: None when the game is played in the chat alone.
    public_url: str | None = None
    mini_app_name: str | None = None
    #: These two are learnt at the sign-in.
    bot_username: str = ""
    has_main_web_app: bool = False

    @property
    def bot_name(self) -> str | Phrase:
        return f"@{self.bot_username}" if self.bot_username else say("the-bot")

    @property
    def opens_app_from_group(self) -> bool:
        return bool(self.mini_app_name) or self.has_main_web_app

    @property
    def to_new_group(self) -> str:
        return f"https://t.me/{self.bot_username}?startgroup={ADDED}&admin={'+'.join(ADMIN_RIGHTS)}"

    def to_app(self, campaign_id: str, read: Reader, *, private: bool = False) -> list[Button]:
        """Telegram allows a `web_app` button only in a private chat, so a group gets a link."""
        text = read.say("button-app")
        if self.public_url is None:
            return []
        if private:
            return [Button(text=text, web_app=f"{self.public_url.rstrip('/')}/?campaign={campaign_id}")]
        return [Button(text=text, url=_APP + campaign_id)]

    def to_private_chat(self, start: str, read: Reader, label: str = "button-in-private") -> list[Button]:
        return [Button(text=read.say(label), url=_CHAT + start)]

    def completed(self, keyboard: Keyboard) -> Keyboard:
        """The keyboard with each link's whole address, for sending."""
        return [[self._completed(button) for button in row] for row in keyboard]

    def _completed(self, button: Button) -> Button:
        query, bot = button.url or "", f"https://t.me/{self.bot_username}"
        if not query.startswith("?"):
            return button
        if query.startswith(_APP) and self.mini_app_name:
            return button.but(url=f"{bot}/{self.mini_app_name}{query}")
        return button.but(url=bot + (query if self.has_main_web_app else query.replace(_APP, _CHAT)))
