"""The chronicle as a book to keep, in HTML or Markdown. It holds only what its reader may know."""

import asyncio
from datetime import UTC, tzinfo
from typing import NamedTuple
from weakref import WeakValueDictionary

from backend.store.database import Database
from backend.table.book import as_html, as_markdown, chapters, media
from backend.table.campaign import PARTY, Campaign
from backend.table.pacing import Pacer
from content.wording import Reader
from rules.engine.language.phrases import Language, Refusal

FORMATS = {"html": "text/html", "md": "text/markdown"}

#: A campaign's books are written one at a time, so that many requests take no more time or memory at once.
_writing: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()


class Document(NamedTuple):
    name: str
    content_type: str
    body: bytes


async def story(
    db: Database,
    campaign: Campaign,
    user_id: int | None,
    language: Language,
    form: str,
    zone: tzinfo = UTC,
    *,
    dice: bool = True,
) -> Document:
    """That member's book, or with no member the party's. Its dates are those of `zone`."""
    if form not in FORMATS:
        raise Refusal("choice-needed", field="format", choices=", ".join(FORMATS))
    if user_id is None:
        viewer, read = PARTY, Reader(language)
    else:
        viewer, read = campaign.viewer(user_id), campaign.reader(user_id, language)
    async with _writing.setdefault(campaign.id, asyncio.Lock()):
        book = await chapters.gather(db, campaign, campaign.sight(viewer), read, zone, dice=dice)
        if form == "html":
            pieces = as_html.pieces(book, await media.of(db, campaign.id, book), read)
        else:
            pieces = as_markdown.pieces(book, read)
        body, pacer = bytearray(), Pacer()
        for piece in pieces:
            body += piece.encode(errors="replace")
            await pacer.give_way()
    return Document(f"chronicle.{form}", FORMATS[form], bytes(body))
