"""Views of the actions on offer, and of an action's next step."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache, partial

from backend.table import long_work
from backend.table.campaign import Campaign, action_types
from backend.table.faults import contained
from backend.table.input import lone_steps, terms
from backend.table.pacing import Pacer
from backend.table.table_action import TableAction
from backend.table.views import planning, steps
from backend.view_types.offers import (
    ActionLabel,
    ChoiceView,
    DraftView,
    OfferDetails,
    OfferView,
    PlanButtonView,
    StandInView,
    StepName,
)
from content.wording import Reader
from rules.engine.action import Action, CreatureAction, GmAction, TurnAction
from rules.engine.combat import due, sides
from rules.engine.language.phrases import Language, Refusal
from rules.engine.sight import AnySight, Viewer
from rules.engine.steps.choices import Draft, Option, Promised, Step, Tried
from rules.engine.steps.offers import Offer, Progress, offer_from, walk
from rules.features.fight.actions import TakeTurn

#: The menus whose offers are sent with each change.
_IMMEDIATE_MENUS = ("main", "question")


def actions(campaign: Campaign, viewer: Viewer, language: Language) -> list[OfferView]:
    return _offer_views(campaign.offers(viewer), Reader(language, viewer.knows_secrets))


async def prepare(campaign: Campaign, viewer: Viewer, menu: str | None = None) -> None:
    """Works out the offers of one menu, or of all, in slices. The campaign keeps them for the view."""
    pacer = Pacer()
    for action_type in campaign.offered_types:
        if menu not in (None, action_type.menu):
            continue
        # The table's own actions may read the log, which no other thread can.
        if campaign.is_crowded and action_type.takes_long and not issubclass(action_type, TableAction):
            await long_work.in_thread(partial(campaign.offers_of, viewer, action_type))
        else:
            campaign.offers_of(viewer, action_type)
        await pacer.give_way()


def _offer_views(offers: Iterable[Offer], read: Reader, *, in_frame: bool = False) -> list[OfferView]:
    views = (
        contained(offer.progress.action_type.__name__, partial(_offer, offer, read, in_frame), lambda: None)
        for offer in offers
    )
    return [view for view in views if view]


def _offers(campaign: Campaign, viewer: Viewer, types: Iterable[type[Action]]) -> Iterator[Offer]:
    for action_type in types:
        yield from campaign.offers_of(viewer, action_type)


def immediate(
    campaign: Campaign, viewer: Viewer, language: Language
) -> Sequence[OfferView | StandInView | PlanButtonView]:
    """The offers that the app is sent with every change. It fetches the other menus when they are opened."""

    def build() -> Sequence[OfferView | StandInView]:
        sight, read = campaign.sight(viewer), Reader(language, viewer.knows_secrets)
        types = _immediate_types(campaign.row.ruleset, sight.in_fight, bool(sight.scene.questions))
        types = types if campaign.row.is_open else ()
        if not (viewer.gm and sight.current and campaign.player_of(sight.current.id)):
            return _offer_views(_offers(campaign, viewer, types), read, in_frame=True)
        # A GM seldom plays a player's turn, so its choices are worked out only if they do.
        others = (t for t in types if not (issubclass(t, TurnAction | TakeTurn) and t.menu == "main"))
        views = _offer_views(_offers(campaign, viewer, others), read)
        if sight.blocking_question:
            return views
        label = read.say("app-play-for", who=sight.current.name)
        return [*views, StandInView(menu="stand-in", draft={"turn": sight.fight.turn}, label=label)]

    offers: Sequence[OfferView | StandInView] = []
    if is_asked(campaign, viewer):
        offers = campaign.once(("immediate offers", viewer, language), build)
    if not campaign.row.is_open:
        return offers
    if campaign.sight(viewer).in_fight:
        plans = partial(planning.buttons, campaign, viewer, Reader(language, viewer.knows_secrets))
        return [*offers, *campaign.once(("plan buttons", viewer, language), plans)]
    if viewer.gm or not viewer.creatures:
        return offers
    at_hand = partial(_at_hand, campaign, viewer, language)
    return [*offers, *campaign.once(("offers at hand", viewer, language), at_hand)]


def is_asked(campaign: Campaign, viewer: Viewer) -> bool:
    """False for most viewers: players who are neither up nor asked anything, and whose offers cost little."""
    scenes = campaign.world.scenes.values()
    if viewer.gm or any(s.questions or (s.fight and s.fight.current in viewer.creatures) for s in scenes):
        return True
    known = campaign.sight(viewer)
    return bool(due.is_paused(known) or sides.taker(known))


def _at_hand(campaign: Campaign, viewer: Viewer, language: Language) -> list[OfferView]:
    return _offer_views(_offers(campaign, viewer, _types_at_hand(campaign.row.ruleset)), Reader(language))


@cache
def _types_at_hand(game: str) -> tuple[type[Action], ...]:
    return tuple(t for t in action_types(game).values() if t.shortcut == "at_hand")


@cache
def _immediate_types(game: str, in_fight: bool, has_questions: bool) -> tuple[type[Action], ...]:
    under_map = "under_fight" if in_fight else "under_map"
    types = (t for t in action_types(game).values() if has_questions or t.menu != "question")
    return tuple(t for t in types if t.menu in _IMMEDIATE_MENUS or t.shortcut == under_map)


def menu(campaign: Campaign, viewer: Viewer, read: Reader, name: str) -> list[OfferView]:
    types = [action_type for action_type in campaign.offered_types if action_type.menu == name]
    return _offer_views(_offers(campaign, viewer, types), read)


def desk_tools(campaign: Campaign, viewer: Viewer, read: Reader) -> list[OfferView]:
    """The tiles on the GM's desk: the GM's menu, without what the desk's bar or another screen starts."""
    tools = (t for t in campaign.offered_types if t.menu == "gm" and t.shortcut != "elsewhere")
    types = (t for t in tools if not t.listed.desk_bar)
    return _offer_views(_offers(campaign, viewer, types), read)


def of_creature(campaign: Campaign, viewer: Viewer, read: Reader, creature_id: str) -> list[OfferView]:
    """The offers on a creature's sheet. Those that start with an item are left to `of_item`."""
    sight, found = campaign.sight(viewer), []
    for action_type in campaign.offered_types:
        if action_type.menu == "sheet":
            start = {"actor": creature_id} if "actor" in action_type.model_fields else {}
            build = partial(offer_from, sight, action_type, start)
            offer = contained(action_type.__name__, build, lambda: None)
            if offer and not (offer.progress.step and offer.progress.step.field == "item"):
                found.append(offer)
    return _offer_views(found, read)


def of_item(
    campaign: Campaign, viewer: Viewer, read: Reader, creature_id: str, item_id: str
) -> list[OfferView]:
    """Every action that starts by choosing this item, with the item chosen. Its own uses come first."""
    sight = campaign.sight(viewer)
    tried = (
        contained(t.__name__, partial(_on_item, sight, t, creature_id, item_id), lambda: None)
        for t in campaign.offered_types
    )
    # The fewer items an action takes, the more it is meant for this one: eating, before dropping.
    ranked = sorted(filter(None, tried), key=lambda found: found[0])
    return _offer_views((offer for _, offer in ranked), read)


@cache
def for_several(game: str) -> list[str]:
    """The GM's actions that can be done to several creatures at once."""
    return [name for name, t in action_types(game).items() if issubclass(t, GmAction) and t.subject]


@cache
def desk_bar(game: str) -> list[str]:
    ranks = {name: t.listed.desk_bar for name, t in action_types(game).items() if t.listed.desk_bar}
    return sorted(ranks, key=lambda name: ranks[name])


@cache
def labels(game: str, language: Language, *, gm: bool) -> dict[str, ActionLabel]:
    """The actions that the app's own buttons start."""
    found: dict[str, ActionLabel] = {}
    for name, t in action_types(game).items():
        has_button = t.shortcut in ("button", "on_cell", "last_resort") or name in for_several(game)
        if has_button and (gm or not issubclass(t, GmAction)):
            found[name] = {"type": name, "label": Reader(language).say(t.label), "icon": t.icon}
            if issubclass(t, GmAction) and t.subject:
                found[name]["drawer"] = t.drawer
            if t.shortcut == "on_cell":
                found[name]["on_cell"] = True
            if t.shortcut == "last_resort":
                found[name]["last_resort"] = issubclass(t, GmAction) == gm
    return found


def _on_item(
    sight: AnySight, action_type: type[Action], creature_id: str, item_id: str
) -> tuple[int, Offer] | None:
    """How many items the action could take, and its offer for this one."""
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
    takes = 0

    def choose(step: Step) -> Option | None:
        nonlocal takes
        if step.field != "item":
            return None
        listed.extend(option for option in step.options_for(item_id) if not option.unlisted)
        if not listed:
            raise Refusal("not-an-option")
        takes += len(step.options)
        return listed[0]

    if not start.keys() <= action_type.model_fields.keys():
        return None
    with suppress(Refusal):
        walk(sight, action_type, start, choose)
    if not listed:
        return None
    offer = offer_from(sight, action_type, {**listed[0].also, **start, "item": item_id})
    return (takes, offer) if offer else None


def choice(progress: Progress, read: Reader) -> ChoiceView:
    return {**_draft(progress, read), "step": steps.view(progress.step, read) if progress.step else None}


def _draft(progress: Progress, read: Reader) -> DraftView:
    stamps = terms.of_step(progress.step, read)
    shown = (
        o for step, o in progress.made if not (step.typed_only or step.long or step.accepts == "picture")
    )
    view: DraftView = {
        "draft": {"type": progress.action_type.type_name(), **progress.draft, **stamps},
        "action": progress.action,
        "chosen": [text for option in shown if (text := read(option.label))],
    }
    fields = progress.action_type.model_fields
    if "pictures" in fields and getattr(progress.action_type, "takes_media", True):
        view["takes_pictures"] = True
    if "spans" in fields:
        view["takes_spans"] = True
    # A journal action has a `note` too, but that one is an entry's id.
    if "note" in fields and "note_from" in fields:
        view["takes_note"] = True
    return view


def _offer(offer: Offer, read: Reader, in_frame: bool) -> OfferView:
    progress = terms.warned(offer.progress, read)
    action_type, step = progress.action_type, progress.step
    view: OfferView = {
        "type": action_type.type_name(),
        "label": read.say(action_type.label),
        "icon": action_type.icon,
        "menu": action_type.menu,
        "refusal": read(offer.refusal) if offer.refusal else None,
        **_draft(progress, read),
        **_details(progress, read),
        "step": None,
    }
    if step and (action_type.menu not in _IMMEDIATE_MENUS or (in_frame and _waits_for_a_tap(step))):
        view["step"] = StepName(field=step.field)
    elif step and in_frame and step.accepts == "cell":
        view["step"] = steps.packed_view(step, read)
    elif step:
        view["step"] = steps.view(step, read)
        if action_type.menu == "main" and lone_steps.only_answer(progress):
            view["has_one_answer"] = True
    return view


def _waits_for_a_tap(step: Step) -> bool:
    """Whether a step is costly to list, and the map shows nothing of it: neither targets nor cells."""
    return isinstance(step.options, Promised | Tried) and step.field != "target" and step.accepts != "cell"


def _details(progress: Progress, read: Reader) -> OfferDetails:
    details: OfferDetails = {}
    for _, option in progress.made:
        if option.creature and not details:
            details = {"target": option.creature, "odds": read(option.odds)}
    if progress.action_type.menu == "gm":
        details["shelf"] = progress.action_type.shelf
    if progress.action_type.emphasis:
        details["emphasis"] = progress.action_type.emphasis
    if progress.action_type.shortcut == "on_token":
        details["on_token"] = True
    is_unaimed = progress.step and progress.step.field != "target" and "target" not in progress.draft
    if is_unaimed and progress.action_type.menu == "main" and "target" in progress.action_type.model_fields:
        details["aims_later"] = True
    return details
