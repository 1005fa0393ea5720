"""Reads an entry of the log as closely as an import will, for the export and the doctor."""

import sqlite3
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

import orjson

from backend.store import columns, formats
from backend.store.campaign.images import Images
from backend.store.campaign.requests import Request
from backend.table import games, views
from content.wording import Reader
from rules.engine.play import Die, Event


def _events(game: str, entry: sqlite3.Row) -> tuple[Event, ...]:
    events = columns.events(game, entry)
    views.lines(events, entry["author"], Reader("en", knows_secrets=True))
    return events


def _dice(game: str, entry: sqlite3.Row) -> tuple[Die, ...]:
    dice = columns.dice(game, entry)
    if not all(1 <= face <= faces for faces, face, _ in dice):
        raise ValueError("a die has no such face")
    return dice


def _replaced(images: Images, game: str, entry: sqlite3.Row) -> Mapping[str, Any]:
    return _checked(game, dict(columns.replaced(images, game, entry)))


def exported_images(images: Images, game: str, entry: sqlite3.Row) -> Mapping[str, Any]:
    """A difference in today's format is passed on unparsed, since its checksum vouches for it."""
    if entry["version"] != formats.VERSION:
        return _replaced(images, game, entry)
    found, stored = columns.replaced(images, game, entry), orjson.loads(entry["replaced"])
    packed = {key: images.packed_json(key, each) for key, each in stored.items() if isinstance(each, str)}
    _checked(game, {key: None if key in packed else found[key] for key in found})
    return {key: orjson.Fragment(packed[key]()) if key in packed else found[key] for key in found}


def _request(game: str, entry: sqlite3.Row) -> Request | None:
    if request := columns.request(game, entry):
        _checked(game, request.after)
    return request


def _checked(game: str, images: Mapping[str, Any]) -> Mapping[str, Any]:
    for key, image in images.items():
        model = games.ruleset(game).entity_type(key)
        if image is not None:
            model.model_validate(image)
    return images


def entry_columns(images: Images) -> Mapping[str, Callable[[str, sqlite3.Row], Any]]:
    """Each gives its column in today's format, or raises one of `damage.UNREADABLE`."""
    return {
        "at": columns.at,
        "events": _events,
        "dice": _dice,
        "replaced": partial(_replaced, images),
        "request": _request,
    }
