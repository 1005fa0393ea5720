"""What the party sees lifts the fog, in both games."""

import random

import pytest

from backend.table import games
from rules.engine.display.marks import known_marks
from rules.engine.display.shades import shades
from rules.engine.gear import containers, heaps
from rules.engine.language.phrases import Text
from rules.engine.scene import footsteps, saved_maps
from rules.engine.sight import Viewer
from rules.engine.state.doors import Door
from rules.engine.state.grid import Cell, read_place
from tests.rules.farlands.duel import ARCHER, Duel
from tests.rules.harness import Game

HALL = ["." * 14] * 3
ROOMS = ["#########", "#...#...#", "#.......#", "#...#...#", "#########"]


class Crawl(Game):
    """A hero, on a map that is all fog, with sight on."""

    def __init__(self, name, rows, at, light="bright", **hero):
        super().__init__(games.ruleset(name), rows, seed=1)
        made = self.ruleset.plain_creature(Text.of("Ира"), hero=True)
        self.hero = self.add(made, at, hero=True, side="party", **hero)
        self.player = Viewer(creatures=frozenset([self.hero]))
        self.arrange(lambda play: play.put_map(play.map.but(fog=play.map.area, light=light)))
        self.act("sight", on=True)

    def foe(self, cell, **changes):
        return self.add(self.ruleset.plain_creature(Text.of("Упырь"), hero=False), cell, **changes)

    def put(self, creature, cell):
        return self.act("place", creature=creature, cell=cell)

    def hand_torch(self, creature):
        torch = self.ruleset.items["torch"].but(id=f"torch-{creature}", place="held")
        self.change(creature, items=(torch,))

    def knows(self, creature):
        return self.sight(self.player).find(creature) is not None

    @property
    def known_rows(self):
        return list(self.sight(self.player).map.rows)

    def shade(self, label):
        found = [look for look, area in shades(self.sight(self.player)).items() if Cell.parse(label) in area]
        return found[0] if found else None


@pytest.fixture(params=["trepet", "farlands"])
def name(request):
    return request.param


def test_walls_stop_sight_and_show_their_faces(name):
    assert Crawl(name, ROOMS, "B2").known_rows == [
        "#####????",
        "#...#????",
        "#......??",
        "#...#?..#",
        "#####?###",
    ]


@pytest.mark.parametrize("place", ["E3", "D3/E3"])
def test_a_shut_door_stops_sight_and_explored_ground_keeps_no_creature(name, place):
    game = Crawl(name, ROOMS, "B2")
    foe = game.foe("H3")

    def set_door(state):
        game.arrange(lambda play: play.put_map(play.map.with_door(Door(at=read_place(place), state=state))))

    set_door("closed")
    assert not game.put(game.hero, "C3").knows(foe)
    assert game.known_rows[2].endswith("??")
    set_door("open")
    assert game.put(game.hero, "B3").knows(foe)
    set_door("closed")
    assert not game.put(game.hero, "C3").knows(foe)
    assert (game.known_rows[2], game.shade("H3"), game.shade("B2")) == ("#.......#", "unseen", None)
    assert "Упырь" not in game.said(gm=False)


def test_in_the_dark_a_hero_feels_the_next_cells_and_a_torch_reaches_four(name):
    game = Crawl(name, HALL, "A2", "dark")
    assert game.known_rows == [".." + "?" * 12] * 3
    game.hand_torch(game.hero)
    game.put(game.hero, "B2")
    assert [row.count(".") for row in game.known_rows] == [5, 6, 5]
    assert [game.shade(cell) for cell in ("D2", "E2", "F2")] == [None, "dim", "dim"]


def test_a_far_light_is_seen_across_the_dark_unless_its_bearer_hides(name):
    game = Crawl(name, HALL, "A2", "dark")
    bearer, lurker = game.foe("N2"), game.foe("F2", hidden=True)
    game.hand_torch(bearer)
    game.hand_torch(lurker)
    assert game.put(game.hero, "B2").knows(bearer)
    assert game.known_rows[1] == "...??????....."


def test_a_lamp_behind_a_wall_changes_nothing_that_players_get(name):
    game = Crawl(name, ["....#....."] * 4, "D2", "dark")

    def known():
        sight = game.sight(game.player)
        return sight.world, known_marks(sight), shades(sight)

    before = known()
    assert game.act("lamp", cells="F2", kind="brazier").said(gm=False) == ""
    assert known() == before
    game.act("lamp", cells="A2", kind="candle")
    assert [(mark.cell.label, mark.look) for mark in known()[1]] == [("A2", "lamp")]
    assert [lamp.cell.label for lamp in game.act("lamp", cells="A2", kind="remove").sight().map.lamps] == [
        "F2"
    ]
    assert game.refused("lamp", cells="A2", kind="remove") == "no-lamp"


def test_players_reckon_with_the_light_of_a_lamp_that_they_cannot_see():
    game = Crawl("farlands", ["......", "#####.", "......"], "A1", "dark").act("lamp", cells="F3")
    assert game.sight(game.player).map.lamps == ()
    assert game.sight(game.player).lighting.on(Cell.parse("F1")) == "bright"


def test_night_vision_sees_the_whole_hall_and_the_blind_see_nothing():
    assert Crawl("farlands", HALL, "A2", "dark", night_vision=True).known_rows == HALL
    game = Crawl("farlands", HALL, "A2").act("status", creature="id2x", status="blind")
    assert not game.knows(game.foe("D2"))
    assert game.knows(game.foe("B2"))


@pytest.mark.parametrize(("level", "light", "cells"), [(4, "dark", 2), (2, "dark", 4), (10, "bright", 2)])
def test_trepets_state_of_sight_sets_the_reach(level, light, cells):
    assert Crawl("trepet", HALL, "A2", light, states={"sight": level}).known_rows[1].count(".") == cells


def test_a_fight_in_the_dark_shows_those_within_earshot(name):
    game = Crawl(name, HALL, "A2", "dark")
    near, far = game.foe("E2"), game.foe("N2")
    assert not game.knows(near)
    game.act("fight")
    assert (game.knows(near), game.knows(far), game.sight().fight.lurkers) == (True, False, ())
    assert not game.put(near, "M2").knows(near)


def test_an_ambush_from_the_dark_is_not_heard(name):
    game = Crawl(name, HALL, "A2", "dark")
    foe = game.foe("E2")
    assert not game.act("fight", surprised="party").knows(foe)


def test_one_who_is_shown_stays_known_until_it_moves(name):
    game = Crawl(name, HALL, "A2", "dark")
    foe = game.foe("N2")
    assert game.act("hide", creature=foe, hidden=False).put(game.hero, "B2").knows(foe)
    assert not game.put(foe, "M2").knows(foe)


def test_a_tree_hides_nobody_from_a_fight_but_a_wall_does(name):
    game = Crawl(name, ["..........", ".T....T...", "..........", "#########.", ".........."], "D2")
    foe = game.foe("F2")
    game.act("fight")
    assert game.put(foe, "H2").knows(foe)
    assert game.put(game.hero, "A2").knows(foe)
    assert not game.put(foe, "B5").knows(foe)
    assert game.sight(game.player).current.id == game.hero


def test_a_creature_that_walks_out_of_sight_is_hidden_at_that_step(name):
    game = Crawl(name, ROOMS, "B3")
    foe = game.foe("F3")
    game.arrange(lambda play: footsteps.arrive(play, game[foe], Cell.parse("F2")))
    assert not game.knows(foe)


def test_fog_laid_by_hand_stays_until_a_hero_comes_up_to_it(name):
    game = Crawl(name, HALL, "A2")
    foe = game.foe("H2")
    game.act("fog", mode="cover", cells="F1-H3")
    assert (game.put(game.hero, "C2").known_rows[1], game.knows(foe)) == (".....???......", False)
    assert game.put(game.hero, "E2").known_rows[1] == "......??......"
    assert game.act("fog", mode="lift", cells="H2").knows(foe)
    assert game.act("fog", mode="cover_all").known_rows == HALL


def test_lifting_by_hand_shows_ground_and_turning_sight_off_its_creatures(name):
    game = Crawl(name, ROOMS, "B2")
    foe = game.foe("G2")
    assert (game.act("fog", mode="lift_all").known_rows, game.knows(foe)) == (ROOMS, False)
    assert game.act("sight", on=False).knows(foe)
    assert game.act("fog", mode="cover_all").put(game.hero, "C2").known_rows[1] == "?..??????"


def test_nobody_looks_before_the_party_has_entered(name):
    game = Crawl(name, HALL, "A2").act("new_map", size="6", fog=True)
    assert game.known_rows == ["?" * 6] * 6
    assert game.act("enter", cell="A1").known_rows == ["." * 6] * 6


def test_farlands_strikes_a_heard_enemy_at_five_less():
    game = Duel().act("light", light="dark").act("sight", on=True)
    assert "attack" in game.offered(game.player)
    assert game.attack(1).last_attack()[0] == Duel().attack(1).last_attack()[0] - 5


def test_an_archer_in_the_dark_gives_itself_away_by_shooting():
    game = Duel(at=("A1", "K1"), bandit=ARCHER.but(night_vision=True, side="enemy", hero=False))
    game.act("light", light="dark").act("sight", on=True)
    assert game[game.bandit].hidden
    game.dice.random = random.Random(1)
    game.act("end").act("attack", target=game.hero)
    assert not game[game.bandit].hidden


def test_a_player_may_shoot_at_a_guess_into_the_unexplored_dark():
    game = Duel(ARCHER, at=("A1", "I1")).act("light", light="dark").act("sight", on=True)
    game.act("fog", mode="cover_all")
    assert game[game.bandit].hidden
    game.dice.random = random.Random(1)
    assert not game.act("guess", by=game.player, cell="I1", dice=[2])[game.bandit].hidden


@pytest.mark.parametrize("kind", ["loot", "container"])
def test_what_is_put_down_out_of_sight_is_unknown_until_the_party_returns(name, kind):
    game = Crawl(name, ["." * 12] * 4, "B2", "dark")
    game.act("walk", by=game.player, cell="K2")
    before = game.sight(game.player).world.records
    game.act(kind, cell="B2", **({"item": "Корона"} if kind == "loot" else {}))
    assert game.said(gm=False) == ""
    assert game.sight(game.player).world.records == before
    game.act("walk", by=game.player, cell="C2")
    game.act("walk", by=game.player, cell="K2")
    assert len(game.sight(game.player).world.records) == len(before) + 1


@pytest.mark.parametrize(
    ("change", "left"), [({"item": "Скипетр"}, [["Корона", "Скипетр"]]), ({"item": "clear"}, [])]
)
def test_a_heap_that_changes_out_of_sight_stays_as_the_party_left_it(name, change, left):
    game = Crawl(name, ["." * 12] * 4, "B2", "dark").act("loot", item="Корона", cell="B2")
    game.act("walk", by=game.player, cell="K2")
    before = game.sight(game.player).world.records
    (heap,) = heaps.lying(game.sight(game.player))
    take = {"by": game.player, "heap": heap.id, "item": heap.items[0].id}
    assert game.refused("take", **take) == "too-far-to-reach"
    assert game.act("loot", heap=heap.id, **change).said(gm=False) == ""
    assert game.sight(game.player).world.records == before
    assert game.refused("take", **take) == "too-far-to-reach"
    game.act("walk", by=game.player, cell="C2")
    assert [[i.name.ru for i in h.items] for h in heaps.lying(game.sight(game.player))] == left


def test_an_open_chest_that_is_filled_out_of_sight_stays_as_the_party_left_it(name):
    game = Crawl(name, ["." * 12] * 4, "B2", "dark").act("container", cell="A2")
    game.act("loot", item="Корона", cell="A2").act("open", by=game.player, door="A2")
    game.act("walk", by=game.player, cell="K2")
    before = game.sight(game.player).world.records
    assert game.act("loot", item="Скипетр", cell="A2").said(gm=False) == ""
    assert game.sight(game.player).world.records == before
    game.act("walk", by=game.player, cell="B2")
    (chest,) = containers.listed(game.sight(game.player))
    assert [item.name.ru for item in chest.items] == ["Корона", "Скипетр"]


def left_behind(game):
    """The hero walks out of sight of the map's west end. Gives what the player then knows."""
    return game.act("walk", by=game.player, cell="K2").sight(game.player).world.records


def looks(game, viewer):
    return [mark.look for mark in known_marks(game.sight(viewer))]


@pytest.mark.parametrize(
    ("change", "left"),
    [
        (lambda chest: {"type": "remove_thing", "thing": chest}, []),
        (lambda chest: {"type": "edit_thing", "thing": chest, "field": "name", "value": "Ларь"}, [True]),
        (lambda chest: {"type": "container", "cell": "A2", "state": "locked"}, [False]),
    ],
)
def test_a_chest_that_the_gm_changes_out_of_sight_stays_as_the_party_left_it(name, change, left):
    game = Crawl(name, ["." * 12] * 4, "B2", "dark").act("container", cell="A2")
    game.act("open", by=game.player, door="A2")
    before = left_behind(game)
    request = change(containers.listed(game.sight())[0].id)
    game.act(request.pop("type"), **request)
    assert game.sight(game.player).world.records == before
    assert [chest.opened for chest in containers.listed(game.sight())] == left
    game.act("walk", by=game.player, cell="B2")
    assert [chest.opened for chest in containers.listed(game.sight(game.player))] == left


def test_whoever_goes_to_open_a_chest_that_is_gone_finds_that_out_on_the_spot(name):
    game = Crawl(name, ["." * 12] * 4, "B2", "dark").act("container", cell="A2")
    left_behind(game)
    game.act("remove_thing", thing=containers.listed(game.sight())[0].id)
    assert "больше нечего" in game.act("open", by=game.player, door="A2").said(gm=False)
    assert (game[game.hero].cell.x, looks(game, game.player)) == (1, [])


def test_a_chest_that_a_hidden_group_empties_stays_full_for_the_others_until_they_look(name):
    game = Crawl(name, ["." * 12] * 4, "B2", "dark").act("container", cell="A2")
    game.act("loot", item="Корона", cell="A2").act("open", by=game.player, door="A2")
    thief = game.add(game.ruleset.plain_creature(Text.of("Боб"), hero=True), "B3", hero=True, side="party")
    game.act("split_party", creatures=thief, secrecy="hidden")
    before, (chest,) = left_behind(game), containers.listed(game.sight(game.player))
    game.act("take", by=Viewer(creatures=frozenset([thief])), actor=thief, heap=chest.id, item="all")
    assert game.sight(game.player).world.records == before
    game.act("walk", by=game.player, cell="B2")
    assert containers.listed(game.sight(game.player))[0].items == ()


def test_stairs_that_are_removed_out_of_sight_stay_until_the_party_returns(name):
    game = Crawl(name, ["." * 12] * 4, "B2", "dark").act("save_encounter", name="Склеп")
    (crypt,) = saved_maps.listed(game.sight())
    game.act("new_map", size="12x4", fog=False).act("light", light="dark")
    game.put(game.hero, "B2").act("stairs", cell="A2", encounter=crypt.id, to_cell="A1")
    before = left_behind(game)
    game.act("remove_stairs", stairs="A2")
    assert game.sight(game.player).world.records == before
    assert (looks(game, Viewer(gm=True)), looks(game, game.player)) == ([], ["stairs"])
    game.act("walk", by=game.player, cell="B2")
    assert looks(game, game.player) == []


def test_new_stairs_show_only_when_the_party_sees_their_cell(name):
    game = Crawl(name, ["." * 12] * 4, "B2", "dark").act("save_encounter", name="Склеп")
    (crypt,) = saved_maps.listed(game.sight())
    game.act("walk", by=game.player, cell="K2")

    def known():
        return {mark.cell.label for mark in known_marks(game.sight(game.player))}

    for cell in ("B2", "J2"):
        game.act("stairs", cell=cell, encounter=crypt.id, to_cell=cell)
    assert known() == {"J2"}
    game.act("walk", by=game.player, cell="C2")
    assert known() == {"B2", "J2"}


def blind_fight(name, row):
    """The hero has no light, and stands at the west end of a passage."""
    game = Crawl(name, ["#" * 12, row, "#" * 12, "." * 12], "A2", "dark")
    game.foe("L4")
    game.act("fight")
    while game.sight().fight.current != game.hero:
        game.act("end")
    return game


def test_a_move_in_a_fight_goes_into_the_dark_as_far_as_the_ground_allows(name):
    clear, walled = (blind_fight(name, row) for row in ("." * 12, "...#........"))
    offered = [list(game.step("move", by=game.player).options) for game in (clear, walled)]
    assert offered[0] == offered[1]
    for game, reached in ((clear, "D2"), (walled, "C2")):
        game.act("move", by=game.player, cell="D2")
        assert game[game.hero].cell.label == reached


def test_an_enemy_that_runs_out_of_sight_does_not_say_where_to():
    game = Crawl("farlands", ["." * 16] * 4, "A2", "dark")
    game.hand_torch(game.hero)
    foe = game.foe("E2")
    game.act("fight")
    while game.sight().fight.current != foe:
        game.act("end")
    game.act("move", cell="M2")
    assert not game.knows(foe)
    assert "M2" in game.said()
    assert "M2" not in game.said(gm=False)


@pytest.mark.parametrize("secrecy", ["open", "hidden"])
def test_a_scout_who_splits_off_meets_the_creatures_of_the_map(name, secrecy):
    game = Crawl(name, ["." * 12] * 4, "A2", "dark")
    scout = game.add(game[game.hero].but(name=Text.of("Боб")), "B2")
    foe = game.foe("K2")
    game.act("split_party", creatures=scout, secrecy=secrecy)
    game.act("walk", by=Viewer(creatures=frozenset([scout])), cell="L2")
    assert game[foe].scene == game[scout].scene
    assert game.world.scenes[game[scout].scene].hold.call
    assert game.knows(foe) == (secrecy == "open")
    assert not game.sight(game.player).scene.hold


def test_a_group_that_leaves_does_not_pack_away_what_the_scout_has_yet_to_meet(name):
    game = Crawl(name, ["." * 12] * 4, "A2", "dark")
    scout = game.add(game[game.hero].but(name=Text.of("Боб")), "B2")
    foe = game.foe("K2")
    game.act("split_party", creatures=scout).act("new_map", size="8")
    assert game[foe].scene == game[scout].scene != game[game.hero].scene
