"""What the battle map shows on its cells besides terrain and creatures."""

from rules.engine.display.display_hooks import DisplayHooks
from rules.engine.display.sheet import Mark
from rules.engine.gear.heaps import lying
from rules.engine.language.phrases import joined
from rules.engine.sight import AnySight


def known_marks(sight: AnySight) -> list[Mark]:
    """The game's marks and the heaps, without those under fog that this viewer cannot see through."""
    marks = list(sight.hooks(DisplayHooks).marks(sight))
    for heap in lying(sight):
        if heap.cell:
            label = joined(*(item.counted for item in heap.items)) if heap.items else heap.title
            marks.append(Mark(heap.cell, "item", label))
    unseen = frozenset() if sight.viewer.knows_secrets else sight.map.fog
    return [mark for mark in marks if mark.cell not in unseen]
