"""A named plus or minus reaches every die of both games."""

import ast
from pathlib import Path

import pytest

import rules
from backend.table import games
from content.wording import codes
from rules.engine.referee.referee import Referee
from tests.rules.engine.party import GAMES, Party, player
from tests.rules.farlands.duel import FAR, HERO, Duel, gear
from tests.rules.trepet.arena import ALCHEMIST, duel
from tests.rules.trepet.road import Road, packed

ROOT = Path(rules.__file__).parent
SOURCES = {path.relative_to(ROOT): ast.parse(path.read_text()) for path in ROOT.rglob("*.py")}


def bonus(game, creature, amount, on="any"):
    return game.act("bonus", creature=creature, amount=amount, name="знамение", on=on)


def test_no_die_is_rolled_but_through_a_cast():
    rolling = {
        path.name
        for path, tree in SOURCES.items()
        for node in ast.walk(tree)
        if isinstance(node, ast.Attribute)
        and node.attr == "roll"
        and ast.unparse(node.value).endswith(("play", "chance", "trial"))
    }
    assert rolling == {"play.py", "rolls.py"}


@pytest.mark.parametrize("name", GAMES)
def test_every_kind_that_is_rolled_can_be_named_beforehand(name):
    where = {"begin": 2, "look_up": 2, "amount": 2, "risk": 2, "throw": 2}
    rolled = {
        kind.value
        for path, tree in SOURCES.items()
        if {name, "engine", "features"} & set(path.parts)
        for node in ast.walk(tree)
        if isinstance(node, ast.Call) and (at := where.get(ast.unparse(node.func).rpartition(".")[2]))
        for kind in node.args[at : at + 1]
        if isinstance(kind, ast.Constant)
    }
    game = Party(name)
    offered = {option.value for option in game.step("bonus", creature=game.ira, amount=1, name="").options}
    assert rolled == offered - {"any"}
    assert {f"roll-kind-{kind}" for kind in offered} <= set(codes("en"))
    assert not set(games.ruleset(name).hooks(Referee).main_roll_kinds) & set(
        games.ruleset(name).hooks(Referee).secondary_roll_kinds
    )


def test_a_wound_lasts_longer_and_never_less_than_a_turn():
    for amount, turns in ((2, 5), (-9, 1)):
        game = Duel()
        bonus(game, game.bandit, amount, "duration").attack(15, 3, 3, 3, 1, 3, aim="arm")
        assert game[game.bandit].status("arm_wound").turns == turns
        assert f"3 → {turns} (" in game.said(gm=False)
        assert "знамение" in game.said(gm=False)


def test_a_table_is_shifted_no_farther_than_its_end():
    game = Duel()
    bonus(game, game.hero, 30, "force").attack(20, 1, 1, 1, 2)
    assert game.told("critical-force")[0]["force"] == 20
    assert game.has(game.bandit, "internal_bleeding")


def test_the_next_roll_is_not_a_die_that_falls_by_the_way():
    game = Duel(at=FAR)
    bonus(game, game.hero, 2).act("hurt", creature=game.hero, amount="1d6", dice=[5])
    game.act("heal", creature=game.hero, amount="1d4", dice=[1])
    assert (game[game.hero].health, len(game[game.hero].bonuses)) == (14, 1)
    game = bonus(road := Road(), road.me, 2).act("ail", creature=road.me, ailment="disease", dice=[6])
    assert (len(game.hero.ailments), len(game.hero.bonuses)) == (1, 1)


def test_harm_and_recovery_take_theirs():
    game = Duel(HERO.but(items=(gear("healing_potion", "ready"),)), fight=False)
    bonus(game, game.hero, 4, "harm").act("hurt", creature=game.hero, amount="2d6", dice=[5, 5, 20])
    assert (game[game.hero].health, "знамение" in game.said(gm=False)) == (4, True)
    bonus(game, game.hero, -9, "healing").act("heal", creature=game.hero, amount="1d4", dice=[2])
    assert (game[game.hero].health, "знамение" in game.said(gm=False)) == (4, True)


def test_a_plus_helps_against_disease():
    game = Road().at(immunity=4, hygiene=5)
    bonus(game, game.me, 2, "disease").act("ail", creature=game.me, ailment="disease", dice=[5])
    assert (game.hero.ailments, "знамение" in game.said(gm=False)) == ((), True)


def test_a_free_die_of_a_craft_is_a_main_roll():
    things = packed(forge=1, hammer=1, whetstone=1, charcoal=1, iron=2)
    game = Road(ALCHEMIST.but(items=things, recipes=("sword",))).do("craft", recipe="sword")
    assert bonus(game, game.me, 3).do("craft", move="roll", dice=[12]).hero.work.total == 15


def test_a_reroll_gains_lucky_faces():
    game, hero, _ = duel()
    assert bonus(game.lucky(""), hero, 2).act("reroll", die="attack", dice=[5]).ready(hero) == ["А"]


@pytest.mark.parametrize("name", GAMES)
def test_a_roll_inside_a_post_takes_one(name):
    game = Party(name)
    bonus(game, game.ira, 2).act("say", by=player(game.ira), text="Прыгаю [[d20]]", dice=[7])
    assert "+2 знамение" in game.said(gm=False)
    assert "= 9" in game.said(gm=False)


def test_a_roll_behind_a_players_back_leaves_the_bonus_on_the_sheet():
    game = Party("farlands")
    before = bonus(game, game.ira, 2)[game.ira]
    game.act("hide", creature=game.orc).act("sneak", actor=game.orc, pace="still", dice=[10, 10, 10])
    assert (game.heard_by(game.ira), game[game.ira]) == ([], before)
    game.act("hide", creature=game.orc, hidden=False).act("sneak", actor=game.orc, pace="still")
    assert game[game.ira] == before
    assert "знамение" in game.act("check", by=player(game.ira), check="athletics", dice=[10]).said()
