"""Offers, and the steps of an action."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial

import orjson

from backend.table.campaign import Campaign, action_types
from backend.table.faults import contained
from backend.table.input import terms
from backend.table.views.scenes import View
from content.wording import Reader
from rules.engine.action import Action, CreatureAction, GmAction, TurnAction
from rules.engine.language.phrases import Language, Refusal
from rules.engine.memo import Memo
from rules.engine.sight import AnySight, Viewer
from rules.engine.state.world import Creature
from rules.engine.steps.choices import Draft, Forbidden, Irrelevant, Option, Reach, Step
from rules.engine.steps.offers import Offer, Progress, walk

#: The GM's actions that stand under the map, in a fight and out of one.
_UNDER_THE_MAP = {True: ("next_round",), False: ("npc", "paint", "fog", "enter", "fight")}
#: The menus whose offers come with their first step.
_AT_A_TAP = ("main", "question")
_ON_BUTTONS = (
    "roll",
    "plead",
    "allow",
    "pay",
    "take",
    "loot",
    "place",
    "hide",
    "remove",
    "seat",
    "say",
    "scene",
    "whisper",
    "gmroll",
    "chronicle",
)
_OFF_THE_SHELVES = ("each", "hurt", "heal", "status", "give", "call", "undo", "option")
_worded = Memo[View](32)


def actions(campaign: Campaign, viewer: Viewer, language: Language) -> list[View]:
    return _drawn(campaign.offers(viewer), Reader(language, viewer.knows_secrets), _offer)


def _drawn(offers: Iterable[Offer], read: Reader, draw: Callable[[Offer, Reader], View]) -> list[View]:
    views = (contained(o.progress.action_type.__name__, partial(draw, o, read), View) for o in offers)
    return [view for view in views if view]


def _offers(campaign: Campaign, viewer: Viewer, types: Iterable[type[Action]]) -> Iterator[Offer]:
    for action_type in types:
        yield from campaign.offers_of(viewer, action_type)


def at_hand(campaign: Campaign, viewer: Viewer, language: Language) -> list[View]:
    """The offers that travel with every change. The other menus are fetched when they are opened."""

    def build() -> list[View]:
        sight, read = campaign.sight(viewer), Reader(language, viewer.knows_secrets)
        types = _at_hand(campaign.row.ruleset, sight.in_fight, bool(sight.scene.questions))
        types = types if campaign.row.is_open else ()
        if not (viewer.gm and sight.current and campaign.player_of(sight.current.id)):
            return _drawn(_offers(campaign, viewer, types), read, _packed)
        # A GM seldom plays a player's turn, so its choices are worked out only if they do.
        main = [t for t in types if issubclass(t, TurnAction) and t.menu == "main"]
        rest = _drawn(_offers(campaign, viewer, (t for t in types if t not in main)), read, _offer)
        return rest + ([] if sight.blocking_question else [_unexplored(sight, read, sight.current)])

    # Most phones belong to a player who is neither up nor asked anything.
    scenes = campaign.world.scenes.values()
    if not (
        viewer.gm or any(s.questions or (s.fight and s.fight.current in viewer.creatures) for s in scenes)
    ):
        return []
    return campaign.once(("at hand", viewer, language), build)


@cache
def _at_hand(game: str, in_fight: bool, is_asked: bool) -> tuple[type[Action], ...]:
    named = ((name, t) for name, t in action_types(game).items() if is_asked or t.menu != "question")
    return tuple(t for name, t in named if t.menu in _AT_A_TAP or name in _UNDER_THE_MAP[in_fight])


def _unexplored(sight: AnySight, read: Reader, up: Creature) -> View:
    return {
        "menu": "stand-in",
        "draft": {"turn": sight.fight.turn},
        "label": read.say("app-play-for", who=up.name),
    }


def _packed(offer: Offer, read: Reader) -> View:
    """Hundreds of cells share a few hints, so each hint goes once, with its cells as `C5<C4`."""
    step = offer.progress.step
    if step is None or step.accepts != "cell" or offer.progress.action_type.menu not in _AT_A_TAP:
        return _offer(offer, read)
    bare = replace(offer, progress=replace(offer.progress, step=replace(step, options=())))
    view = _offer(bare, read)
    # A game keeps its options while nothing moves, and then their words can be kept too.
    view["step"] |= _worded.get(
        (id(step.options), read), (step.prompt, step.options), lambda: _cells(step, read)
    )
    return view


def _cells(step: Step, read: Reader) -> View:
    featured, groups = _alike(step)
    packed: dict[bytes, View] = {}
    for sample, cells in groups:
        shared = {k: v for k, v in _option(step, sample, read).items() if k not in ("value", "label", "via")}
        packed.setdefault(orjson.dumps(shared), shared | {"cells": ""})["cells"] += f" {' '.join(cells)}"
    return {
        "options": [_option(step, o, read) for o in featured if not o.unlisted],
        "packed": list(packed.values()),
    }


def _alike(step: Step) -> tuple[Sequence[Option], Iterable[tuple[Option, Iterable[str]]]]:
    """The featured options, and a sample of each kind of the others with its cells."""
    if isinstance(step.options, Reach):
        bands = step.options.bands
        return step.options.featured, [
            (Option("", "", hint, risky=bool(warning), warning=warning), map("<".join, cells))
            for hint, warning, cells in bands
        ]
    groups: dict[Hashable, tuple[Option, list[str]]] = {}
    for o in step.open_options:
        if not o.featured:
            _, cells = groups.setdefault((id(o.hint), o.risky, *o.also.items()), (o, []))
            cells.append(f"{o.value}<{o.via}" if o.via else str(o.value))
    return [option for option in step.options if option.featured], groups.values()


def menu(campaign: Campaign, viewer: Viewer, read: Reader, name: str) -> list[View]:
    types = [action_type for action_type in _types(campaign) if action_type.menu == name]
    return _drawn(_offers(campaign, viewer, types), read, _offer)


def shelved(campaign: Campaign, viewer: Viewer, read: Reader) -> list[View]:
    """The GM's tools, but for those that have a button on the desk's bar or in the log."""
    return [offer for offer in menu(campaign, viewer, read, "gm") if offer["type"] not in _OFF_THE_SHELVES]


def of_creature(campaign: Campaign, viewer: Viewer, read: Reader, creature_id: str) -> list[View]:
    """What a creature can do from its sheet. What it does with an item is offered on the item."""
    sight, found = campaign.sight(viewer), []
    for action_type in _types(campaign):
        if action_type.menu == "sheet":
            start = {"actor": creature_id} if "actor" in action_type.model_fields else {}
            offer = contained(action_type.__name__, partial(_tried, sight, action_type, start), lambda: None)
            if offer and not (offer.progress.step and offer.progress.step.field == "item"):
                found.append(offer)
    return _drawn(found, read, _offer)


def of_item(campaign: Campaign, viewer: Viewer, read: Reader, creature_id: str, item_id: str) -> list[View]:
    """Every action that starts by choosing this item, with the item chosen."""
    sight = campaign.sight(viewer)
    tried = (
        contained(t.__name__, partial(_on_item, sight, t, creature_id, item_id), lambda: None)
        for t in _types(campaign)
    )
    return _drawn(filter(None, tried), read, _offer)


@cache
def for_several(game: str) -> list[str]:
    """The GM's actions that can be done to several creatures at once."""
    return [name for name, t in action_types(game).items() if issubclass(t, GmAction) and t.subject]


@cache
def labels(game: str, language: Language, *, gm: bool) -> dict[str, View]:
    """The actions that the app's own buttons start."""
    wanted = {*_ON_BUTTONS, *for_several(game)}
    types = (
        t for name, t in action_types(game).items() if name in wanted and (gm or not issubclass(t, GmAction))
    )
    return {
        t.type_name(): _named(t, Reader(language))
        | ({"drawer": t.drawer} if issubclass(t, GmAction) and t.subject else {})
        for t in types
    }


def _types(campaign: Campaign) -> list[type[Action]]:
    return list(action_types(campaign.row.ruleset).values()) if campaign.row.is_open else []


def _tried(sight: AnySight, action_type: type[Action], start: Draft) -> Offer | None:
    try:
        return Offer(start, walk(sight, action_type, start))
    except (Irrelevant, Forbidden):
        return None
    except Refusal as refusal:
        return Offer(start, Progress(action_type, start, None), refusal.phrase)


def _on_item(sight: AnySight, action_type: type[Action], creature_id: str, item_id: str) -> Offer | None:
    if "item" not in action_type.model_fields:
        return None
    start: Draft
    if issubclass(action_type, TurnAction):
        if not (sight.current and sight.current.id == creature_id):
            return None
        start = {"turn": sight.fight.turn}
    else:
        start = {"actor" if issubclass(action_type, CreatureAction) else "creature": creature_id}
    listed: list[Option] = []

    def choose(step: Step) -> Option | None:
        if step.field == "item":
            listed.extend(
                option for option in step.options if option.value == item_id and not option.unlisted
            )
        return listed[0] if listed and step.field == "item" else None

    if not start.keys() <= action_type.model_fields.keys():
        return None
    with suppress(Refusal):
        walk(sight, action_type, start, choose)
    return _tried(sight, action_type, {**listed[0].also, **start, "item": item_id}) if listed else None


def choice(progress: Progress, read: Reader) -> View:
    """An action so far. With no `step` left, `action` is ready to send."""
    fields = progress.action_type.model_fields
    # A journal action's `note` is an entry's id.
    takes = {"takes_pictures": "pictures" in fields, "takes_note": "note" in fields and "note_from" in fields}
    return {
        "draft": {
            "type": progress.action_type.type_name(),
            **progress.draft,
            **terms.of_step(progress.step, read),
        },
        "action": progress.action,
        "chosen": [
            text
            for step, option in progress.made
            if not (step.typed_only or step.long or step.accepts == "picture")
            and (text := read(option.label))
        ],
        "step": progress.step and _step(progress.step, read),
    } | {name: True for name, does in takes.items() if does}


def _named(action_type: type[Action], read: Reader) -> View:
    return {"type": action_type.type_name(), "label": read.say(action_type.label), "icon": action_type.icon}


def _offer(offer: Offer, read: Reader) -> View:
    action_type = offer.progress.action_type
    view = {
        **_named(action_type, read),
        "menu": action_type.menu,
        "refusal": offer.refusal and read(offer.refusal),
        **choice(terms.warned(offer.progress, read), read),
    }
    # A lone target is chosen unasked, but its token must still start the action.
    if targets := [option for _, option in offer.progress.made if option.creature]:
        view |= {"target": targets[0].creature, "odds": read(targets[0].odds)}
    if action_type.menu == "gm":
        view["shelf"] = action_type.shelf
    if view["step"] and action_type.menu not in _AT_A_TAP:
        # Only what is needed at a tap travels with every change; `choices` gives the rest.
        view["step"] = {"field": view["step"]["field"]}
    return view


def _step(step: Step, read: Reader) -> View:
    return {
        "field": step.field,
        "prompt": read(step.prompt),
        **({"readers": read(step.readers)} if step.readers else {}),
        "accepts": step.accepts,
        "surface": step.surface,
        **{flag: True for flag in ("many", "long", "noun") if getattr(step, flag)},
        "options": [_option(step, option, read) for option in step.options if not option.unlisted],
    }


def _option(step: Step, option: Option, read: Reader) -> View:
    label = read(option.label)
    extras = {
        "label": label != option.value and label,
        "hint": read(option.hint),
        "refusal": option.refusal and read(option.refusal),
        "also": {**option.also, **terms.of_option(step, option, read)},
        "creature": option.creature,
        "via": option.via,
        "featured": option.featured,
        "risky": option.risky,
        "odds": read(option.odds),
        "look": option.look,
    }
    return {"value": option.value} | {name: extra for name, extra in extras.items() if extra}
