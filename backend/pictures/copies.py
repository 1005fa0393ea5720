"""A stored picture made smaller, or without its fogged cells."""

import asyncio
from collections import OrderedDict

from backend.pictures import codec, worker
from backend.store.campaign import pictures
from backend.store.database import Database
from backend.table.campaign import NotFound
from backend.table.views import picture_access
from rules.engine.state.maps import BattleMap

#: The longest side, in pixels.
SIZES = {"small": 256, "medium": 1024, "full": codec.LONGEST_SIDE}
_REMEMBERED = 32

#: When fog lifts, every phone at the table asks for the same thing at once.
_recent: OrderedDict[tuple[str, str, str], asyncio.Future[bytes]] = OrderedDict()


async def rendition(db: Database, picture: str, veil: BattleMap | None, size: str) -> bytes:
    key = (picture, picture_access.version(veil), size)
    made = _recent.pop(key, None)
    if made is None or (made.done() and (made.cancelled() or made.exception())):
        body = pictures.body(db, picture)
        if body is None:
            raise NotFound("picture-unknown")
        if veil is None and size == "full":
            return body
        grid = (veil.width, veil.height, [tuple(cell) for cell in veil.fog]) if veil else (1, 1, [])
        made = asyncio.ensure_future(worker.run(codec.variant, body, *grid, SIZES[size]))
    _recent[key] = made
    if len(_recent) > _REMEMBERED:
        _recent.popitem(last=False)
    return await asyncio.shield(made)
