"""Actions that pack bags, drop them and other items, and pick them up."""

from functools import partial

from pydantic import Field

from rules.engine.action import CreatureAction, Steps
from rules.engine.gear import heaps
from rules.engine.gear.belongings import need_count
from rules.engine.gear.item_hooks import ItemHooks
from rules.engine.language.names import clean_name, fold
from rules.engine.language.phrases import Refusal, Value, joined, say
from rules.engine.referee.permits import is_waived
from rules.engine.steps.choices import Irrelevant, Option, Step
from rules.engine.steps.item_prompts import how_many
from rules.engine.steps.prompts import tried
from rules.farlands.book import Cost
from rules.farlands.character import statuses
from rules.farlands.character.conditions import PeacetimeAction, alive, free_to_act
from rules.farlands.character.profile import Profile
from rules.farlands.combat import budget, ground
from rules.farlands.combat.paid_action import PaidAction
from rules.farlands.display import item_labels, tokens
from rules.farlands.gear import containers, hands
from rules.farlands.gear.belongings import need_packable, need_slot, owned, which_item
from rules.farlands.gear.items import BACKPACK, CONTAINERS
from rules.farlands.state import Fighter, GamePlay, GameSight, Pile

CAPTIVE = "captive"


class Drop(CreatureAction, type="drop"):
    """Leave an item on the ground. In a fight, let go of a held item or a held enemy, at any moment."""

    item: str = Field(description="An item's id, or `captive`.")
    count: int | None = Field(None, ge=1, description="By default the whole stack.")

    icon = "arrow-down-to-line"
    commands = ("drop",)
    exposes_item = True
    actor_conditions = (alive, free_to_act)

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        fighting = sight.in_fight and actor.id in sight.fight.order and not is_waived(actor, "moment")
        loose = (item for item in (actor.held if fighting else actor.items) if not item.natural)
        options = [Option(i.id, i.name, refusal=None if fighting else i.why_kept) for i in loose]
        if grip := actor.status("grappling"):
            held = sight.find(grip.other)
            options.append(Option(CAPTIVE, held.name if held else say("someone")))
        if not options:
            raise Irrelevant("farlands-item-unknown")
        chosen = yield Step("item", say("ask-item"), options)
        if chosen == CAPTIVE:
            return lambda play: statuses.lift(play, actor, "grappling", "hostage")
        item = owned(actor, chosen)
        if fighting:
            return lambda play: hands.drop(play, actor, item)
        count = yield how_many(item.count, usual=item.count if self.is_request else None)
        need_count(count, item.count, item.name)

        def change(play: GamePlay) -> None:
            heaps.need_room(play, actor.cell)
            heaps.leave(play, actor.cell, play.hooks(ItemHooks).remove_item(play, actor, item, count))
            left = item.shown().but(count=count)
            play.tell("farlands-left-behind", who=actor, item=left.counted, cell=actor.cell.label)

        return change


class Pack(PeacetimeAction, type="pack"):
    """Out of a fight, pack an item into a container, which can then be dropped by itself."""

    item: str
    container: str = Field(description=f"One of {', '.join(CONTAINERS)}, or any other name.")

    icon = "backpack"
    commands = ("pack",)

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        item = owned(actor, (yield which_item(item for item in actor.items if not item.natural)))
        need_packable(actor, item)
        keys = dict.fromkeys((*CONTAINERS, *containers.containers(actor)))
        options = [Option(key, item_labels.container_name(key), names=(key,)) for key in keys]
        typed = yield Step("container", say("farlands-ask-container"), options, "text", noun="term")
        name = clean_name(typed)
        container = next((key for key in keys if fold(key) == fold(name)), name)

        def change(play: GamePlay) -> None:
            packed = hands.placed(hands.take(play, actor, item, item.count), "packed")
            hands.add(play, actor, packed.but(container=container))
            what, place = actor.guard(item.name, say("something")), item_labels.container_name(container)
            play.tell("farlands-equipped", who=actor, item=what, place=place)

        return change


def _has_bags(sight: GameSight, actor: Fighter) -> None:
    if not containers.containers(actor):
        raise Irrelevant("farlands-item-unknown")


class DropBag(PaidAction, type="drop_bag"):
    """Drop a container with everything packed in it, to shed its weight."""

    container: str = BACKPACK

    icon = "backpack"
    cost = "on_move"
    actor_conditions = (_has_bags,)

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        bags = containers.containers(actor)
        options = [
            Option(key, item_labels.container_name(key), actor.guard(joined(*(item.name for item in items))))
            for key, items in bags.items()
        ]
        unknown = Refusal("farlands-item-unknown")
        key = yield Step("container", say("farlands-ask-bag"), options, obvious=True, if_unlisted=unknown)

        def change(play: GamePlay) -> None:
            hands.leave(play, actor, actor.cell, *bags[key], bag=True)
            play.change(actor, items=tuple(item for item in actor.items if item not in bags[key]))
            play.tell("farlands-bag-dropped", who=actor, container=item_labels.container_name(key))

        return change


class PickUp(PaidAction, type="pick_up"):
    """Pick up something within a cell, with a free hand."""

    pile: str

    icon = "hand-grab"
    reveals = True
    commands = ("pickup",)

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        profile = Profile(sight, actor)

        def price(pile: Pile) -> Cost:
            containers.need_free_hand(actor)
            if not pile.bag:
                need_slot(actor)
            cost: Cost = "extra" if pile.bag else containers.lifting_cost(profile, pile.items)
            budget.after(profile, cost)
            return cost

        def hint(pile: Pile) -> Value:
            return joined(pile.cell.label, budget.cost_name(price(pile)))

        anywhere = profile.waives("range")
        near = {p.id: p for p in ground.piles(sight) if anywhere or sight.map.is_beside(actor.cell, p.cell)}
        too_far = Irrelevant("farlands-nothing-near").waivable("range")
        if not near:
            raise too_far
        options = [tried(Option(p.id, tokens.pile_name(p)), partial(hint, p)) for p in near.values()]
        pile = near[(yield Step("pile", say("ask-item"), options, if_unlisted=too_far))]

        def change(play: GamePlay) -> None:
            budget.pay(play, actor, price(pile))
            taken = pile.items if pile.bag else tuple(item.but(place="held") for item in pile.items)
            hands.recover(play, actor, pile.but(items=taken))
            play.tell("farlands-picked-up", who=actor, item=tokens.pile_name(pile))

        return change
