"""`/export`, `/import`, and importing a campaign from a file that is sent to the bot in private."""

import asyncio
import math
import secrets
from collections.abc import AsyncGenerator, Awaitable, Callable
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from backend.bot.incoming.context import ChatContext
from backend.bot.incoming.messages import Document, FetchResult, NeedsFetch
from backend.bot.menus import campaign_list
from backend.bot.outgoing.messages import WHOLE_CAMPAIGN, Export, plain
from backend.store.campaign import shares
from backend.store.campaign.shares import MIB
from backend.store.chat import export_parts
from backend.store.database import Database
from backend.table.campaign import Campaign
from backend.table.deadlines.hours import Hours
from backend.table.export import layout, transfer, writer
from backend.table.members.allowance import need_allowance
from backend.worker import BACKGROUND, scratch_file
from content.wording import Reader
from rules.engine.language.phrases import Language, Phrase, Refusal, joined
from rules.engine.steps.choices import Forbidden

#: Adds a file, by Telegram's id of it, to the end of the one at this path.
Download = Callable[[str, Path], Awaitable[None]]


class Sendable(NamedTuple):
    """A message, or a file with its caption."""

    text: str
    file_name: str = ""
    body: bytes = b""


def export(context: ChatContext, words: list[str]) -> None:
    """The open campaign, or else a choice of the closed ones. A button names its own."""
    own = campaign_list.run_here(context)
    closed = [row for row in own if not row.is_open]
    if context.pressed:
        if all(row.id != context.campaign_id for row in own):
            raise Forbidden("gm-only")
        _send(context, context.table.campaign(context.campaign_id))
    elif closed and context.find_campaign() is None:
        lines, rows = campaign_list.listed(context, closed, "export", mark="📦 ")
        context.answer(map(plain, [context.read.say("ask-export-closed"), *lines]), rows)
    else:
        _send(context, context.campaign())


def ask_for_file(context: ChatContext, words: list[str]) -> None:
    """Needs no campaign, since a GM who is moving to this server has none yet."""
    if context.private:
        context.say("import-awaited")
    else:
        context.say("import-how", [context.services.links.to_private_chat("", context.read)])


def _send(context: ChatContext, campaign: Campaign) -> None:
    services, gm = context.services, context.person
    if not context.viewer(campaign).gm:
        raise Forbidden("export-gm-only")
    wanted = Export(campaign_id=campaign.id, form=WHOLE_CAMPAIGN, language=gm.language)
    services.alerts.send_file(gm.id, wanted, campaign.row.title)
    if not context.private:
        way = services.links.to_private_chat(campaign.id, context.read)
        context.say("export-sent-privately", [way], anew=True)


async def files(
    db: Database, campaign: Campaign, user_id: int, language: Language, now: float
) -> AsyncGenerator[Sendable, None]:
    """The file or its parts, and what is said of them. Its reader may have stopped being a GM meanwhile."""
    read = Reader(language)
    if all(gm.user_id != user_id for gm in campaign.gms):
        yield Sendable(plain(read.say("gm-only")))
        return
    with scratch_file() as path:
        try:
            warnings = await BACKGROUND.run(writer.for_the_chat, db.path, campaign.id, path)
        except Exception as error:
            yield Sendable(plain(read(transfer.trouble(error, "internal-error"))))
            return
        count = math.ceil(path.stat().st_size / layout.PART_BYTES)
        zone = Hours.of(campaign.members[user_id], campaign.members.values()).zone
        name = layout.name_for(campaign.row.title, datetime.fromtimestamp(now, zone).date())
        # The parts of two exports of one day must not be mixed.
        parts_name = f"{name}-{secrets.token_hex(2)}"
        with path.open("rb") as file:
            for number in range(1, count + 1):
                caption = read.say("export-campaign", title=campaign.row.title)
                file_name = name + layout.SUFFIX
                if count > 1:
                    caption = read.say("export-part", title=campaign.row.title, number=number, count=count)
                    file_name = layout.Part(parts_name, number, count).file_name
                body = await asyncio.to_thread(file.read, layout.PART_BYTES)
                yield Sendable(plain(caption), file_name, body)
    for warning in warnings:
        yield Sendable(plain(read(warning)))


def is_export(document: Document) -> bool:
    """Whether the file is an export. Phones rename a second download to `NAME.kostyor (1).zip`."""
    return document.name.lower().endswith(".zip") or layout.part_named(document.name) is not None


def receive(context: ChatContext, document: Document) -> None:
    db, sender = context.db, context.person.id
    if found := context.found:
        export_parts.forget(db, sender)
        context.answer([plain(context.read(found.news)), f"<code>{plain(found.command)}</code>"])
        return
    if not context.private:
        raise Refusal("import-in-private")
    need_allowance(db, context.services.allowed_gms, sender)
    if document.size > layout.FETCHED_MIB * MIB:
        raise Refusal("import-too-large-for-chat", limit=layout.FETCHED_MIB)
    part = layout.part_named(document.name)
    # The file is fetched to the disk, and then copied into the database.
    shares.need_disk(db, 2 * (part.parts * layout.PART_BYTES if part else document.size))
    missing = [number for number, file_id in enumerate(_file_ids(db, sender, document), 1) if not file_id]
    if not (part and missing):
        raise NeedsFetch("", document=document)
    export_parts.add(db, sender, part.export, part.number, document.file_id)
    context.say("import-part-taken", number=part.number, count=part.parts, missing=joined(*missing))


async def import_file(
    db: Database, user_id: int, document: Document, download: Download
) -> FetchResult | Phrase:
    with scratch_file() as path:
        for file_id in _file_ids(db, user_id, document):
            await download(file_id, path)
        arrival = await transfer.bring_in(db, path, user_id)
    return arrival if isinstance(arrival, Phrase) else FetchResult(news=arrival.news, command=arrival.command)


def _file_ids(db: Database, user_id: int, document: Document) -> list[str]:
    """Telegram's ids of all the export's parts, in order. The id of a part that has not come is empty."""
    if not (part := layout.part_named(document.name)):
        return [document.file_id]
    sent = export_parts.of_export(db, user_id, part.export) | {part.number: document.file_id}
    return [sent.get(number, "") for number in range(1, part.parts + 1)]
