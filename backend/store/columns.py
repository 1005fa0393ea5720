"""Reading the columns of the log and of the chat's tables. Each raises if its column is damaged."""

import re
import sqlite3
from collections.abc import Callable, Mapping, Set
from functools import cache, partial
from typing import Any

import orjson
from pydantic import TypeAdapter

from backend.store import damage, formats, packing
from backend.store.campaign.images import Images, Replaced
from backend.store.campaign.requests import Request
from backend.store.campaign.settings import Kind
from content import wording
from rules.engine.language.phrases import LANGUAGES, Refusal, say
from rules.engine.play import Die, Event

#: The `action` of an entry whose events are damaged, so that nothing takes it for a post.
UNREADABLE_ACTION = "unreadable"
#: The year 3000, so that any date can be shown.
LAST_MOMENT = 32_503_680_000

#: A phrase's id, and not a variable of that name. Quotes in people's own text are escaped.
_MESSAGE = re.compile(rb'\{"code":"(?<!"values":\{"code":")([^"]*)"')
_EVENTS = TypeAdapter(tuple[Event, ...])
_DICE = TypeAdapter(tuple[tuple[int, int, bool], ...])
_IMAGES = TypeAdapter(dict[str, dict[str, Any] | None])

#: A card's lines, and then its excerpts of the log.
card_lines = TypeAdapter(tuple[str | tuple[str, int, int, tuple[str, ...]], ...]).validate_json
private_lines = TypeAdapter(tuple[tuple[Kind, str], ...]).validate_json
fields = TypeAdapter(dict[str, Any]).validate_json


def events(game: str, entry: sqlite3.Row) -> tuple[Event, ...]:
    stored = packing.text(entry["events"]).encode()
    if entry["version"] != formats.VERSION:
        stored = orjson.dumps(formats.upgraded(game, "events", entry["version"], orjson.loads(stored)))
    if not _messages().issuperset(_MESSAGE.findall(stored)):
        raise ValueError("no such message")
    return _EVENTS.validate_json(stored)


@cache
def _messages() -> frozenset[bytes]:
    return frozenset(code.encode() for code in wording.codes(LANGUAGES[0]))


def unreadable(*, is_public: bool, told: Set[str] = frozenset()) -> tuple[Event, ...]:
    """What is read in place of damaged events."""
    to = () if is_public else tuple(told)
    return (Event(phrase=say("entry-unreadable"), gm_only=not is_public, to=to),)


def written(told: tuple[Event, ...]) -> str:
    # By each value's own type, which is quicker than trying every kind that a `Value` may be.
    return _EVENTS.dump_json(told, exclude_defaults=True, serialize_as_any=True).decode()


def dice(game: str, entry: sqlite3.Row) -> tuple[Die, ...]:
    return tuple(Die(*die) for die in _DICE.validate_json(entry["dice"]))


def at(game: str, entry: sqlite3.Row) -> float:
    if not 0 <= entry["at"] <= LAST_MOMENT:
        raise ValueError("no such moment")
    return float(entry["at"])


def replaced(images: Images, game: str, entry: sqlite3.Row) -> Replaced:
    """A damaged difference is refused only when it is read."""

    def read(unpack: Callable[[], Any]) -> Any:
        if image := damage.read(unpack, None, "entries.replaced", entry["id"], images.campaign_id):
            return image
        raise Refusal("entry-damaged")

    stored = orjson.loads(entry["replaced"])
    if entry["version"] != formats.VERSION:
        return Replaced(_images(game, entry, {key: images.whole(key, each) for key, each in stored.items()}))
    packed = {key: images.packed(key, each) for key, each in stored.items() if isinstance(each, str)}
    whole = {key: each for key, each in stored.items() if key not in packed}
    return Replaced(
        {key: partial(read, unpack) for key, unpack in packed.items()} | _images(game, entry, whole)
    )


def request(game: str, entry: sqlite3.Row) -> Request | None:
    if entry["request"] is None:
        return None
    stored = Request.model_validate_json(packing.text(entry["request"]))
    return stored.but(after=_images(game, entry, stored.after))


def _images(game: str, entry: sqlite3.Row, stored: Mapping[str, Any]) -> dict[str, Any]:
    images: dict[str, Any] = {}
    for key, image in _IMAGES.validate_python(stored).items():
        images |= formats.current(game, key, entry["version"], image)
    return images
