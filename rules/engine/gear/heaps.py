"""Things that nobody carries: the party's stash, loot, and what the fallen have left."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import reduce
from typing import Any, Generic, Self

from pydantic import SerializeAsAny

from rules.engine.gear import containers
from rules.engine.gear.containers import Container
from rules.engine.gear.item_hooks import ItemHooks
from rules.engine.gear.market import show_money
from rules.engine.language.phrases import Phrase, Refusal, Value, joined, say
from rules.engine.play import AnyPlay
from rules.engine.referee.permits import is_waived, is_waived_now
from rules.engine.sight import AnySight
from rules.engine.state.grid import Cell
from rules.engine.state.items import MOST_ITEMS, MOST_MONEY, AnItem, Item, replaced, with_item
from rules.engine.state.things import Findable
from rules.engine.state.world import Creature
from rules.engine.steps.choices import Stale

STASH = "stash"
#: The most heaps on one map. What falls from a hand by itself is never refused.
MOST_HEAPS = 300


class Heap(Findable, Generic[AnItem]):
    """A stash travels with its group. Loot stays in its scene, on a cell or in no particular place."""

    kind = "heap"
    sharing = "own"
    cell: Cell | None = None
    items: tuple[SerializeAsAny[AnItem], ...] = ()
    money: int = 0

    def once_seen(self) -> Self | None:
        return super().once_seen() if self.items or self.money else None

    @property
    def title(self) -> Value:
        if self.id == STASH:
            return say("heap-stash")
        return say("heap-on-cell", cell=self.cell.label) if self.cell else say("heap-loot")

    def lies_on(self) -> tuple[str, Cell] | None:
        return (self.scene, self.cell) if self.cell else None

    def joined(self, other: Self) -> Self:
        whole = self.but(items=reduce(with_item, other.items, self.items), money=self.money + other.money)
        if self.cell and other.unseen and not self.is_known:
            return whole.replacing_unseen(other)
        return whole.but(unseen=False, last_seen=None)

    @property
    def is_known(self) -> bool:
        return bool(self.items or self.money) and not self.unseen


@dataclass(frozen=True)
class LootSource:
    """Something to take from, as one viewer knows it. A fallen creature's has that creature's id."""

    id: str
    title: Value
    items: Sequence[Item]
    money: int
    cell: Cell | None = None
    #: Why the actor cannot reach it.
    refusal: Phrase | None = None


def stash(sight: AnySight) -> Heap[Any]:
    return sight.record(Heap, STASH) or Heap(id=STASH)


def loot(sight: AnySight, cell: Cell | None = None) -> Heap[Any]:
    """The scene's one heap on that cell, or off the grid. It may be empty."""
    name = f"{sight.scene_id}-{cell.label if cell else 'loot'}"
    return sight.record(Heap, name) or Heap(id=name, scene=sight.scene_id, cell=cell)


def lying(sight: AnySight) -> list[Heap[Any]]:
    """The loot of this scene."""
    found: list[Heap[Any]] = [heap for heap in sight.records(Heap) if heap.scene == sight.scene_id]
    return sorted(found, key=lambda heap: heap.cell or Cell(-1, -1))


def add(play: AnyPlay, heap: Heap[Any] | Container[Any], *items: Item, money: int = 0) -> None:
    """Adds items and money to a heap. A secret item stops being one there."""
    held = heap.items
    for item in items:
        held = with_item(held, item.shown().but(place="packed"))
    if len(held) > MOST_ITEMS or heap.money + money > MOST_MONEY:
        raise Refusal("heap-full", heap=heap.title, items=MOST_ITEMS, money=MOST_MONEY)
    refill(play, heap, held, heap.money + money)


def refill(play: AnyPlay, heap: Heap[Any] | Container[Any], items: tuple[Item, ...], money: int) -> None:
    """Sets the contents. A heap that is out of the party's sight stays for them as they last saw it."""
    filled: Any = heap.but(items=items, money=money)
    if heap.cell and is_behind_backs(play, heap.cell):
        is_new = isinstance(heap, Heap) and not (heap.items or heap.money or heap.unseen)
        put(play, filled.replacing_unseen(None if is_new else heap))
    else:
        put(play, filled.but(unseen=False, last_seen=None))


def is_behind_backs(sight: AnySight, cell: Cell) -> bool:
    """Whether the cell is explored, so that no fog hides what is put there, but is out of sight now."""
    seen = sight.in_sight
    return seen is not None and cell not in seen and cell not in sight.map.fog


def need_room(sight: AnySight, cell: Cell | None) -> None:
    """Refuses a new heap on a map that has too many. Only for what is put down on purpose."""
    cells = {heap.cell for heap in lying(sight)} - {None}
    if cell and cell not in cells and len(cells) >= MOST_HEAPS:
        raise Refusal("too-many-heaps", limit=MOST_HEAPS)


def put(play: AnyPlay, heap: Heap[Any] | Container[Any]) -> None:
    if isinstance(heap, Container) or heap.items or heap.money or heap.last_seen:
        play.keep(heap)
    else:
        play.discard(heap)


def leave(play: AnyPlay, cell: Cell, *items: Item) -> None:
    """Leave on the ground what `ItemHooks.remove_item` has taken off a creature."""
    add(play, loot(play, cell), *items)


def heaps(sight: AnySight, actor: Creature | None = None) -> list[LootSource]:
    """The stash, even when empty, then all else that holds something. Reach is measured from `actor`."""
    if actor is None:
        own = (c for c in (sight.current, *sight.creatures) if c and sight.viewer.controls(c.id))
        actor = next(own, None)

    def source(name: str, title: Value, items: Sequence[Item], money: int, cell: Cell | None) -> LootSource:
        return LootSource(
            name, title, items, money, cell, out_of_reach(sight, actor, cell) if actor else None
        )

    filled = (heap for heap in lying(sight) if heap.items or heap.money)
    found = [source(h.id, h.title, h.items, h.money, h.cell) for h in (stash(sight), *filled)]
    if actor and not sight.viewer.gm:
        # Taking from a heap that nobody sees would tell whether it has changed.
        found = [_if_in_sight(sight, each) for each in found]
    for box in containers.listed(sight):
        if box.opened and (box.items or box.money):
            each = source(box.id, box.title, box.items, box.money, box.cell)
            is_far = actor and not (sight.map.is_beside(actor.cell, box.cell) or is_waived(actor, "range"))
            too_far = say("too-far-to-reach", cell=box.cell.label).waivable("range") if is_far else None
            found.append(replace(each, refusal=each.refusal or too_far))
    for body in sight.derived(_fallen):
        items = [i for i in body.items if not (i.natural or i.lent) and i.id not in sight.unknown_items]
        if items or body.money:
            found.append(source(body.id, body.name, items, body.money, body.cell))
    return found


def _fallen(sight: AnySight) -> list[Creature]:
    return [creature for creature in sight.creatures if _has_fallen(sight, creature)]


def _if_in_sight(sight: AnySight, source: LootSource) -> LootSource:
    if source.refusal or not (source.cell and is_behind_backs(sight, source.cell)):
        return source
    return replace(source, refusal=say("too-far-to-reach", cell=source.cell.label))


def out_of_reach(sight: AnySight, actor: Creature, cell: Cell | None) -> Phrase | None:
    """Why the actor cannot reach a heap, if so. In a fight it must be within a cell, in its own turn."""
    if sight.ruleset.is_out(actor) and not is_waived(actor, "status"):
        return say("cannot-handle", who=actor.name).waivable("status")
    if not sight.in_fight:
        return None
    if cell is None:
        return None if is_waived(actor, "moment") else say("after-the-fight").waivable("moment")
    if sight.fight.current != actor.id or sight.blocking_question:
        return say("own-turn-only").waivable("turn")
    is_near = sight.map.is_beside(actor.cell, cell) or is_waived_now(sight, actor, "range")
    return None if is_near else say("too-far-to-reach", cell=cell.label).waivable("range")


def _has_fallen(sight: AnySight, creature: Creature) -> bool:
    """Whether the creature can be looted. A companion who is only down keeps their things."""
    rule = sight.ruleset.is_dead if creature.side == "party" else sight.ruleset.is_out
    return not creature.hidden and rule(creature)


def contents(sight: AnySight, source: LootSource | Heap[Any] | Container[Any]) -> Value:
    money = show_money(sight, source.money) if source.money else ""
    return joined(*(item.counted for item in source.items), money)


def remove_money(play: AnyPlay, source: LootSource, money: int) -> None:
    if body := play.find(source.id):
        play.change(body, money=body.money - money)
    elif heap := play.record(Heap, source.id) or play.record(Container, source.id):
        if money > heap.money:
            raise Stale("item-gone")
        refill(play, heap, heap.items, heap.money - money)


def remove_from(play: AnyPlay, source: LootSource, wanted: Item) -> Item:
    """Take `wanted.count` pieces out of the source, as a new stack."""
    body = play.find(source.id)
    holder: Any = body or play.record(Heap, source.id) or play.record(Container, source.id)
    item: Item | None = next((item for item in holder.items if item.id == wanted.id), None)
    if item is None or item.count < wanted.count:
        # In the group chat the GM chooses from the heap as the party remembers it.
        raise Stale("item-gone")
    if body:
        # A creature of a saved encounter comes back with the same item ids each time.
        return play.hooks(ItemHooks).remove_item(play, body, item, wanted.count).but(id=play.chance.new_id())
    refill(play, holder, replaced(holder.items, item.but(count=item.count - wanted.count)), holder.money)
    return wanted.but(id=play.chance.new_id())
