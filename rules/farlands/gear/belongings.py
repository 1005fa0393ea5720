"""The step that asks for one of a creature's items, and checks on what it carries."""

from collections.abc import Callable, Iterable
from functools import partial

from rules.engine.language.phrases import Refusal, say
from rules.engine.referee.permits import holds
from rules.engine.steps.choices import Irrelevant, Option, Step
from rules.engine.steps.prompts import Hint, tried
from rules.farlands.gear import hands
from rules.farlands.gear.items import Gear
from rules.farlands.state import Fighter


def which_item(items: Iterable[Gear], hint: Callable[[Gear], Hint]) -> Step:
    options = [tried(Option(i.id, i.counted, names=(i.name,)), partial(hint, i)) for i in items]
    if not options:
        raise Irrelevant("farlands-item-unknown")
    return Step("item", say("ask-item"), options)


def owned(fighter: Fighter, item_id: str) -> Gear:
    item = fighter.item(item_id)
    if item is None:
        raise Refusal("farlands-item-unknown")
    return item


def need_slot(fighter: Fighter, freed: int = 0) -> None:
    if hands.free_slots(fighter) + freed < 1 and not holds(fighter, "load"):
        raise Refusal("farlands-no-free-slot", slots=fighter.slots).waivable("load")


def within_reach(fighter: Fighter, item_id: str) -> Gear:
    item = owned(fighter, item_id)
    if item.place == "packed" and not holds(fighter, "moment"):
        raise Refusal("farlands-item-packed", item=item.name).waivable("moment")
    return item
