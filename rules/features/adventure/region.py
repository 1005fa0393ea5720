"""Makes the world map of an adventure, with all that its places hold."""

from collections.abc import Mapping

from rules.engine.language.phrases import Language
from rules.engine.play import AnyPlay
from rules.engine.state.adventure import Landmark, Layout, Region
from rules.engine.state.grid import Cell, read_cells
from rules.features.adventure import layouts
from rules.features.journal import notes
from rules.features.journal.notes import Note
from rules.features.trade import opening, shops
from rules.features.trade.shops import Lot
from rules.features.travel import world_map
from rules.features.travel.people import PeopleHooks
from rules.features.travel.world_map import SEEN, Place


def stage(play: AnyPlay, region: Region, language: Language) -> None:
    land, hooks = world_map.unexplored(region.map, Cell.parse(region.party)), play.hooks(PeopleHooks)
    people = {key: hooks.add_written(play, key, entry) for key, entry in region.people.items()}
    places = tuple(_place(play, at, mark, people, language) for at, mark in region.places.items())
    explored = read_cells(region.explored, *land.size) if region.explored else ()
    play.keep(land.but(places=places, seen=world_map.marked(land.seen, explored, SEEN)))
    world_map.look(play)


def _place(play: AnyPlay, at: str, mark: Landmark, people: Mapping[str, str], language: Language) -> Place:
    place = Place(cell=Cell.parse(at), name=mark.name, hidden=mark.hidden, visited=mark.visited)
    place = place.but(people=tuple(people[key] for key in mark.people))
    if mark.description:
        place = place.but(
            note=notes.add(play, Note(topic="place", title=mark.name, text=mark.description)).id
        )
    if mark.shop:
        shop = opening.add(play, mark.shop.name.read(language))
        for key in mark.shop.goods:
            ware, price = (
                shops.as_ware(play.ruleset.items[key], play.chance.new_id()),
                play.ruleset.prices[key],
            )
            shop = shop.with_lot(Lot(item=ware, price=price, listed=True, list_price=price))
        place = place.but(shop=play.keep(shop).id)
    if isinstance(mark.map, Layout):
        saved = play.keep(layouts.encounter(play, f"place-{at}", mark.map, language))
        return place.but(map=saved.id, enters=True)
    return place.but(map=mark.map)
