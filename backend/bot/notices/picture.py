"""A view or an upload as a picture for the chat."""

from collections.abc import Mapping
from typing import Any, cast

from backend.pictures import atlas, battle, chart, codec
from backend.store.campaign import pictures
from backend.store.database import Database
from backend.view_types.scene import SceneView
from backend.worker import PICTURES
from rules.engine.state.pictures import size_of


async def paint(db: Database, view: Mapping[str, Any]) -> bytes:
    """A scene's view, `{"atlas": view}` or `{"luck": view}`, as a PNG or a JPEG."""
    if "map" in view:
        scene = cast(SceneView, view)
        background = scene["map"]["background"]
        return await PICTURES.run(
            battle.draw, scene, pictures.body(db, background["id"]) if background else None
        )
    if "atlas" in view:
        return await PICTURES.run(atlas.draw, view["atlas"])
    return await PICTURES.run(chart.draw, view["luck"])


async def uploaded(db: Database, picture_id: str) -> bytes:
    body, sides = pictures.body(db, picture_id) or b"", size_of(picture_id)
    if body and max(sides) > codec.MOST_RATIO * min(sides):
        return await PICTURES.run(codec.padded, body)
    return body
