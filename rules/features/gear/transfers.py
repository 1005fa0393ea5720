"""A creature parts with its own things: to a companion, to the stash, or into a second stack."""

from collections.abc import Sequence
from typing import ClassVar, Literal

from pydantic import Field

from rules.engine.action import CreatureAction, Menu
from rules.engine.language.counts import ALL
from rules.engine.language.phrases import Refusal, Value, say
from rules.engine.play import AnyPlay
from rules.engine.scene import heaps
from rules.engine.scene.heaps import STASH, out_of_reach
from rules.engine.scene.item_hooks import ItemHooks
from rules.engine.sight import AnySight
from rules.engine.state.items import MOST_ITEMS, MOST_MONEY, Item, replaced, with_item
from rules.engine.state.world import Creature
from rules.engine.steps.choices import (
    Irrelevant,
    Option,
    Stale,
    Step,
    Steps,
    Sure,
    confirmation,
    creature_option,
    insist,
)
from rules.features.gear.market import show_money

_AWAY = "away"
STASH_NAMES = (STASH, "общак", "запасы")


def how_many(most: int, field: str = "count", usual: int | None = 1) -> Step:
    """With no `usual`, even a typed command asks."""
    counts = sorted({count for count in (1, 2, 5, 10, most // 2, most) if 0 < count <= most})
    options = [Option(count, count, names=ALL if count == most else ()) for count in counts]
    if most == 1:
        return Step(field, say("ask-count"), options, "number", 1, typed_only=True)
    return Step(field, say("ask-count-of", most=most), options, "number", usual)


def need_count(count: int, most: int, what: Value) -> None:
    if count > most:
        raise Refusal("not-so-many", what=what, most=most).waivable("supply")


def need_room(creature: Creature, *, items: int = 0, money: int = 0) -> None:
    if items and len(creature.items) + items > MOST_ITEMS:
        raise Refusal("too-many-items", who=creature.name, limit=MOST_ITEMS)
    if creature.money + money > MOST_MONEY:
        raise Refusal("too-much-money", who=creature.name, limit=MOST_MONEY)


def belongings(sight: AnySight, actor: Creature) -> list[Item]:
    """The group sees only what an enemy holds."""
    open_handed = actor.side == "party" or sight.viewer.is_privy_to(actor.id)
    known = (item for item in actor.items if item.id not in sight.unknown_items)
    return [item for item in known if not item.natural and (open_handed or item.place == "held")]


def _which(items: Sequence[Item]) -> Step:
    if not items:
        raise Irrelevant("nothing-to-choose")
    options = [Option(item.id, item.counted, say(f"place-{item.place}"), (item.name,)) for item in items]
    return Step("item", say("ask-item"), options)


def owned(sight: AnySight, actor: Creature, item_id: str, count: int = 1) -> Item:
    item = next((item for item in belongings(sight, actor) if item.id == item_id), None)
    if item is None:
        raise Stale("item-not-owned", who=actor.name)
    need_count(count, item.count, item.name)
    return item


def _companions(sight: AnySight, actor: Creature) -> list[Option]:
    others = (c for c in sight.creatures if c.side == actor.side and c.id != actor.id)
    return [
        creature_option(other, refusal=out_of_reach(sight, actor, other.cell))
        for other in others
        if not sight.ruleset.is_dead(other)
    ]


def _companion(sight: AnySight, actor: Creature, name: str) -> Creature:
    option = next((option for option in _companions(sight, actor) if option.value == name), None)
    if option is None:
        raise Refusal("not-a-companion")
    insist(option.refusal)
    companion: Creature = sight.creature(name)
    return companion


class Hand(CreatureAction):
    """Hand an item to a companion. In a fight, only to an adjacent one and in one's own turn."""

    type: Literal["hand"] = "hand"
    item: str
    to: str = Field(description="A companion's id.")
    count: int = Field(1, ge=1)

    label = "action-hand"
    icon = "hand-helping"
    menu: ClassVar[Menu] = "page"
    commands = ("hand",)
    recipient = "to"

    @classmethod
    def ask(cls, sight: AnySight, actor: Creature) -> Steps:
        if not (companions := _companions(sight, actor)):
            raise Irrelevant("no-companions")
        insist(out_of_reach(sight, actor, actor.cell))
        item = owned(sight, actor, (yield _which(belongings(sight, actor))))
        yield Step("to", say("ask-to-whom"), companions)
        yield how_many(item.count)

    def apply(self, play: AnyPlay, actor: Creature) -> None:
        known, ruleset = play.known(), play.ruleset
        item, taker = owned(known, actor, self.item, self.count), _companion(known, actor, self.to)
        need_room(taker, items=1)
        what = actor.guard(item.but(count=self.count).counted, say("something"))
        # A secret is passed under the table, and stays one.
        with play.privately(*[actor, taker] * item.is_concealed):
            play.tell("item-handed", who=actor, to=taker, item=what)
            if play.in_fight:
                ruleset.hooks(ItemHooks).pay_for_handling(play, actor, item)
            loose = ruleset.hooks(ItemHooks).remove_item(play, play.fresh(actor), item, self.count)
            ruleset.hooks(ItemHooks).pick_up_item(play, play.fresh(taker), loose)


class Split(CreatureAction):
    """Out of a fight, make a second stack of part of one. It goes into the pack."""

    type: Literal["split"] = "split"
    item: str
    count: int = Field(1, ge=1, description="How many go into the new stack.")

    label = "action-split"
    icon = "split"
    menu: ClassVar[Menu] = "page"

    @classmethod
    def ask(cls, sight: AnySight, actor: Creature) -> Steps:
        stacks = _which([item for item in belongings(sight, actor) if item.count > 1])
        insist(out_of_reach(sight, actor, None))
        yield how_many(owned(sight, actor, (yield stacks)).count - 1)

    def apply(self, play: AnyPlay, actor: Creature) -> None:
        insist(out_of_reach(play, actor, None))
        item = owned(play.known(), actor, self.item)
        if self.count >= item.count:
            raise Refusal("split-too-many", item=item.counted)
        need_room(actor, items=1)
        part = play.hooks(ItemHooks).remove_item(play, actor, item, self.count)
        if item.place == "packed":
            part = item.but(id=part.id, count=part.count)
        play.change(actor, items=(*play.fresh(actor).items, part))
        with play.privately(actor):
            play.tell("item-split", who=actor, item=item.name, kept=item.count - self.count, part=self.count)


class Stash(CreatureAction):
    """Out of a fight, put an item into the party's stash."""

    type: Literal["stash"] = "stash"
    item: str
    count: int = Field(1, ge=1)

    label = "action-stash"
    icon = "archive"
    menu: ClassVar[Menu] = "page"
    commands = ("stash",)
    exposes_item = True

    @classmethod
    def ask(cls, sight: AnySight, actor: Creature) -> Steps:
        items = _which(belongings(sight, actor))
        insist(out_of_reach(sight, actor, None))
        yield how_many(owned(sight, actor, (yield items)).count)

    def apply(self, play: AnyPlay, actor: Creature) -> None:
        insist(out_of_reach(play, actor, None))
        item = owned(play.known(), actor, self.item, self.count)
        play.tell("item-stashed", who=actor, item=item.shown().but(count=self.count).counted)
        heaps.add(play, heaps.stash(play), play.hooks(ItemHooks).remove_item(play, actor, item, self.count))


class Show(CreatureAction):
    """Show the party an item that was given in secret."""

    type: Literal["show"] = "show"
    item: str
    sure: Sure = True

    label = "action-show"
    icon = "eye"

    @classmethod
    def authorise(cls, sight: AnySight) -> None:
        super().authorise(sight)
        own = (c for c in sight.creatures if sight.viewer.is_privy_to(c.id))
        if not any(item.is_concealed for creature in own for item in creature.items):
            raise Irrelevant("nothing-to-show")

    @classmethod
    def ask(cls, sight: AnySight, actor: Creature) -> Steps:
        secrets = [item for item in belongings(sight, actor) if item.is_concealed]
        item = owned(sight, actor, (yield _which(secrets)))
        yield confirmation(say("ask-sure-reveal-entry", name=item.name))

    def apply(self, play: AnyPlay, actor: Creature) -> None:
        item = owned(play.known(), actor, self.item)
        if not item.is_concealed:
            raise Refusal("nothing-changes")
        shown = item.shown()
        play.change(actor, items=with_item(replaced(actor.items, item.but(count=0)), shown))
        play.tell("item-shown", who=actor, item=shown.counted)


class Pay(CreatureAction):
    """Give money to a companion, put it into the stash, or spend it."""

    type: Literal["pay"] = "pay"
    to: str = Field(description=f"A companion's id, `{STASH}` or `{_AWAY}`.")
    amount: int = Field(ge=1)

    label = "action-pay"
    icon = "coins"
    menu: ClassVar[Menu] = "page"
    commands = ("pay",)
    recipient, counted_by = "to", "amount"

    @classmethod
    def ask(cls, sight: AnySight, actor: Creature) -> Steps:
        money = cls._purse(sight, actor)
        insist(out_of_reach(sight, actor, actor.cell))
        shared = out_of_reach(sight, actor, None)
        options = [
            *_companions(sight, actor),
            Option(STASH, say("heap-stash"), names=STASH_NAMES, refusal=shared),
            Option(_AWAY, say("pay-away"), names=(_AWAY, "spend")),
        ]
        yield Step("to", say("ask-to-whom"), options, default=_AWAY)
        step = how_many(money, "amount")
        yield Step(step.field, step.prompt, step.options, "number")

    @staticmethod
    def _purse(sight: AnySight, actor: Creature) -> int:
        if actor.side != "party" and not sight.viewer.is_privy_to(actor.id):
            raise Refusal("secret-in-public")
        if not actor.money:
            raise Refusal("no-money", who=actor.name)
        return actor.money

    def apply(self, play: AnyPlay, actor: Creature) -> None:
        need_count(self.amount, self._purse(play, actor), say("field-money"))
        insist(out_of_reach(play, actor, None if self.to == STASH else actor.cell))
        play.change(actor, money=actor.money - self.amount)
        money = actor.guard(show_money(play, self.amount), say("something"))
        if self.to == _AWAY:
            play.tell("money-spent", who=actor, money=money)
        elif self.to == STASH:
            heaps.add(play, heaps.stash(play), money=self.amount)
            play.tell("item-stashed", who=actor, item=money)
        else:
            taker = _companion(play.known(), actor, self.to)
            need_room(taker, money=self.amount)
            play.change(taker, money=taker.money + self.amount)
            play.tell("item-handed", who=actor, to=taker, item=money)
