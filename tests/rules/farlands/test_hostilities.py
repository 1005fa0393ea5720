"""Outside a fight, an attack or a hostile spell starts one or waits for the GM."""

import pytest

from tests.rules.farlands.duel import BANDIT, RULES, gear
from tests.rules.farlands.road import WALKER, Road

CARDS = RULES.book.cards
MAGE = WALKER.but(skills={"magic": 2}, cards=(CARDS["fire_arrow"], CARDS["dread"]))


def meeting(hero=MAGE, bandit=BANDIT):
    return Road(hero, bandit, at=("C5", "H5"))


def rule(road, answer, *dice):
    (question,) = road.sight().scene.questions
    return road.act("answer_hostility", question=question.id, answer=answer, dice=dice)


def test_a_hostile_spell_waits_for_the_gm_and_costs_nothing():
    road = meeting()
    for _ in range(3):
        road.do("invoke", card="fire_arrow", target=road.bandit)
    assert (road[road.bandit].health, road.me.mana) == (16, MAGE.mana)
    assert not road.sight().in_fight
    rule(road, "fight", 8, 1)
    assert (road.up, road.sight().fight.surprised) == (road.hero, None)
    assert (road[road.bandit].health, road.sight().scene.questions) == (16, ())


def test_a_hostile_scroll_is_not_used_up():
    road = meeting(WALKER.but(items=(gear("sword").but(weapon=None, scroll=CARDS["fire_arrow"]),)))
    road.do("use", item=road.me.items[0].id, target=road.bandit)
    assert (len(road.me.items), road[road.bandit].health) == (1, 16)
    assert "хочет напасть" in road.said(gm=False)


def test_the_surprised_lose_the_first_round():
    road = meeting()
    rule(road.do("first_blow", target=road.bandit), "surprise")
    assert (road.up, road.statuses(road.bandit)) == (road.hero, {"surprised": 1})


def test_the_gm_may_let_one_spell_be_cast_in_peace():
    road = meeting()
    rule(road.do("invoke", card="dread", target=road.bandit), "allow")
    road.do("invoke", 1, card="dread", target=road.bandit)
    assert road.has(road.bandit, "frightened")
    assert not road.sight().in_fight
    road.do("invoke", card="fire_arrow", target=road.bandit)
    assert road[road.bandit].health == 16


def test_the_gm_may_turn_an_attack_down_but_not_allow_it_without_a_fight():
    road = meeting()
    (question,) = road.do("first_blow", target=road.bandit).sight().scene.questions
    assert road.refused("answer_hostility", question=question.id, answer="allow") == "not-an-option"
    rule(road, "no")
    assert (road.sight().in_fight, road.sight().scene.questions) == (False, ())


@pytest.mark.parametrize(("notice", "dice", "surprised"), [(1, (), "enemy"), (20, (8, 1), None)])
def test_a_hiders_attack_starts_the_fight_as_the_stealth_roll_has_it(notice, dice, surprised):
    road = meeting().do("sneak", 10, notice)
    road.do("invoke", *dice, card="fire_arrow", target=road.bandit)
    assert (road.sight().fight.surprised, road.me.mana) == (surprised, MAGE.mana)


def test_the_gms_creature_starts_the_fight_at_once_and_from_hiding_by_surprise():
    road = meeting(bandit=BANDIT.but(hidden=True))
    road.act("first_blow", actor=road.bandit, target=road.hero, dice=[8, 1])
    assert road.sight().fight.surprised == "party"
    assert "Разбойник" not in road.said(gm=False)


def test_finishing_off_the_fallen_under_an_enemys_eyes_waits_for_the_gm_unless_unnoticed():
    road = meeting(bandit=BANDIT.but(health=0))
    road.add(BANDIT, "K5")
    assert not road.do("dispatch", target=road.bandit)[road.bandit].dead
    assert "хочет напасть" in road.said(gm=False)
    rule(road, "no").do("sneak", 20, 1)
    assert road.do("dispatch", target=road.bandit)[road.bandit].dead


def test_a_spell_at_the_fallen_needs_no_fight_when_nobody_can_answer():
    road = meeting(bandit=BANDIT.but(health=0))
    road.do("invoke", 1, card="fire_arrow", target=road.bandit)
    assert (road.me.mana, road.sight().in_fight) == (MAGE.mana - 2, False)
