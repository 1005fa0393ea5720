"""Moving and dropping things. In a fight the quick inventory is free and the backpack is not."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Literal

from pydantic import Field

from rules.engine.language.phrases import Phrase, Refusal, Value, joined, say
from rules.engine.scene import heaps, secret_items
from rules.engine.state.items import replaced
from rules.engine.steps.choices import Irrelevant, Option, Step, Steps
from rules.features.gear.transfers import how_many, need_count
from rules.trepet.book import GamePlay, GameSight, change_bout
from rules.trepet.character import wounds
from rules.trepet.character.control import AbleAction, OwnTurn
from rules.trepet.combat import plans, rounds
from rules.trepet.combat.plans import Asking
from rules.trepet.gear import containers, transfers
from rules.trepet.gear.containers import BACKPACK
from rules.trepet.gear.items import Gear
from rules.trepet.gear.transfers import Spot
from rules.trepet.prompts import Deed, HeroGuided, need_control, worded
from rules.trepet.state import Fighter
from rules.trepet.travel import world_map


class Unpack(OwnTurn):
    """Spend the whole turn opening the backpack, or a container inside it."""

    type: Literal["unpack"] = "unpack"
    container: str | None = Field(None, description="`backpack`, or a container's id.")

    label = "trepet-action-unpack"
    icon = "backpack"
    commands = ("unpack",)

    @classmethod
    def ask(cls, sight: GameSight, actor: Fighter) -> Steps:
        yield from _next_layer(sight, actor)

    def apply(self, play: GamePlay, actor: Fighter) -> None:
        layer, name = plans.follow(_next_layer(play.known(), actor), dict(self))
        play.tell("trepet-opened", who=actor, layer=name)
        rounds.give_up_turn(play, change_bout(play, actor, opened=(*actor.bout.opened, layer)))


def _next_layer(sight: GameSight, actor: Fighter) -> Asking[tuple[str, Value]]:
    names: dict[str, Value] = {
        item.id: say("something") if item.is_concealed else actor.guard(item.name, say("something"))
        for item in actor.items
    }
    names[BACKPACK] = say("trepet-backpack")
    known = (item for item in actor.items if item.id not in sight.unknown_items)
    near = (item for item in known if not any(box.away for box in containers.boxes(actor, item)))
    closed = (containers.closed_layers(sight, actor, item) for item in near)
    outermost = dict.fromkeys(layers[0] for layers in closed if layers)
    if not outermost:
        raise Irrelevant("trepet-nothing-to-open")
    rounds.need_whole_turn(actor)
    options = [Option(layer, names[layer]) for layer in outermost]
    layer = yield Step("container", say("trepet-ask-layer"), options, default=options[0].value)
    return layer, names[layer]


class Equip(AbleAction):
    """Move an item to a hand, onto the body, to a quick slot, into a container or into the backpack."""

    type: Literal["equip"] = "equip"
    item: str
    to: str = Field(description="An arm, `held` for both, `worn`, `ready`, `packed` or a container's id.")

    label = "trepet-action-equip"
    icon = "hand"
    commands = ("equip",)

    @classmethod
    def ask(cls, sight: GameSight, actor: Fighter) -> Steps:
        yield from _new_spot(sight, actor)

    def apply(self, play: GamePlay, actor: Fighter) -> None:
        item, spot = plans.follow(_new_spot(play.known(), actor), dict(self))
        displaced = transfers.displaced(play, actor, item, spot)
        _move(play, actor, item, spot)
        for other in displaced:
            # Whatever has no room left goes into the backpack all the same: nothing is lost.
            away = [
                s for s in transfers.spots(play, play.fresh(actor), other) if s.key in ("ready", "packed")
            ]
            _move(play, actor, other, next((s for s in away if not s.refusal), away[-1]))


def _move(play: GamePlay, actor: Fighter, item: Gear, spot: Spot) -> None:
    transfers.put(play, actor, item, spot)
    unseen = actor.side != "party" and "held" not in (item.place, spot.place)
    with play.secretly(unseen):
        play.tell("trepet-equipped", who=actor, item=item.name, spot=spot.label)


def _new_spot(sight: GameSight, actor: Fighter) -> Asking[tuple[Gear, Spot]]:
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
    usual = next(option.value for option in options if not option.refusal)
    return item, spots[(yield Step("to", say("trepet-ask-spot"), options, default=usual))]


class Drop(AbleAction):
    """Leave an item on the ground. A container leaves its contents behind."""

    type: Literal["drop"] = "drop"
    item: str
    count: int = Field(1, ge=1)

    label = "trepet-action-drop"
    icon = "arrow-down-to-line"
    commands = ("drop",)
    exposes_item = True

    @classmethod
    def ask(cls, sight: GameSight, actor: Fighter) -> Steps:
        yield how_many((yield from _unwanted(sight, actor)).count, usual=None)

    def apply(self, play: GamePlay, actor: Fighter) -> None:
        item = plans.follow(_unwanted(play.known(), actor), dict(self))
        need_count(self.count, item.count, item.name)
        heaps.need_room(play, actor.cell)
        heaps.leave(play, actor.cell, transfers.remove_item(play, actor, item, self.count))
        play.tell("trepet-dropped", who=actor, item=item.shown().but(count=self.count).counted)


def _unwanted(sight: GameSight, actor: Fighter) -> Asking[Gear]:
    def in_use(item: Gear) -> Phrase | None:
        return (
            say("trepet-depot-not-empty", depot=item.name)
            if item.depot and containers.contents(actor, item)
            else None
        )

    loose = (item for item in containers.known_items(sight, actor) if not item.natural)
    return (yield from item_at_hand(sight, actor, loose, in_use))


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
        if rounds.is_fighting(sight, actor) and (sight.current != actor or sight.blocking_question):
            raise Refusal("trepet-own-turn-only").waivable("turn")
    options = [
        Option(
            item.id,
            item.name,
            hint(item) if hint else say(f"place-{item.place}"),
            refusal=transfers.hindrance(sight, actor, item) or futility(item),
        )
        for item in by_id.values()
    ]
    return by_id[(yield Step("item", say("ask-item"), options))]


class Depot(HeroGuided):
    """Leave a carrier on this cell of the world map or take it along. The GM may rule it near or far."""

    type: Literal["depot"] = "depot"
    item: str
    order: Literal["leave", "lead", "near", "far"]

    label = "trepet-action-depot"
    icon = "caravan"

    @classmethod
    def plan(cls, sight: GameSight, hero: Fighter) -> Asking[Deed]:
        depots = {item.id: item for item in containers.known_items(sight, hero) if item.depot}
        if not depots:
            raise Irrelevant("trepet-no-items")
        land, gm = sight.record(world_map.Realm), sight.viewer.gm
        if not gm:
            wounds.need_awake(hero)
            need_control(sight, hero)

        def orders(depot: Gear) -> list[str]:
            free = land and depot.depot == "carrier" and not depot.away and not sight.in_fight
            return (["lead" if depot.site else "leave"] if free else []) + (
                ["near" if depot.away else "far"] if gm else []
            )

        options = [
            Option(
                key,
                depot.name,
                refusal=None
                if orders(depot)
                else containers.far_away(hero, depot) or say("trepet-depot-stays", depot=depot.name),
            )
            for key, depot in depots.items()
        ]
        depot = depots[(yield Step("item", say("ask-item"), options))]
        order = yield Step("order", say("trepet-ask-mana"), worded("depot-order", orders(depot)))
        site = land.party if land and order == "leave" else depot.site if order == "far" else None

        def deed(play: GamePlay) -> None:
            play.change(hero, items=replaced(hero.items, depot.but(site=site, away=order == "far")))
            play.tell("trepet-equipped", who=hero, item=depot.name, spot=say(f"trepet-depot-order-{order}"))

        return deed
