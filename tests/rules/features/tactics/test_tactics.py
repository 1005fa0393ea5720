"""What each game's tactics do in plain situations, seen through the GM's suggested turn."""

import pytest

from backend.table import games
from rules.engine.sight import Viewer
from rules.engine.state.grid import Cell
from tests.rules.harness import Game

OPEN = ("." * 12,) * 12
WALLED = ("......", "......", "#####.", "......", "......", "......")
HEROES = {"trepet": "mirta", "farlands": "bran"}


def duel(game_name, enemy, *, at="B2", hero_at="B3", rows=OPEN, seed=1, **changes):
    """With the enemy up, and a hero who stands still and is hard to kill."""
    ruleset = games.ruleset(game_name)
    game = Game(ruleset, rows, seed=seed)
    hardy = (
        {"toughness": {"head": 90, "torso": 90}}
        if game_name == "trepet"
        else {"extra_health": 200, "health": 200}
    )
    game.hero = game.add(ruleset.heroes[HEROES[game_name]], hero_at, **hardy)
    game.enemy = game.add(ruleset.bestiary[enemy], at, facing="s", **changes)
    game.act("fight")
    to_the_enemy(game)
    return game


def to_the_enemy(game):
    while game.sight().current.id != game.enemy:
        game.act("end")


def show_dice(game, **faces):
    """Every die of the pool that is not named is unlucky, and no rerolls are left."""
    bout = game[game.enemy].bout
    pool = tuple(throw.but(face=faces.get(throw.die, 6)) for throw in bout.pool)
    game.change(game.enemy, bout=bout.but(pool=pool, personal_rerolls_used=1, item_rerolls_used=1))


@pytest.mark.parametrize("name", games.GAMES)
def test_it_walks_round_a_wall_and_strikes(name):
    game = duel(name, "bandit", at="A2", hero_at="A4", rows=WALLED)
    told = ""
    for _ in range(6):
        told += game.act("auto").said("en")
        assert game.sight().current.id == game.hero
        to_the_enemy(game)
    assert game[game.enemy].cell.distance(game[game.hero].cell) == 1
    assert "⚔️ Bandit →" in told


@pytest.mark.parametrize("name", games.GAMES)
def test_it_is_the_gms_and_not_for_heroes(name):
    game = duel(name, "bandit")
    player = Viewer(creatures=frozenset([game.hero]))
    assert game.refused("auto", by=player) == "gm-only"
    turn = game.sight().fight.turn
    game.act("auto", turn=turn)
    assert game.refused("auto", turn=turn) == "turn-passed"
    assert game.refused("auto") == "auto-not-for-heroes"
    assert "auto" not in game.offered() | game.offered(player)


def test_a_trepet_fighter_plays_its_strongest_combination_at_the_head():
    game = duel("trepet", "bandit")
    game.change(game.hero, toughness={}, items=())
    show_dice(game, attack=1, physical=1, mental=1)
    assert "Attack+Phys+Ment — Damage 6" in game.act("auto").said("en")
    assert (game[game.hero].life, game[game.hero].wounds) == ("unconscious", {"head": 4})


def test_a_trepet_fighter_rerolls_the_die_that_opens_the_most():
    game = duel("trepet", "thug")
    show_dice(game, attack=1)
    game.change(game.enemy, bout=game[game.enemy].bout.but(personal_rerolls_used=0))
    assert "rerolls a 6: Physical 1" in game.act("auto", dice=[1]).said("en")


def test_a_shaman_casts_from_where_it_stands():
    game = duel("trepet", "shaman", hero_at="B7")
    show_dice(game, magic=1, attack=1)
    assert "Mag+Attack — Damage 3" in game.act("auto").said("en")
    assert (game[game.enemy].cell, game[game.enemy].mana) == (Cell.parse("B2"), 8)


@pytest.mark.parametrize(("lost", "bandages"), [(2, 1), (6, 0)])
def test_a_bandage_is_kept_for_a_grave_wound(lost, bandages):
    game = duel("trepet", "bodyguard", wounds={"torso": lost}).act("auto")
    assert sum(item.key == "bandage" for item in game[game.enemy].items) == bandages


def test_it_stops_at_a_players_question_and_goes_on_after_it():
    game = duel("farlands", "goblin", hero_at="B6")
    game.act("orders", actor=game.hero, order="ask").act("auto")
    question = game.sight().blocking_question
    assert (question.creature, game.sight().current.id) == (game.hero, game.enemy)
    assert game.refused("auto") == "question-first"
    game.act("answer", question=question.id, answer="no")
    assert "⚔️ Goblin → Bran" in game.act("auto").said("en")


def test_a_witch_heals_a_friend_before_she_attacks():
    game = duel("farlands", "hedge_witch", hero_at="K11")
    friend = game.add(game.ruleset.bestiary["bandit"], "C3", health=2)
    game.act("auto")
    assert game[friend].health > 2


@pytest.mark.parametrize(("friend_at", "burns"), [("A1", True), ("H9", False)])
def test_a_warlock_throws_a_fireball_only_clear_of_its_friends(friend_at, burns):
    game = duel("farlands", "warlock", hero_at="H8")
    game.add(game.ruleset.heroes["vesna"], "I8")
    game.add(game.ruleset.bestiary["bandit"], friend_at)
    assert ("Fireball" in game.act("auto").said("en")) == burns


def test_an_archer_shoots_from_afar_and_draws_a_knife_when_caught():
    assert "Archer → Bran (Bow)" in duel("farlands", "archer", hero_at="B11").act("auto").said("en")
    assert "Archer → Bran (Knife)" in duel("farlands", "archer").act("auto").said("en")


def test_a_crossbowman_reloads():
    game = duel("farlands", "crossbowman", hero_at="B11").act("auto")
    assert "(Crossbow)" in game.said("en")
    assert not game[game.enemy].held[0].unloaded


def test_a_frightened_creature_runs():
    game = duel("farlands", "bandit", hero_at="B5")
    game.act("status", creature=game.enemy, status="panicked").act("auto")
    assert game[game.enemy].cell.distance(game[game.hero].cell) > 3


@pytest.mark.parametrize("name", games.GAMES)
def test_a_hidden_creature_that_only_walks_tells_the_players_nothing(name):
    game = duel(name, "bandit", at="A1", hero_at="Z30", rows=("." * 30,) * 30, hidden=True).act("auto")
    assert game[game.enemy].cell != Cell(0, 0)
    assert "Bandit" not in game.said("en", gm=False)


def test_entered_dice_are_noted_once():
    game = duel("farlands", "goblin")
    game.act("dice", faces="2 2 2").act("auto")
    assert [event.phrase.code for event in game.events].count("rolled-entered-dice") == 1
