"""What a creature owns and has room for, and new items by their names."""

from collections.abc import Mapping
from typing import TypeVar

from rules.engine.gear.market import show_money
from rules.engine.language.names import clean_name, exactly
from rules.engine.language.phrases import Refusal, Text, Value
from rules.engine.play import AnyPlay
from rules.engine.sight import AnySight
from rules.engine.state.items import LONGEST_STACK, MOST_ITEMS, MOST_MONEY, Item, replaced, with_item
from rules.engine.state.world import Creature

Listed = TypeVar("Listed", Item, Creature)


def need_count(count: int, most: int, what: Value) -> None:
    if count > most:
        raise Refusal("not-so-many", what=what, most=most).waivable("supply")


def need_room(creature: Creature, *, items: int = 0, money: int = 0) -> None:
    if items and len(creature.items) + items > MOST_ITEMS:
        raise Refusal("too-many-items", who=creature.name, limit=MOST_ITEMS)
    if creature.money + money > MOST_MONEY:
        raise Refusal("too-much-money", who=creature.name, limit=MOST_MONEY)


def belongings(sight: AnySight, actor: Creature) -> list[Item]:
    """The actor's items that the viewer knows of. The party sees only what an enemy holds."""
    open_handed = actor.side == "party" or sight.viewer.is_privy_to(actor.id)
    known = (item for item in actor.items if item.id not in sight.unknown_items)
    return [item for item in known if not item.natural and (open_handed or item.place == "held")]


def make_own(play: AnyPlay, hero: Creature) -> None:
    """An approved character's starting gear becomes like any other, and joins the stacks of its like."""
    items = play.fresh(hero).items
    for item in items:
        if item.lent:
            own, others = item.but(lent=False), replaced(items, item.but(count=0))
            stacked = with_item(others, own)
            items = stacked if len(stacked) == len(others) else replaced(items, own)
    play.change(hero, items=items)


def give_purse(play: AnyPlay, hero: Creature, money: int) -> None:
    """An approved character's starting money, as far as there is room for it."""
    hero = play.fresh(hero)
    if given := min(money, MOST_MONEY - hero.money):
        play.change(hero, money=hero.money + given)
        play.tell("item-given", who=hero, item=show_money(play, given))


def look_up(name: str, entries: Mapping[str, Listed]) -> Listed | None:
    """The entry of one of the game's lists that has this key or name."""
    # Only `keys()` leaves out the deleted and the secret entries.
    if name in entries.keys():  # noqa: SIM118
        return entries[name]
    return next(iter(exactly(name, [(e, (key, e.name.ru, e.name.en)) for key, e in entries.items()])), None)


def item_named(sight: AnySight, typed: str) -> Item:
    """The item of the game's list, or else a plain item with that name."""
    name = clean_name(typed)
    return look_up(name, sight.ruleset.items) or sight.ruleset.item_type(name=Text.of(name))


def counted_item(play: AnyPlay, name: str, count: int | None) -> Item:
    """A new stack: with no count, one piece or one listed bundle."""
    item = item_named(play, name)
    if count is not None and not 1 <= count <= LONGEST_STACK:
        raise Refusal("number-outside", field=item.name, least=1, most=LONGEST_STACK)
    return item.but(id=play.chance.new_id(), count=count or item.count)
