"""A creature parts with its own things: to a companion, to the stash, or into a second stack."""

from collections.abc import Sequence
from dataclasses import replace

from pydantic import Field

from rules.engine.action import CreatureAction, Steps
from rules.engine.gear import heaps, stash
from rules.engine.gear.belongings import belongings, need_count, need_room
from rules.engine.gear.heaps import STASH, out_of_reach
from rules.engine.gear.item_hooks import ItemHooks
from rules.engine.gear.market import show_money
from rules.engine.language.phrases import Refusal, say
from rules.engine.play import AnyPlay
from rules.engine.referee.permits import is_waived
from rules.engine.sight import AnySight
from rules.engine.state.items import replaced, with_item
from rules.engine.state.world import Creature
from rules.engine.steps.choices import (
    Irrelevant,
    Option,
    Step,
    Sure,
    Tried,
    confirmation,
    creature_option,
    insist,
)
from rules.engine.steps.item_prompts import ask_how_many, ask_own_item, how_many

_AWAY = "away"
STASH_NAMES = (STASH, "общак", "запасы")


def _companions(sight: AnySight, actor: Creature) -> Tried:
    def option(name: str) -> Option:
        other = sight.creature(name)
        return creature_option(other, refusal=out_of_reach(sight, actor, other.cell))

    others = (c for c in sight.creatures if c.side == actor.side and c.id != actor.id)
    return Tried([other.id for other in others if not sight.ruleset.is_dead(other)], option)


def _to_whom(options: Sequence[Option], default: str | None = None) -> Step:
    return Step("to", say("ask-to-whom"), options, default=default, if_unlisted=Refusal("not-a-companion"))


class Hand(CreatureAction, type="hand"):
    """Hand an item to a companion. In a fight, only to an adjacent one and in one's own turn."""

    item: str
    to: str = Field(description="A companion's id.")
    count: int = Field(1, ge=1)

    icon = "hand-helping"
    menu = "page"
    commands = ("hand",)
    quantities = ("count",)
    recipient = "to"

    def ask(self, sight: AnySight, actor: Creature) -> Steps:
        if not (companions := _companions(sight, actor)):
            raise Irrelevant("no-companions")
        insist(out_of_reach(sight, actor, actor.cell))
        item = yield from ask_own_item(actor, belongings(sight, actor), to_part_with=True)
        taker = sight.creature((yield _to_whom(companions)))
        count = yield from ask_how_many(item.count, item.name)
        need_room(taker, items=1)

        def change(play: AnyPlay) -> None:
            hooks, what = play.hooks(ItemHooks), actor.guard(item.but(count=count).counted, say("something"))
            # A secret item is handed over in private, and stays secret.
            told = [actor, taker] if item.is_concealed else []
            with play.privately(*told):
                play.tell("item-handed", who=actor, to=taker, item=what)
                if play.in_fight:
                    hooks.pay_for_handling(play, play.fresh(actor), item)
                loose = hooks.remove_item(play, play.fresh(actor), item, count)
                hooks.pick_up_item(play, play.fresh(taker), loose)

        return change


class Split(CreatureAction, type="split"):
    """Out of a fight, make a second stack of part of one. The new stack goes into the pack."""

    item: str
    count: int = Field(1, ge=1, description="How many go into the new stack.")

    icon = "split"
    menu = "page"

    def ask(self, sight: AnySight, actor: Creature) -> Steps:
        stacks = [item for item in belongings(sight, actor) if item.count > 1 or self.is_request]
        if stacks:
            insist(out_of_reach(sight, actor, None))
        item = yield from ask_own_item(actor, stacks)
        count = yield how_many(item.count - 1)
        if count >= item.count:
            raise Refusal("split-too-many", item=item.counted)
        need_room(actor, items=1)

        def change(play: AnyPlay) -> None:
            part = play.hooks(ItemHooks).remove_item(play, play.fresh(actor), item, count)
            if item.place == "packed":
                part = item.but(id=part.id, count=part.count)
            play.change(actor, items=(*play.fresh(actor).items, part))
            with play.privately(actor):
                play.tell("item-split", who=actor, item=item.name, kept=item.count - count, part=count)

        return change


class Stash(CreatureAction, type="stash"):
    """Out of a fight, put an item into the party's stash, if the party can carry it."""

    item: str
    count: int = Field(1, ge=1)

    icon = "archive"
    menu = "page"
    commands = ("stash",)
    exposes_item = True

    def ask(self, sight: AnySight, actor: Creature) -> Steps:
        if items := belongings(sight, actor):
            insist(out_of_reach(sight, actor, None))
        item = yield from ask_own_item(actor, items, to_part_with=True)
        count = yield from ask_how_many(item.count, item.name)

        def change(play: AnyPlay) -> None:
            play.tell("item-stashed", who=actor, item=item.shown().but(count=count).counted)
            loose = play.hooks(ItemHooks).remove_item(play, play.fresh(actor), item, count)
            heaps.add(play, heaps.stash(play), loose)
            is_heavy = play.hooks(ItemHooks).burden(loose) and not is_waived(actor, "load")
            if is_heavy and (too_heavy := stash.overweight(play)):
                raise Refusal.of(too_heavy).waivable("load")

        return change


def _has_a_secret_item(sight: AnySight) -> None:
    own = (c for c in sight.creatures if sight.viewer.is_privy_to(c.id))
    if not any(item.is_concealed for creature in own for item in creature.items):
        raise Irrelevant("nothing-to-show")


class Show(CreatureAction, type="show"):
    """Show the party an item that was given in secret."""

    item: str
    sure: Sure = True

    icon = "eye"
    conditions = (_has_a_secret_item,)

    def ask(self, sight: AnySight, actor: Creature) -> Steps:
        items = belongings(sight, actor)
        item = yield from ask_own_item(actor, [i for i in items if i.is_concealed or self.is_request])
        if not item.is_concealed:
            raise Refusal("nothing-changes")
        yield confirmation(say("ask-sure-reveal-entry", name=item.name))

        def change(play: AnyPlay) -> None:
            shown, others = item.shown(), replaced(play.fresh(actor).items, item.but(count=0))
            play.change(actor, items=with_item(others, shown))
            play.tell("item-shown", who=actor, item=shown.counted)

        return change


class Pay(CreatureAction, type="pay"):
    """Give money to a companion, put it into the stash, or spend it."""

    to: str = Field(description=f"A companion's id, `{STASH}` or `{_AWAY}`.")
    amount: int = Field(ge=1)

    icon = "coins"
    menu = "page"
    commands = ("pay",)
    recipient, counted_by = "to", "amount"
    shortcut = "button"

    def ask(self, sight: AnySight, actor: Creature) -> Steps:
        if actor.side != "party" and not sight.viewer.is_privy_to(actor.id):
            raise Refusal("secret-in-public")
        if not actor.money:
            raise Refusal("no-money", who=actor.name)
        insist(sight.hooks(ItemHooks).money_out_of_reach(sight, actor))
        no_purse, no_stash = out_of_reach(sight, actor, actor.cell), out_of_reach(sight, actor, None)
        if no_stash:
            insist(no_purse)
        options = [
            *_companions(sight, actor),
            Option(STASH, say("heap-stash"), names=STASH_NAMES, refusal=no_stash),
            Option(_AWAY, say("pay-away"), names=(_AWAY, "spend"), refusal=no_purse),
        ]
        to = yield _to_whom(options, _AWAY)
        amount = yield replace(how_many(actor.money, "amount"), default=None, typed_only=False)
        need_count(amount, actor.money, say("field-money"))
        if taker := sight.find(to):
            need_room(taker, money=amount)

        def change(play: AnyPlay) -> None:
            play.change(actor, money=actor.money - amount)
            money = actor.guard(show_money(play, amount), say("something"))
            if taker:
                play.change(taker, money=taker.money + amount)
                play.tell("item-handed", who=actor, to=taker, item=money)
            elif to == STASH:
                heaps.add(play, heaps.stash(play), money=amount)
                play.tell("item-stashed", who=actor, item=money)
            else:
                play.tell("money-spent", who=actor, money=money)

        return change
