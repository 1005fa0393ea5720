"""What the commit of a large change needs and no transaction does. It is worked out first, as long work."""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from typing import NamedTuple, TypeAlias

from backend.store.campaign import campaigns
from backend.store.campaign.campaigns import Written
from backend.table import long_work, views
from backend.table.campaign import PARTY, Campaign
from backend.table.members import split_party
from rules.engine.scene.saved_maps import SavedMap
from rules.engine.state.frozen import Frozen
from rules.engine.state.world import Creature

#: Entities by their keys, with None for one that does not exist.
Entities: TypeAlias = Mapping[str, Frozen | None]
#: Writing and drawing this many on the loop is quicker than running the request again.
FEW_CREATURES = 16


class _Groundwork(NamedTuple):
    after: Campaign
    new: Entities
    rows: dict[str, Written]


def lay(before: Campaign, after: Campaign, old: Entities, new: Entities) -> dict[str, Written]:
    """Gives `after` its sights and scenes, and returns the rows of `new`. Does nothing for a small change."""
    if not long_work.can_wait() or _creatures(before, after, old, new) <= FEW_CREATURES:
        return {}
    done = long_work.result_of(("groundwork", before.stamp), before.world, partial(_work_out, after, new))
    # A change to the table is made anew each time that its request is run, and may come out otherwise.
    if (done.after.row, done.after.world) == (after.row, after.world):
        after.inherit(done.after)
    return {key: row for key, row in done.rows.items() if done.new[key] == new.get(key)}


def _creatures(before: Campaign, after: Campaign, old: Entities, new: Entities) -> int:
    """How many are stored anew, or are shown otherwise because a fight has begun or ended."""
    count = sum(max(_held_in(old[key]), _held_in(entity)) for key, entity in new.items())
    was, now = ({name for name, s in each.world.scenes.items() if s.fight} for each in (before, after))
    return count if was == now else max(count, len(after.world.creatures))


def _held_in(entity: Frozen | None) -> int:
    return len(entity.creatures) if isinstance(entity, SavedMap) else isinstance(entity, Creature)


def _work_out(after: Campaign, new: Entities) -> _Groundwork:
    # A view that fails does so again where it is asked for.
    with suppress(Exception):
        for viewer in (PARTY, *map(after.viewer, after.members)):
            views.scene(after, viewer, after.row.language)
            sight = after.sight(viewer)
            for scene in sight.own_scenes if viewer != PARTY else ():
                split_party.waiting_pages(after, sight.turned_to(scene))
    return _Groundwork(after, new, {key: campaigns.written(e) for key, e in new.items() if e is not None})
