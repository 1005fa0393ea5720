"""Packing bags, dropping them and other things, and picking them up."""

from functools import partial
from typing import Literal

from pydantic import Field

from rules.engine.language.names import clean_name, fold
from rules.engine.language.phrases import Refusal, Value, joined, say
from rules.engine.referee.permits import holds
from rules.engine.scene import heaps
from rules.engine.steps.choices import Irrelevant, Option, Step, Steps
from rules.engine.steps.prompts import tried
from rules.farlands.book import Cost
from rules.farlands.character import statuses
from rules.farlands.character.conditions import out_of_fight
from rules.farlands.character.profile import Profile
from rules.farlands.combat import budget, ground
from rules.farlands.combat.paid_action import PaidAction
from rules.farlands.display import item_labels, tokens
from rules.farlands.gear import containers, hands
from rules.farlands.gear.belongings import need_slot, owned, which_item
from rules.farlands.gear.items import BACKPACK, CONTAINERS
from rules.farlands.prompts import AnytimeAction
from rules.farlands.state import Fighter, GamePlay, GameSight, Pile
from rules.features.gear.transfers import how_many, need_count

CAPTIVE = "captive"


def _fighting(sight: GameSight, fighter: Fighter) -> bool:
    return sight.in_fight and fighter.id in sight.fight.order and not holds(fighter, "moment")


class Drop(AnytimeAction):
    """Leave an item on the ground. In a fight, let go of a held item or a held enemy, at any moment."""

    type: Literal["drop"] = "drop"
    item: str = Field(description="An item's id, or `captive`.")
    count: int | None = Field(None, ge=1, description="By default the whole stack.")

    label = "farlands-action-drop"
    icon = "arrow-down-to-line"
    commands = ("drop",)
    exposes_item = True

    @classmethod
    def check(cls, sight: GameSight, actor: Fighter) -> None:
        Profile(sight, actor).forbid("no_actions", "paralysed")

    @classmethod
    def ask(cls, sight: GameSight, actor: Fighter) -> Steps:
        options = [
            Option(item.id, item.name)
            for item in (actor.held if _fighting(sight, actor) else actor.items)
            if not item.natural
        ]
        if (grip := actor.status("grappling")) and (held := sight.find(grip.other)):
            options.append(Option(CAPTIVE, held.name))
        if not options:
            raise Irrelevant("farlands-item-unknown")
        chosen = yield Step("item", say("ask-item"), options)
        if chosen != CAPTIVE and not _fighting(sight, actor):
            yield how_many(owned(actor, chosen).count, usual=None)

    def do(self, play: GamePlay, profile: Profile) -> None:
        me = profile.fighter
        if self.item == CAPTIVE and me.status("grappling"):
            statuses.lift(play, me, "grappling", "hostage")
        elif not _fighting(play, me):
            item = owned(me, self.item)
            need_count(count := self.count or item.count, item.count, item.name)
            heaps.need_room(play, me.cell)
            heaps.leave(play, me.cell, containers.remove_item(play, me, item, count))
            left = item.shown().but(count=count)
            play.tell("farlands-left-behind", who=me, item=left.counted, cell=me.cell.label)
        elif (item := owned(me, self.item)).place != "held" or item.natural:
            raise Refusal("not-an-option")
        else:
            hands.drop(play, me, item)


class Pack(AnytimeAction):
    """Out of a fight, pack an item into a container, which can then be dropped by itself."""

    type: Literal["pack"] = "pack"
    item: str
    container: str = Field(description=f"One of {', '.join(CONTAINERS)}, or any other name.")

    label = "farlands-action-pack"
    icon = "backpack"
    commands = ("pack",)

    @classmethod
    def check(cls, sight: GameSight, actor: Fighter) -> None:
        out_of_fight(sight)

    @classmethod
    def _known(cls, fighter: Fighter) -> list[Option]:
        keys = dict.fromkeys((*CONTAINERS, *containers.containers(fighter)))
        return [Option(key, item_labels.container_name(key), names=(key,)) for key in keys]

    @classmethod
    def ask(cls, sight: GameSight, actor: Fighter) -> Steps:
        yield which_item((item for item in actor.items if not item.natural), lambda _: None)
        yield Step("container", say("farlands-ask-container"), cls._known(actor), "text", noun="term")

    def do(self, play: GamePlay, profile: Profile) -> None:
        me, item, name = profile.fighter, owned(profile.fighter, self.item), clean_name(self.container)
        if item.natural:
            raise Refusal("not-an-option")
        container = next(
            (key for key in (*CONTAINERS, *containers.containers(me)) if fold(key) == fold(name)), name
        )
        packed = hands.placed(hands.take(play, me, item, item.count), "packed").but(container=container)
        hands.add(play, me, packed)
        what, place = me.guard(item.name, say("something")), item_labels.container_name(container)
        play.tell("farlands-equipped", who=me, item=what, place=place)


class DropBag(PaidAction):
    """Drop a container with everything packed in it, to shed its weight."""

    type: Literal["drop_bag"] = "drop_bag"
    container: str = BACKPACK

    label = "farlands-action-drop-bag"
    icon = "backpack"
    cost = "on_move"

    @classmethod
    def check(cls, profile: Profile) -> None:
        if not containers.containers(profile.fighter):
            raise Irrelevant("farlands-item-unknown")

    @classmethod
    def choices(cls, profile: Profile) -> Steps:
        me = profile.fighter
        options = [
            Option(key, item_labels.container_name(key), me.guard(joined(*(item.name for item in items))))
            for key, items in containers.containers(me).items()
        ]
        yield Step("container", say("farlands-ask-bag"), options, obvious=True)

    def do(self, play: GamePlay, profile: Profile) -> None:
        me = profile.fighter
        contents = containers.containers(me).get(self.container)
        if not contents:
            raise Refusal("farlands-item-unknown")
        hands.leave(play, me, me.cell, *contents, bag=True)
        play.change(me, items=tuple(item for item in me.items if item not in contents))
        play.tell("farlands-bag-dropped", who=me, container=item_labels.container_name(self.container))


class PickUp(PaidAction):
    """Pick up something within a cell, with a free hand."""

    type: Literal["pick_up"] = "pick_up"
    pile: str

    label = "farlands-action-pick-up"
    icon = "hand-grab"
    reveals = True
    commands = ("pickup",)

    @classmethod
    def _near(cls, profile: Profile) -> list[Pile]:
        piles, here = ground.piles(profile.sight), profile.fighter.cell
        return [pile for pile in piles if pile.cell.distance(here) <= 1 or profile.waives("range")]

    @classmethod
    def price(cls, profile: Profile, pile: Pile) -> Cost:
        containers.need_free_hand(profile.fighter)
        if not pile.bag:
            need_slot(profile.fighter)
        cost: Cost = "extra" if pile.bag else containers.lifting_cost(profile, pile.items)
        budget.after(profile, cost)
        return cost

    @classmethod
    def choices(cls, profile: Profile) -> Steps:
        def hint(pile: Pile) -> Value:
            return joined(pile.cell.label, budget.cost_name(cls.price(profile, pile)))

        options = [tried(Option(p.id, tokens.pile_name(p)), partial(hint, p)) for p in cls._near(profile)]
        if not options:
            raise Irrelevant("farlands-nothing-near").waivable("range")
        yield Step("pile", say("ask-item"), options)

    def do(self, play: GamePlay, profile: Profile) -> None:
        pile = next((pile for pile in self._near(profile) if pile.id == self.pile), None)
        if pile is None:
            raise Refusal("farlands-nothing-near").waivable("range")
        me = budget.pay(play, profile.fighter, self.price(profile, pile))
        taken = pile.items if pile.bag else tuple(item.but(place="held") for item in pile.items)
        hands.recover(play, me, pile.but(items=taken))
        play.tell("farlands-picked-up", who=me, item=tokens.pile_name(pile))
