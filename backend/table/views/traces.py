"""What the grid shows of a change: the paths that tokens walked, and what befell them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from backend.view_types.scene import TraceView
from content.wording import Reader
from rules.engine.display.display_hooks import DisplayHooks
from rules.engine.play import Event, Footstep
from rules.engine.sight import AnySight
from rules.engine.state.grid import Cell
from rules.engine.state.world import Creature


def walks(before: AnySight, after: AnySight, footsteps: Iterable[Footstep]) -> Iterator[TraceView]:
    """The last stretch of each path, from where the viewer could follow it without a break."""
    if (before.scene_id, before.map.id) != (after.scene_id, after.map.id):
        return
    steps = defaultdict(list)
    for step in footsteps:
        steps[step.creature].append(step)
    for walker in after.creatures if steps else ():
        path = [walker.cell]
        for step in reversed(steps[walker.id]):
            if step.cell != path[-1] or not _is_followed(before, after, walker, step):
                break
            path.append(step.origin)
        if len(set(path)) > 1:
            yield {"creature": walker.id, "path": [cell.label for cell in reversed(path)]}


def _is_followed(before: AnySight, after: AnySight, walker: Creature, step: Footstep) -> bool:
    if after.viewer.knows_secrets:
        return True
    if step.is_secret:
        return False
    if walker.side == "party":
        return step.origin not in after.map.fog
    return _sees(before, step.origin) and _sees(after, step.origin)


def _sees(sight: AnySight, cell: Cell) -> bool:
    return cell not in sight.map.fog and (sight.in_sight is None or cell in sight.in_sight)


def floaters(sight: AnySight, events: Sequence[Event], read: Reader) -> Iterator[TraceView]:
    """Made from the events that the reader hears, so that the grid tells no more than the log."""
    display = sight.hooks(DisplayHooks)
    for event in read.heard(events):
        if event.scene in ("", sight.scene_id) and (floater := display.floater(event.phrase)):
            named = (creature for creature in sight.creatures if creature.name == floater.who)
            if creature := next(named, None):
                yield {"creature": creature.id, "text": read(floater.text), "look": floater.look}
