"""Dropping things and bags, and picking them up."""

from functools import partial
from typing import Literal

from pydantic import Field

from rules.core.choices import Irrelevant, Option, Step, Steps
from rules.core.phrases import Refusal, Value, joined, say
from rules.farlands import budget, ground, hands, showing, statuses
from rules.farlands.actions.choosing import (
    Deed,
    Errand,
    need_slot,
    owned,
    tried,
)
from rules.farlands.book import Cost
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
        Profile(sight, actor).forbid("no_actions")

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


class DropBag(Deed):
    """Drop the bag with everything packed in it, to shed its weight."""

    type: Literal["drop_bag"] = "drop_bag"

    label = "farlands-action-drop-bag"
    cost = "on_move"

    @classmethod
    def check(cls, profile: Profile) -> None:
        if all(item.place != "packed" for item in profile.fighter.items):
            raise Irrelevant("farlands-item-unknown")

    def do(self, play: Table, profile: Profile) -> None:
        me = profile.fighter
        hands.leave(play, me, me.cell, *(item for item in me.items if item.place == "packed"), bag=True)
        play.change(me, items=tuple(item for item in me.items if item.place != "packed"))
        play.tell("farlands-dropped", who=me, items=say("farlands-bag"))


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
