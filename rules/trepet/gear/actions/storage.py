"""Moving and dropping things. In a fight the quick inventory is free and the backpack is not."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Literal

from pydantic import Field

from rules.engine.action import CreatureAction, Steps, TurnAction
from rules.engine.gear import heaps, secret_items
from rules.engine.gear.belongings import need_count
from rules.engine.gear.item_hooks import ItemHooks
from rules.engine.language.phrases import Phrase, Refusal, Value, joined, say
from rules.engine.steps.choices import Asking, Irrelevant, Option, Step, Tried
from rules.engine.steps.item_prompts import how_many
from rules.engine.steps.prompts import keyed_options
from rules.features.travel import world_map
from rules.trepet.book import GamePlay, GameSight, change_bout
from rules.trepet.character import wounds
from rules.trepet.character.conditions import need_able, need_control, need_hero
from rules.trepet.combat import ground, rounds
from rules.trepet.gear import containers, transfers
from rules.trepet.gear.containers import BACKPACK
from rules.trepet.gear.items import Gear
from rules.trepet.gear.transfers import Spot
from rules.trepet.state import Fighter


class Unpack(TurnAction, type="unpack"):
    """Spend the whole turn opening the backpack, or a container inside it."""

    container: str | None = Field(None, description="`backpack`, or a container's id.")

    icon = "backpack"
    commands = ("unpack",)
    actor_conditions = (need_control,)

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        names: dict[str, Value] = {
            item.id: say("something") if item.is_concealed else actor.guard(item.name, say("something"))
            for item in actor.items
        }
        names[BACKPACK], names[containers.DEPTHS] = say("trepet-backpack"), say("trepet-backpack-depths")
        known = (item for item in actor.items if item.id not in sight.unknown_items)
        near = (item for item in known if not any(box.away for box in containers.boxes(actor, item)))
        closed = (containers.closed_layers(sight, actor, item) for item in near)
        outermost = dict.fromkeys(layers[0] for layers in closed if layers)
        if not outermost:
            raise Irrelevant("trepet-nothing-to-open")
        rounds.need_whole_turn(actor)
        too_far = {item.id: containers.left_behind(sight, actor, item) for item in actor.items}
        options = [Option(layer, names[layer], refusal=too_far.get(layer)) for layer in outermost]
        usual = next((option for option in options if not option.refusal), options[0]).value
        layer = yield Step("container", say("trepet-ask-layer"), options, default=usual)

        def change(play: GamePlay) -> None:
            play.tell("trepet-opened", who=actor, layer=names[layer])
            rounds.give_up_turn(play, change_bout(play, actor, opened=(*actor.bout.opened, layer)))

        return change


class Equip(CreatureAction, type="equip"):
    """Move an item to a hand, onto the body, to a quick slot, into a container or into the backpack."""

    item: str
    to: str = Field(description="An arm, `held` for both, `worn`, `ready`, `packed` or a container's id.")

    icon = "hand"
    commands = ("equip",)
    actor_conditions = (need_control,)

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        hindrance = partial(transfers.hindrance, sight, actor)

        def nowhere_to_go(item: Gear) -> Phrase | None:
            reasons = (hindrance(item, spot) for spot in transfers.spots(sight, actor, item))
            first = next(reasons)
            return first if first and all(reasons) else None

        movable = (item for item in containers.known_items(sight, actor) if not item.depot)
        item = yield from item_at_hand(sight, actor, movable, nowhere_to_go)
        spots = {spot.key: spot for spot in transfers.spots(sight, actor, item)}
        options = []
        for spot in spots.values():
            displaced = joined(*(other.name for other in transfers.displaced(sight, actor, item, spot)))
            hint = say("trepet-instead-of", items=displaced) if displaced.parts else ""
            option = Option(spot.key, spot.label, hint, (spot.key,), hindrance(item, spot))
            options.append(secret_items.exposing(option, item) if spot.place in ("held", "worn") else option)
        open_ones = [option for option in options if not option.refusal]
        # A torch goes into the free hand, and leaves the sword where it is.
        free_hands = [o for o in open_ones if item.light and spots[str(o.value)].arm and not o.hint]
        usual = (free_hands or open_ones)[0].value
        chosen = spots[(yield Step("to", say("trepet-ask-spot"), options, default=usual))]
        return lambda play: _equip(play, play.fresh(actor), item, chosen)


def _equip(play: GamePlay, actor: Fighter, item: Gear, spot: Spot) -> None:
    displaced = transfers.displaced(play, actor, item, spot)
    _move(play, actor, item, spot)
    for other in displaced:
        # Whatever has no room left goes into the backpack all the same: nothing is lost.
        keys = ("packed",) if other.place == "worn" else ("ready", "packed")
        away = [s for s in transfers.spots(play, play.fresh(actor), other) if s.key in keys]
        _move(play, actor, other, next((s for s in away if not s.refusal), away[-1]))


def _move(play: GamePlay, actor: Fighter, item: Gear, spot: Spot) -> None:
    transfers.put(play, actor, item, spot)
    unseen = actor.side != "party" and "held" not in (item.place, spot.place)
    with play.secretly(unseen):
        play.tell("trepet-equipped", who=actor, item=item.name, spot=spot.label)


class Drop(CreatureAction, type="drop"):
    """Leave an item on the ground. A container leaves its contents behind."""

    item: str
    count: int = Field(1, ge=1)

    icon = "arrow-down-to-line"
    commands = ("drop",)
    exposes_item = True
    actor_conditions = (need_control,)

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        def in_use(item: Gear) -> Phrase | None:
            if item.depot and containers.contents(actor, item):
                return say("trepet-depot-not-empty", depot=item.name)
            return item.why_kept

        loose = (item for item in containers.known_items(sight, actor) if not item.natural)
        item = yield from item_at_hand(sight, actor, loose, in_use)
        count = yield how_many(item.count, usual=None)
        need_count(count, item.count, item.name)

        def change(play: GamePlay) -> None:
            heaps.need_room(play, actor.cell)
            heaps.leave(play, actor.cell, play.hooks(ItemHooks).remove_item(play, actor, item, count))
            play.tell("trepet-dropped", who=actor, item=item.shown().but(count=count).counted)

        return change


def item_at_hand(
    sight: GameSight,
    actor: Fighter,
    items: Iterable[Gear],
    futility: Callable[[Gear], Phrase | None] = lambda item: None,
    hint: Callable[[Gear], Value] | None = None,
) -> Asking[Gear]:
    by_id = {item.id: item for item in items}
    if not by_id:
        raise Irrelevant("trepet-no-items")
    if not sight.viewer.gm:
        wounds.need_awake(actor)
        if ground.is_fighting(sight, actor) and (sight.current != actor or sight.blocking_question):
            raise Refusal("trepet-own-turn-only").waivable("turn")

    def option(item_id: str) -> Option:
        item = by_id[item_id]
        about = hint(item) if hint else say(f"place-{item.place}")
        refusal = transfers.hindrance(sight, actor, item) or futility(item)
        return Option(item.id, item.name, about, refusal=refusal)

    return by_id[(yield Step("item", say("ask-item"), Tried(by_id, option)))]


class Depot(CreatureAction, type="depot"):
    """Leave a carrier on this cell of the world map or take it along. The GM may rule it near or far."""

    item: str
    order: Literal["leave", "lead", "near", "far"]

    icon = "caravan"
    menu = "page"
    actor_conditions = (need_hero,)

    def ask(self, sight: GameSight, hero: Fighter) -> Steps:
        depots = {item.id: item for item in containers.known_items(sight, hero) if item.depot}
        if not depots:
            raise Irrelevant("trepet-no-items")
        land, gm = sight.record(world_map.Realm), sight.viewer.gm
        if not gm:
            need_able(sight, hero)

        def orders(depot: Gear) -> list[str]:
            found = []
            if land and depot.depot == "carrier" and not depot.away and not sight.in_fight:
                found.append("lead" if depot.site else "leave")
            if gm:
                found.append("near" if depot.away else "far")
            return found

        options = []
        for key, depot in depots.items():
            stays = containers.far_away(hero, depot) or say("trepet-depot-stays", depot=depot.name)
            options.append(Option(key, depot.name, refusal=None if orders(depot) else stays))
        depot = depots[(yield Step("item", say("ask-item"), options))]
        order = yield Step(
            "order", say("trepet-ask-mana"), keyed_options("trepet-depot-order", orders(depot))
        )
        site = depot.site if order == "far" else None
        if land and order == "leave":
            site = land.party

        def change(play: GamePlay) -> None:
            transfers.update(play, hero, depot.but(site=site, away=order == "far"))
            play.tell("trepet-equipped", who=hero, item=depot.name, spot=say(f"trepet-depot-order-{order}"))

        return change
