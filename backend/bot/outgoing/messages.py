"""Outgoing chat messages, and putting them in the outbox."""

import html
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Literal

from pydantic import ConfigDict, Field

from backend.bot.incoming.messages import TelegramFetch
from backend.store import damage
from backend.store.campaign.campaigns import CampaignRow
from backend.store.chat import outbox
from backend.store.database import Database
from backend.table.campaign import Campaign
from content import markup
from rules.engine.language.phrases import Language, Value
from rules.engine.language.prose import Prose
from rules.engine.state.attachments import Attachment
from rules.engine.state.frozen import Frozen

#: In UTF-16 units, with room to spare below Telegram's 4096.
LONGEST_MESSAGE = 3900
_LONGEST_LINE = 3500
#: Telegram drops any formatting past the hundredth span, a spoiler too, and refuses HTML of over 32 KiB.
MOST_SPANS, _MOST_BYTES = 90, 28_000
_ROW_WIDTH = 48
_CLOSING_TAG = re.compile(r"</(?!q>)")


Style = Literal["primary", "success", "danger"] | None


class Button(Frozen):
    text: str
    data: str | None = None
    url: str | None = None
    web_app: str | None = None
    style: Style = None


Keyboard = Sequence[Sequence[Button]]


#: The `Export.form` of the file that holds everything.
WHOLE_CAMPAIGN = "campaign"


class Export(Frozen):
    campaign_id: str
    form: str
    language: Language
    #: For the chronicle: whether it shows the rolls.
    dice: bool = True


class Asker(Frozen):
    """Whom a message in a group answers, and the press or the ephemeral message with which they asked."""

    user_id: int
    at: float = 0
    query_id: str = ""
    message_id: int = 0


class OutgoingMessage(Frozen):
    # The aliases are the keys that are stored.
    model_config = ConfigDict(populate_by_name=True, serialize_by_alias=True)

    thread_id: int = 0
    #: Telegram's HTML.
    text: str = ""
    buttons: Keyboard = ()
    reply_to: int | None = None
    #: Rewrite this message instead of sending one.
    edit: int | None = None
    #: With `edit`: change only the buttons.
    buttons_only: bool = False
    #: The id of a turn card, which is drawn only as it is sent, with `menu` open on it.
    card: int | None = None
    menu: tuple[str, ...] = ()
    #: A view, to send as a picture with `text` as its caption.
    picture: Mapping[str, Any] | None = None
    #: The id of an uploaded picture to send.
    photo: str = ""
    #: A voice, video, sticker or file to pass on, and whether it or the photo is under a spoiler.
    attachment: Attachment | None = None
    blurred: bool = False
    #: The chronicle to send as a file, written only as it is sent.
    export: Export | None = None
    #: An emoji to put on the message `reply_to`; `text` goes only if the chat allows no such reaction.
    reaction: str = ""
    #: Send nothing, but ask Telegram something for a handler.
    fetch: TelegramFetch | None = Field(default=None, alias="errand")
    #: The sent message is tracked under this key, and a later one with the same key rewrites it.
    tracking_key: str = Field(default="", alias="slot")
    #: The id of a sent message, to rewrite without what has been undone since.
    review: int | None = None
    #: Delete the tracked message. Any `text` replaces it only if Telegram will not delete it.
    delete: bool = False
    #: Send this only if Telegram's privacy mode keeps the chat's ordinary messages from the bot.
    if_unheard: bool = False
    #: Show it to this person alone, if Telegram allows that. Otherwise the whole group sees it.
    only_for: Asker | None = None
    #: Keep it pinned, if the bot may. With `delete`: unpin it.
    pin: bool = False
    #: Only the story, and what waits for someone, asks for a sound.
    silent: bool = True

    @property
    def merge_key(self) -> str | None:
        if self.export:
            # A double tap sends the file once.
            return f"export:{self.export.campaign_id}:{self.export.form}:{self.export.dice}"
        if self.review:
            return f"review:{self.review}"
        if self.if_unheard:
            return "unheard"
        if self.buttons_only:
            return f"buttons:{self.edit}"
        if self.tracking_key:
            return self.tracking_key
        if self.card:
            return f"card:{self.card}"
        return f"edit:{self.edit}" if self.edit else None

    @property
    def is_message(self) -> bool:
        """Whether this counts against the chat's rate limit, which covers only sending and editing."""
        return not (self.fetch or self.reaction or self.delete)


def from_row(queued: outbox.OutboxRow) -> OutgoingMessage:
    """The message in an outbox row. A damaged row gives an empty one, which is removed unsent."""
    return damage.read(
        lambda: OutgoingMessage.model_validate_json(queued.body), OutgoingMessage(), "outbox.body", queued.id
    )


def plain(text: str, longest: int = _LONGEST_LINE) -> str:
    """Any text as Telegram's HTML that shows just that text."""
    if len(encoded := text.encode("utf-16-le", "replace")) > 2 * longest:
        text = encoded[: 2 * longest - 2].decode("utf-16-le", "ignore") + "…"
    return html.escape(text, quote=False)


def paragraphs(words: str | Prose) -> list[str]:
    """Any text, with its formatting, as lines of HTML that each fit a message. Nothing is cut off."""
    prose, lines = Prose.of(words), []
    while len(prose) > _LONGEST_LINE or not _fits(last := markup.html(prose.value), _LONGEST_LINE):
        end = min(len(prose), _LONGEST_LINE)
        while end > 1 and not _fits(markup.html(prose[:end].value), _LONGEST_LINE):
            end = end * 7 // 8
        breaks = (prose.text.rfind(sign, end // 2 + 1, end) for sign in "\n ")
        gap = next((place for place in breaks if place > 0), 0)
        lines.append(markup.html(prose[: gap or end]))
        prose = prose[gap + 1 if gap else end :]
    return [*lines, last]


def excerpt(drawn: str, longest: int) -> str:
    """The opening of HTML from `markup`, with every tag closed. It leaves room for other lines."""
    kept: list[str] = []
    opened: list[str] = []
    room, spans, size = longest, MOST_SPANS // 3, _MOST_BYTES // 3
    for piece in filter(None, markup.TAG.split(drawn)):
        if piece.startswith("</"):
            opened.pop()
        elif piece.startswith("<"):
            spans, size = spans - 1, size - len(piece.encode("utf-8", "replace"))
            if min(spans, size) < 0 or room == 0:
                kept.append("…")
                break
            opened.append(re.split("[ >]", piece[1:])[0])
        elif (needed := length([piece]) - 1) > room:
            kept.append(plain(markup.text(piece), room) if room else "…")
            break
        else:
            room -= needed
        kept.append(piece)
    return "".join((*kept, *(f"</{name}>" for name in reversed(opened))))


def count_spans(line: str) -> int:
    return len(_CLOSING_TAG.findall(line))


def _fits(text: str, longest: int) -> bool:
    return (
        length([text]) <= longest
        and count_spans(text) <= MOST_SPANS
        and len(text.encode("utf-8", "replace")) <= _MOST_BYTES
    )


def bold(text: str) -> str:
    return f"<b>{plain(text)}</b>"


def length(lines: Iterable[str]) -> int:
    """How long Telegram will count these lines of HTML."""
    return sum(len(markup.text(line).encode("utf-16-le", "replace")) // 2 + 1 for line in lines)


def pages(lines: Iterable[str], longest: int = LONGEST_MESSAGE) -> list[str]:
    """Pack whole lines into as few messages as will hold them."""
    packed: list[list[str]] = [[]]
    room, spans, size = longest, 0, 0
    for line in lines:
        needed, formatted, weight = (
            length([line]),
            count_spans(line),
            len(line.encode("utf-8", "replace")) + 1,
        )
        if packed[-1] and (needed > room or spans + formatted > MOST_SPANS or size + weight > _MOST_BYTES):
            packed.append([])
            room, spans, size = longest, 0, 0
        packed[-1].append(line)
        room, spans, size = room - needed, spans + formatted, size + weight
    return [text for page in packed if (text := "\n".join(page).strip())]


def in_rows(buttons: Sequence[Button]) -> list[list[Button]]:
    """Put as many buttons in a row as a phone shows without cutting their text."""
    rows: list[list[Button]] = []
    for button in buttons:
        row = [*rows[-1], button] if rows else []
        if 0 < len(row) <= 4 and max(len(each.text) for each in row) * len(row) <= _ROW_WIDTH - 4 * len(row):
            rows[-1] = row
        else:
            rows.append([button])
    return rows


def _thread(campaign: CampaignRow, story: bool) -> int:
    return campaign.thread_id if story else campaign.mechanics_thread_id


class Outbox:
    def __init__(self, db: Database) -> None:
        self.db = db
        #: Called after each commit with the chat that has new messages waiting.
        self.wake: Callable[[int], None] = lambda chat_id: None

    def post(self, chat_id: int, outgoing: OutgoingMessage) -> None:
        earlier = outbox.find(self.db, chat_id, outgoing.merge_key) if outgoing.merge_key else None
        if earlier and not from_row(earlier).silent:
            # An edit that overtakes its own message must not cost that its sound.
            outgoing = outgoing.but(silent=False)
        outbox.post(self.db, chat_id, outgoing.model_dump_json(exclude_defaults=True), outgoing.merge_key)
        self.db.after_commit(lambda: self.wake(chat_id))

    def post_to_group(self, campaign: CampaignRow, outgoing: OutgoingMessage, *, story: bool = False) -> None:
        """All that is not `story` goes to the mechanics topic, if the campaign has one."""
        self.post(campaign.chat_id, outgoing.but(thread_id=_thread(campaign, story)))

    def tell_group(self, campaign: Campaign, code: str, /, **values: Value) -> None:
        text = plain(campaign.group_reader.say(code, **values))
        self.post_to_group(campaign.row, OutgoingMessage(text=text), story=True)

    def post_lines_to_group(
        self,
        campaign: CampaignRow,
        lines: Iterable[str],
        buttons: Keyboard = (),
        tracking_key: str = "",
        *,
        silent: bool = True,
        story: bool = False,
    ) -> None:
        envelope = OutgoingMessage(
            thread_id=_thread(campaign, story), buttons=buttons, tracking_key=tracking_key, silent=silent
        )
        self.post_lines(campaign.chat_id, envelope, lines)

    def post_lines(self, chat_id: int, envelope: OutgoingMessage, lines: Iterable[str]) -> None:
        """Long text goes as several messages: the first replies, edits or rings; the last has buttons."""
        texts = pages(lines)
        for number, text in enumerate(texts):
            buttons = [row for row in envelope.buttons if row] if number == len(texts) - 1 else ()
            outgoing = envelope.but(text=text, buttons=buttons)
            if number > 0:
                key = envelope.tracking_key and f"{envelope.tracking_key}:{number}"
                outgoing = outgoing.but(edit=None, reply_to=None, tracking_key=key, silent=True)
            self.post(chat_id, outgoing)
