"""Packing bags, dropping them and other things, and picking them up."""

from functools import partial
from typing import Literal

from pydantic import Field

from rules.core.choices import Irrelevant, Option, Step, Steps
from rules.core.names import clean_name, fold
from rules.core.phrases import Refusal, Value, joined, say
from rules.farlands import budget, ground, hands, showing, statuses
from rules.farlands.actions.choosing import (
    Deed,
    Errand,
    need_slot,
    out_of_fight,
    owned,
    tried,
    which,
)
from rules.farlands.book import Cost
from rules.farlands.gear import BACKPACK, CONTAINERS, Gear
from rules.farlands.profile import HEAVY, LIGHTEST, Profile, weight_of
from rules.farlands.state import Fighter, Pile, Table, View

CAPTIVE = "captive"


class Drop(Errand):
    """Let go of a held item or a held enemy, at any moment of a fight."""

    type: Literal["drop"] = "drop"
    item: str = Field(description="A held item's id, or `captive`.")

    label = "farlands-action-drop"
    commands = ("drop",)

    @classmethod
    def check(cls, sight: View, actor: Fighter) -> None:
        if not sight.in_fight or actor.id not in sight.fight.order:
            raise Irrelevant("no-fight")
        Profile(sight, actor).forbid("no_actions", "paralysed")

    @classmethod
    def ask(cls, sight: View, actor: Fighter) -> Steps:
        options = [Option(item.id, item.name) for item in actor.held if not item.natural]
        if (grip := actor.status("grappling")) and (held := sight.find(grip.other)):
            options.append(Option(CAPTIVE, held.name))
        if not options:
            raise Irrelevant("farlands-item-unknown")
        yield Step("item", say("ask-item"), options)

    def do(self, play: Table, profile: Profile) -> None:
        me = profile.fighter
        if self.item == CAPTIVE and me.status("grappling"):
            statuses.lift(play, me, "grappling", "hostage")
        elif (item := owned(me, self.item)).place != "held" or item.natural:
            raise Refusal("not-an-option")
        else:
            hands.drop(play, me, item)


def _containers(fighter: Fighter) -> dict[str, tuple[Gear, ...]]:
    packed = [item for item in fighter.items if item.place == "packed"]
    return {item.container: tuple(i for i in packed if i.container == item.container) for item in packed}


class Pack(Errand):
    """Out of a fight, pack an item into a container, which can then be dropped by itself."""

    type: Literal["pack"] = "pack"
    item: str
    container: str = Field(description=f"One of {', '.join(CONTAINERS)}, or any other name.")

    label = "farlands-action-pack"
    commands = ("pack",)

    @classmethod
    def check(cls, sight: View, actor: Fighter) -> None:
        out_of_fight(sight)

    @classmethod
    def _known(cls, fighter: Fighter) -> list[Option]:
        keys = dict.fromkeys((*CONTAINERS, *_containers(fighter)))
        return [Option(key, showing.container_name(key), names=(key,)) for key in keys]

    @classmethod
    def ask(cls, sight: View, actor: Fighter) -> Steps:
        yield which((item for item in actor.items if not item.natural), lambda _: None)
        yield Step("container", say("farlands-ask-container"), cls._known(actor), "text")

    def do(self, play: Table, profile: Profile) -> None:
        me, item, name = profile.fighter, owned(profile.fighter, self.item), clean_name(self.container)
        if item.natural:
            raise Refusal("not-an-option")
        container = next((key for key in (*CONTAINERS, *_containers(me)) if fold(key) == fold(name)), name)
        packed = hands.placed(hands.take(play, me, item, item.count), "packed").but(container=container)
        hands.add(play, me, packed)
        what, place = me.guard(item.name, say("something")), showing.container_name(container)
        play.tell("farlands-equipped", who=me, item=what, place=place)


class DropBag(Deed):
    """Drop a container with everything packed in it, to shed its weight."""

    type: Literal["drop_bag"] = "drop_bag"
    container: str = BACKPACK

    label = "farlands-action-drop-bag"
    cost = "on_move"

    @classmethod
    def check(cls, profile: Profile) -> None:
        if not _containers(profile.fighter):
            raise Irrelevant("farlands-item-unknown")

    @classmethod
    def choices(cls, profile: Profile) -> Steps:
        me = profile.fighter
        options = [
            Option(key, showing.container_name(key), me.guard(joined(*(item.name for item in items))))
            for key, items in _containers(me).items()
        ]
        yield Step("container", say("farlands-ask-bag"), options, obvious=True)

    def do(self, play: Table, profile: Profile) -> None:
        me = profile.fighter
        contents = _containers(me).get(self.container)
        if not contents:
            raise Refusal("farlands-item-unknown")
        hands.leave(play, me, me.cell, *contents, bag=True)
        play.change(me, items=tuple(item for item in me.items if item not in contents))
        play.tell("farlands-bag-dropped", who=me, container=showing.container_name(self.container))


class PickUp(Deed):
    """Pick up something within a cell, with a free hand."""

    type: Literal["pick_up"] = "pick_up"
    pile: str

    label = "farlands-action-pick-up"
    reveals = True
    commands = ("pickup",)

    @classmethod
    def _near(cls, profile: Profile) -> list[Pile]:
        return [pile for pile in ground.piles(profile.sight) if pile.cell.distance(profile.fighter.cell) <= 1]

    @classmethod
    def price(cls, profile: Profile, pile: Pile) -> Cost:
        me, item = profile.fighter, pile.items[0]
        # A two-handed weapon can be carried in one hand for a moment.
        if len(me.held) > 1 or any(other.natural for other in me.held):
            raise Refusal("farlands-no-free-hand")
        if not pile.bag:
            need_slot(me)
        handy = not pile.bag and item.weight >= LIGHTEST and weight_of(pile.items) <= HEAVY
        cost: Cost = "on_move" if handy and budget.on_move_left(profile, me.turn) else "extra"
        budget.after(profile, cost)
        return cost

    @classmethod
    def choices(cls, profile: Profile) -> Steps:
        def hint(pile: Pile) -> Value:
            return joined(pile.cell.label, budget.cost_name(cls.price(profile, pile)))

        options = [tried(Option(p.id, showing.pile_name(p)), partial(hint, p)) for p in cls._near(profile)]
        if not options:
            raise Irrelevant("farlands-nothing-near")
        yield Step("pile", say("ask-item"), options)

    def do(self, play: Table, profile: Profile) -> None:
        pile = next((pile for pile in self._near(profile) if pile.id == self.pile), None)
        if pile is None:
            raise Refusal("farlands-nothing-near")
        me = budget.pay(play, profile.fighter, self.price(profile, pile))
        taken = pile.items if pile.bag else tuple(item.but(place="held") for item in pile.items)
        hands.recover(play, me, pile.but(items=taken))
        play.tell("farlands-picked-up", who=me, item=showing.pile_name(pile))
