"""Each person's open question in a chat, for an answer that does not quote it.

In a private chat people just type, and Telegram may leave out the ephemeral message that a reply answers.
"""

from dataclasses import dataclass
from typing import NamedTuple

from backend.bot.outgoing.messages import Keyboard
from backend.store.chat import tracked_messages
from backend.store.database import Database

_KEY = "prompt"
#: Later than this, a stray «hello» might become a post, so its sender is asked first.
_SECONDS = 3600


class Prompt(NamedTuple):
    message_id: int
    #: The data of its button for typing, which names the draft.
    data: str
    #: The question was asked long ago, or a command has come since.
    is_old: bool


@dataclass(frozen=True)
class Prompts:
    db: Database
    chat_id: int
    user_id: int
    now: float

    def tracking_key_for(self, buttons: Keyboard) -> str:
        """The tracking key for a message with these buttons, if it asks for words."""
        data = (button.data for row in buttons for button in row if button.data)
        return next((self._tracking_key(each, self.now) for each in data if each.startswith("type:")), "")

    def take(self) -> Prompt | None:
        """Give the open question, if there is one, and close it."""
        found = self.find()
        for key in tracked_messages.under(self.db, self.chat_id, self._kind):
            tracked_messages.drop(self.db, self.chat_id, f"{self._kind}:{key}")
        return found

    def find(self) -> Prompt | None:
        found = None
        for key, message_id in tracked_messages.under(self.db, self.chat_id, self._kind).items():
            asked_at, _, data = key.partition(":")
            found = Prompt(message_id, data, abs(self.now - int(asked_at)) >= _SECONDS)
        return found

    def put_aside(self, prompt: Prompt) -> None:
        """Keep the question open, marked as old: people look something up, and then answer."""
        tracked_messages.put(self.db, self.chat_id, self._tracking_key(prompt.data, 0), prompt.message_id)

    def reopen(self, message_id: int, data: str) -> None:
        self.take()
        tracked_messages.put(self.db, self.chat_id, self._tracking_key(data, self.now), message_id)

    @property
    def _kind(self) -> str:
        return _KEY if self.chat_id == self.user_id else f"{_KEY}-{self.user_id}"

    def _tracking_key(self, data: str, asked_at: float) -> str:
        return f"{self._kind}:{int(asked_at)}:{data}"
