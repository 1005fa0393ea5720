"""Taking from the stash, from loot and from the fallen; and the GM laying loot out."""

from dataclasses import replace
from typing import Any, Literal

from pydantic import Field

from rules.engine.action import CreatureAction, GmAction
from rules.engine.display.display_hooks import DisplayHooks
from rules.engine.language.counts import ALL, MONEY
from rules.engine.language.phrases import Refusal, Value, joined, say
from rules.engine.play import AnyPlay
from rules.engine.referee.permits import holds
from rules.engine.scene import heaps
from rules.engine.scene.heaps import STASH, Heap, Source
from rules.engine.scene.item_hooks import ItemHooks
from rules.engine.sight import AnySight
from rules.engine.state.items import MOST_MONEY, Item, replaced
from rules.engine.state.world import Creature
from rules.engine.steps.choices import Irrelevant, Option, Stale, Step, Steps, Sure, confirmation, insist
from rules.features.creatures.actions import ask_count, counted_item, listed_items, money_option
from rules.features.gear.market import show_money
from rules.features.gear.transfers import STASH_NAMES, how_many, need_count, need_room

EVERYTHING, CLEAR, LOOT, CELL = "all", "clear", "loot", "cell"


def contents(sight: AnySight, source: Source | Heap[Any]) -> Value:
    money = show_money(sight, source.money) if source.money else ""
    return joined(*(item.counted for item in source.items), money)


def _is_hurried(sight: AnySight, actor: Creature) -> bool:
    return sight.in_fight and not holds(actor, "moment")


class Take(CreatureAction):
    """Take from the party's stash, from loot or from a fallen creature."""

    type: Literal["take"] = "take"
    heap: str = Field(description=f"`{STASH}`, a heap's id or a fallen creature's.")
    item: str = Field(description=f"An item's id, `{MONEY}`, or out of a fight `{EVERYTHING}`.")
    count: int | None = Field(None, ge=1, description="By default one piece, or all the money.")

    label = "action-take"
    icon = "hand"
    commands = ("take",)

    @classmethod
    def ask(cls, sight: AnySight, actor: Creature) -> Steps:
        sources = {source.id: source for source in heaps.heaps(sight, actor) if source.items or source.money}
        if not sources:
            raise Irrelevant("nothing-to-take")
        options = [
            Option(
                s.id,
                s.title,
                contents(sight, s),
                STASH_NAMES if s.id == STASH else (),
                s.refusal,
                creature=sight.find(s.id) and s.id,
            )
            for s in sources.values()
        ]
        source = sources[(yield Step("heap", say("ask-heap"), options, obvious=True))]
        ruleset = sight.ruleset
        options = [
            Option(i.id, i.counted, ruleset.hooks(DisplayHooks).describe_item(i), (i.name,))
            for i in source.items
        ]
        if source.money:
            options.append(replace(money_option(sight), label=show_money(sight, source.money)))
        if len(options) > 1 and not _is_hurried(sight, actor):
            options.append(Option(EVERYTHING, say("take-everything"), names=ALL))
        chosen = yield Step("item", say("ask-item"), options)
        if chosen == MONEY:
            yield how_many(source.money, usual=source.money)
        elif chosen != EVERYTHING:
            yield how_many(next(item.count for item in source.items if item.id == chosen))

    def apply(self, play: AnyPlay, actor: Creature) -> None:
        source = next((s for s in heaps.heaps(play.known(), actor) if s.id == self.heap), None)
        if source is None:
            raise Stale("item-gone")
        items, money = self._wanted(play, actor, source)
        insist(source.refusal)
        need_room(actor, items=len(items), money=money)
        taken = Source(source.id, source.title, [item.shown() for item in items], money)
        play.tell("item-taken", who=actor, heap=source.title, item=contents(play, taken))
        for item in items:
            if _is_hurried(play, actor):
                play.hooks(ItemHooks).pay_for_handling(play, play.fresh(actor), item)
            play.hooks(ItemHooks).pick_up_item(
                play, play.fresh(actor), remove_from(play, source, item).shown()
            )
        remove_money(play, source, money)
        play.change(actor, money=actor.money + money)

    def _wanted(self, play: AnyPlay, actor: Creature, source: Source) -> tuple[list[Item], int]:
        if self.item == EVERYTHING and (source.items or source.money):
            if _is_hurried(play, actor):
                raise Refusal("after-the-fight").waivable("moment")
            return list(source.items), source.money
        if self.item == MONEY and source.money:
            need_count(self.count or source.money, source.money, say("field-money"))
            return [], self.count or source.money
        item = next((item for item in source.items if item.id == self.item), None)
        if item is None:
            raise Stale("item-gone")
        need_count(self.count or 1, item.count, item.name)
        return [item.but(count=self.count or 1)], 0


def remove_money(play: AnyPlay, source: Source, money: int) -> None:
    if body := play.find(source.id):
        play.change(body, money=body.money - money)
    elif heap := play.record(Heap, source.id):
        heaps.put(play, heap.but(money=heap.money - money))


def remove_from(play: AnyPlay, source: Source, wanted: Item) -> Item:
    body = play.find(source.id)
    holder: Any = body or play.record(Heap, source.id)
    item: Item = next(item for item in holder.items if item.id == wanted.id)
    if body:
        # A creature of a saved encounter comes back with the same item ids each time.
        return play.hooks(ItemHooks).remove_item(play, body, item, wanted.count).but(id=play.chance.new_id())
    heaps.put(play, holder.but(items=replaced(holder.items, item.but(count=item.count - wanted.count))))
    return wanted.but(id=play.chance.new_id())


class Loot(GmAction):
    """Lay out an item or money for the party to take, or clear a heap away."""

    type: Literal["loot"] = "loot"
    item: str = Field(description=f"A key of the game's list, any other name, `{MONEY}` or `{CLEAR}`.")
    count: int | None = Field(None, ge=1, le=MOST_MONEY, description="By default one listed bundle.")
    heap: str = Field(LOOT, description=f"`{LOOT}`, `{STASH}`, a heap's id, or `{CELL}` with a `cell`.")
    cell: str | None = None
    sure: Sure = True

    label = "action-loot"
    icon = "gem"
    commands = ("loot",)

    def steps(self, sight: AnySight) -> Steps:
        there = [heap for heap in (*heaps.lying(sight), heaps.stash(sight)) if heap.items or heap.money]
        clear = Option(CLEAR, say("loot-clear"), names=(CLEAR,), refusal=None if there else say("no-heaps"))
        options = [money_option(sight), clear, *listed_items(sight)]
        name = yield Step("item", say("ask-loot"), options, "text", noun="item")
        if name == CLEAR:
            named = {heap.id: Option(heap.id, heap.title, contents(sight, heap)) for heap in there}
            chosen = named[(yield Step("heap", say("ask-clear"), [*named.values()]))]
            yield confirmation(say("ask-sure-clear-heap", heap=chosen.label))
            return
        yield ask_count(sight, name)
        places = [
            Option(LOOT, say("heap-loot")),
            Option(STASH, say("heap-stash"), names=STASH_NAMES),
            *(Option(heap.id, heap.title) for heap in there if heap.cell),
            Option(CELL, say("loot-on-cell")),
        ]
        if (yield Step("heap", say("ask-where"), places, default=LOOT)) == CELL:
            free = [cell.label for cell in sight.map.cells() if sight.map.is_open(cell)]
            yield Step("cell", say("ask-cell"), [Option(label, label) for label in free], "cell")

    def perform(self, play: AnyPlay) -> None:
        heap = self._heap(play)
        heaps.need_room(play, heap.cell)
        with play.secretly(heap.cell in play.map.fog):
            if self.item == CLEAR:
                if not heap.items and not heap.money:
                    raise Stale("item-gone")
                play.discard(heap)
                play.tell("heap-cleared", heap=heap.title)
            elif self.item == MONEY:
                heaps.add(play, heap, money=self.count or 1)
                play.tell("loot-laid", heap=heap.title, item=show_money(play, self.count or 1))
            else:
                item = counted_item(play, self.item, self.count)
                heaps.add(play, heap, item)
                play.tell("loot-laid", heap=heap.title, item=item.counted)

    def _heap(self, play: AnyPlay) -> Heap[Any]:
        if self.cell or self.heap == CELL:
            return heaps.loot(play, play.map.cell(self.cell or ""))
        if self.heap in (LOOT, STASH):
            return heaps.loot(play) if self.heap == LOOT else heaps.stash(play)
        heap = next((heap for heap in heaps.lying(play) if heap.id == self.heap), None)
        if heap is None:
            raise Stale("item-gone")
        return heap
