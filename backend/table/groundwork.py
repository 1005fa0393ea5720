"""What the commit of a large change needs and no transaction does. It is worked out first, as long work."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import NamedTuple, TypeAlias

from backend.store.campaign import campaigns
from backend.store.campaign.campaigns import Written
from backend.store.campaign.images import Image, Images
from backend.store.database import Database
from backend.table import long_work, views
from backend.table.campaign import PARTY, Campaign
from backend.table.history import sheet_history
from backend.table.members import split_party
from rules.engine.scene.saved_maps import SavedMap
from rules.engine.state.frozen import Frozen
from rules.engine.state.world import Creature
from rules.features.homebrew.entries import HomebrewEntry

#: Entities by their keys, with None for one that does not exist.
Entities: TypeAlias = Mapping[str, Frozen | None]
#: Writing and drawing this many on the loop is quicker than running the request again.
FEW_CREATURES = 16


class Groundwork(NamedTuple):
    """By the entities' keys. The commit works out whatever is missing here."""

    rows: Mapping[str, Written] = {}
    images: Mapping[str, Image] = {}


def lay(db: Database, before: Campaign, after: Campaign, old: Entities, new: Entities) -> Groundwork:
    """Also gives `after` its sights and scenes. Does nothing for a small change."""
    if before.damaged or not long_work.can_wait() or not _is_large(before, after, old, new):
        return Groundwork()

    def read_stored() -> dict[str, Callable[[], Image]]:
        images, bodies = Images(db.run, before.id), ((key, campaigns.body(db, before.id, key)) for key in old)
        return {key: images.maker(key, body) for key, body in bodies if body}

    makers = long_work.kept(("stored", before.stamp), before.world, read_stored)

    def work_out() -> tuple[Campaign, Groundwork]:
        _draw(before, after)
        rows = {key: campaigns.written(entity) for key, entity in new.items() if entity is not None}
        return after, Groundwork(rows, {key: make() for key, make in makers.items()})

    drawn, done = long_work.result_of(("groundwork", before.stamp), before.world, work_out)
    # A change to the table is made anew each time that its request is run, and may come out otherwise.
    if (drawn.row, drawn.world) != (after.row, after.world):
        return Groundwork()
    after.inherit(drawn)
    return done


def _is_large(before: Campaign, after: Campaign, old: Entities, new: Entities) -> bool:
    # A change of homebrew builds the game anew, and with it every creature's view.
    is_homebrew = any(isinstance(entity, HomebrewEntry) for entity in (*old.values(), *new.values()))
    if is_homebrew or (new and after.is_crowded):
        return True
    return _creatures(before, after, old, new) > FEW_CREATURES


def _creatures(before: Campaign, after: Campaign, old: Entities, new: Entities) -> int:
    """How many are stored anew, or are shown otherwise because a fight has begun or ended."""
    count = sum(max(_held_in(old[key]), _held_in(entity)) for key, entity in new.items())
    was, now = ({name for name, s in each.world.scenes.items() if s.fight} for each in (before, after))
    return count if was == now else max(count, len(after.world.creatures))


def _held_in(entity: Frozen | None) -> int:
    return len(entity.creatures) if isinstance(entity, SavedMap) else isinstance(entity, Creature)


def _draw(before: Campaign, after: Campaign) -> None:
    # A view that fails does so again where it is asked for.
    with suppress(Exception):
        for viewer in (PARTY, *map(after.viewer, after.members)):
            views.scene(after, viewer, after.row.language)
            sight = after.sight(viewer)
            for scene in sight.own_scenes if viewer != PARTY else ():
                split_party.waiting_pages(after, sight.turned_to(scene))
        for member in after.members.values():
            for name in after.viewer(member.user_id).creatures & before.world.creatures.keys():
                sheet_history.between(before, after, member, name)
