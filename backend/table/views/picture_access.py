"""Who may see a picture now, and how much of it."""

import hashlib
from collections.abc import Iterable

from backend.store.campaign import log, pictures
from backend.store.database import Database
from backend.table.campaign import Campaign, NotFound
from rules.engine.language.phrases import Refusal
from rules.engine.sight import Viewer
from rules.engine.state.grid import write_cells
from rules.engine.state.maps import BattleMap

WHOLE = "whole"


def veil(db: Database, campaign: Campaign, user_id: int, picture: str) -> BattleMap | None:
    """The map whose fog must be blanked for this member, or None if they may see it all. Or a refusal."""
    uploader, viewer = pictures.uploader(db, campaign.id, picture), campaign.viewer(user_id)
    if uploader is not None:
        sight = campaign.sight(viewer)
        portraits = (creature.portrait for creature in sight.world.creatures.values())
        if (
            viewer.gm
            or uploader == user_id
            or picture in portraits
            or any(picture in record.shown_pictures for record in sight.world.records.values())
            or log.shows_picture(db, campaign.id, picture, viewer.creatures)
        ):
            return None
        if picture == sight.map.picture:
            return sight.map if sight.map.fog else None
    raise NotFound("picture-unknown")


def claim(db: Database, campaign: Campaign, user_id: int, named: Iterable[str]) -> None:
    """An action may use only what its sender sees whole: as a portrait, a fogged map would show to all."""
    for picture in named:
        try:
            fogged = veil(db, campaign, user_id, picture)
        except NotFound:
            raise Refusal("picture-unknown") from None
        if fogged:
            raise Refusal("picture-unknown")
        pictures.mark_used(db, picture)


def version(ground: BattleMap | None) -> str:
    if ground is None or not ground.fog:
        return WHOLE
    shape = f"{ground.width} {ground.height} {write_cells(ground.fog)}"
    return hashlib.blake2s(shape.encode(), digest_size=6).hexdigest()


def background(campaign: Campaign, viewer: Viewer) -> dict[str, str] | None:
    """The map's picture. Its version changes whenever this viewer must fetch it again."""
    ground = campaign.sight(viewer).map
    if not ground.picture:
        return None
    return {"id": ground.picture, "version": version(None if viewer.knows_secrets else ground)}
