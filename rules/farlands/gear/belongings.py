"""The step that asks for one of a creature's items, and checks on what it carries."""

from collections.abc import Callable, Iterable
from functools import partial

from rules.engine.action import Action
from rules.engine.language.phrases import Refusal, say
from rules.engine.referee.permits import is_waived
from rules.engine.steps.choices import Asking, Irrelevant, Option, Step, Tried
from rules.engine.steps.prompts import Hint, tried
from rules.farlands.gear import hands
from rules.farlands.gear.items import Gear
from rules.farlands.state import Fighter


def which_item(items: Iterable[Gear], hint: Callable[[Gear], Hint] | None = None) -> Step:
    by_id = {item.id: item for item in items}
    if not by_id:
        raise Irrelevant("farlands-item-unknown")

    def option(item_id: str) -> Option:
        item = by_id[item_id]
        plain = Option(item.id, item.counted, names=(item.name,))
        return tried(plain, partial(hint, item)) if hint else plain

    return Step("item", say("ask-item"), Tried(by_id, option))


def ask_item(
    action: Action, owner: Fighter, items: Iterable[Gear], hint: Callable[[Gear], Hint]
) -> Asking[Gear]:
    """A request may name any of the owner's items, and gets no hint. The caller then checks the item."""
    named = getattr(action, "item", None)
    return owned(owner, (yield which_item([owned(owner, named)]) if named else which_item(items, hint)))


def owned(fighter: Fighter, item_id: str) -> Gear:
    item = fighter.item(item_id)
    if item is None:
        raise Refusal("farlands-item-unknown")
    return item


def need_slot(fighter: Fighter, freed: int = 0) -> None:
    if hands.free_slots(fighter) + freed < 1 and not is_waived(fighter, "load"):
        raise Refusal("farlands-no-free-slot", slots=fighter.slots).waivable("load")


def need_packable(fighter: Fighter, item: Gear) -> None:
    if item.unwieldy and item.place == "held" and not is_waived(fighter, "load"):
        raise Refusal("farlands-too-long-to-pack", item=item.name).waivable("load")


def within_reach(fighter: Fighter, item_id: str) -> Gear:
    item = owned(fighter, item_id)
    if item.place == "packed" and not is_waived(fighter, "moment"):
        raise Refusal("farlands-item-packed", item=item.name).waivable("moment")
    return item
