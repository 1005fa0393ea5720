"""The server's part of an import: a file goes to the worker, and the result waits for the GM."""

import asyncio
from contextlib import suppress
from functools import partial
from pathlib import Path

from backend import worker
from backend.packs import problems
from backend.pictures import uploads
from backend.store.database import Database
from backend.table import long_work
from backend.table.campaign import Campaign
from backend.table.history.chronicle_file import Document
from backend.table.table import Change, Table, Via
from backend.table.views import picture_access
from rules.engine.gear.market import Market
from rules.engine.language.phrases import Language, Phrase, Refusal, say
from rules.engine.state.world import Record
from rules.features.homebrew.entries import UNFIT, HomebrewEntry, entries_of, with_entries
from rules.features.homebrew.imports import HoldImport, PendingImport

#: A map file takes several times its size while it is read.
_SMALL_MAP_MIB = 8


def check(campaign: Campaign, user_id: int, file: str, size: int) -> None:
    """Refuse what can be refused before the file is downloaded."""
    campaign.need_gm(user_id)
    if not campaign.row.is_open:
        raise Refusal("campaign-closed")
    if size > (limit := problems.largest_mib(file)) * problems.MIB:
        too_large = problems.Problem(say("pack-too-large", limit=limit))
        raise Refusal.of(problems.report(problems.shown_name(file), [too_large]))


async def read(db: Database, campaign: Campaign, user_id: int, file: str, path: Path) -> PendingImport:
    file = problems.shown_name(file)
    if await asyncio.to_thread(_is_map, file, path):
        return await _map(db, campaign, user_id, file, path)
    found = await worker.BACKGROUND.run(_read, campaign.row.ruleset, file, path, _lists(campaign))
    if isinstance(found, Phrase):
        raise Refusal.of(found)
    await _build_ahead(campaign, found)
    return found


def _is_map(file: str, path: Path) -> bool:
    """The file is read only if its name does not tell."""
    return problems.is_map(file, b"") or problems.is_map(file, path.read_bytes())


async def _map(db: Database, campaign: Campaign, user_id: int, file: str, path: Path) -> PendingImport:
    found = await worker.PICTURES.run(_read_map, campaign.row.ruleset, file, path)
    if isinstance(found, Phrase):
        raise Refusal.of(found)
    pending, backdrop = found
    if not (backdrop and pending.map):
        return pending
    picture = await uploads.add(db, campaign.id, user_id, backdrop)
    return pending.but(map=pending.map.on_picture(picture))


async def _build_ahead(campaign: Campaign, pending: PendingImport) -> None:
    """Build and cache the game with these entries in it."""
    entries = {entry.id: entry for entry in (*entries_of(campaign.world), *pending.entries)}
    in_order = tuple(sorted(entries.values(), key=lambda entry: entry.number))
    with suppress(*UNFIT):
        await long_work.in_thread(partial(with_entries, campaign.ruleset.printed, in_order))


def hold(table: Table, campaign_id: str, user_id: int, pending: PendingImport, via: Via) -> Change:
    """The campaign may have changed while the file was read, and so may its GM."""
    campaign = table.campaign_of(campaign_id, user_id)
    check(campaign, user_id, pending.file, 0)
    with table.db.transaction():
        picture_access.claim(table.db, campaign, user_id, pending.shown_pictures)
        member, viewer = campaign.members[user_id], campaign.viewer(user_id)
        return table.play(campaign, member, viewer, HoldImport(parcel=pending), via)


async def template(campaign: Campaign, name: str, language: Language) -> Document:
    return await worker.BACKGROUND.run(_write, campaign.row.ruleset, name, language, _lists(campaign))


def _lists(campaign: Campaign) -> list[Record]:
    return [
        record for record in campaign.world.records.values() if isinstance(record, HomebrewEntry | Market)
    ]


# These run in the worker, which alone imports the parsers.


def _read(game: str, file: str, path: Path, records: list[Record]) -> PendingImport | Phrase:
    from backend.packs import reader

    return reader.read(game, file, path.read_bytes(), records)


def _read_map(game: str, file: str, path: Path) -> tuple[PendingImport, bytes] | Phrase:
    if path.stat().st_size > _SMALL_MAP_MIB * problems.MIB:
        worker.need_room()
    worker.need_some_room()
    from backend.packs.maps import reader

    found = reader.read(game, file, path.read_bytes())
    # A plain tuple, or unpickling would import the parsers into the server.
    return found if isinstance(found, Phrase) else (found.pending, found.picture)


def _write(game: str, name: str, language: Language, records: list[Record]) -> Document:
    from backend.packs import templates

    return templates.write(game, name, language, records)
