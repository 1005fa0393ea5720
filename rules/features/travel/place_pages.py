"""The list of places, under the key `places`, and each place, under `places/CELL`."""

from collections.abc import Iterator
from functools import partial

from rules.engine.display.pages import ATLAS, Block, Button, FormField, Page, PageLink, Row, filled
from rules.engine.language.phrases import Value, dotted, say
from rules.engine.scene import saved_maps
from rules.engine.sight import AnySight
from rules.engine.state.world import Creature
from rules.engine.steps import readers
from rules.engine.steps.buttons import button, checked
from rules.features.journal import notes
from rules.features.maps.actions import GoToMap, PrepareMap
from rules.features.trade.pages import TRADE
from rules.features.travel import places, world_map
from rules.features.travel.atlas_editor import MarkPlace, SizeAtlas
from rules.features.travel.people import PeopleHooks
from rules.features.travel.place_actions import EditPlace, OpenPlace, entry_options, visibility_options
from rules.features.travel.places import PAGE
from rules.features.travel.world_map import Place, Realm


def links(sight: AnySight, creature: Creature | None) -> Iterator[PageLink]:
    land = sight.record(Realm)
    if land is None and sight.viewer.knows_secrets:
        yield PageLink(PAGE, say("page-places"), "map-pin", say("places-no-atlas"))
    elif land and (land.places or sight.viewer.knows_secrets):
        here = land.place(land.party)
        yield PageLink(PAGE, say("page-places"), "map-pin", here.name if here else "")


def page(sight: AnySight, creature: Creature | None, path: str) -> Page | None:
    land, gm = sight.record(Realm), sight.viewer.knows_secrets
    if land is None:
        buttons = [button(SizeAtlas, say("places-start"), primary=True, opens=ATLAS)] if gm else []
        start = Block(note=say("places-no-atlas"), buttons=buttons)
        return None if path else Page(say("page-places"), [start])
    if not path:
        listed = sorted(land.places, key=lambda place: (place.cell.distance(land.party), place.cell))
        rows = [Row(p.name, note=_state(sight, p), page=f"{PAGE}/{p.cell.label}") for p in listed]
        add = [button(MarkPlace, say("place-new"), primary=True)] if gm else []
        note = say("places-none") if gm and not rows else ""
        return Page(say("page-places"), [Block(parts=rows, note=note, buttons=add)])
    place = next((place for place in land.places if place.cell.label == path), None)
    if place is None:
        return None
    return _for_the_gm(sight, place) if gm else _for_the_party(sight, place)


def _state(sight: AnySight, place: Place) -> Value:
    land = world_map.of(sight)
    state = "visited" if place.visited else "hidden" if place.hidden else "unvisited"
    terrain = world_map.ground(sight, land, place.cell).name
    return dotted(place.cell.label, terrain, say(f"place-is-{'here' if place.cell == land.party else state}"))


def _people(sight: AnySight, place: Place) -> list[Row]:
    people = sight.hooks(PeopleHooks)
    names = people.names(sight)
    return [Row(names[key], page=people.page(key)) for key in place.people if key in names]


def _shop(sight: AnySight, place: Place) -> list[Row]:
    shop = places.shop_of(sight, place)
    if shop is None or not (sight.viewer.knows_secrets or shop.scene == sight.scene_id):
        return []
    state = say("shop-is-open" if shop.scene else "shop-is-closed")
    return [Row(shop.name, note=state, page=f"{TRADE}/{shop.id}")]


def _for_the_party(sight: AnySight, place: Place) -> Page:
    note = places.description_of(sight, place)
    about = [Block(note=note.text, picture=note.picture)] if note else []
    held = filled(
        Block(say("place-people-title"), _people(sight, place)),
        Block(say("place-field-shop"), _shop(sight, place)),
    )
    return Page(place.name, [*about, *held], _state(sight, place))


def _for_the_gm(sight: AnySight, place: Place) -> Page:
    draft = partial(EditPlace.draft, cell=place.cell.label)

    def edit(field: str, label: str = "") -> Button:
        return button(EditPlace, say(label or f"place-field-{field}"), cell=place.cell.label, field=field)

    note, saved = places.description_of(sight, place), places.map_of(sight, place)
    is_here, people, shop = place == places.here(sight), _people(sight, place), _shop(sight, place)
    about: list[FormField | Row] = [
        FormField(say("place-field-name"), draft(field="name"), place.name),
        FormField(
            say("place-field-description"),
            draft(field="description"),
            note.text if note else "",
            hint=readers.here(sight) if note and note.shown else say("place-description-hint"),
            long=True,
            optional=bool(note),
        ),
        FormField(
            say("place-field-secret"),
            draft(field="secret"),
            note.secret if note else "",
            hint=say("note-secret-hint"),
            long=True,
            optional=bool(note),
        ),
    ]
    if note:
        about.append(Row(say("place-in-journal"), note=note.title, page=f"{notes.PAGE}/{note.id}"))
    ground: list[FormField | Row] = []
    if saved:
        ways = [] if saved_maps.scenes_on(sight, saved.id) else [button(PrepareMap, encounter=saved.id)]
        if is_here and saved.id != sight.map.id:
            ways.insert(0, checked(sight, button(GoToMap, say("place-verdict-yes"), encounter=saved.id)))
        entry = "enter" if place.enters else "offer"
        ground = [
            Row(saved.title, note=saved.summary, buttons=ways),
            FormField(say("place-field-entry"), draft(field="entry"), entry, choices=entry_options()),
        ]
    seen = "hidden" if place.hidden else "open"
    visibility = FormField(
        say("place-field-visibility"), draft(field="visibility"), seen, choices=visibility_options()
    )
    others = any(other != note for other in notes.listed(sight, "place"))
    remove = button(MarkPlace, say("travel-remove-place"), name="-", cell=place.cell.label, opens=PAGE)
    blocks = [
        Block(buttons=[checked(sight, button(OpenPlace, primary=not place.opened))] if is_here else []),
        Block(parts=about, buttons=[edit("note")] if others else [], picture=note.picture if note else ""),
        Block(
            say("place-people-title"),
            people,
            buttons=[edit("person"), *([edit("drop_person")] if people else [])],
        ),
        Block(
            say("place-field-shop"),
            shop,
            buttons=[edit("shop", "place-change-shop" if shop else "place-add-shop")],
        ),
        Block(
            say("place-field-map"),
            ground,
            buttons=[edit("map", "place-change-map" if saved else "place-add-map")],
        ),
        Block(parts=[visibility], buttons=[remove]),
    ]
    return Page(place.name, filled(*blocks), _state(sight, place))
