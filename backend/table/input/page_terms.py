"""Stamps on a page. Each is `STAMP:CREATURE:KEY`, so that the page can be drawn again to check it."""

from collections.abc import Sequence
from dataclasses import replace

from backend.table.input.stamps import SEEN, fits, has_values, stamp
from content.wording import Reader
from rules.engine.display import router
from rules.engine.display.pages import Block, BlockPart, Button, FormField, Page, Row
from rules.engine.language.phrases import Value, joined
from rules.engine.memo import Memo
from rules.engine.sight import AnySight
from rules.engine.state.world import Creature
from rules.engine.steps.offers import Progress

#: The field of a draft that holds the stamp of the page's button that started it.
FIELD = f"{SEEN}page"


def stamped(page: Page, creature: Creature | None, key: str, read: Reader) -> Page:
    """The page with a stamp on each long text and each button that shows terms."""
    place = f"{creature.id if creature else ''}:{key}"

    def with_stamp(button: Button, row: Row | None) -> Button:
        if button.refusal or not (shown := _terms(button, row)):
            return button
        return replace(button, draft={**button.draft, FIELD: f"{stamp(shown, read)}:{place}"})

    def part(each: BlockPart) -> BlockPart:
        if isinstance(each, FormField) and each.long:
            return replace(each, seen=f"{stamp(each.value, read)}:{place}")
        if isinstance(each, Row) and each.buttons:
            return replace(each, buttons=[with_stamp(button, each) for button in each.buttons])
        return each

    def block(each: Block) -> Block:
        buttons = [with_stamp(button, None) for button in each.buttons]
        return replace(each, parts=[*map(part, each.parts)], buttons=buttons)

    return replace(page, blocks=[*map(block, page.blocks)])


def changed(sight: AnySight, progress: Progress, read: Reader) -> tuple[str, Value] | None:
    """If the button that started the draft now shows other terms: the stamp that would fit, and the terms."""
    seen, _, place = str(progress.draft.get(FIELD, "")).partition(":")
    if not place:
        return None
    offered: list[tuple[Button, Row | None]] = []
    for block in blocks_at(sight, place):
        offered += [(button, None) for button in block.buttons]
        offered += [(button, row) for row in block.parts if isinstance(row, Row) for button in row.buttons]
    draft = {"type": progress.action_type.type_name(), **progress.draft}
    origins = [(button, row) for button, row in offered if button.draft.items() <= draft.items()]
    if not origins or any(fits(seen, _terms(*origin), read) for origin in origins):
        return None
    button, row = max(origins, key=lambda origin: len(origin[0].draft))
    shown = _terms(button, row)
    return f"{stamp(shown, read)}:{place}", joined(row.title if row else "", shown, separator=" · ")


def blocks_at(sight: AnySight, place: str) -> Sequence[Block]:
    """The page that a stamp's `CREATURE:KEY` names, as it is now. Each step of a draft asks again."""
    last = sight.once(blocks_at, lambda: Memo[Sequence[Block]](1))
    return last.get(place, None, lambda: _blocks_at(sight, place))


def _blocks_at(sight: AnySight, place: str) -> Sequence[Block]:
    creature_id, _, key = place.partition(":")
    creature = sight.find(creature_id) if sight.viewer.controls(creature_id) else None
    found = router.page(sight, creature, key)
    return found.blocks if found else ()


def _terms(button: Button, row: Row | None) -> Value:
    if button.terms is not None:
        return button.terms
    parts = [button.label if has_values(button.label) else "", button.hint]
    if row:
        parts += [row.value, row.note]
    return joined(*filter(None, parts), separator=" · ") if any(parts) else ""
