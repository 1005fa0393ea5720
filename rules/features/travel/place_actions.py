"""The GM fills a place, opens it by hand, and takes the party onto its map."""

from collections.abc import Callable
from functools import partial
from typing import Literal, get_args

from pydantic import Field

from rules.engine.action import GmAction, Steps
from rules.engine.language.names import clean_name
from rules.engine.language.phrases import Refusal, Text, joined, say
from rules.engine.play import AnyPlay
from rules.engine.scene import off_stage, saved_maps
from rules.engine.sight import AnySight
from rules.engine.steps import gm_notes, readers
from rules.engine.steps.choices import Asking, Gone, Irrelevant, Option, Stale, Step, Sure, confirmation
from rules.engine.steps.conditions import between_fights, in_private
from rules.engine.steps.prompts import keyed_options
from rules.features.journal import notes
from rules.features.journal.notes import LONGEST_TEXT, Note
from rules.features.requests.actions import Decision
from rules.features.requests.gm_requests import GmRequest
from rules.features.trade import opening, shops
from rules.features.travel import places, world_map
from rules.features.travel.people import PeopleHooks
from rules.features.travel.world_map import Place

PlaceField = Literal[
    "name", "description", "secret", "note", "person", "drop_person", "shop", "map", "entry", "visibility"
]
MOST_PEOPLE = 20
#: As a value: no note, shop or map; and the map that the party is on.
NONE, PRESENT = "-", "."
#: Makes whatever record is needed, and gives the place as it is to be kept.
Edit = Callable[[AnyPlay], Place]


class EditPlace(GmAction, type="edit_place"):
    """Set what a place holds. A name that is no person's or shop's id makes a new one, and `-` unlinks."""

    cell: str
    field: PlaceField
    value: str = Field("", max_length=4 * LONGEST_TEXT, description="Text, a choice or a record's id.")

    icon = "map-pin"
    menu = "page"
    shelf = "world"
    conditions = (in_private,)
    preparation = "always"

    def steps(self, sight: AnySight) -> Steps:
        known = {place.cell.label: place for place in world_map.of(sight).places}
        if not known:
            raise Gone("place-gone")
        options = [Option(label, place.name) for label, place in known.items()]
        place = known[(yield Step("cell", say("ask-place"), options, if_unlisted=Stale("place-gone")))]
        field = yield Step("field", say("ask-field"), keyed_options("place-field", get_args(PlaceField)))
        edit = yield from _ASKERS[field](sight, place)

        def change(play: AnyPlay) -> None:
            changed = edit(play)
            play.keep(world_map.of(play).with_place(place.cell, changed))
            with play.secretly():
                play.tell("place-changed", place=changed.name, field=say(f"place-field-{field}"))

        return change


def _ask_name(sight: AnySight, place: Place) -> Asking[Edit]:
    name = Text.of(clean_name((yield Step("value", say("travel-ask-place-name"), accepts="text"))))

    def rename(play: AnyPlay) -> Place:
        if (note := places.description_of(play, place)) and note.title == place.name:
            play.keep(note.but(title=name))
        return place.but(name=name)

    return rename


def _ask_description(sight: AnySight, place: Place) -> Asking[Edit]:
    note = places.description_of(sight, place)
    who = notes.readers_of(sight, note) if note else readers.THE_GM_FOR_NOW
    typed = yield Step("value", say("place-field-description"), accepts="text", long=True, readers=who)
    gm_notes.refuse_in(typed, "note-in-open-part")
    text = notes.read_text(typed)
    return lambda play: _write(play, place, text=text)


def _ask_secret(sight: AnySight, place: Place) -> Asking[Edit]:
    label = say("place-field-secret")
    typed = yield Step("value", label, accepts="text", long=True, readers=readers.THE_GM_FOR_NOW)
    secret = notes.read_text(typed)
    return lambda play: _write(play, place, secret=secret)


def _write(play: AnyPlay, place: Place, **parts: Text) -> Place:
    """Change the place's note in the journal, which the first words written make."""
    if note := places.description_of(play, place):
        play.keep(note.but(**parts))
        return place
    return place.but(note=notes.add(play, Note(topic="place", title=place.name).but(**parts)).id)


def _unlinking(linked: object) -> list[Option]:
    return [Option(NONE, say("place-unlink"))] if linked else []


def _ask_note(sight: AnySight, place: Place) -> Asking[Edit]:
    options = [Option(note.id, note.title) for note in notes.listed(sight, "place")]
    if not options:
        raise Irrelevant("place-no-notes")
    chosen = yield Step("value", say("ask-note"), [*options, *_unlinking(place.note)])
    return lambda play: place.but(note="" if chosen == NONE else chosen)


def _ask_person(sight: AnySight, place: Place) -> Asking[Edit]:
    people = sight.hooks(PeopleHooks)
    names = people.names(sight)
    present = tuple(key for key in place.people if key in names)
    if len(present) >= MOST_PEOPLE:
        raise Refusal("place-crowded", limit=MOST_PEOPLE)
    options = [Option(key, name) for key, name in names.items()]
    chosen = yield Step("value", say("place-ask-person"), options, "text")
    if chosen in present:
        raise Refusal("nothing-changes")
    if chosen in names:
        return lambda play: place.but(people=(*present, chosen))
    name = Text.of(clean_name(chosen))
    return lambda play: place.but(people=(*present, people.add(play, name)))


def _ask_who_goes(sight: AnySight, place: Place) -> Asking[Edit]:
    names = sight.hooks(PeopleHooks).names(sight)
    if not (options := [Option(key, names[key]) for key in place.people if key in names]):
        raise Refusal("nothing-changes")
    chosen = yield Step("value", say("place-field-drop_person"), options)
    return lambda play: place.but(people=tuple(key for key in place.people if key != chosen))


def _ask_shop(sight: AnySight, place: Place) -> Asking[Edit]:
    options = [*(Option(shop.id, shop.name) for shop in shops.known(sight)), *_unlinking(place.shop)]
    chosen = yield Step("value", say("place-ask-shop"), options, "text")
    if chosen == NONE or any(option.value == chosen for option in options):
        return lambda play: place.but(shop="" if chosen == NONE else chosen)
    name = clean_name(chosen)
    return lambda play: place.but(shop=opening.add(play, name).id)


def _ask_map(sight: AnySight, place: Place) -> Asking[Edit]:
    options = [Option(saved.id, saved.title, saved.summary) for saved in saved_maps.listed(sight)]
    if not saved_maps.present(sight):
        options.append(Option(PRESENT, say("place-this-map")))
    chosen = yield Step("value", say("place-field-map"), [*options, *_unlinking(place.map)])
    if chosen == PRESENT:
        return lambda play: place.but(map=saved_maps.register(play, place.name.ru).id)
    return lambda play: place.but(map="" if chosen == NONE else chosen)


def entry_options() -> list[Option]:
    return keyed_options("place-entry", ("offer", "enter"))


def _ask_entry(sight: AnySight, place: Place) -> Asking[Edit]:
    chosen = yield Step("value", say("place-field-entry"), entry_options())
    return lambda play: place.but(enters=chosen == "enter")


def visibility_options() -> list[Option]:
    return keyed_options("travel-place", ("open", "hidden"))


def _ask_visibility(sight: AnySight, place: Place) -> Asking[Edit]:
    chosen = yield Step("value", say("travel-ask-visibility"), visibility_options())
    if chosen == "open":
        return lambda play: place.but(hidden=False)
    return lambda play: place.but(hidden=True, visited=False, opened=False)


_ASKERS: dict[str, Callable[[AnySight, Place], Asking[Edit]]] = {
    "name": _ask_name,
    "description": _ask_description,
    "secret": _ask_secret,
    "note": _ask_note,
    "person": _ask_person,
    "drop_person": _ask_who_goes,
    "shop": _ask_shop,
    "map": _ask_map,
    "entry": _ask_entry,
    "visibility": _ask_visibility,
}


class OpenPlace(GmAction, type="open_place"):
    """Open the place where the party stands, as arriving does: its description, people and shop."""

    sure: Sure = True

    icon = "door-open"
    menu = "page"
    shelf = "world"
    conditions = (between_fights, in_private)

    def steps(self, sight: AnySight) -> Steps:
        if not (place := places.here(sight)):
            raise Irrelevant("travel-no-place", cell=world_map.of(sight).party.label)
        yield confirmation(
            joined(say("place-ask-open", place=place.name), readers.here(sight), separator="\n")
        )

        def change(play: AnyPlay) -> None:
            play.tell("travel-party-placed", where=joined(place.cell.label, place.name))
            places.open_up(play, place)

        return change


class EnterPlace(Decision, type="enter_place"):
    """Take the party onto the map of the place that it has come to, or leave it outside."""

    request: str
    verdict: Literal["yes", "no"]

    icon = "door-open"

    def ask(self, sight: AnySight, request: GmRequest) -> Steps:
        verdict = yield Step("verdict", request.prompt, keyed_options("place-verdict", ("yes", "no")))
        if verdict == "no" or not (saved := places.map_to_enter(sight)):
            return _stay_outside
        off_stage.check_party_can_go(sight)
        return partial(off_stage.take_party, saved=saved)


def _stay_outside(play: AnyPlay) -> None:
    with play.secretly():
        play.tell("place-not-entered")
