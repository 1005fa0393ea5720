"""A hidden enemy plays its turn of the surprise round late, but on that round's terms."""

import pytest

from rules.engine.sight import Viewer
from rules.farlands.character.profile import Profile
from tests.rules.farlands.duel import BANDIT, HERO, Duel

#: The hero's Defence of 15, without 2 for Agility and 2 for Perception.
SURPRISED = 11


def ambush(*initiative):
    game = Duel(HERO, BANDIT.but(hidden=True), fight=False)
    return game.act("fight", surprised="party", dice=initiative)


def up_for_party(game):
    return game.sight(Viewer()).fight.current


def test_the_party_sees_its_own_turn_and_whole_defence():
    game = ambush(8, 1)
    sight = game.sight(game.player)
    assert (sight.fight.round, up_for_party(game), game.up) == (2, game.hero, game.bandit)
    assert Profile(sight, sight.current).defence().total == 15


@pytest.mark.parametrize("initiative", [(8, 1), (1, 8)])
def test_the_blow_finds_the_hero_surprised_even_from_one_who_is_in_view(initiative):
    game = ambush(*initiative)
    assert game.act("hide", creature=game.bandit, hidden=False).attack(1).last_attack()[1] == SURPRISED


def test_the_surprised_neither_hold_their_ground_nor_strike_back():
    game = ambush(8, 1)
    game.act("hide", creature=game.bandit, hidden=False).act("move", cell="H5")
    assert (game[game.bandit].cell.label, game[game.hero].reactions_used) == ("H5", 0)


def test_a_quicker_ambusher_takes_the_next_rounds_turn_too_and_finds_the_hero_ready():
    game = ambush(1, 8).attack(1).act("end")
    assert up_for_party(game) == game.bandit
    assert game.attack(1).last_attack()[1] >= 15
    assert up_for_party(game.act("end")) == game.hero
    assert game.sight().fight.round == 2


def test_a_slower_ambusher_waits_for_its_place():
    game = ambush(8, 1).attack(1).act("end")
    assert up_for_party(game) == game.hero
    assert (up_for_party(game.act("end")), game.sight().fight.round) == (game.bandit, 2)


def test_one_that_stays_hidden_is_owed_both_turns():
    game = ambush(1, 8).act("end")
    assert (game.up, up_for_party(game), game.said(gm=False)) == (game.bandit, game.hero, "")
    assert game.act("end").up == game.hero
