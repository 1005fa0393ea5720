"""A view as a picture for the chat."""

from typing import Any

from backend.pictures import atlas, battle, chart, worker
from backend.store import pictures
from backend.store.database import Database


async def paint(db: Database, view: dict[str, Any]) -> bytes:
    """A scene's view, `{"atlas": view}` or `{"luck": view}`, as a PNG or a JPEG."""
    if "map" in view:
        background = view["map"].get("background")
        return await worker.run(battle.draw, view, background and pictures.body(db, background["id"]))
    if "atlas" in view:
        return await worker.run(atlas.draw, view["atlas"])
    return await worker.run(chart.draw, view["luck"])
