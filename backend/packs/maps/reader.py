"""Reads a map file of either format. It changes nothing: the result waits for the GM's word."""

import json
import secrets
from pathlib import PurePath
from typing import Any, NamedTuple

from pydantic import ValidationError

from backend.packs.maps import one_page_dungeon, picture, universal_vtt
from backend.packs.maps.floor_plan import FloorPlan
from backend.packs.problems import LARGEST_MAP_MIB, MIB, Problem, Where, report
from backend.table import games
from rules.engine.language import field_errors
from rules.engine.language.names import LONGEST_NAME, fold, visible
from rules.engine.language.phrases import Phrase, say
from rules.engine.scene.saved_maps import PackedThing
from rules.features.homebrew.imports import PendingImport, PendingMap

#: Nearly all of a large file is its picture. This many values of any other kind still fit in memory.
_MOST_VALUES = 500_000
_LONGEST_STORY = 1000


class MapFile(NamedTuple):
    pending: PendingImport
    #: A JPEG that has yet to be stored, or nothing.
    picture: bytes


def read(game: str, file: str, raw: bytes) -> MapFile | Phrase:
    """The file's map, all in fog, or a phrase with what is wrong with it."""
    try:
        data = _parsed(raw)
        # Each of these holds the whole picture, and its decoder needs the room.
        del raw
        plan = _plan(game, data)
        del data
        backdrop = picture.scaled(plan.picture) if plan.picture else b""
    except Problem as problem:
        return report(file, [problem])
    except ValidationError as invalid:
        return report(file, [Problem(field_errors.problem(invalid), Where(field=field_errors.path(invalid)))])
    names = (visible(name)[:LONGEST_NAME].strip() for name in (plan.title, PurePath(file).stem))
    found = PendingMap(
        name=next(filter(fold, names), "?"),
        map=plan.ground.unexplored(),
        things=tuple(map(PackedThing.of, plan.things)),
        entrances=(plan.entrance,) if plan.entrance else (),
        counts=plan.counts,
        story=visible(plan.story)[:_LONGEST_STORY],
    )
    pending = PendingImport(token=secrets.token_hex(4), file=file, map=found, warnings=tuple(plan.warnings))
    return MapFile(pending, backdrop)


def _parsed(raw: bytes) -> Any:
    if len(raw) > LARGEST_MAP_MIB * MIB:
        raise Problem(say("pack-too-large", limit=LARGEST_MAP_MIB))
    if sum(map(raw.count, (b",", b"[", b"{"))) > _MOST_VALUES:
        raise Problem(say("map-file-too-intricate"))
    try:
        return json.loads(raw)
    except json.JSONDecodeError as error:
        is_cut = error.msg.startswith("Unterminated") or error.pos >= len(error.doc.rstrip())
        why = say("map-file-cut-short" if is_cut else "map-file-not-json")
        raise Problem(why, Where(row=error.lineno, is_line=True)) from None
    except (ValueError, RecursionError):
        raise Problem(say("map-file-not-json")) from None


def _plan(game: str, data: Any) -> FloorPlan:
    if not isinstance(data, dict) or data.keys().isdisjoint(("rects", "resolution")):
        raise Problem(say("map-file-unknown"))
    reader = one_page_dungeon.read if "rects" in data else universal_vtt.read
    return reader(data, games.ruleset(game).terrain)
