import re

import pytest

from content.wording import Reader
from rules.engine.sight import Viewer
from rules.engine.state.grid import Cell, read_place
from tests.rules.engine.party import GAMES, Party, player

#: Faces that pass and fail a lone die's check of any difficulty.
GOOD = {"trepet": 1, "farlands": 20}
BAD = {"trepet": 6, "farlands": 1}


@pytest.fixture(params=GAMES)
def game(request):
    """Ира on B2 and Боб on C2, in a room whose door is east of Боб."""
    return Party(request.param).act("wall", places="A1-C3").act("door", at="C2/D2")


def state(game, at="C2/D2", viewer=None):
    door = (game.sight(viewer) if viewer else game.sight()).map.door(read_place(at))
    return door and door.state


def test_a_room_is_walled_round_but_not_along_the_maps_border(game):
    assert sorted(edge.label for edge in game.sight().map.walls) == [
        *("A3/A4", "B3/B4", "C1/D1", "C3/C4", "C3/D3")
    ]
    game.act("wall", places="F1/G1-F3/G3 h5 / h6").act("unwall", places="A3-C4 F2/G2")
    assert sorted(edge.label for edge in game.sight().map.walls) == [
        *("C1/D1", "C3/D3", "F1/G1", "F3/G3", "H5/H6")
    ]


def test_a_room_is_dug_out_of_rock(game):
    game.act("paint", terrain="#", cell="F1-K5").act("wall", places="G2-H3")
    assert game.sight().map.rows[1] == ".....#..###."


@pytest.mark.parametrize(
    ("kind", "given", "code"),
    [
        ("wall", {"places": "A1/B2"}, "edge-unreadable"),
        ("wall", {"places": "A1/B1-C4/D4"}, "edges-crooked"),
        ("wall", {"places": "L1/M1"}, "cell-outside"),
        ("unwall", {"places": "K9-L12"}, "no-walls-there"),
        ("door", {"at": "B2"}, "door-blocked"),
        ("door", {"at": "A0/A1"}, "cell-outside"),
        ("open", {"door": "K9"}, "door-unknown"),
        ("close", {"door": "C2"}, "doors-all-shut"),
    ],
)
def test_bad_places_are_refused_by_their_cause(game, kind, given, code):
    assert game.refused(kind, **given) == code


@pytest.mark.parametrize("typed", ["C2/D2", "d2/c2", "C2", "D2", "D3"])
def test_a_door_opens_by_any_cell_beside_it_and_closes_again(game, typed):
    game.act("open", door=typed, by=player(game.bob))
    assert (state(game), game.said("en")) == ("open", "🚪 Боб opens the door at C2/D2.")
    assert state(game.act("close", door=typed, by=player(game.bob))) == "closed"


def test_a_creature_must_stand_by_the_door_and_the_gm_need_not(game):
    game.fight_until(game.ira)
    assert game.refused("open", door="C2", by=player(game.ira)) == "too-far-to-reach"
    assert game.refused("open", door="C2", by=player(game.bob)) == "own-turn-only"
    assert state(game.act("open", door="C2")) == "open"


def test_outside_a_fight_a_creature_walks_up_to_the_door(game):
    game.change(game.ira, cell=Cell.parse("A1"))
    game.act("door", at="A3/A4").act("open", door="A4", by=player(game.ira))
    assert (game[game.ira].cell.label, state(game, "A3/A4")) == ("A3", "open")
    game.act("wall", places="J9-K10").act("door", at="J9/K9")
    game.act("wall", places="I8-L11")
    assert game.refused("open", door="K9", by=player(game.ira)) == "too-far-to-reach"


def test_a_door_in_a_cell_replaces_the_wall_and_cannot_shut_on_anyone(game):
    game.act("paint", terrain="#", cell="F1-F12").act("door", at="F5")
    assert not game.sight().map.is_open(Cell.parse("F5"))
    game.act("open", door="F5").act("place", creature=game.orc, cell="F5")
    assert game.refused("close", door="F5") == "door-blocked"
    game.change(game.orc, hidden=True)
    game.change(game.bob, cell=Cell.parse("E5"))
    game.act("close", door="F5", by=player(game.bob))
    assert state(game, "F5") == "open"
    assert "Орк" not in game.said(gm=False)


def test_a_lock_is_unknown_until_tried_and_yields_to_its_key(game):
    bob = player(game.bob)
    game.act("door", at="C2/D2", state="locked", key="Медный ключ")
    assert state(game, viewer=bob) == "closed"
    assert "апер" not in game.said(gm=False)
    game.act("open", door="C2", by=bob)
    assert state(game, viewer=bob) == "locked"
    assert "Медный" not in game.sight(bob).map.model_dump_json()
    assert "no key" in game.act("open", door="C2", method="key", by=bob).said("en")
    game.act("give", creature=game.bob, item="медный ключ").act("open", door="C2", method="key", by=bob)
    assert state(game) == "open"


def test_each_creature_has_one_go_at_forcing_outside_a_fight(game):
    name, clock = game.ruleset.name, game.sight().scene.clock
    game.act("door", at="C2/D2", state="locked").change(game.ira, cell=Cell.parse("C1"))
    game.act("open", door="C2", method="force", by=player(game.bob), dice=[BAD[name]])
    assert (state(game), game.sight().scene.clock) == ("locked", clock + 1)
    assert game.refused("open", door="C2", method="force", by=player(game.bob)) == "lock-tried-already"
    game.act("open", door="C2", method="force", by=player(game.ira), dice=[GOOD[name]])
    assert state(game) == "open"


def test_no_check_opens_a_sealed_lock(game):
    game.act("door", at="C2/D2", state="locked", difficulty="sealed")
    game.dice.random = None
    assert state(game.act("open", door="C2", method="force", by=player(game.bob))) == "locked"


def test_a_secret_door_is_plain_wall_until_a_search_finds_it(game):
    name, bob = game.ruleset.name, player(game.bob)
    plain = Party(name).act("wall", places="A1-C3").act("paint", terrain="#", cell="B1")
    game.act("door", at="C2/D2", state="secret").act("door", at="B1", state="secret")
    assert game.said(gm=False) == ""
    assert game.sight(bob).map == plain.sight(bob).map
    assert game.refused("open", door="C2", by=bob) == plain.refused("open", door="C2", by=bob)
    game.act("search", by=bob, dice=[BAD[name], BAD[name]])
    assert game.said(gm=False) == plain.act("search", by=bob).said(gm=False)
    assert game[game.bob] == plain[plain.bob]
    game.act("search", by=bob, dice=[GOOD[name], BAD[name]])
    assert (state(game, viewer=bob), state(game, "B1", bob)) == ("closed", None)


def test_a_search_does_not_reach_through_a_wall(game):
    game.act("wall", places="D1-E3").act("door", at="E2/F2", state="secret")
    game.dice.random = None
    assert "Nothing" in game.act("search", by=player(game.bob)).said("en")


def test_the_fog_hides_walls_and_doors_but_not_those_on_its_rim(game):
    game.act("wall", places="G7-I9").act("door", at="H6/H7").act("fog", mode="cover", cells="D1-L12")
    known = game.sight(Viewer()).map
    assert [door.at.label for door in known.doors] == ["C2/D2"]
    assert len(known.walls) == 5


def test_a_door_that_moves_out_of_sight_looks_as_it_was_left(game):
    bob = player(game.bob)
    game.act("door", at="H8/H9")
    game.world = game.world.but(settings=game.world.settings.but(sight=True))
    game.act("open", door="H8", actor=game.orc)
    assert (state(game, "H8/H9"), state(game, "H8/H9", bob), game.said(gm=False)) == ("open", "closed", "")
    game.act("place", creature=game.bob, cell="H4")
    assert state(game, "H8/H9", bob) == "open"


@pytest.mark.parametrize(("difficulty", "needed"), [("easy", 8), ("usual", 12), ("hard", 18)])
def test_farlands_locks_have_the_books_difficulties(difficulty, needed):
    for face, expected in ((needed - 1, "locked"), (needed, "open")):
        game = Party("farlands").act("door", at="C2/D2", state="locked", difficulty=difficulty)
        game.act("open", door="C2", by=player(game.bob))
        hint = next(o.hint for o in game.step("open", by=player(game.bob)).options if o.value == "force")
        game.act("open", door="C2", method="force", by=player(game.bob), dice=[face - bonus_in(hint)])
        assert state(game) == expected


def bonus_in(hint):
    return int(re.search(r"[+−][0-9]+", Reader("en")(hint))[0].replace("−", "-"))


def test_farlands_pays_on_the_move_for_a_door_and_the_main_action_for_force():
    game = Party("farlands").act("door", at="C2/D2").act("door", at="C2/C3", state="locked")
    game.fight_until(game.bob)
    turn = game.act("open", door="C2/D2", by=player(game.bob))[game.bob].turn
    assert (turn.on_move, turn.main, turn.extra) == (1, False, False)
    game.act("open", door="C3", method="force", by=player(game.bob), dice=[1])
    assert game[game.bob].turn.main
    assert game.refused("open", door="C3", method="force", by=player(game.bob)) == "farlands-action-spent"


def test_trepet_pays_a_point_for_a_door_and_the_turn_for_a_lock_which_needs_picks():
    game = Party("trepet").act("door", at="C2/D2").act("door", at="C2/C3", state="locked", difficulty="hard")
    bob = player(game.bob)
    assert game.refused("open", door="C3", method="pick", by=bob) == "trepet-lock-no-picks"
    game.act("give", creature=game.bob, item="lockpicks")
    game.change(game.bob, items=tuple(item.but(place="ready") for item in game[game.bob].items))
    game.fight_until(game.bob)
    assert game.act("open", door="C2/D2", by=bob)[game.bob].bout.mp_spent == 1
    # A hard lock takes the 3 from the lucky faces 1 to 3.
    game.act("open", door="C3", method="pick", by=bob, dice=[3, 1])
    assert state(game, "C2/C3") == "locked"
    assert all(throw.spent for throw in game[game.bob].bout.pool)
    assert game.refused("close", door="C2/D2", by=bob) == "trepet-lock-no-mp"


def test_painting_a_wall_buries_a_door(game):
    assert state(game.act("door", at="F5").act("paint", terrain="#", cell="F5"), "F5") is None


def test_the_grid_is_matched_to_a_picture_with_margins(game):
    assert game.refused("fit_grid", fit="10") == "grid-needs-picture"
    game.act("backdrop", picture="plan-1000x500", columns=12)
    ground = game.act("fit_grid", fit="20,5 0,25 0").sight().map
    assert (ground.width, ground.height, ground.picture_box) == (22, 11, (0.75, 0, 20.5, 10.25))
    assert [game.refused("fit_grid", fit=text) for text in ("20 3 0", "wide", "0", "101")] == [
        *("grid-fit-unreadable", "grid-fit-unreadable", "size-outside", "size-outside")
    ]
    assert game.act("backdrop", picture="plan-1000x500", columns=12).sight().map.picture_box == (0, 0, 12, 6)
