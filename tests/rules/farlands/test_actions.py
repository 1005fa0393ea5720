"""Manoeuvres and stances."""

import pytest

from rules.farlands.character.statuses import until_next_turn
from rules.farlands.state import Round
from tests.rules.farlands.duel import (
    APART,
    ARCHER,
    BANDIT,
    FAR,
    HERO,
    MAIL,
    RULES,
    Duel,
    gear,
    off_hand,
    ranked,
)

RUN = ("A5", "G5")


def test_a_charge_is_one_blow_at_plus_four_and_ends_the_move():
    game = Duel(at=RUN)
    game.act("charge", target=game.bandit, dice=[1])
    assert (game.last_attack()[0], game[game.hero].cell.label) == (10, "F5")
    assert not {"attack", "move"} & set(game.offered())


@pytest.mark.parametrize(
    ("row", "cell", "refusal"),
    [
        ("." * 20, "F1", "run-too-short"),
        ("." * 20, "S1", "too-few-metres"),
        ("...o....", "H1", "no-straight-run"),
    ],
)
def test_a_charge_needs_a_straight_run_of_the_right_length(row, cell, refusal):
    game = Duel(rows=[row], at=("A1", cell))
    assert game.refused("charge", target=game.bandit) == f"farlands-{refusal}"


def test_a_charge_can_strike_two_enemies_or_end_in_a_throw():
    game = Duel(HERO.but(items=(gear("sword"), off_hand("knife"))), at=RUN, others=[(BANDIT, "G6")])
    game.act("charge", target=game.bandit, onslaught="pair", second=game.others[0], dice=[1, 1])
    assert [values["target"].ru for values in game.told("attacked")] == ["Разбойник", "Разбойник 2"]
    game = Duel(ARCHER.but(items=(gear("spear"),)), at=("A5", "J5"))
    game.act("charge", target=game.bandit, onslaught="throw", dice=[10, 1, 1, 1])
    assert (game.last_attack()[0], game[game.hero].cell.label) == (10, "F5")


def ram(*dice, dodge="never"):
    game = Duel(bandit=BANDIT.but(orders={"dodge": dodge}), at=("A5", "D5"))
    return game.act("ram", target=game.bandit, dice=dice)


@pytest.mark.parametrize(("save", "falls"), [(10, True), (11, False)])
def test_a_ram_knocks_down_one_who_fails_the_better_save(save, falls):
    game = ram(10, save)
    assert (game.has(game.bandit, "prone"), game[game.bandit].health) == (falls, 16)


def test_a_missed_ram_risks_a_counter_attack():
    assert ram(7, 6, 1).last_attack()[0] == 6
    assert not ram(7, 7).told("attacked")


def test_a_dodge_makes_the_ram_a_miss():
    game = ram(10, 12, 7, dodge="always")
    assert (game.has(game.bandit, "prone"), game.of(game.bandit).reactions_left) == (False, 0)


def test_one_whose_cell_a_ram_crosses_may_dodge_it_too():
    bystander = BANDIT.but(orders={"fleeing": "never"})
    game = Duel(ranked(HERO, build=20), at=("A5", "E5"), others=[(bystander, "C5")])
    game.act("ram", target=game.bandit, dice=[1, 1, 1, 1, 20])
    assert [game.has(name, "prone") for name in (*game.others, game.bandit)] == [True, False]


def holding(hero=HERO, **more):
    game = Duel(hero, **more)
    return game.act("grapple", target=game.bandit, dice=[20, 1]).act("end").act("end")


@pytest.mark.parametrize(
    ("items", "face", "held"),
    [((), 12, True), ((), 11, False), ((gear("greataxe"),), 18, True), ((gear("greataxe"),), 17, False)],
)
def test_a_grapple_is_an_attack_against_athletics(items, face, held):
    game = Duel(HERO.but(items=items), BANDIT.but(items=()))
    assert game.act("grapple", target=game.bandit, dice=[face, 10]).has(game.bandit, "grappled") == held


def test_the_larger_cannot_be_grappled_and_the_helpless_need_no_roll():
    game = Duel(bandit=BANDIT.but(size="large"))
    assert game.refused("grapple", target=game.bandit) == "farlands-too-large"
    game = Duel()
    assert (
        game.afflict(game.bandit, "helpless").act("grapple", target=game.bandit).has(game.bandit, "grappled")
    )


def test_a_captive_is_struck_freely_by_hand_and_clumsily_with_a_weapon():
    game = holding()
    assert game.attack(1).last_attack()[0] == 4
    assert game.act("wrestle", target=game.bandit, dice=[1]).last_attack()[:2] == (3, 12)


@pytest.mark.parametrize(("face", "held"), [(13, False), (12, True)])
def test_breaking_free_is_opposed_athletics(face, held):
    game = holding().act("end").act("escape", dice=[face, 10])
    assert game.has(game.bandit, "grappled") == game.has(game.hero, "grappling") == held


def test_a_hold_ends_when_the_holder_lets_go_or_falls():
    assert not (game := holding().act("let_go")).has(game.bandit, "grappled")
    game = holding().act("end")
    assert not game.act("drop", by=game.player, item="captive").has(game.bandit, "grappled")
    game = holding()
    assert not game.afflict(game.hero, "stunned", rounds=1).has(game.bandit, "grappled")


def test_a_captive_is_hurled_by_the_margin():
    game = holding().act("hurl", dice=[14, 2, 3])
    assert (game[game.bandit].cell.label, game[game.bandit].health) == ("G5", 11)
    assert game.has(game.bandit, "prone")
    assert holding(ranked(HERO, build=1)).refused("hurl") == "farlands-too-heavy"


def test_a_living_shield_adds_its_build_and_takes_the_hit():
    game = holding(others=[]).act("hostage")
    game.act("npc", name="bandit", dice=[1])
    second = game.sight().creatures[-1].id
    game.act("place", creature=second, cell="D4")
    while game.up != second:
        game.act("end")
    game.act("attack", target=game.hero, dice=[19, 6, 1, 1])
    assert (game[game.hero].health, game[game.bandit].health) == (16, 10)


def test_defending_lasts_until_ones_next_turn():
    game = Duel().act("defend").act("end")
    assert (game.attack(1).last_attack()[1], game.of(game.hero).bonus("reflex").total) == (17, 7)
    assert not game.act("end").has(game.hero, "defending")
    assert "снято — В защите" in game.said()


def test_the_parry_action_adds_as_many_parries_as_attacks():
    game = Duel(bandit=BANDIT.but(items=())).act("parry")
    assert "attack" not in game.offered()
    game.change(game.hero, round=Round())
    game.act("end")
    assert [game.attack(1).last_attack()[1] for _ in range(4)] == [18, 18, 18, 15]


def guarded(bandit=BANDIT, at="D5"):
    game = Duel(bandit=bandit, at=("C5", at), others=[(HERO.but(name=RULES.heroes["vesna"].name), "C4")])
    return game.act("guard", target=game.others[0]).act("end")


@pytest.mark.parametrize(("face", "struck"), [(12, "Весна"), (11, "Бран")])
def test_a_guard_takes_the_blow_unless_the_attacker_gets_past(face, struck):
    game = guarded()
    game.attack(face, 10, 1, target=game.others[0])
    assert game.told("attacked")[0]["target"].ru == struck


@pytest.mark.parametrize(("bypass", "struck"), [("athletics", "Бран"), ("reflex", "Весна")])
def test_the_attacker_picks_the_check_and_the_guard_rolls_the_same(bypass, struck):
    # Athletics is +3 against +5, and Reflex +7 against +5.
    game = guarded(ranked(BANDIT, perception=5))
    game.attack(10, 10, 1, target=game.others[0], bypass=bypass)
    assert game.told("attacked")[0]["target"].ru == struck


def test_an_attacker_who_is_stopped_may_strike_nobody():
    game = guarded()
    assert game.step("attack", target=game.others[0], aim="torso").field == "bypass"
    assert not game.attack(11, 10, target=game.others[0], call_off=True).told("attacked")
    assert game.refused("attack", target=game.hero) == "farlands-attacks-spent"


@pytest.mark.parametrize(("face", "struck"), [(13, "Весна"), (12, "Бран")])
def test_each_further_guard_adds_one(face, struck):
    ally = HERO.but(name=RULES.heroes["vesna"].name)
    game = Duel(others=[(ally, "C4"), (HERO.but(skills={}), "D4")])
    game.change(game.others[1], statuses=(until_next_turn("guarding", game.others[0]),))
    game.act("guard", target=game.others[0]).act("end").attack(face, 10, 1, target=game.others[0])
    assert game.told("attacked")[0]["target"].ru == struck


@pytest.mark.parametrize(("face", "reached"), [(12, True), (11, False)])
def test_a_guard_stands_between_a_fallen_ally_and_the_finishing_blow(face, reached):
    game = guarded()
    game.act("set", creature=game.others[0], field="health", value=0)
    assert bool(game.act("finish", target=game.others[0], dice=[face, 10]).told("finishes")) == reached


def test_a_shot_at_a_guarded_ally_takes_minus_five():
    game = guarded(RULES.bestiary["archer"], "K4")
    assert game.attack(1, target=game.others[0]).last_attack()[0] == -1


def test_dropping_flat_is_better_against_shots_than_being_knocked_down():
    game = Duel(ARCHER, at=FAR)
    assert game.afflict(game.bandit, "prone").attack(1).last_attack()[1] == 15
    game = Duel(ARCHER, at=FAR).act("end").act("drop_prone").act("end")
    game.change(game.bandit, round=Round(parried=True))
    assert game.attack(1).last_attack()[1] == 17
    assert game.of(game.bandit).defence({"melee"}).total == 9


@pytest.mark.parametrize(("face", "defence"), [(9, 17), (8, 11)])
def test_a_tumble_is_a_gamble_on_acrobatics(face, defence):
    game = Duel(at=APART)
    assert game.refused("tumble") == "farlands-roll-needs-move"
    assert (
        game.act("move", cell="D1").act("tumble", dice=[face]).of(game.hero).defence({"melee"}).total
        == defence
    )


SHIELDED = HERO.but(items=(gear("sword"), off_hand("heavy_shield"), MAIL))
MASTER = BANDIT.but(proficiencies={"medium": 8})


@pytest.mark.parametrize(("face", "aim", "lost"), [(17, "torso", 8), (4, "torso", 0), (9, "leg", 3)])
def test_a_raised_shield_covers_the_front(face, aim, lost):
    game = Duel(SHIELDED, MASTER).act("raise_shield")
    assert game.of(game.hero).speed.total == 8
    game.act("end").attack(face, 7, 3, 5, *[20] * (aim == "leg"), aim=aim)
    assert (game.last_attack()[1], game[game.hero].health) == (17, 18 - lost)


def test_a_shield_is_no_use_behind_or_lowered():
    assert (
        Duel(SHIELDED).act("raise_shield").act("face", facing="w").act("end").attack(1).last_attack()[1] == 15
    )
    assert Duel(SHIELDED).act("raise_shield").act("lower_shield").act("end").attack(1).last_attack()[1] == 15
    assert (
        Duel(SHIELDED, at=APART).act("move", cell="F1").refused("raise_shield")
        == "farlands-too-fast-for-shield"
    )


def test_a_held_attack_goes_before_the_enemys():
    game = Duel().act("hold", trigger="act").act("end").attack(1, 1, 1)
    assert [values["who"].ru for values in game.told("attacked")] == ["Бран", "Бран", "Разбойник"]


def test_a_held_attack_meets_an_enemy_who_comes_within_reach():
    game = Duel(at=FAR).act("hold", trigger="move").act("end").act("move", cell="D5", dice=[1, 1])
    assert len(game.told("attacked")) == 2


def test_a_held_action_breaks_into_another_turn_which_then_goes_on():
    game = Duel(at=FAR).act("hold", trigger="скрипнет дверь").act("end").act("move", cell="D5")
    game.act("release", by=game.player).attack(1, by=game.player)
    assert game.refused("defend") == "farlands-action-spent"
    assert (game.act("end").up, game[game.bandit].turn.metres) == (game.bandit, 8)
    assert (game.act("end").up, game.sight().fight.round, game.misses()) == (game.hero, 2, 2)


def test_a_held_action_is_lost_at_the_next_turn():
    game = Duel().act("hold", trigger="скрипнет дверь").act("end").act("end").act("end")
    assert game.refused("release", by=game.player) == "farlands-nothing-held"
