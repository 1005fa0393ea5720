"""Places, the choice of a way, and the ground of a fight on the road, in both games."""

import pytest

from content.wording import Reader
from rules.engine.display import router
from rules.engine.scene import clock, saved_maps
from rules.engine.sight import Viewer
from rules.engine.state.grid import Cell
from rules.features.adventure.demo import stage_demo
from rules.features.requests import gm_requests
from rules.features.trade import shops
from rules.features.travel import journey, places, world_map
from rules.features.travel.hooks import TravelHooks
from tests.rules.engine.party import GAMES, Party, player
from tests.rules.harness import GM, Game, word

read = Reader("ru")


def on(name, *rows, known=True):
    game = Party(name)
    game.arrange(lambda play: play.keep(world_map.unexplored(rows, Cell(0, 0))))
    return game.act(
        "atlas_reveal", cells=f"A1-{Cell(len(rows[0]) - 1, len(rows) - 1).label}" if known else "A1"
    )


def go(game, cell, **given):
    return game.act("travel", cell=cell, stretch="whole", **given)


def page(game, key, viewer=GM):
    drawn = router.page(game.sight(viewer), None, key)
    word(drawn)
    return drawn


def route(game):
    return " ".join(cell.label for cell in world_map.of(game.sight()).route)


def open_shops(game):
    return [shop.name for shop in shops.open_here(game.sight(player(game.ira)))]


@pytest.fixture(params=GAMES)
def town(request):
    """«Посад» is at B1, and its map is the one that has the Орк on it."""
    game = on(request.param, "....", "....").act("atlas_place", name="Посад", cell="B1")
    game.act("save_encounter", name="Площадь").act("remove", creature=game.orc)
    (square,) = saved_maps.listed(game.sight())
    held = {"description": "Пахнет хлебом.", "person": "Староста", "shop": "Пекарня", "map": square.id}
    for field, value in held.items():
        assert game.act("edit_place", cell="B1", field=field, value=value).said(gm=False) == ""
    return game


def test_arriving_opens_a_place_and_leaving_closes_its_shop(town):
    said = go(town, "B1").said(gm=False)
    assert all(words in said for words in ("Пахнет хлебом.", "Староста", "Пекарня"))
    assert "Площадь" not in said
    shown = page(town, "places/B1", player(town.ira))
    assert [read(row.title) for block in shown.blocks for row in block.parts] == ["Староста", "Пекарня"]
    assert open_shops(town) == ["Пекарня"]
    assert (open_shops(go(town, "C1")), gm_requests.waiting(town.sight(), "place")) == ([], [])
    again = go(town, "B1").said(gm=False)
    assert ("Пахнет хлебом." in again, "Здесь: Староста." in again) == (False, True)
    assert open_shops(town.act("atlas_party", cell="D1")) == []


def test_until_the_party_stops_there_it_knows_only_the_name(town):
    assert "Пахнет" not in go(town, "C1").said(gm=False)
    (place,) = world_map.of(town.sight(player(town.ira))).places
    assert (place.visited, place.note, place.people, place.shop, place.map) == (True, "", (), "", "")
    assert page(town, "places/B1", player(town.ira)).blocks == []
    town.act("edit_place", cell="B1", field="visibility", value="hidden")
    assert page(town, "places/B1", player(town.ira)) is None


def test_the_gm_is_offered_the_map_which_keeps_its_people_and_loot(town):
    (offer,) = gm_requests.waiting(go(town, "B1").sight(), "place")
    assert len(town.sight().creatures) == 2
    town.act("enter_place", request=offer.id, verdict="yes").act("loot", item="Корона", cell="C3")
    assert len(town.sight().creatures) == 3
    assert len(go(town, "C1").sight().creatures) == 2
    go(town.act("edit_place", cell="B1", field="entry", value="enter"), "B1")
    square = saved_maps.as_it_stands(town.sight(), saved_maps.present(town.sight()))
    assert (square.name, len(square.creatures), [h.cell.label for h in square.loot]) == ("Площадь", 1, ["C3"])
    assert not gm_requests.waiting(town.sight(), "place")


def test_a_party_that_is_put_on_a_place_has_it_opened_by_hand(town):
    assert town.refused("open_place") == "travel-no-place"
    assert open_shops(town.act("atlas_party", cell="B1")) == []
    assert "Пахнет хлебом." in town.act("open_place").said(gm=False)
    assert open_shops(town) == ["Пекарня"]


def test_what_has_been_deleted_is_left_out(town):
    place = world_map.of(town.sight()).places[0]
    town.act("edit_place", cell="B1", field="entry", value="enter")
    town.act("edit_shop", shop=place.shop, field="remove").act("edit_note", note=place.note, field="remove")
    assert "Староста" in go(town.act("delete_encounter", encounter=place.map), "B1").said(gm=False)
    assert page(town, "places/B1")
    assert town.refused("edit_place", cell="D2", field="name", value="Нигде") == "place-gone"


@pytest.mark.parametrize("name", GAMES)
def test_the_starter_adventure_has_a_linked_settlement(name):
    game = Game(Party(name).printed, seed=1)
    game.arrange(stage_demo)
    (place,) = (place for place in world_map.of(game.sight()).places if place.shop)
    go(game, place.cell.label)
    sight = game.sight()
    assert (places.here(sight).opened, sight.map.id) == (True, place.map)
    assert places.description_of(sight, place).shown
    assert len(shops.on_sale(sight, shops.open_here(sight)[0])) > 10
    assert len(page(game, f"places/{place.cell.label}").blocks[2].parts) == 2


@pytest.mark.parametrize("name", GAMES)
def test_a_fight_on_the_road_is_on_ground_of_the_terrain_and_the_old_map_is_kept(name):
    game = go(on(name, ".n.."), "B1")
    ground = game.sight().map
    assert (read(ground.legend["."].name), set("".join(ground.rows))) == ("Холмы", {".", "o", ","})
    (kept,) = saved_maps.listed(game.sight())
    assert [read(creature.name) for creature in kept.creatures] == ["Орк"]
    game.act("npc", name="Волк").act("fight").act("endfight")
    assert all(ground.is_open(creature.cell) for creature in game.sight().creatures)
    # A roadside is kept only while somebody lives there.
    assert len(saved_maps.listed(go(game, "C1").sight())) == 2
    assert len(saved_maps.listed(go(game, "D1").sight())) == 2


@pytest.mark.parametrize("name", GAMES)
def test_the_light_on_the_road_follows_the_hour(name):
    game = go(on(name, "...."), "B1")

    def at(hour):
        minutes = (hour * clock.HOUR - game.sight().scene.clock) % clock.DAY
        return game.act("time", span=f"{minutes}m").sight().map.light

    assert game.sight().map.light == "bright"
    lights = {20: "bright", 21: "dim", 5: "dark", 6: "dim", 7: "bright", 22: "dark"}
    assert {hour: at(hour) for hour in lights} == lights
    assert game.act("travel", cell="C1", stretch="cell").sight().map.light == "dark"
    game.act("light", light="dim")
    assert game.act("time", span="10m").sight().map.light == "dim"


@pytest.mark.parametrize("name", GAMES)
def test_every_terrain_has_ground_made_of_the_games_symbols(name):
    ruleset = Party(name).ruleset
    for terrain in ruleset.hooks(TravelHooks).terrains.values():
        assert terrain.ground.keys() <= ruleset.terrain.keys()
        assert sum(terrain.ground.values()) <= 100


@pytest.mark.parametrize("name", GAMES)
def test_the_party_chooses_between_the_quick_way_and_the_known_one(name):
    game = on(name, *["." * 9] * 6, known=False).act("atlas_reveal", cells="A1-A6 A6-I6 I1-I6")
    step = game.step("travel", cell="I1")
    assert (step.field, [option.value for option in step.options]) == ("way", ["quick", "known"])
    assert len(route(game.act("travel", cell="I1", way="quick", stretch="plan")).split()) == 8
    assert len(route(game.act("travel", cell="I1", way="known", stretch="plan")).split()) == 18
    assert game.step("travel", cell="A3").field == "stretch"


@pytest.mark.parametrize("name", GAMES)
def test_a_route_passes_its_waypoints_in_order_and_takes_the_time_shown(name):
    game = on(name, "...", "...", "..~").act("travel", cell="C1", stretch="plan")
    game.act("via", cell="A3", stretch="plan").act("via", cell="B3", stretch="plan")
    assert route(game).startswith("A2 A3 B3 B2 ")
    assert [game.refused("via", cell=cell, stretch="plan") for cell in ("A3", "C3", "D9")] == [
        "travel-waypoint-taken",
        "travel-needs-boat",
        "cell-outside",
    ]
    whole = next(o for o in game.step("march", goal="C1").options if o.value == "whole")
    start = game.sight().scene.clock
    land = world_map.of(game.act("march", stretch="whole").sight())
    assert (land.party.label, land.waypoints) == ("C1", ())
    assert whole.hint == clock.show_span(game.sight().scene.clock - start)


@pytest.mark.parametrize("name", GAMES)
def test_a_preview_plays_the_journey_once(name, monkeypatch):
    game, walks, walk = on(name, "." * 9), [], journey.walk
    monkeypatch.setattr(journey, "walk", lambda *given: walks.append(given) or walk(*given))
    assert len(game.step("travel", cell="I1").open_options) == 4
    assert len(walks) == 1


def test_a_hidden_group_keeps_a_place_to_itself_and_its_shop_to_one_group(town):
    town.act("split_party", creatures=town.bob, secrecy="hidden")
    apart, main = (Viewer(gm=True, scene=town[hero].scene) for hero in (town.bob, town.ira))
    go(town, "B1", by=apart)
    assert not town.heard_by(town.ira)
    assert page(town, "places/B1", player(town.ira)).blocks == []
    assert "Пахнет хлебом." in go(town, "B1", by=main).said(gm=False)
    assert open_shops(town) == []
    assert [shop.name for shop in shops.open_here(go(town, "C1", by=main).sight(apart))] == ["Пекарня"]
