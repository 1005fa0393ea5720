"""Saved dice, the seven formations and the three stances."""

import pytest

from tests.rules.trepet.arena import ALCHEMIST, BOW, WALKER, key, pair

ARCHERS = (ALCHEMIST.but(items=BOW), WALKER)


def formed(formation, level=2, **placing):
    game, first, second, foe = pair(**placing)
    return game.act("status", creature=first, effect=formation, level=level), first, second, foe


def test_saved_dice_last_to_the_end_of_the_round():
    game, first, second, _ = pair(heroes=(WALKER, ALCHEMIST))
    assert "Атака+Физ и Атака+Физ" in game.lucky("А+Ф").until(second).lucky("А+Ф").choices("combo")
    game.until(first).lucky("А+Ф")
    assert game.refused("combo", combination=key("А+Ф и А+Ф")) == "trepet-no-partner"


def test_spent_dice_and_those_of_the_unconscious_are_not_saved():
    game, first, second, _ = pair()
    game.lucky("А+Ф+С+З").act("combo", combination="attack", place="torso").until(second).lucky("А+Ф")
    assert {name for name in game.choices("combo") if " и " in name} == {"Физ+Атака и Соц+Защита"}
    assert not any(" и " in name for name in game.set(first, "life", "unconscious").choices("combo"))


def test_the_actor_picks_a_half_when_either_would_do():
    game, first, second, _ = pair()
    game.lucky("А+Ф+С+З").until(second).lucky("А+Ф+С+З")
    game.act("combo", combination=key("Ф+А и С+З"), half="social+defence")
    assert (game.ready(first), game.ready(second)) == (["З", "С"], ["А", "Ф"])


def test_each_of_a_phalanx_strikes_whoever_steps_in_front():
    game, first, second, foe = formed("phalanx", foe="E2")
    for hero in (first, second):
        game.act("zone", actor=hero, order="never")
    assert game.until(foe).act("move", cell="E4").act("move", cell="F4")[foe].wounds == {"torso": 8}
    assert game.until(foe).act("move", cell="E4")[foe].wounds == {"torso": 12}
    game.until(second).act("face", facing="e")
    assert game.until(foe).act("move", cell="E3").act("move", cell="E4")[foe].wounds == {"torso": 12}
    game.until(second).act("face", facing="n")
    assert game.until(foe).act("move", cell="E3").act("move", cell="E4")[foe].wounds == {"torso": 12}


def test_a_phalanx_needs_one_line_but_not_neighbours():
    game, _, _, foe = formed("phalanx", second="H5", foe="E3")
    assert game.until(foe).act("move", cell="E4")[foe].wounds == {"torso": 4}


def test_a_wall_helps_whoever_stands_behind_an_ally():
    game, archer, _, foe = formed("wall", first="E6", second="E5", foe="E2", heroes=ARCHERS)
    assert (game.until(archer)[archer].defence, game.hit("А+Ф", foe)) == (2, 5)
    assert game.act("move", cell="D6").hit("А+Ф", foe) == 3


@pytest.mark.parametrize(("second", "wound"), [("G5", 2), ("F5", 6)])
def test_scatter_softens_ranged_blows_on_those_who_stand_apart(second, wound):
    game, first, _, foe = formed("scatter", second=second, foe="E2", extra_loss=False)
    game.change(foe, items=BOW)
    assert game.until(foe).hit("А+Ф+М", first) == wound


def test_scatter_does_nothing_in_melee():
    game, first, _, foe = formed("scatter", second="H5", extra_loss=False)
    assert game.until(foe).hit("А+Ф", first) == 3


def test_entrenchment_pays_from_the_fourth_round_by_cover_counting_those_before_it():
    game, first, second, _ = pair(rows=["......"] * 5 + ["...o.."])
    game.until(first).act("status", creature=first, effect="entrenchment", level=2)
    assert [game.until(first)[first].defence for _ in range(3)] == [0, 4, 4]
    assert game.until(second)[second].defence == 0
    game.until(first).act("move", cell="E6").act("move", cell="F6").act("move", cell="E6")
    assert game.until(first)[first].defence == 0


def test_aim_pays_from_the_fourth_round_in_line():
    game, archer, _, foe = formed("aim", foe="E1", heroes=ARCHERS)
    assert [game.hit("А", foe), *(game.until(archer).hit("А", foe) for _ in range(3))] == [1, 1, 1, 5]
    assert game.act("move", cell="D5").act("move", cell="E5").hit("А", foe) == 1


def test_a_whirlwind_adds_to_the_first_blow_after_three_straight_steps():
    game, first, _, foe = formed("whirlwind", first="E8")
    game.act("move", cell="E7").act("move", cell="E5")
    assert (game.hit("А", foe), game.hit("А", foe)) == (5, 1)
    game.act("place", creature=first, cell="D7").until(first)
    assert game.act("move", cell="E7").act("move", cell="E5").hit("А", foe) == 1


def test_a_wellspring_heals_those_who_stay_among_three_terrains():
    hurt = WALKER.but(wounds={"head": 1, "torso": 7}, mana=0)
    rows = ["......"] * 5 + ["...~,."]
    game, first, second, _ = formed("wellspring", 3, rows=rows, heroes=(hurt, hurt))
    game.until(first)
    assert (game[first].wounds, game[first].mana, game[second].wounds) == ({"torso": 4}, 3, hurt.wounds)
    assert game.act("move", cell="D5").until(first)[first].wounds == {"torso": 4}
    assert game.until(first)[first].wounds == {"torso": 1}


def test_a_formation_called_twice_does_not_add_up():
    game, first, second, _ = pair()
    for _ in range(2):
        game.lucky("З+М").until(second).lucky("А+М").act("combo", combination=key("З+М и А+М")).until(first)
    assert [(formation.key, formation.level) for formation in game.sight().fight.formations] == [("wall", 2)]


@pytest.mark.parametrize(
    ("name", "damage", "defence", "third_round"),
    [("Ф+А и С+З", 4, 5, 4), ("С+М и З+Ф+М", 1, 9, 3), ("З+С и А+Ф+М", 7, 1, 3)],
)
def test_stances_change_damage_and_defence(name, damage, defence, third_round):
    game, _, second, foe = pair("F5", "E5")
    saved, own = name.split(" и ")
    game.lucky(saved).until(second).lucky(own).act("combo", combination=key(name))
    assert (game.hit("А+Ф", foe), game.gained("З+Ф+М")) == (damage, defence)
    assert [game.until(second).hit("А+Ф", foe) for _ in range(2)] == [damage, third_round]
