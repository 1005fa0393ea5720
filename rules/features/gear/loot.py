"""The GM gives things or lays them out, and characters take from loot, the stash and the fallen."""

from dataclasses import replace
from functools import partial
from typing import Any

from pydantic import Field

from rules.engine.action import CreatureAction, GmAction, Steps
from rules.engine.display.display_hooks import DisplayHooks
from rules.engine.gear import containers, heaps
from rules.engine.gear.belongings import counted_item, item_named, need_room
from rules.engine.gear.heaps import STASH, Heap, LootSource, contents
from rules.engine.gear.item_hooks import ItemHooks
from rules.engine.gear.market import show_money
from rules.engine.language.counts import ALL, MONEY
from rules.engine.language.phrases import Value, say
from rules.engine.places import Ranks
from rules.engine.play import AnyPlay
from rules.engine.referee.permits import is_waived
from rules.engine.sight import AnySight
from rules.engine.state.items import MOST_MONEY, Item, with_item
from rules.engine.state.world import Creature
from rules.engine.steps.choices import Asking, Irrelevant, Option, Stale, Step, Sure, confirmation
from rules.engine.steps.item_prompts import ask_how_many, listed_items, money_option
from rules.engine.steps.prompts import ask_cell, which_creature
from rules.features.gear.transfers import STASH_NAMES

EVERYTHING, CLEAR, LOOT, CELL = "all", "clear", "loot", "cell"


def _is_hurried(sight: AnySight, actor: Creature) -> bool:
    return sight.in_fight and not is_waived(actor, "moment")


def _source_option(sight: AnySight, source: LootSource) -> Option:
    names = STASH_NAMES if source.id == STASH else ()
    body = source.id if sight.find(source.id) else None
    return Option(source.id, source.title, contents(sight, source), names, source.refusal, creature=body)


class Take(CreatureAction, type="take"):
    """Take from the party's stash, from loot or from a fallen creature."""

    heap: str = Field(description=f"`{STASH}`, a heap's id or a fallen creature's.")
    item: str = Field(description=f"An item's id, `{MONEY}`, or out of a fight `{EVERYTHING}`.")
    count: int | None = Field(None, ge=1, description="By default one piece, or all the money.")

    icon = "hand"
    commands = ("take",)
    shortcut = "button"

    def ask(self, sight: AnySight, actor: Creature) -> Steps:
        sources = {source.id: source for source in heaps.heaps(sight, actor) if source.items or source.money}
        if not sources and not self.is_request:
            raise Irrelevant("nothing-to-take")
        options = [_source_option(sight, source) for source in sources.values()]
        gone = Stale("item-gone")
        source = sources[(yield Step("heap", say("ask-heap"), options, obvious=True, if_unlisted=gone))]
        chosen = yield Step("item", say("ask-item"), self._contents(sight, actor, source), if_unlisted=gone)
        items, money = list(source.items), source.money
        if chosen == MONEY:
            items, money = [], (yield from ask_how_many(money, say("field-money"), usual=money))
        elif chosen != EVERYTHING:
            item = next(item for item in items if item.id == chosen)
            items, money = [item.but(count=(yield from ask_how_many(item.count, item.name)))], 0
        need_room(actor, items=len(items), money=money)

        def change(play: AnyPlay) -> None:
            hooks = play.hooks(ItemHooks)
            taken = replace(source, items=[item.shown() for item in items], money=money)
            play.tell("item-taken", who=actor, heap=source.title, item=contents(play, taken))
            for item in items:
                if _is_hurried(play, actor):
                    hooks.pay_for_handling(play, play.fresh(actor), item)
                hooks.pick_up_item(play, play.fresh(actor), heaps.remove_from(play, source, item).shown())
            heaps.remove_money(play, source, money)
            play.change(actor, money=actor.money + money)

        return change

    def _contents(self, sight: AnySight, actor: Creature, source: LootSource) -> list[Option]:
        describe = sight.hooks(DisplayHooks).describe_item
        options = [
            Option(i.id, i.counted, "" if self.is_request else describe(i), (i.name,)) for i in source.items
        ]
        if source.money:
            options.append(replace(money_option(sight), label=show_money(sight, source.money)))
        everything = Option(EVERYTHING, say("take-everything"), names=ALL)
        if _is_hurried(sight, actor):
            if self.is_request:
                options.append(replace(everything, refusal=say("after-the-fight").waivable("moment")))
        elif len(options) > 1 or self.is_request:
            options.append(everything)
        return options


def _how_much(sight: AnySight, name: str) -> Step:
    """Asks how much money, or how many of a new item, the GM hands out."""
    if name == MONEY:
        return Step("count", say("ask-count"), [Option(n, n) for n in (5, 10, 25, 50, 100)], "number")
    usual = item_named(sight, name).count
    counts = [Option(usual * n, usual * n) for n in (1, 2, 3, 5)]
    return Step("count", say("ask-count"), counts, "number", usual)


def _goods(play: AnyPlay, name: str, count: int | None) -> tuple[list[Item], int, Value]:
    """The item or the money that the GM hands out, and its wording. No count means one coin or bundle."""
    if name == MONEY:
        return [], count or 1, show_money(play, count or 1)
    item = counted_item(play, name, count)
    return [item], 0, item.counted


class Loot(GmAction, type="loot"):
    """Lay out an item or money for the party to take, or clear a heap away."""

    item: str = Field(description=f"A key of the game's list, any other name, `{MONEY}` or `{CLEAR}`.")
    count: int | None = Field(None, ge=1, le=MOST_MONEY, description="By default one listed bundle.")
    heap: str = Field(LOOT, description=f"`{LOOT}`, `{STASH}`, a heap's id, or `{CELL}` with a `cell`.")
    cell: str | None = None
    sure: Sure = True

    icon = "gem"
    shelf = "things"
    moments = ("fight", "exploring", "preparing")
    commands = ("loot",)
    quantities = ("count",)
    shortcut = "button"
    preparation = "always"

    def steps(self, sight: AnySight) -> Steps:
        there = [heap for heap in (*heaps.lying(sight), heaps.stash(sight)) if heap.items or heap.money]
        clear = Option(CLEAR, say("loot-clear"), names=(CLEAR,), refusal=None if there else say("no-heaps"))
        options = [] if self.is_request else listed_items(sight, money_option(sight), clear)
        name = yield Step("item", say("ask-loot"), options, "text", noun="item")
        if name == CLEAR:
            options = [Option(heap.id, heap.title, contents(sight, heap)) for heap in there]
            heap = yield from self._ask_heap(sight, Step("heap", say("ask-clear"), options))
            yield confirmation(say("ask-sure-clear-heap", heap=heap.title))
            return partial(_clear, heap)
        count = self.count if self.is_request else (yield _how_much(sight, name))
        places = [
            Option(LOOT, say("heap-loot")),
            Option(STASH, say("heap-stash"), names=STASH_NAMES),
            *(Option(heap.id, heap.title) for heap in there if heap.cell),
            Option(CELL, say("loot-on-cell")),
        ]
        heap = yield from self._ask_heap(sight, Step("heap", say("ask-where"), places, default=LOOT))
        return partial(_lay_out, heap, name, count)

    def _ask_heap(self, sight: AnySight, step: Step) -> Asking[Heap[Any]]:
        """A request may name a heap in ways that have no button, or by its cell alone."""
        name = yield replace(step, accepts="text") if self.is_request else step
        if name == CELL or self.cell:
            cell = yield from ask_cell(sight, say("ask-cell"), set(), is_request=bool(self.cell))
            return heaps.loot(sight, cell)
        named = {LOOT: heaps.loot(sight), STASH: heaps.stash(sight)} | {h.id: h for h in heaps.lying(sight)}
        if name not in named:
            raise Stale("item-gone")
        return named[name]


def _fresh(play: AnyPlay, heap: Heap[Any]) -> Heap[Any]:
    """The steps take a heap under fog for an empty one if the GM acts in the group chat."""
    return play.record(Heap, heap.id) or heap


def _clear(heap: Heap[Any], play: AnyPlay) -> None:
    heap = _fresh(play, heap)
    if not heap.items and not heap.money:
        raise Stale("item-gone")
    heaps.refill(play, heap, (), 0)
    with play.secretly(heap.cell in play.map.fog or heap.unseen or _fresh(play, heap).unseen):
        play.tell("heap-cleared", heap=heap.title)


def _lay_out(heap: Heap[Any], name: str, count: int | None, play: AnyPlay) -> None:
    """What is laid on a container's cell goes into it."""
    container = containers.on(play, heap.cell)
    if not container:
        heaps.need_room(play, heap.cell)
    holder = container or _fresh(play, heap)
    items, money, what = _goods(play, name, count)
    heaps.add(play, holder, *items, money=money)
    container = containers.on(play, heap.cell)
    is_shut_away = (container.unseen or not container.opened) if container else _fresh(play, heap).unseen
    with play.secretly(heap.cell in play.map.fog or is_shut_away):
        play.tell("loot-laid", heap=holder.title, item=what)


class Give(GmAction, type="give"):
    """Give an item from the game's list, a plain one under any other name, or money."""

    creature: str
    item: str = Field(description=f"A key of the game's list, any other name, or `{MONEY}`.")
    count: int | None = Field(
        None, ge=1, le=MOST_MONEY, description="Pieces; by default one, or one listed bundle."
    )

    icon = "gift"
    subject = "creature"
    commands = ("give",)
    quantities = ("count",)
    listed = Ranks(desk_bar=40, gm_everyday=110)
    meant_for_party = True

    def steps(self, sight: AnySight) -> Steps:
        creature = sight.creature((yield which_creature(sight, say("ask-to-whom"))))
        options = [] if self.is_request else listed_items(sight, money_option(sight))
        name = yield Step("item", say("ask-item"), options, "text", noun="item")
        count = self.count if self.is_request else (yield _how_much(sight, name))

        def change(play: AnyPlay) -> None:
            items, money, what = _goods(play, name, count)
            need_room(creature, items=len(items), money=money)
            play.tell("item-given", who=creature, item=creature.guard(what, say("something")))
            if not items:
                play.change(creature, money=creature.money + money)
            # What an enemy carries is unknown to the party anyway.
            elif play.is_private and creature.side == "party":
                # Into the pack: the game might put the item in a hand, for all to see.
                secret = items[0].concealed().but(place="packed")
                play.change(creature, items=with_item(creature.items, secret))
            else:
                play.hooks(ItemHooks).grant_item(play, play.fresh(creature), items[0])

        return change
