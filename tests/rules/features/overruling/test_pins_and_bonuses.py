import pytest

from content.wording import Reader
from rules.engine.display.display_hooks import DisplayHooks
from rules.engine.referee.referee import Referee
from tests.rules.engine.party import GAMES, Party, player
from tests.rules.farlands.duel import Duel
from tests.rules.trepet.arena import duel

read = Reader("ru", knows_secrets=True)


def stats(game, name):
    sheet = game.ruleset.hooks(DisplayHooks).sheet(game.sight(), game[name])
    return [*sheet.meters, *(stat for section in sheet.sections for stat in section.stats)]


@pytest.mark.parametrize("name", GAMES)
def test_every_derived_number_is_pinned_marked_and_released(name):
    game = Party(name)
    game.act("give", creature=game.ira, item="sword")
    referee, before = game.ruleset.hooks(Referee), game[game.ira]
    derived = referee.pinnable_fields(game.sight(), before)
    assert not {f.key for f in derived} & {f.key for f in game.ruleset.fields(game.sight(), before)}
    for field in derived:
        game.act("set", creature=game.ira, field=field.key, value=7)
        assert {f.key: f.value for f in referee.pinnable_fields(game.sight(), game[game.ira])}[field.key] == 7
        assert any("закреплено" in read(stat.note) for stat in stats(game, game.ira)), field.key
        game.act("set", creature=game.ira, field=field.key, value="auto")
    assert referee.pinnable_fields(game.sight(), game[game.ira]) == derived
    assert game.refused("set", creature=game.ira, field=derived[0].key, value="auto") == "not-pinned"
    assert game.refused("set", creature=game.ira, field=derived[0].key, value=1000) == "number-outside"
    assert game.refused("set", creature=game.ira, field=derived[0].key, value="много") == "number-needed"


def test_a_pinned_defence_meets_attacks_and_ignores_statuses():
    game = Duel()
    game.act("set", creature=game.bandit, field="defence", value=20)
    assert "13" not in game.said(gm=False)
    assert "20" not in game.said(gm=False)
    game.act("set", creature=game.bandit, field="agility", value=0)
    game.act("set", creature=game.hero, field="attack", value="+1")
    assert game.attack(2).last_attack() == (7, 20, "miss")
    assert any(
        read(getattr(s, "detail", "")).endswith("→ 20 📌 закреплено") for s in stats(game, game.bandit)
    )


def test_a_pinned_speed_and_load_reach_movement():
    game = Duel(at=("A1", "Z9"))
    game.act("set", creature=game.hero, field="speed", value=2)
    assert game.refused("move", cell="F1") == "farlands-too-far"
    game.act("set", creature=game.hero, field="load", value=1)
    assert game.has(game.hero, "overloaded")


def test_trepet_pins_reach_walks_and_blows():
    game, hero, dummy = duel()
    plain = game.hit("А+Ф", dummy)
    game.set(dummy, "armour_torso", 1).set(hero, "mp", 1)
    assert game.hit("А+Ф", dummy) == plain - 1
    assert game.refused("move", cell="E7") == "trepet-too-far"


def test_a_bonus_shows_by_name_in_one_roll_of_its_kind():
    game = Duel()
    odds = game.hints("attack")
    game.act("bonus", creature=game.hero, amount=-3, name="дым", on="attack")
    game.act("bonus", creature=game.hero, amount=2, name="масло", on="damage")
    assert game.hints("attack") != odds
    game.act("check", actor=game.hero, check="athletics", dice=[5])
    assert "дым" not in game.said()
    assert game.attack(10, 1, 1, 1).last_attack() == (3, 13, "full")
    assert "− 3 дым" in game.said(gm=False)
    assert "+ 2 масло" in game.said(gm=False)
    assert game[game.hero].bonuses == ()


def test_in_trepet_a_bonus_is_lucky_faces():
    game, hero, _ = duel()
    game.act("bonus", creature=hero, amount=2, name="упор").act(
        "check", actor=hero, die_names="physical", dice=[5]
    )
    assert "trepet-check-passed" in [event.phrase.code for event in game.events]
    game.act("check", actor=hero, die_names="physical", dice=[5])
    assert "trepet-check-failed" in [event.phrase.code for event in game.events]
    game.act("bonus", creature=hero, amount=3, on="pool").until(hero)
    assert len(game.ready(hero)) == 5


@pytest.mark.parametrize("name", GAMES)
def test_a_bonus_reaches_a_free_roll_and_bad_ones_are_refused(name):
    game = Party(name)
    game.act("bonus", creature=game.ira, amount=2, name="удача")
    game.act("roll", by=player(game.ira), expression="1d20", dice=[9])
    assert "+2 удача" in game.said()
    assert "[9] + 2 = 11" in game.said()
    assert game.refused("bonus", creature=game.ira, amount=0) == "nothing-changes"
    assert game.refused("bonus", creature=game.ira, amount=31) == "number-outside"
    assert game.refused("bonus", creature=game.ira, amount=1, on="luck") == "not-an-option"
    assert game.refused("bonus", by=player(game.ira), creature=game.ira, amount=1) == "gm-only"
    game.act("bonus", creature=game.ira, amount=1).act("bonus", creature=game.ira, amount=0)
    assert game[game.ira].bonuses == ()


def test_a_pinned_save_is_added_to_the_die():
    game = Duel()
    game.act("set", creature=game.hero, field="total_fortitude", value=9)
    game.act("check", actor=game.hero, check="fortitude", dice=[4])
    assert "13 = 4 (d20) + 9 📌 закреплено" in game.said()
