"""Pins, traps and containers."""

import pytest

from rules.engine.display import router
from rules.engine.display.marks import known_marks
from rules.engine.gear import containers
from rules.engine.scene.saved_maps import SavedMap
from rules.engine.state.grid import Cell
from rules.features.things.kinds import listed
from tests.rules.engine.party import GAMES, Party, player
from tests.rules.harness import GM, word

GOOD = {"trepet": 1, "farlands": 20}
BAD = {"trepet": 6, "farlands": 1}


@pytest.fixture(params=GAMES)
def game(request):
    """Ира and Боб stand in a corridor, A2-F2, whose east door leads to an unseen room, G1-L5."""
    game = (
        Party(request.param).act("wall", places="A2-F2").act("wall", places="G1-L5").act("door", at="F2/G2")
    )
    game.world = game.world.but(settings=game.world.settings.but(sight=True))
    game.arrange(lambda play: play.put_map(play.map.but(fog=play.map.unexplored().fog)))
    return game.act("place", creature=game.ira, cell="A2")


def walk(game, cell, **how):
    return game.act("walk", cell=cell, by=player(game.bob), **how)[game.bob].cell.label


def known(game):
    sight = game.sight(player(game.bob))
    return [(mark.cell.label, mark.look) for mark in known_marks(sight)]


def test_a_rooms_words_are_posted_once_on_first_sight_and_its_note_never(game):
    game.act("room", cells="G1-L5", words="Пахнет серой.\nGM: тут спит дракон")
    assert (game.said(gm=False), known(game)) == ("", [])
    walk(game, "F2")
    assert "серой" not in game.said()
    game.act("open", door="G2", by=player(game.bob))
    assert "Пахнет серой." in game.said(gm=False)
    assert "дракон" in game.said()
    assert "дракон" not in game.said(gm=False) + str(game.sight(player(game.bob)).world)
    walk(game, "H2")
    assert "серой" not in game.said()


def test_a_pin_placed_in_plain_view_waits_for_someone_to_come_up(game):
    game.act("pin", cell="F2", words="Царапины.")
    assert game.said(gm=False) == ""
    walk(game, "D2")
    assert "Царапины" not in game.said()
    walk(game, "E2")
    assert "Царапины" in game.said(gm=False)


def test_a_call_pin_halts_the_walker_once(game):
    game.act("call_pin", cells="E1-E3")
    assert (walk(game, "F2"), known(game)) == ("E2", [])
    assert game.refused("walk", cell="F2", by=player(game.bob)) == "party-is-held"
    game.act("release_party")
    assert (walk(game, "D2"), walk(game, "F2")) == ("D2", "F2")


def test_an_unnoticed_trap_springs_halts_and_is_spent(game):
    name = game.ruleset.name
    before = game.act("trap", cell="E2")[game.bob]
    assert known(game) == []
    # The hidden check, and in «Дальние края» a failed save and 2d6 of a jaw trap.
    assert walk(game, "F2", dice={"trepet": [6], "farlands": [1, 1, 3, 2]}[name]) == "E2"
    now = game[game.bob]
    assert now.wounds == {"right_leg": 4} if name == "trepet" else now.health == before.health - 5
    assert game.sight().scene.hold
    assert known(game) == [("E2", "spent")]


def test_a_failed_check_shows_nothing_and_is_not_rolled_again(game):
    game.act("trap", cell="E2")
    walk(game, "D2", dice=[BAD[game.ruleset.name]])
    assert game.said("en", gm=False) == "👣 Боб walks to D2."
    game.dice.random = None
    assert (walk(game, "C2"), walk(game, "D2"), known(game)) == ("C2", "D2", [])


def test_a_noticed_trap_stops_the_walk_and_can_be_disarmed(game):
    name = game.ruleset.name
    game.act("trap", cell="E2").act("give", creature=game.bob, item="lockpicks")
    assert walk(game, "F2", dice=[GOOD[name]]) == "D2"
    assert (known(game), game.sight().scene.hold) == ([("E2", "trap")], None)
    game.act("disarm", cell="E2", by=player(game.bob), dice=[GOOD[name]] * (2 if name == "trepet" else 1))
    assert (walk(game, "F2"), game.sight().scene.hold) == ("F2", None)


def test_a_search_finds_a_trap_and_a_walk_then_goes_round_it(game):
    walk(game, "G2")
    game.act("trap", cell="I2").act("search", by=player(game.bob), dice=[GOOD[game.ruleset.name]])
    assert (walk(game, "K2"), known(game)) == ("K2", [("I2", "trap")])


def test_a_chest_hides_its_contents_and_needs_someone_beside_it(game):
    bob, ira = player(game.bob), player(game.ira)
    game.act("container", cell="F2", state="locked", key="Ключик")
    game.act("loot", item="Корона", cell="F2").act("loot", item="money", count=30, cell="F2")
    assert game.said(gm=False) == ""
    seen = containers.on(game.sight(bob), Cell.parse("F2"))
    assert (seen.items, seen.money, seen.lock) == ((), 0, None)
    assert game.refused("take", heap=seen.id, item="all", by=bob) == "item-gone"
    assert "заперто" in game.act("open", door="F2", by=bob).said()
    game.act("give", creature=game.bob, item="Ключик").act("open", door="F2", method="key", by=bob)
    assert "Корона" in game.said(gm=False)
    assert game.refused("take", heap=seen.id, item="all", by=ira) == "too-far-to-reach"
    purse = game[game.bob].money
    game.act("take", heap=seen.id, item="all", by=bob)
    assert (game.count(game.bob, "Корона"), game[game.bob].money) == (1, purse + 30)
    assert known(game) == [("F2", "container")]


def test_things_are_edited_removed_and_kept_with_their_map(game):
    game.act("pin", cell="H2", words="Алтарь.").act("trap", cell="H3").act("container", cell="H4")
    game.act("loot", item="Корона", cell="H4")
    pin, trap, chest = listed(game.sight())
    for viewer, own in ((GM, None), (player(game.bob), game[game.bob])):
        pages = [router.page(game.sight(viewer), own, thing.page) for thing in (pin, trap, chest)]
        word(pages)
        assert [page is not None for page in pages] == [viewer.gm] * 3
    game.act("edit_thing", thing=chest.id, field="name", value="Ларь").act("remove_thing", thing=trap.id)
    game.act("save_encounter", name="Склеп")
    first = next(saved.id for saved in game.sight().records(SavedMap) if saved.name == "Склеп")
    assert listed(game.act("new_map", size="8").sight()) == []
    pin, chest = listed(game.act("load_encounter", encounter=first).sight())
    assert (pin.words.ru, chest.name.ru, [item.name.ru for item in chest.items]) == (
        "Алтарь.",
        "Ларь",
        ["Корона"],
    )


def test_a_trap_ends_a_move_in_a_fight_and_holds_nobody():
    for name in GAMES:
        game = Party(name).act("wall", places="C2-F2").act("trap", cell="D2", difficulty="sealed")
        game.fight_until(game.bob)
        game.act("move", cell="F2", by=player(game.bob))
        assert (game[game.bob].cell.label, game.sight().scene.hold) == ("D2", None)
        assert "springs a trap" in game.said("en", gm=False)
