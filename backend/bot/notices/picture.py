"""A view or an upload as a picture for the chat."""

from typing import Any

from backend.pictures import atlas, battle, chart, padding, worker
from backend.store.campaign import pictures
from backend.store.database import Database
from rules.engine.state.pictures import size_of


async def paint(db: Database, view: dict[str, Any]) -> bytes:
    """A scene's view, `{"atlas": view}` or `{"luck": view}`, as a PNG or a JPEG."""
    if "map" in view:
        background = view["map"].get("background")
        return await worker.run(battle.draw, view, background and pictures.body(db, background["id"]))
    if "atlas" in view:
        return await worker.run(atlas.draw, view["atlas"])
    return await worker.run(chart.draw, view["luck"])


async def uploaded(db: Database, picture_id: str) -> bytes:
    body, sides = pictures.body(db, picture_id) or b"", size_of(picture_id)
    if body and max(sides) > padding.MOST_RATIO * min(sides):
        return await worker.run(padding.padded, body)
    return body
