"""Maps that last, the GM's work off stage, and stairs."""

import pytest

from rules.engine.decision import conclude
from rules.engine.display import router
from rules.engine.display.marks import known_marks
from rules.engine.gear import heaps
from rules.engine.gear.containers import Container
from rules.engine.play import Play
from rules.engine.scene import saved_maps
from rules.engine.sight import Viewer
from rules.engine.state.grid import Cell
from rules.features.maps.stairs import Stairs
from tests.rules.engine.party import player
from tests.rules.harness import word


def maps(game):
    return {saved.name: saved for saved in saved_maps.listed(game.sight())}


def names(sight):
    return [creature.name.ru for creature in sight.creatures]


def loot(sight):
    return {heap.cell.label: heap.items[0].name.ru for heap in heaps.lying(sight)}


def behind(game):
    """The GM, turned to the map that is open off stage."""
    (name,) = (name for name, scene in game.world.scenes.items() if scene.off_stage)
    return Viewer(gm=True, scene=name)


def crypt(game, **fields):
    """Opens a new map off stage, with a ghoul on it."""
    game.act("new_map_off_stage", size="10x6", name="Склеп", **fields)
    game.act("npc", by=behind(game), name="Упырь", cells="J6")
    return behind(game)


def join_by_stairs(game, **fields):
    game.act("close_map", by=crypt(game, **fields))
    game.act("stairs", cell="B3", encounter=maps(game)["Склеп"].id, to_cell="C4")


def climb(game, **fields):
    return game.act("climb", by=player(game.ira), **fields)


def test_a_map_is_found_as_it_was_left(game):
    game.act("paint", terrain="#", cell="E1-E5").act("loot", item="Клад", cell="K11")
    game.act("fog", mode="cover", cells="F6-L12").fell(game.orc)
    left = game.sight()
    game.act("new_map", size="8").act("npc", name="Чужак")
    assert names(game.sight()) == ["Ира", "Боб", "Чужак"]
    game.act("load_encounter", encounter=maps(game)["#1"].id)
    back = game.sight()
    assert (back.map.but(id=""), loot(back)) == (left.map, {"K11": "Клад"})
    assert [c.cell.label for c in back.creatures] == ["B2", "C2", "H8"]
    assert game.ruleset.is_dead(game[game.orc])
    game.act("remove", creature=game.orc).act("load_encounter", encounter=maps(game)["#2"].id)
    assert names(game.sight()) == ["Ира", "Боб", "Чужак"]
    assert (list(maps(game)), maps(game)["#1"].creatures) == (["#1", "#2"], ())


def test_a_blank_map_is_not_kept_and_a_saved_one_is_not_kept_twice(game):
    game.act("save_encounter", name="Брод").act("new_map", size="8").act("new_map", size="9")
    assert list(maps(game)) == ["Брод"]


def test_the_present_map_starts_over(game):
    game.act("save_encounter", name="Брод").act("load_encounter", encounter=(ford := maps(game)["Брод"].id))
    game.act("remove", creature=game.orc).act("load_encounter", encounter=ford)
    assert (names(game.sight()), list(maps(game))) == (["Ира", "Боб", "Орк"], ["Брод"])


def test_past_the_limit_the_party_stays_and_nothing_is_lost(game, monkeypatch):
    monkeypatch.setattr(saved_maps, "MOST_MAPS", 1)
    game.act("close_map", by=crypt(game))
    only = maps(game)["Склеп"].id
    for kind, fields in (
        ("new_map", {"size": "8"}),
        ("new_map", {"size": "8", "by": Viewer(gm=True, in_public=True)}),
        ("new_map_off_stage", {"size": "8"}),
        ("load_encounter", {"encounter": only}),
        ("copy_map", {"encounter": only}),
        ("save_encounter", {"name": "Ещё"}),
    ):
        assert game.refused(kind, **fields) == "too-many-maps"


def test_a_copy_is_a_map_of_its_own_even_beside_the_original(game):
    game.act("save_encounter", name="Брод").act("load_encounter", encounter=(ford := maps(game)["Брод"].id))
    game.act("loot", item="Клад", cell="A1").act("copy_map", encounter=ford)
    copy = maps(game)["Брод 2"].id
    assert game.refused("rename_map", encounter=copy, name="брод") == "map-name-taken"
    assert game.refused("prepare_map", encounter=ford) == "map-in-use"
    game.act("prepare_map", encounter=copy).act("rename_map", encounter=copy, name="Мост")
    there = game.sight(behind(game))
    assert (names(there), loot(there), there.scene.name) == (["Орк"], {"A1": "Клад"}, "Мост")
    assert names(game.sight()) == ["Ира", "Боб", "Орк"]
    for viewer in (Viewer(gm=True), behind(game)):
        word(router.page(game.sight(viewer), None, "encounters"))
    game.act("delete_encounter", by=behind(game), encounter=copy)
    assert (list(maps(game)), len(game.world.scenes), len(game.world.creatures)) == (["Брод"], 1, 3)


def test_work_off_stage_changes_nothing_for_the_party_even_in_a_fight(game):
    game.fight_until(game.ira)
    before, gm = game.sight(player(game.ira)).world, crypt(game)
    for kind, fields in (
        ("paint", {"terrain": "#", "cell": "A1-J1"}),
        ("loot", {"item": "Клад", "cell": "B2"}),
        ("resize", {"size": "12x6"}),
    ):
        assert not game.act(kind, by=gm, **fields).heard_by(game.ira)
    assert game.sight(player(game.ira)).world == before
    assert not game.sight().is_split
    assert not {"merge_groups", "regroup"} & game.offered().keys()
    assert not any(event.group for event in game.act("end", by=player(game.ira)).events)
    assert not game.act("close_map", by=gm).heard_by(game.ira)
    game.act("endfight").act("load_encounter", encounter=maps(game)["Склеп"].id)
    there = game.sight()
    assert (there.map.rows[0], names(there)[2:], loot(there)) == ("#" * 10 + "..", ["Упырь"], {"B2": "Клад"})


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("fight", {}),
        ("say", {"text": "Темно."}),
        ("time", {"span": "1h"}),
        ("new_map", {"size": "8"}),
        ("note", {"topic": "place", "title": "Башня"}),
    ],
)
def test_what_a_map_cannot_keep_is_refused_off_stage(game, kind, fields):
    assert game.refused(kind, by=crypt(game), **fields) == "not-off-stage"


def test_a_player_takes_the_stairs_down_and_back_with_the_party(game):
    join_by_stairs(game, fog=True)
    start = game.sight().scene.clock
    assert "Склеп" not in climb(game).said(gm=False)
    below = game.sight(player(game.ira))
    assert [(c.name.ru, c.cell.label) for c in below.creatures[:2]] == [("Ира", "C4"), ("Боб", "D4")]
    assert (below.map.width, below.scene.clock) == (10, start + 1)
    assert [(mark.cell.label, mark.look) for mark in known_marks(below)] == [("C4", "stairs")]
    assert [stairs.to for stairs in below.records(Stairs)] == [""]
    assert names(game.sight()) == ["Ира", "Боб", "Упырь"]
    climb(game)
    assert [c.cell.label for c in game.sight().creatures] == ["B3", "C3", "H8"]


def test_stairs_need_a_free_hero_beside_them(game):
    join_by_stairs(game)
    assert game.act("hold_party").refused("climb", by=player(game.ira)) == "party-is-held"
    game.act("release_party").act("place", creature=game.ira, cell="B5")
    assert game.refused("climb", by=player(game.ira)) == "no-stairs-near"
    assert game.act("fight").refused("climb", by=player(game.bob)) == "not-in-a-fight"


def test_meeting_someone_at_the_foot_of_the_stairs_holds_the_party(game):
    join_by_stairs(game)
    assert climb(game).sight().scene.hold
    assert not game.act("new_map", size="8").sight().scene.hold


@pytest.mark.parametrize("fog", [False, True])
def test_with_sight_on_nobody_behind_a_wall_is_named_on_arrival(game, fog):
    game.act("sight", on=True)
    join_by_stairs(game, fog=fog)
    game.act("prepare_map", encounter=maps(game)["Склеп"].id)
    game.act("paint", by=behind(game), terrain="#", cell="G1-G6").act("close_map", by=behind(game))
    assert "Упырь" not in climb(game).said(gm=False)
    below = game.sight(player(game.ira))
    assert (names(below), below.scene.hold) == (["Ира", "Боб"], None)
    assert Cell(5, 0) not in below.map.fog


def test_the_party_may_arrive_while_the_gm_is_preparing(game):
    join_by_stairs(game)
    game.act("prepare_map", encounter=maps(game)["Склеп"].id)
    game.act("loot", by=behind(game), item="Клад", cell="A1")
    climb(game)
    assert (len(game.world.scenes), loot(game.sight())) == (1, {"A1": "Клад"})


def test_both_ends_are_replaced_and_removed_together(game):
    join_by_stairs(game)
    below = maps(game)["Склеп"].id
    assert game.refused("stairs", cell="B3", encounter=below, to_cell="K1") == "cell-outside"
    game.act("stairs", cell="B3", encounter=below, to_cell="A1")
    assert [thing.body["cell"] for thing in maps(game)["Склеп"].things] == [[0, 0]]
    game.act("remove_stairs", stairs="B3")
    assert (game.sight().records(Stairs), maps(game)["Склеп"].things) == ([], ())
    game.act("stairs", cell="B3", encounter=below, to_cell="A1").act("delete_encounter", encounter=below)
    assert game.sight().records(Stairs) == []


def test_stairs_that_lead_nowhere_call_the_gm(game):
    game.arrange(lambda play: play.keep(Stairs(id="s", scene=play.scene_id, cell=Cell(1, 2))))
    assert climb(game).sight().scene.hold.call.code == "hold-stairs"


def test_a_resize_moves_a_thing_that_it_would_cut_off(game):
    game.arrange(lambda play: play.keep(Stairs(id="s", scene=play.scene_id, cell=Cell(11, 2))))
    assert [stairs.cell.label for stairs in game.act("resize", size="9").sight().records(Stairs)] == ["I3"]


def test_groups_that_leave_one_map_in_turn_lose_nothing_and_double_nothing(game):
    join_by_stairs(game)
    game.act("loot", item="Клад", cell="A1").act("split_party", creatures=game.bob)
    scouts = Viewer(gm=True, scene=game[game.bob].scene)
    game.act("npc", by=scouts, name="Крыса", cells="L1")
    climb(game).act("climb", by=player(game.bob))
    assert (names(game.sight()), names(game.sight(scouts))) == (["Ира", "Упырь"], ["Боб"])
    game.act("merge_groups", group=scouts.scene, to=game[game.ira].scene).act("release_party")
    assert len(game.sight().records(Stairs)) == 1
    above = climb(game).sight()
    assert (sorted(names(above)), loot(above)) == (["Боб", "Ира", "Крыса", "Орк"], {"A1": "Клад"})


def test_a_group_that_joins_another_elsewhere_keeps_its_map(game):
    game.act("split_party", creatures=game.bob)
    scouts = Viewer(gm=True, scene=game[game.bob].scene)
    game.act("new_map", by=scouts, size="8").act("npc", by=scouts, name="Крыса")
    game.act("merge_groups", group=scouts.scene, to=game[game.ira].scene)
    assert [creature.name.ru for creature in maps(game)["#1"].creatures] == ["Крыса"]


@pytest.mark.parametrize(("secrecy", "known"), [("open", ["A1"]), ("hidden", [])])
def test_groups_on_one_map_share_what_is_openly_done_to_its_things(game, secrecy, known):
    game.act("split_party", creatures=game.bob, secrecy=secrecy)
    scouts = Viewer(gm=True, scene=game[game.bob].scene)
    play = Play(game.ruleset, game.world, scouts, game.dice)
    game.world = conclude(play, lambda p: p.keep(Stairs(id="s", scene=p.scene_id, cell=Cell(0, 0)))).world
    assert [stairs.cell.label for stairs in game.sight().records(Stairs)] == known
    game.act("merge_groups", group=scouts.scene, to=game[game.ira].scene)
    assert [(s.cell.label, s.scene) for s in game.sight().records(Stairs)] == [("A1", game[game.ira].scene)]


def test_a_chest_keeps_its_gear_while_packed_and_a_hidden_group_empties_it_for_all(game):
    game.act("container", cell="C3").act("loot", item=next(iter(game.ruleset.items)), cell="C3")
    (chest,) = game.sight().records(Container)
    game.act("new_map", size="8").act("load_encounter", encounter=maps(game)["#1"].id)
    assert [each.items for each in game.sight().records(Container)] == [chest.items] != [()]
    game.act("split_party", creatures=game.bob, secrecy="hidden")
    play = Play(game.ruleset, game.world, Viewer(gm=True, scene=game[game.bob].scene), game.dice)
    game.world = conclude(play, lambda p: p.keep(p.records(Container)[0].but(items=(), opened=True))).world
    assert [(each.items, each.opened) for each in game.sight().records(Container)] == [((), False)]


def test_a_map_off_stage_asks_about_fog_as_of_the_partys_arrival(game):
    assert game.step("new_map", size="8").prompt.code == "ask-map-fog"
    assert game.step("new_map_off_stage", size="8").prompt.code == "ask-map-fog-later"
