"""Reads what a Telegram message holds: its words with their formatting, and its files."""

from typing import Any, cast, get_args

from aiogram.types import Message, MessageEntity, PhotoSize

from backend.bot.incoming.messages import Document, IncomingMessage, MediaFile
from backend.pictures import uploads
from backend.store.campaign.shares import MIB
from rules.engine.language.prose import Prose, Span, Style
from rules.engine.state.attachments import LONGEST_TITLE, Kind

#: By the type of an entity, or of a rich message's text or block.
_STYLES: dict[str, Style] = {
    "bold": "bold",
    "heading": "bold",
    "italic": "italic",
    "underline": "underline",
    "marked": "underline",
    "strikethrough": "strike",
    "spoiler": "spoiler",
    "code": "code",
    "pre": "code",
    "mathematical_expression": "code",
    "blockquote": "quote",
    "expandable_blockquote": "quote",
    "pullquote": "quote",
}
_PICTURE_TYPES = ("jpeg", "png", "webp", "gif", "bmp", "x-ms-bmp", "avif", "heic", "heif")
#: What people can send that no post can hold.
_UNKEPT = ("dice", "poll", "checklist", "contact", "location", "story", "game", "paid_media", "invoice")


def read(message: Message) -> IncomingMessage:
    """The message with only its contents filled in."""
    files = _files(message)
    if message.rich_message:
        rich = _RichReader()
        prose = rich.blocks(message.rich_message.blocks).strip()
        files, blurred = rich.files, rich.blurred
    else:
        text = message.text or message.caption or ""
        prose = _formatted(text, message.entities or message.caption_entities or [])
        blurred = bool(message.has_media_spoiler)
    document = message.document if files and files[0].kind == "document" else None
    photo = ""
    if files and files[0].kind == "picture" and files[0].size <= uploads.LARGEST_MIB * MIB:
        photo = files.pop(0).file_id
    unkept = next((name for name in _UNKEPT if getattr(message, name)), "")
    return IncomingMessage(
        text=prose.text,
        photo=photo,
        files=tuple(files),
        blurred=blurred,
        document=document
        and Document(file_id=document.file_id, name=document.file_name or "", size=document.file_size or 0),
        unkept="rich" if message.rich_message and not (prose or photo or files) else unkept,
    ).with_spans(prose.spans)


def _formatted(text: str, entities: list[MessageEntity]) -> Prose:
    """Telegram counts in UTF-16 units, of which an emoji takes two."""
    if not entities:
        return Prose.of(text)
    places = [place for place, character in enumerate(text) for _ in range(1 + (character > "\uffff"))]
    spans: list[Span] = []
    for entity in entities:
        if covered := places[entity.offset : entity.offset + entity.length]:
            spans += _spans(entity, covered[0], covered[-1] + 1)
    return Prose.of(text, spans)


def _spans(part: Any, start: int, end: int) -> list[Span]:
    """What an entity, or a part of a rich message, makes of the text that it covers."""
    user = getattr(part, "user", None)
    if url := f"tg://user?id={user.id}" if user else getattr(part, "url", None):
        # An address that is too long is judged only if the message becomes a post.
        return [Span.model_construct(style="link", start=start, end=end, url=url)]
    style = _STYLES.get(getattr(part, "type", ""))
    return [Span(style=style, start=start, end=end)] if style else []


def _files(holder: object) -> list[MediaFile]:
    """The file of a message, or of a rich message's block."""
    sizes: list[PhotoSize] | None = getattr(holder, "photo", None)
    if sizes := sizes or getattr(getattr(holder, "live_photo", None), "photo", None):
        return [MediaFile(kind="picture", file_id=sizes[-1].file_id)]
    # An animation is a document too, so the order of the kinds matters.
    for name in (*get_args(Kind), "voice_note"):
        if file := getattr(holder, name, None):
            return [_file(cast("Kind", name.replace("voice_note", "voice")), file)]
    return []


def _file(kind: Kind, file: Any) -> MediaFile:
    def given(name: str) -> Any:
        return getattr(file, name, None)

    family, _, form = (given("mime_type") or "").lower().partition("/")
    if kind == "document" and family == "image" and form in _PICTURE_TYPES:
        return MediaFile(kind="picture", file_id=file.file_id, size=file.file_size or 0)
    thumbnail = file.thumbnail.file_id if given("thumbnail") else ""
    if kind == "sticker" and not (file.is_animated or file.is_video):
        thumbnail = file.file_id
    title = " — ".join(filter(None, map(given, ("performer", "title", "emoji"))))
    if kind in ("audio", "document"):
        title = title or file.file_name or ""
    return MediaFile(
        kind=kind,
        file_id=file.file_id,
        size=file.file_size or 0,
        seconds=given("duration") or 0,
        title=title[:LONGEST_TITLE],
        thumbnail=thumbnail,
    )


class _RichReader:
    """Flattens a rich message's blocks into prose, and gathers their files."""

    def __init__(self) -> None:
        self.files: list[MediaFile] = []
        self.blurred = False

    def blocks(self, blocks: list[Any], separator: str = "\n\n") -> Prose:
        return Prose.join(filter(None, map(self._block, blocks)), separator)

    def _block(self, block: Any) -> Prose:
        self.files += _files(block)
        self.blurred |= bool(getattr(block, "has_spoiler", False))
        match block.type:
            case "divider":
                return Prose.of("⁂")
            case "list":
                return Prose.join(map(self._item, block.items), "\n")
            case "table":
                rows = (Prose.join((self._text(cell.text) for cell in row), " | ") for row in block.cells)
                body = Prose.join(rows, "\n")
            case "details":
                # What its writer folded away stays out of sight until it is tapped.
                inside = self.blocks(block.blocks)
                hidden = [] if block.is_open else [Span(style="spoiler", start=0, end=len(inside))]
                body = Prose.join((self._text(block.summary), Prose.of(inside, hidden)), "\n")
            case "buttons":
                body = Prose.join(map(self._text, block.buttons), " · ")
            case "map":
                body = Prose.of(f"📍 {block.location.latitude}, {block.location.longitude}")
            case _:
                body = self.blocks(block.blocks) if hasattr(block, "blocks") else self._words(block)
        caption = getattr(block, "caption", None)
        credit = self._text(getattr(block, "credit", None) or getattr(caption, "credit", None))
        whole = Prose.join(filter(None, (body, self._text(caption), credit and "— " + credit)), "\n")
        return Prose.of(whole, _spans(block, 0, len(whole)))

    def _item(self, item: Any) -> Prose:
        label = item.label.strip() or "•"
        if item.has_checkbox:
            label = "☑" if item.is_checked else "☐"
        elif label.isalnum():
            label += "."
        return f"{label} " + self.blocks(item.blocks, "\n")

    def _text(self, text: Any) -> Prose:
        if text is None or isinstance(text, str):
            return Prose.of(text or "")
        if isinstance(text, list):
            return Prose.join(map(self._text, text))
        words = self._words(text)
        return Prose.of(words, _spans(text, 0, len(words)))

    def _words(self, part: Any) -> Prose:
        held = (getattr(part, name, None) for name in ("text", "expression", "alternative_text", "button"))
        return self._text(next(filter(None, held), None))
