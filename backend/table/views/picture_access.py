"""Who may see a picture now, and how much of it."""

from collections.abc import Iterable

from backend.pictures import copies
from backend.store.campaign import log, pictures
from backend.store.database import Database
from backend.table.campaign import Campaign, NotFound
from backend.view_types.scene import BackgroundView
from rules.engine.action import Action
from rules.engine.language.phrases import Refusal
from rules.engine.sight import AnySight
from rules.engine.state.attachments import is_clip
from rules.engine.state.maps import BattleMap
from rules.features.story.attached import Writing


def fogged_map(db: Database, campaign: Campaign, user_id: int, picture: str) -> BattleMap | None:
    """The map whose fog hides part of the picture from this member, or None if they may see all of it.

    Raises `NotFound` if they may see none of it.
    """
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


def uploads_of(action: Action) -> list[str]:
    """The pictures and clips that an action names."""
    attachments = action.attachments if isinstance(action, Writing) else ()
    named = [*action.picture_ids, *(each.thumbnail for each in attachments if each.thumbnail)]
    if any(map(is_clip, named)):
        raise Refusal("picture-unknown")
    return named + [each.clip for each in attachments if each.clip]


def claim(db: Database, campaign: Campaign, user_id: int, named: Iterable[str]) -> None:
    """Mark an action's pictures as used. Its sender must see each whole, or a portrait could unfog a map."""
    for picture in named:
        try:
            fogged = fogged_map(db, campaign, user_id, picture)
        except NotFound:
            raise Refusal("picture-unknown") from None
        if fogged:
            raise Refusal("picture-unknown")
        pictures.mark_used(db, picture)


def background(sight: AnySight) -> BackgroundView | None:
    if not sight.map.picture:
        return None
    version = copies.version(None if sight.viewer.knows_secrets else sight.map)
    # The app leaves a picture in place until its version changes.
    if sight.map.fit:
        version += "-" + "-".join(map(str, sight.map.fit))
    return {"id": sight.map.picture, "version": version, "box": list(sight.map.picture_box)}
