"""The pictures and voices that a book carries inside itself, so that it opens with no network."""

import base64
from collections import Counter
from collections.abc import Awaitable, Callable, Collection, Iterable
from dataclasses import dataclass
from functools import partial

from backend.pictures import copies
from backend.store.campaign import pictures
from backend.store.database import Database
from backend.table.book.parts import Book
from backend.table.pacing import Pacer
from rules.engine.state.attachments import CLIP_TYPES, is_clip

#: The room for each kind, as it is written in the file. The newest get it, and the rest are only named.
PORTRAITS_MIB, PICTURES_MIB, VOICES_MIB = 2, 12, 8


class Kept:
    """`data:` addresses by their ids. What is shown twice is written twice, so each showing takes room."""

    def __init__(self, wanted: Iterable[str]) -> None:
        self.addresses: dict[str, str] = {}
        #: How many of each one's showings have no room.
        self.left_out = Counter(wanted)

    def next_showing(self, name: str) -> str:
        """Ask in the book's order. Empty for a showing that has no room."""
        self.left_out[name] -= 1
        return self.addresses.get(name, "") if self.left_out[name] < 0 else ""


@dataclass(frozen=True)
class Media:
    portraits: Kept
    pictures: Kept
    voices: Kept


async def of(db: Database, campaign_id: str, book: Book) -> Media:
    pacer = Pacer()
    faces = dict.fromkeys(hero.face["portrait"] for hero in book.heroes)
    shown: list[str] = []
    heard: list[str] = []
    for block in (block for chapter in reversed(book.chapters) for block in reversed(chapter.blocks)):
        await pacer.give_way()
        faces[block.speaker["portrait"] if block.speaker else ""] = None
        shown += (*block.pictures, *(each["thumbnail"] for each in block.attachments))
        heard += (each["id"] for each in block.attachments if each["kind"] in ("voice", "audio"))

    async def picture(size: str, name: str) -> str:
        return "" if is_clip(name) else _address("image/jpeg", await copies.copy_of(db, name, None, size))

    async def voice(name: str) -> str:
        return _address(CLIP_TYPES[name.rpartition(".")[2]], pictures.body(db, name))

    async def fitted(names: Collection[str], mib: int, load: Callable[[str], Awaitable[str]]) -> Kept:
        kept, room = Kept(names), mib * 1024 * 1024
        for name in filter(None, names):
            await pacer.give_way()
            # An imported log may name a picture of another campaign.
            if pictures.uploader(db, campaign_id, name) is None:
                continue
            address = kept.addresses.get(name) or await load(name)
            if (room := room - len(address)) < 0:
                break
            if address:
                kept.addresses[name] = address
                kept.left_out[name] -= 1
        return kept

    return Media(
        await fitted(list(faces), PORTRAITS_MIB, partial(picture, "small")),
        await fitted(shown, PICTURES_MIB, partial(picture, "medium")),
        await fitted(heard, VOICES_MIB, voice),
    )


def _address(content_type: str, body: bytes | None) -> str:
    return f"data:{content_type};base64,{base64.b64encode(body).decode()}" if body else ""
