"""A stored picture made smaller, or without its fogged cells."""

import asyncio
import hashlib
from collections import OrderedDict

from backend.pictures import codec
from backend.store.campaign import pictures
from backend.store.database import Database
from backend.worker import PICTURES
from rules.engine.state.maps import BattleMap

#: The longest side, in pixels.
SIZES = {"small": 256, "medium": 1024, "full": codec.LONGEST_SIDE}
_REMEMBERED = 32

#: When fog lifts, every open app of the campaign asks for the same copy at once.
_recent: OrderedDict[tuple[str, str, str], asyncio.Future[bytes]] = OrderedDict()


def version(fogged: BattleMap | None) -> str:
    """Names which cells of a picture are blanked, so that a kept copy can be told from a stale one."""
    if fogged is None or not fogged.fog:
        return "whole"
    shape = f"{fogged.picture_box} {fogged.fog.written()}"
    return hashlib.blake2s(shape.encode(), digest_size=6).hexdigest()


async def copy_of(db: Database, picture: str, fogged: BattleMap | None, size: str) -> bytes | None:
    """A JPEG without the fogged cells of this map. None if no such picture is stored."""
    key = (picture, version(fogged), size)
    made = _recent.pop(key, None)
    if made is None or (made.done() and (made.cancelled() or made.exception())):
        body = pictures.body(db, picture)
        if body is None or (fogged is None and size == "full"):
            return body
        grid = (fogged.picture_box, [tuple(cell) for cell in fogged.fog]) if fogged else ((0, 0, 1, 1), [])
        made = asyncio.ensure_future(PICTURES.run(codec.variant, body, *grid, SIZES[size]))
    _recent[key] = made
    if len(_recent) > _REMEMBERED:
        _recent.popitem(last=False)
    return await asyncio.shield(made)
