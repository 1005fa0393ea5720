"""A player can check every sum under a blow from what they are shown."""

import pytest

from rules.farlands.state import Round
from tests.rules.farlands.duel import BANDIT, HERO, MAIL, Duel, gear


def working(game, language="ru"):
    return [line for line in game.said(language, gm=False).splitlines() if line.startswith("↳")]


def test_a_glancing_blow_names_the_dice_that_do_not_count_and_what_the_armour_stops():
    game = Duel().attack(5, 7, 8, 8)
    assert working(game)[2] == "↳ 3d8: 7 8 8 · кости 8, 8 не в счёт (вскользь) → 6 = 7 − 1 броня"
    assert working(game, "en")[2] == "↳ 3d8: 7 8 8 · dice 8, 8 dropped (glancing) → 6 = 7 − 1 armour"
    assert "ПУ" not in game.said(gm=False)
    assert "3d8: 7 8 8 · ПУ 1 · кости 8, 8 не в счёт (вскользь) → 6 = 7 − 1 ПУ" in game.said()


def test_a_full_hit_names_the_dice_that_the_armour_takes():
    assert working(Duel().attack(10, 3, 4, 8))[2] == "↳ 3d8: 3 4 8 · кость 8 не в счёт (броня) → 7 = 3 + 4"


def test_armour_that_would_take_every_die_comes_off_the_first():
    game = Duel(bandit=BANDIT.but(natural_armour=2)).attack(10, 7, 4, 8)
    assert working(game)[2] == "↳ 3d8: 7 4 8 · кости 4, 8 не в счёт (броня) → 4 = 7 − 3 броня"


def test_an_enemys_pierce_is_named_when_it_spares_dice_from_a_heros_armour():
    sword = gear("sword")
    bandit = BANDIT.but(items=(sword.but(weapon=sword.weapon.but(pierce=1)),))
    game = Duel(HERO.but(items=(MAIL,)), bandit).act("end").attack(14, 3, 4, 8)
    assert working(game)[2] == "↳ 3d8: 3 4 8 · ПУ 2, Пробой · кость 8 не в счёт (броня) → 7 = 3 + 4"


def test_the_gms_dice_against_an_enemys_armour_add_up_too():
    game = Duel()
    game.act("hurt", creature=game.bandit, amount="2d6+1", armour=True, dice=[3, 5])
    assert working(game) == ["↳ 2d6+1: 3 5 · кость 5 не в счёт (броня) → 4 = 3 + 1"]


@pytest.mark.parametrize("known", ["learned", "always"])
def test_the_parry_that_makes_a_blow_glance_is_shown(known):
    game = Duel(defence_known=known)
    game.change(game.bandit, round=Round())
    game.attack(7, 2, 1, 1)
    assert "Скользящий удар" in game.said(gm=False)
    assert working(game)[0].startswith("↳ атака 13 = ")
    assert working(game)[1] == "↳ КЗ 15 = 13 + 2 парирование"


@pytest.mark.parametrize(("known", "dice"), [("never", (7, 2, 1, 1)), ("learned", (2,))])
def test_a_defence_that_the_party_has_not_learned_stays_unknown(known, dice):
    game = Duel(defence_known=known)
    game.change(game.bandit, round=Round())
    assert working(game.attack(*dice))[1] == "↳ КЗ неизвестен"


def test_a_natural_one_says_why_a_high_attack_misses():
    game = Duel(HERO.but(pins={"attack": 20}), defence_known="always").attack(1)
    assert working(game)[0].endswith("· единица — всегда промах")


def test_a_natural_twenty_says_why_a_low_attack_lands():
    game = Duel(bandit=BANDIT.but(pins={"defence": 40}), defence_known="always").attack(20, 1, 1, 1)
    assert working(game)[0].endswith("· двадцатка задевает всегда")
