"""Painting, fog, new maps, saved encounters and the GM's pages."""

import pytest

from rules.engine.display import router
from rules.engine.display.marks import known_marks
from rules.engine.gear.heaps import heaps
from rules.engine.language.phrases import Refusal
from rules.engine.sight import Viewer
from rules.engine.state.grid import Cell
from rules.engine.steps.offers import Progress
from tests.rules.engine.party import player
from tests.rules.harness import word


def seen(game):
    return game.sight(player(game.ira))


def names(sight):
    return [creature.name.ru for creature in sight.creatures]


def test_a_wall_is_painted_round_whoever_stands_there(game):
    game.act("paint", terrain="#", cell="A2-D2 A1")
    assert [row[:5] for row in game.sight().map.rows[:3]] == ["#....", "#..#.", "....."]
    assert game.refused("paint", terrain="#", cell="B2-C2") == "cell-taken"
    assert game.refused("paint", terrain="?", cell="A5") == "not-an-option"


def test_fog_gives_nothing_away(game):
    game.act("fog", mode="cover", cells="F6-L12")
    before = seen(game).world
    game.act("paint", terrain="#", cell="G7-H7")
    assert not game.said(gm=False)
    for kind, fields in (
        ("npc", {"name": "Тень", "cells": "J9-K9"}),
        ("loot", {"item": "Клад", "cell": "K11"}),
        ("place", {"creature": game.orc, "cell": "L12"}),
    ):
        assert not game.act(kind, **fields).said(gm=False)
    assert seen(game).world == before
    assert names(seen(game)) == ["Ира", "Боб"]
    assert not known_marks(seen(game))
    fog = seen(game).map.terrain(Cell.parse("G7"))
    assert (fog.look, fog.blocks, game.sight().map.terrain(Cell.parse("G7")).look) == ("fog", True, "wall")
    game.act("fog", mode="lift_all")
    assert names(seen(game)) == ["Ира", "Боб", "Орк", "Тень", "Тень 2"]
    assert len(heaps(seen(game))) == 2


def test_the_partys_cells_are_never_fogged(game):
    game.act("fog", mode="cover_all").act("place", creature=game.bob, cell="E5")
    clear = set(game.sight().map.cells()) - game.sight().map.fog
    assert {cell.label for cell in clear} == {"B2", "C2", "E5"}


def test_leaving_the_fog_shows_a_creature_but_not_one_in_ambush(game):
    game.act("fog", mode="cover", cells="F6-L12").act("npc", name="Тень", cells="J9", hidden=True)
    assert "Орк" in game.act("place", creature=game.orc, cell="A5").said(gm=False)
    assert "J10" not in game.act("place", creature=game.orc, cell="J10").said(gm=False)
    game.act("hide", creature=game.orc, hidden=True).act("fog", mode="lift_all")
    assert names(seen(game)) == ["Ира", "Боб"]


def test_an_attack_from_the_fog_shows_the_attacker_and_its_cell(game):
    game.act("fog", mode="cover_all").act("place", creature=game.orc, cell="B3")
    game.change(game.orc, facing="n")
    game.fight_until(game.orc)
    while "attack" not in game.offered() or game.sight().current.id != game.orc:
        game.act("end")
    assert seen(game).current.hero
    progress = game.offered()["attack"].progress
    draft = dict(progress.draft)
    while step := game.step("attack", **draft):
        draft |= {**step.open_options[0].also, step.field: step.open_options[0].value}
    game.act("attack", **Progress(progress.action_type, draft, None).action)
    assert "Орк" in names(seen(game))
    assert seen(game).map.is_open(Cell.parse("B3"))


def test_a_player_cannot_walk_into_the_fog(game):
    game.act("fog", mode="cover", cells="A3-L12")
    game.change(game.ira, facing="s")
    game.fight_until(game.ira)
    step = game.step("move", by=player(game.ira))
    assert not {Cell.parse(option.value) for option in step.open_options} & game.sight().map.fog
    with pytest.raises(Refusal):
        game.act("move", by=player(game.ira), **{step.field: "B3"})


def test_a_new_map_takes_the_party_alone(game):
    game.act("loot", item="Клад").act("new_map", size="60 на 5", fog=True)
    sight = game.sight()
    assert (sight.map.width, sight.map.height, len(sight.map.fog)) == (60, 5, 300)
    assert (names(sight), seen(game).world.records) == (["Ира", "Боб"], {})
    assert game.refused("new_map", size="101x5") == "size-outside"
    assert game.refused("new_map", size="big") == "size-unreadable"
    assert game.act("fight").refused("new_map", size="8") == "not-in-a-fight"


def test_resizing_loses_nobody_and_nothing(game):
    game.act("paint", terrain="~", cell="A1").act("loot", item="Клад", cell="L12").act("resize", size="5×14")
    sight = game.sight()
    assert (sight.map.rows[0], sight.map.height, game[game.orc].cell.label) == ("~....", 14, "E8")
    assert heaps(sight)[1].cell.label == "E12"


def test_a_pictures_shape_gives_the_rows(game):
    game.act("backdrop", picture="abc-1500x1000", columns=30)
    assert (game.sight().map.width, game.sight().map.height) == (30, 20)
    assert game.refused("backdrop", picture="abc-100x1000", columns=30) == "size-outside"
    assert game.refused("resize", size="8") == "size-follows-picture"
    assert not game.act("backdrop", picture="").sight().map.picture


def test_an_encounter_comes_back_as_it_was_saved_and_players_never_learn_of_it(game):
    beast = next(iter(game.ruleset.bestiary))
    game.act("fog", mode="cover", cells="F6-L12").act("npc", name=beast, cells="J9")
    game.act("loot", item=next(iter(game.ruleset.items)), cell="K11")
    saved = game.sight()
    game.act("save_encounter", name="Логово")
    assert not game.said(gm=False)
    assert not seen(game).world.records
    game.act("new_map", size="30").act("npc", name="Чужак")
    (option,) = game.step("load_encounter").options
    assert "Логово" not in game.act("load_encounter", encounter=option.value).said(gm=False)
    loaded = game.sight()
    assert (loaded.map.but(id=""), heaps(loaded)) == (saved.map, heaps(saved))
    assert [c.but(id="") for c in loaded.creatures] == [c.but(id="") for c in saved.creatures]
    game.act("save_encounter", name="логово").act("delete_encounter", encounter=option.value)
    assert [option.label.en for option in game.step("load_encounter").options] == ["Map 1"]


def test_only_the_gm_in_private_reads_the_bestiarys_numbers(game):
    hints = [option.hint for option in game.step("npc").options]
    word(hints)
    assert all(hints)
    assert not any(o.hint for o in game.step("npc", by=Viewer(gm=True, in_public=True)).options)


def test_the_gms_pages_are_the_gms(game):
    game.act("save_encounter", name="Логово").show_everything()
    assert [router.page(seen(game), None, key) for key in ("encounters", "brew", "brew/item")] == [None] * 3
    assert router.page(game.sight(Viewer(gm=True, in_public=True)), None, "encounters") is None


def wall_of(game):
    return next(symbol for symbol, terrain in game.ruleset.terrain.items() if terrain.blocks)


def test_the_gm_says_where_the_party_enters_a_fogged_map(game):
    game.act("new_map", size="10", fog=True).act("paint", terrain=wall_of(game), cell="A3-J10")
    assert game.sight().map.rows[2:] == (wall_of(game) * 10,) * 8
    assert len(game.sight().map.fog) == 100
    assert game.offered()["enter"].progress.step.accepts == "cell"
    game.act("enter", cell="A1")
    clear = set(game.sight().map.cells()) - game.sight().map.fog
    assert (
        {cell.label for cell in clear}
        == {game[game.ira].cell.label, game[game.bob].cell.label}
        == {"A1", "B1"}
    )
    assert "enter" not in game.offered()


def test_heroes_may_enter_one_by_one_and_a_fight_brings_in_the_rest(game):
    game.act("new_map", size="10", fog=True).act("paint", terrain=wall_of(game), cell="A3-J10")
    game.act("place", creature=game.ira, cell="J1")
    assert len(game.sight().map.fog) == 99
    game.act("npc", name="Орк", cells="H1").act("fight")
    assert game[game.bob].cell.distance(game[game.ira].cell) == 1
    assert game[game.bob].cell not in game.sight().map.fog
