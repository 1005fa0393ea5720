"""Taking a campaign along: its file goes to the GM in private, and comes back the same way."""

import logging
import math
import secrets
import tempfile
from collections.abc import AsyncGenerator, Awaitable, Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from backend.bot import lobby, shelf
from backend.bot.heard import Document, Findings, NeedsErrand
from backend.bot.letters import Button, Export, Letter, plain
from backend.bot.menus import press_data
from backend.bot.visit import Visit
from backend.store import bulletins, parts, shares
from backend.store.database import Database
from backend.store.shares import MIB
from backend.table.campaign import Campaign
from backend.table.moving import layout, packing, unpacking
from backend.worker import BACKGROUND, Interrupted
from content.wording import Reader
from rules.core.choices import Forbidden
from rules.core.phrases import Language, Phrase, Refusal, joined, say

logger = logging.getLogger(__name__)

#: The `Export.form` of the whole campaign.
WHOLE = "campaign"
#: Gives a file by Telegram's id of it.
Fetch = Callable[[str], Awaitable[bytes]]


class Sendable(NamedTuple):
    """A message, or a file with its caption."""

    text: str
    file_name: str = ""
    body: bytes = b""


def export(visit: Visit, words: list[str]) -> None:
    """The open campaign, or else a choice of the closed ones. A button names its own."""
    own = shelf.run_here(visit)
    if visit.pressed:
        if all(row.id != visit.campaign_id for row in own):
            raise Forbidden("gm-only")
        _send(visit, visit.host.table.campaign(visit.campaign_id))
    elif visit.find_campaign() is None and (
        closed := [row for row in own if not row.is_open][: shelf.MOST_LISTED]
    ):
        lines, labels = shelf.listed(visit, closed, "📦 ")
        rows = [
            [Button(text=text, data=press_data("export", row.id))]
            for row, text in zip(closed, labels, strict=True)
        ]
        visit.answer(map(plain, [visit.read.say("ask-export-closed"), *lines]), rows)
    else:
        _send(visit, visit.campaign())


def _send(visit: Visit, campaign: Campaign) -> None:
    host, gm = visit.host, visit.person
    if not visit.viewer(campaign).gm:
        raise Forbidden("export-gm-only")
    if bulletins.is_unreachable(host.table.db, gm.id):
        raise Refusal("private-chat-closed", bot=host.links.bot_name)
    caption = plain(campaign.row.title)
    wanted = Export(campaign_id=campaign.id, form=WHOLE, language=gm.language)
    host.postbox.post(gm.id, Letter(text=caption, export=wanted))
    if not visit.private:
        way = host.links.to_private_chat(campaign.id, visit.read.say("button-in-private"))
        visit.answer([plain(visit.read.say("export-sent-privately"))], [[way]], anew=True)


async def files(
    db: Database, campaign: Campaign, user_id: int, language: Language
) -> AsyncGenerator[Sendable, None]:
    """The file or its parts, and what is said of them. Its reader may have stopped being a GM meanwhile."""
    read = Reader(language)
    if all(gm.user_id != user_id for gm in campaign.gms):
        yield Sendable(plain(read.say("gm-only")))
        return
    with _scratch_file() as path:
        try:
            warnings = await BACKGROUND.run(packing.for_the_chat, db.path, campaign.id, path)
        except Exception as error:
            yield Sendable(plain(read(_trouble(error, "internal-error"))))
            return
        count, name = (
            math.ceil(path.stat().st_size / layout.PART_BYTES),
            f"{campaign.id}-{secrets.token_hex(2)}",
        )
        with path.open("rb") as file:
            for number in range(1, count + 1):
                caption = read.say("export-campaign", title=campaign.row.title)
                file_name = campaign.id + layout.SUFFIX
                if count > 1:
                    caption = read.say("export-part", title=campaign.row.title, number=number, count=count)
                    file_name = layout.Part(name, number, count).file_name
                yield Sendable(plain(caption), file_name, file.read(layout.PART_BYTES))
    for warning in warnings:
        yield Sendable(plain(read(warning)))


def is_export(document: Document) -> bool:
    """Phones rename a second download to `NAME.kostyor (1).zip`."""
    return document.name.lower().endswith(".zip") or layout.part_named(document.name) is not None


def receive(visit: Visit, document: Document) -> None:
    db, sender = visit.host.table.db, visit.person.id
    if visit.found:
        parts.forget(db, sender)
        visit.answer([plain(visit.read(visit.found.news)), f"<code>{plain(visit.found.command)}</code>"])
        return
    if not visit.private:
        raise Refusal("import-in-private")
    lobby.need_allowance(visit)
    if document.size > layout.FETCHED_MIB * MIB:
        raise Refusal("import-too-large-for-chat", limit=layout.FETCHED_MIB)
    part = layout.part_named(document.name)
    # The file is fetched to the disk, and then copied into the database.
    shares.need_disk(db, 2 * (part.parts * layout.PART_BYTES if part else document.size))
    missing = [number for number, file_id in enumerate(_file_ids(db, sender, document), 1) if not file_id]
    if not (part and missing):
        raise NeedsErrand("", document=document)
    parts.add(db, sender, part.export, part.number, document.file_id)
    told = visit.read.say("import-part-taken", number=part.number, count=part.parts, missing=joined(*missing))
    visit.answer([plain(told)])


async def take_in(db: Database, user_id: int, document: Document, fetch: Fetch) -> Findings | Phrase:
    with _scratch_file() as path:
        for file_id in _file_ids(db, user_id, document):
            raw = await fetch(file_id)
            with path.open("ab") as file:
                file.write(raw)
        try:
            arrival = await BACKGROUND.run(unpacking.from_the_chat, db.path, path, user_id)
        except Exception as error:
            return _trouble(error, "import-failed")
    return arrival if isinstance(arrival, Phrase) else Findings(news=arrival.news, command=arrival.command)


def _file_ids(db: Database, user_id: int, document: Document) -> list[str]:
    """Of all its parts in order. One that has not come is empty."""
    if not (part := layout.part_named(document.name)):
        return [document.file_id]
    sent = parts.of_export(db, user_id, part.export) | {part.number: document.file_id}
    return [sent.get(number, "") for number in range(1, part.parts + 1)]


@contextmanager
def _scratch_file() -> Iterator[Path]:
    """In a folder that only this user can open."""
    with tempfile.TemporaryDirectory(prefix="kostyor-") as folder:
        yield Path(folder, "campaign.zip")


def _trouble(error: Exception, otherwise: str) -> Phrase:
    if isinstance(error, Interrupted):
        return error.phrase
    logger.error("An export or an import failed", exc_info=error)
    return say(otherwise)
