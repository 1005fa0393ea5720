"""The ten-level tracks and what they do in battle."""

import pytest

from rules.engine.display.display_hooks import DisplayHooks
from rules.trepet.combat import pool
from tests.rules.trepet.arena import ALCHEMIST, NEWCOMER, RULES, WALKER, Arena, duel, item, read


def tracks(game, me):
    sections = RULES.hooks(DisplayHooks).sheet(game.sight(), game[me]).sections
    return {
        read(s.label): s.value for part in sections if read(part.title) == "Состояния" for s in part.stats
    }


@pytest.mark.parametrize(("calm", "mood"), [(False, 3), (True, 4)])
def test_a_hero_starts_at_the_printed_levels(calm, mood):
    game, me, foe = duel(NEWCOMER, calm_start=calm)
    assert tracks(game, me) == {
        **dict.fromkeys(["Стресс", "Усталость", "Иммунитет", "Зрение", "Нюх"], 4),
        **dict.fromkeys(["Голод", "Жажда"], 2),
        **dict.fromkeys(["Холод", "Жара", "Слух"], 3),
        **dict.fromkeys(["Радость", "Воля"], mood),
        "Гигиена": 5,
        "Дыхание": 0,
    }
    assert tracks(game, foe) == {}


def test_fatigue_changes_mp_and_lucky_faces():
    game, me, _ = duel()
    mp, faces = [], []
    for level in range(1, 11):
        mp.append(game.set(me, "fatigue", level).mp(me) - 5)
        faces.append(pool.show_faces(pool.lucky_faces(game.sight(), game[me])["mental"]))
    assert mp == [2, 2, 1, 1, -1, -1, -2, -2, -3, -3]
    assert faces == ["1–5", "1–4", "1–4", "1–3", "1–3", "2–3", "2–3", "3", "3", "—"]


@pytest.mark.parametrize(("hunger", "damage", "defence"), [(5, 3, 5), (6, 1, 5), (7, 1, 5), (8, 3, 2)])
def test_hunger_halves_damage_and_then_defence(hunger, damage, defence):
    game, me, foe = duel()
    assert (game.set(me, "hunger", hunger).hit("А+Ф", foe), game.gained("З+Ф+М")) == (damage, defence)


@pytest.mark.parametrize(
    ("thirst", "boons", "mana"),
    [(5, {"preparation": 3, "empowerment": 1}, 6), (6, {"preparation": 1}, 4), (8, {}, 3)],
)
def test_thirst_halves_boons_and_then_forbids_them(thirst, boons, mana):
    game, me, _ = duel(WALKER.but(mana=5))
    game.set(me, "thirst", thirst).combo("Маг+М").combo("С+М").combo("Ф+Маг")
    assert (game.levels(me), game[me].mana, game.gained("З")) == (boons, mana, 1)


def test_chill_halves_a_weapons_damage_and_harms_and_frostbite_takes_the_weapon():
    game, me, foe = duel(WALKER.but(items=(item("spear"),)))
    assert (game.set(me, "cold", 6).hit("Маг+А", foe), game.hit("А+Ф+М+С", foe)) == (3, 3)
    assert game.levels(foe) == {"weakening": 1}
    game.set(me, "cold", 8).act("place", creature=foe, cell="E3").until(me)
    assert (len(game[me].bout.pool), game.no_combo("А", target=foe)) == (6, "trepet-out-of-reach")


@pytest.mark.parametrize(
    ("state", "rise", "dice", "life"),
    [
        ("hunger", 8, [], "dying"),
        ("thirst", 20, [], "dying"),
        ("cold", 7, [], "dying"),
        ("fatigue", 6, [3], "awake"),
        ("fatigue", 6, [4], "dying"),
        ("heat", 5, [4], "awake"),
        ("heat", 5, [5], "unconscious"),
    ],
)
def test_a_state_that_rises_through_the_rules_brings_its_crisis(state, rise, dice, life):
    game = Arena(extra_loss=False)
    me = game.add(ALCHEMIST, "A1")
    assert game.set(me, state, f"+{rise}", dice=dice)[me].life == life
    assert game[me].wounds == ({"head": 2} if state == "heat" else {})


def test_joy_limits_where_stress_can_move():
    game, me, _ = duel()
    levels = [game.set(me, "stress", shift)[me].states["stress"] for shift in ("-1", "+2", "-3")]
    assert levels == [4, 6, 5]
    assert game.set(me, "joy", 7).set(me, "stress", "+4")[me].states["stress"] == 6
    assert game.set(me, "stress", 9)[me].states["stress"] == 9
