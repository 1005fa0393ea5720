"""Stopping at a place opens what it holds, and leaving closes it. Passing through opens nothing."""

from typing import Any

from rules.engine.language.phrases import joined, say
from rules.engine.play import AnyPlay
from rules.engine.scene import off_stage, placement, saved_maps
from rules.engine.scene.saved_maps import AnySavedMap, SavedMap
from rules.engine.sight import AnySight
from rules.features.journal.notes import Note
from rules.features.requests import gm_requests
from rules.features.trade import opening
from rules.features.trade.shops import Shop
from rules.features.travel import road_ground, world_map
from rules.features.travel.people import PeopleHooks
from rules.features.travel.world_map import Place

#: The key of the page of places, and the topic of the request to enter a place's map.
PAGE, TOPIC = "places", "place"


def here(sight: AnySight) -> Place | None:
    land = world_map.of(sight)
    return land.place(land.party)


def description_of(sight: AnySight, place: Place) -> Note | None:
    return sight.record(Note, place.note) if place.note else None


def shop_of(sight: AnySight, place: Place) -> Shop[Any] | None:
    return sight.record(Shop, place.shop) if place.shop else None


def map_of(sight: AnySight, place: Place) -> AnySavedMap | None:
    return sight.record(SavedMap, place.map) if place.map else None


def map_to_enter(sight: AnySight) -> AnySavedMap | None:
    """The map of the place where the party is, unless the party is on it."""
    place = here(sight)
    return map_of(sight, place) if place and place.map != sight.map.id else None


def stop(play: AnyPlay) -> None:
    """A journey has come to a stop, at a place or in the open."""
    if not road_ground.is_moving(play):
        return
    place, saved = here(play), map_to_enter(play)
    if place and saved and place.enters:
        off_stage.put_away(play, saved.id)
        # The bare map of the road is not packed, so what the party had left here comes onto this one.
        saved_maps.enter(play, map_of(play, place) or saved)
        placement.ask_for_entrance(play)
    else:
        road_ground.enter(play)
    if place:
        open_up(play, place)
        if saved and place.enters:
            play.tell("place-entered", place=place.name)


def open_up(play: AnyPlay, place: Place) -> None:
    """Tell the party what is here. The description is told once, and each person is introduced once."""
    play.keep(world_map.of(play).with_place(place.cell, place.but(hidden=False, visited=True, opened=True)))
    if (note := description_of(play, place)) and not (note.shown and place.opened):
        play.keep(note.but(shown=True))
        if note.text.ru:
            play.tell("place-described", place=place.name, text=note.text)
        if note.picture:
            play.tell("post-picture", picture=note.picture)
    people = play.hooks(PeopleHooks)
    names = people.names(play)
    if met := [names[key] for key in place.people if key in names and not people.introduce(play, key)]:
        play.tell("place-people", people=joined(*met))
    if (shop := shop_of(play, place)) and shop.scene != play.scene_id:
        if shop.scene in play.world.scenes:
            with play.secretly():
                play.tell("place-shop-busy", shop=shop.name)
        else:
            opening.open_to_group(play, shop)
    if saved := map_to_enter(play):
        gm_requests.file(play, TOPIC, None, say("place-matter", place=place.name, map=saved.title))


def close(play: AnyPlay) -> None:
    """The party is about to leave its cell."""
    gm_requests.close(play, *gm_requests.waiting(play, TOPIC))
    if (place := here(play)) and (shop := shop_of(play, place)) and shop.scene == play.scene_id:
        opening.close(play, shop)


def is_on_its_map(sight: AnySight) -> bool:
    place = here(sight)
    return bool(place and place.map and place.map == sight.map.id)
