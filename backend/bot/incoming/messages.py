"""An incoming message, in the bot's own terms."""

import re
from typing import Literal, NamedTuple, Self

from pydantic import ConfigDict, Field

from rules.engine.language.phrases import Value
from rules.engine.language.prose import LONGEST_ADDRESS, Prose, Span
from rules.engine.state.attachments import Attachment, Kind
from rules.engine.state.frozen import Frozen
from rules.features.homebrew.imports import PendingImport

_COMMAND = re.compile(r"/([A-Za-z0-9_]+)(?:@(\w+))?(?:\s+(.*))?", re.DOTALL)


class Command(NamedTuple):
    name: str
    #: The bot that it names, if it names one.
    addressee: str
    rest: str


class Document(Frozen):
    #: Telegram's id of the file.
    file_id: str
    name: str
    #: In bytes; 0 if Telegram does not say.
    size: int = 0


class MediaFile(Frozen):
    """A file in a message, by Telegram's ids. `size` is in bytes, and 0 if Telegram does not say."""

    kind: Kind | Literal["picture"]
    file_id: str
    size: int = 0
    seconds: int = 0
    title: str = ""
    thumbnail: str = ""


class IncomingMessage(Frozen):
    message_id: int = 0
    sender_id: int = 0
    #: When it was sent, by Telegram's clock.
    date: int = 0
    #: The text, or a file's caption.
    text: str = ""
    spans: tuple[Span, ...] = ()
    #: Telegram's id of its photo, and of the album that the photo came in.
    photo: str = ""
    album: str = ""
    #: What else a post can keep of it, and whether its pictures and videos are under a spoiler.
    files: tuple[MediaFile, ...] = ()
    blurred: bool = False
    #: What it holds that no post can keep, such as a `poll`.
    unkept: str = ""
    document: Document | None = None
    #: An anonymous admin, or someone who posts as a channel.
    anonymous: bool = False
    #: For a message of the bot's own: the data of its buttons.
    buttons: tuple[str, ...] = ()
    reply: "IncomingMessage | None" = None
    #: The group's name.
    chat_title: str = ""

    @property
    def command(self) -> Command | None:
        found = _COMMAND.fullmatch(self.text.strip())
        return Command(found[1].lower(), (found[2] or "").lower(), found[3] or "") if found else None

    @property
    def body(self) -> str:
        """All that follows the command, if there is one, with its line breaks."""
        return self.command.rest if self.command else self.text.strip()

    @property
    def prose(self) -> Prose:
        return Prose.of(self.text, self.spans)

    @property
    def has_media(self) -> bool:
        return bool(self.photo or self.files)

    @property
    def has_content(self) -> bool:
        """Whether it is more than a bare command, even if no post can keep it."""
        return bool(self.body or self.has_media or self.unkept)

    def with_spans(self, spans: tuple[Span, ...]) -> Self:
        if any(len(span.url) > LONGEST_ADDRESS for span in spans):
            return self.but(spans=tuple(span for span in spans if not span.url), unkept="link")
        return self.but(spans=spans)

    @property
    def typing_button(self) -> str:
        """For a menu that waits for words or a photo: the data of its button for typing."""
        return next((data for data in self.buttons if data.startswith("type:")), "")


class FetchResult(Frozen):
    """The result of a `TelegramFetch`, with which its message is handled again."""

    #: The ids under which its photo, and the rest of its album, are now kept.
    pictures: tuple[str, ...] = ()
    attachments: tuple[Attachment, ...] = ()
    blurred: bool = False
    is_owner: bool = False
    #: The users who were asked about and are not in the group.
    gone: tuple[int, ...] = ()
    #: What came of its document, and the command that goes on from there. Or why a clip is not kept.
    news: Value = ""
    command: str = ""
    #: What was read from a file of content.
    pending: PendingImport | None = None


class TelegramFetch(Frozen):
    """A message that waits in the outbox while Telegram is asked something, since no handler may wait."""

    # The aliases are the keys that are stored.
    model_config = ConfigDict(populate_by_name=True, serialize_by_alias=True)

    incoming: IncomingMessage = Field(alias="heard")
    name: str
    language: str
    campaign_id: str
    #: Fetch this photo and these files, or this document, or look for these people in the group.
    #: With none of them, ask about the group's owner and its GMs.
    photo: str = ""
    files: tuple[MediaFile, ...] = ()
    document: Document | None = None
    members: tuple[int, ...] = ()
    #: Ask nothing: a post only waits for the photos of those before it.
    only_waits: bool = False


class NeedsFetch(Exception):
    """Rolls the handler back, and has a `TelegramFetch` with these fields put in the outbox."""

    def __init__(self, campaign_id: str, **wanted: object) -> None:
        self.fields = {"campaign_id": campaign_id, **wanted}
