"""Buttons that open the Mini App."""

from dataclasses import dataclass

from backend.bot.letters import Button
from content.wording import Reader

#: The least that makes the bot an admin. It then hears bare commands, and is told who leaves.
ADMIN_RIGHT = "manage_chat"
#: Follows the `/start` that Telegram sends in a group to which the link has added the bot.
ADDED = "added"


@dataclass(frozen=True)
class Links:
    bot_username: str
    #: None when the game is played in the chat alone.
    public_url: str | None = None
    mini_app_name: str | None = None
    has_main_web_app: bool = False

    @property
    def to_new_group(self) -> str:
        return f"https://t.me/{self.bot_username}?startgroup={ADDED}&admin={ADMIN_RIGHT}"

    def to_app(self, campaign_id: str, read: Reader, *, private: bool = False) -> list[Button]:
        """Telegram allows a `web_app` button only in a private chat, so a group gets a link."""
        text, bot = read.say("button-app"), f"https://t.me/{self.bot_username}"
        if self.public_url is None:
            return []
        if private:
            return [Button(text=text, web_app=f"{self.public_url.rstrip('/')}/?campaign={campaign_id}")]
        if self.mini_app_name:
            return [Button(text=text, url=f"{bot}/{self.mini_app_name}?startapp={campaign_id}")]
        if self.has_main_web_app:
            return [Button(text=text, url=f"{bot}?startapp={campaign_id}")]
        return [self.to_private_chat(campaign_id, text)]

    def to_private_chat(self, campaign_id: str, text: str) -> Button:
        return Button(text=text, url=f"https://t.me/{self.bot_username}?start={campaign_id}")
