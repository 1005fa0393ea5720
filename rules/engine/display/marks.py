"""What the battle map shows on its cells besides terrain and creatures."""

from rules.engine.display.display_hooks import DisplayHooks
from rules.engine.display.sheet import Mark
from rules.engine.display.things import MarkedThing
from rules.engine.gear.heaps import lying
from rules.engine.language.phrases import joined, say
from rules.engine.sight import AnySight
from rules.engine.state.areas import NOWHERE
from rules.engine.state.things import standing


def known_marks(sight: AnySight) -> list[Mark]:
    """The game's marks, the things, heaps and lamps, but for those that fog hides from this viewer."""
    marks = list(sight.hooks(DisplayHooks).marks(sight))
    marks += [thing.mark(sight) for thing in standing(sorted(sight.records(MarkedThing), key=lambda t: t.id))]
    for heap in lying(sight):
        if heap.cell and (heap.items or heap.money):
            label = joined(*(item.counted for item in heap.items)) if heap.items else heap.title
            marks.append(Mark(heap.cell, "item", label))
    marks += [Mark(lamp.cell, "lamp", say("lamp-mark")) for lamp in sight.map.lamps]
    unseen = NOWHERE if sight.viewer.knows_secrets else sight.map.fog
    return [mark for mark in marks if mark.cell not in unseen]
