"""The turn order, played in «Дальние края», where initiative is one d8."""

import pytest

from content.books import read_content
from rules.engine.language.phrases import Text
from rules.engine.sight import Viewer
from rules.farlands import Farlands
from tests.rules.harness import Game

RULESET = Farlands(read_content("farlands"))


def gathered(sides):
    game = Game(RULESET)
    plain = [RULESET.plain_creature(Text.of(name), hero=False) for name in "ABCD"]
    return game, [
        game.add(c, f"{cell}1", side=side) for c, cell, side in zip(plain, "ADGJ", sides, strict=False)
    ]


def up(game):
    sight = game.sight()
    return sight.current.name.en, sight.fight.round


def fell(game, creature):
    game.act("set", creature=creature, field="health", value=0)


@pytest.fixture
def three():
    game, ids = gathered(["enemy"] * 3)
    game.act("fight", dice=[8, 5, 2])
    return game, *ids


def test_turns_go_round_by_initiative(three):
    game, *_ = three
    assert [up(game), *(up(game.act("end")) for _ in range(3))] == [("A", 1), ("B", 1), ("C", 1), ("A", 2)]


def test_a_tie_is_rolled_off_once_and_kept():
    game, _ = gathered(["enemy"] * 2)
    game.act("fight", dice=[4, 4, 7, 7, 3, 12])
    assert [up(game), up(game.act("end")), up(game.act("end"))] == [("B", 1), ("A", 1), ("B", 2)]


def test_removing_another_leaves_the_turn_alone(three):
    game, a, _, _ = three
    turn = game.act("end").sight().fight.turn
    assert up(game.act("remove", creature=a)) == ("B", 1)
    assert game.sight().fight.turn == turn


def test_removing_the_last_on_its_turn_opens_a_new_round(three):
    game, _, _, c = three
    assert up(game.act("end").act("end").act("remove", creature=c)) == ("A", 2)


@pytest.mark.parametrize(("die", "order"), [(4, "BDCAB"), (7, "BCADB")])
def test_a_latecomer_acts_this_round_only_if_its_place_is_still_to_come(three, die, order):
    game, *_ = three
    game.act("end").act("npc", name="D", dice=[die])
    assert "ходит" not in game.said()
    assert up(game)[0] + "".join(up(game.act("end"))[0] for _ in range(4)) == order


def test_a_round_opens_with_the_next_when_the_first_has_fallen(three):
    game, a, _, _ = three
    fell(game.act("end"), a)
    assert up(game.act("end").act("end")) == ("B", 2)


def test_with_nobody_left_the_fight_says_so_and_waits(three):
    game, a, b, c = three
    for creature in (c, b, a):
        fell(game, creature)
    assert "Действовать некому" in game.said()
    assert game.sight().current is None
    game.act("set", creature=b, field="health", value=5)
    assert up(game.act("next_round"))[0] == "B"


def test_the_fight_ends_when_one_side_is_down():
    game, (_, enemy) = gathered(["party", "enemy"])
    fell(game.act("fight", dice=[8, 1]), enemy)
    assert "отряд побеждает" in game.said(gm=False)
    assert not game.sight().in_fight


def test_a_fight_against_a_side_that_is_already_down_does_not_end_itself():
    game, (_, enemy) = gathered(["party", "enemy"])
    fell(game, enemy)
    assert up(game.act("fight", dice=[8, 1])) == ("A", 1)


def test_an_offer_of_a_past_turn_is_refused(three):
    game, *_ = three
    offer = game.offered()["end"].progress.action
    game.act("end", **offer)
    assert game.refused("end", **offer) == "turn-passed"


def test_only_whoever_is_up_may_act(three):
    game, a, b, _ = three
    assert game.refused("end", by=Viewer(creatures=frozenset([b]))) == "not-your-turn"
    assert up(game.act("end", by=Viewer(creatures=frozenset([a])))) == ("B", 1)
