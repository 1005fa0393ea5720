"""The chronicle as a story to keep, in HTML or Markdown. It holds only what its reader may know."""

import base64
import re
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime, tzinfo
from functools import cache
from importlib.resources import files
from typing import Literal, NamedTuple

import jinja2

from backend.pictures import copies
from backend.store.campaign.log import Entry
from backend.store.database import Database
from backend.table import views
from backend.table.campaign import Campaign
from backend.table.history import chronicle, withdrawal
from content.wording import Reader
from rules.engine.language.phrases import Refusal

MOST_ENTRIES = 50_000
#: The room for the newest posts' pictures, which keeps a file well within what a bot may send.
PICTURES_MIB = 12
FORMATS = {"html": "text/html", "md": "text/markdown"}

_Kind = Literal["day", "scene", "story", "rules", "picture"]
_KINDS: dict[str, _Kind] = {
    "scene-posted": "scene",
    "post-picture": "picture",
    **dict.fromkeys(("narration", "posted", "post-continued", "post-note", "whispered"), "story"),
}
_MARKUP = re.compile(r"[\\`*_\[\]<>#|~&$]|^[-+=]|(?<=[0-9])[.)](?=\s|$)")


class Document(NamedTuple):
    name: str
    content_type: str
    body: bytes


class _Paragraph(NamedTuple):
    kind: _Kind
    text: str
    secret: bool = False
    #: A picture itself, in base 64.
    image: str = ""


async def story(db: Database, campaign: Campaign, read: Reader, form: str, zone: tzinfo = UTC) -> Document:
    """Oldest first, under each day's date in `zone`. What was undone never happened."""
    if form not in FORMATS:
        raise Refusal("choice-needed", field="format", choices=", ".join(FORMATS))
    days: dict[str, list[list[_Paragraph]]] = {}
    room, counted = PICTURES_MIB * 1024 * 1024 if form == "html" else 0, 0
    async for entry in chronicle.backwards(db, campaign, read):
        if (counted := counted + 1) > MOST_ENTRIES:
            days[read.say("chronicle-cut", limit=MOST_ENTRIES)] = []
            break
        if entry.undone_by is None and entry.action not in withdrawal.NOTICES:
            told = list(_paragraphs(entry, read))
            for place, paragraph in enumerate(told):
                if paragraph.image:
                    body = await copies.copy_of(db, paragraph.image, None, "medium") if room > 0 else None
                    image = base64.b64encode(body or b"").decode()
                    told[place] = paragraph._replace(image=image)
                    room -= len(image)
            days.setdefault(datetime.fromtimestamp(entry.at, zone).date().isoformat(), []).append(told)
    paragraphs = [
        paragraph
        for day, entries in reversed(days.items())
        for told in ([_Paragraph("day", day)], *reversed(entries))
        for paragraph in told
    ]
    title = read.say("chronicle-title", title=campaign.row.title)
    if form == "html":
        text = _html_template().render(title=title, paragraphs=paragraphs, language=read.language)
    else:
        text = _markdown(title, paragraphs)
    return Document(f"chronicle.{form}", FORMATS[form], text.encode(errors="replace"))


def _paragraphs(entry: Entry, read: Reader) -> Iterator[_Paragraph]:
    for event in entry.events:
        for text in views.lines([event], entry.author, read):
            kind = _KINDS.get(event.phrase.code, "rules")
            image = str(event.phrase.values["picture"]) if kind == "picture" else ""
            yield _Paragraph(kind, text, event.gm_only, image)


@cache
def _html_template() -> jinja2.Template:
    source = (files(__package__) / "chronicle.html").read_text("utf-8")
    environment = jinja2.Environment(autoescape=True, trim_blocks=True, keep_trailing_newline=True)
    return environment.from_string(source)


def _markdown(title: str, paragraphs: Sequence[_Paragraph]) -> str:
    def escaped(text: str) -> list[str]:
        return [_MARKUP.sub(r"\\\g<0>", line.strip()) for line in text.splitlines()]

    def block(paragraph: _Paragraph) -> str:
        lock = "🔒 " if paragraph.secret and "🔒" not in paragraph.text else ""
        lines = escaped(lock + paragraph.text)
        prefix = {"day": "## ", "rules": "> "}.get(paragraph.kind, "")
        return "  \n".join(prefix + line for line in lines)

    return "\n\n".join((f"# {' '.join(escaped(title))}", *map(block, paragraphs))) + "\n"
