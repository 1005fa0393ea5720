"""The game clock, Medicine and hazards."""

import pytest

from tests.rules.farlands.duel import BANDIT, HERO, MAIL, Duel, gear
from tests.rules.farlands.road import WALKER, Road, carrying


def test_a_day_brings_hunger_thirst_and_sleepiness_and_each_further_day_deepens_them():
    game = Road(WALKER.but(extra_health=20), BANDIT).act("time", span="23h", manner="toil")
    assert not game.statuses()
    assert game.act("time", span="1h").statuses() == {"hunger": 1, "thirst": 1, "sleepy": 1}
    profile = game.act("time", span="2d", manner="toil").of(game.hero)
    assert (profile.max_health, profile.parameter("perception"), game.statuses(game.bandit)) == (
        38 - 30,
        0,
        {},
    )
    assert game.sight().scene.clock == (8 + 72) * 60


def test_eating_and_drinking_end_a_need_and_start_its_day_afresh():
    game = Road(WALKER, BANDIT).act("time", span="1d", manner="toil")
    game.change(game.hero, items=carrying(rations=2, water=1, rope=1).items)
    game.change(game.hero, items=tuple(item.but(id=item.key) for item in game.me.items))
    game.do("eat", item=game.id_of("rations")).do("eat", item=game.id_of("water"))
    assert (game.statuses(), game.count("rations")) == ({"sleepy": 1}, 1)
    game.act("time", span="20h", manner="toil").do("eat", item=game.id_of("rations")).act("time", span="4h")
    assert game.statuses() == {"sleepy": 2, "thirst": 1}
    assert game.cannot("eat", item=game.id_of("rope")) == "farlands-not-food"


def test_rations_that_were_stored_as_a_plain_item_can_be_eaten():
    game = Road(carrying(gear("rations", "packed", food=None)))
    assert not game.do("eat", item=game.id_of("rations")).me.items


def test_lodging_feeds_the_party_and_gives_a_night_for_each_day():
    game = Road(WALKER.but(health=1, mana=0))
    game.afflict(game.hero, "hunger").act("time", span="2d", manner="lodging")
    assert (game.me.health, game.me.mana, game.statuses()) == (13, 4, {})
    assert game.act("time", span="8h", manner="lodging").me.health == 13


def test_exhaustion_eases_after_an_hour_and_ends_after_four_more_unbroken():
    game = Road()
    game.afflict(game.hero, "exhausted").act("time", span="4h", manner="rest")
    assert game.statuses() == {"fatigued": 1}
    assert game.act("time", span="1h").act("time", span="3h", manner="rest").statuses() == {"fatigued": 1}
    assert not game.act("time", span="1h", manner="rest").statuses()


def test_a_fracture_knits_in_fourteen_days():
    game = Road(needs=False)
    game.afflict(game.hero, "broken_leg").act("time", span="13d 23h")
    assert game.statuses() == {"broken_leg": 14}
    assert not game.act("time", span="1h").statuses()


def test_a_status_can_last_by_the_clock():
    game = Road()
    assert game.afflict(game.hero, "blind", rounds="1h").act("time", span="59m").has(game.hero, "blind")
    assert not game.act("time", span="1m").statuses()


def test_a_torch_burns_for_an_hour_in_the_hand_and_a_lamp_drinks_its_oil():
    game = Road(carrying(gear("torch"), torch=1), carrying(gear("lamp"), lamp_oil=1))
    assert game.act("time", span="59m").count("torch") == 2
    assert (game.act("time", span="1m").count("torch"), game.me.held) == (1, [])
    assert game.act("time", span="10h")[game.friend].held[0].lit
    assert not game.act("time", span="1h")[game.friend].held[0].lit


def test_game_spoils_in_three_days():
    game = Road(carrying(meat=2), needs=False).act("time", span="2d")
    assert "испортилось" in game.act("time", span="1d").said()
    assert not game.me.items


def test_a_month_of_poison_is_told_in_a_few_lines():
    game = Road(WALKER.but(extra_health=999, health=999), seed=1, needs=False)
    game.afflict(game.hero, "poisoned").act("time", span="30d")
    assert game.me.health < 999
    assert len(game.events) < 5


def test_hours_that_a_poison_has_counted_do_not_become_bouts_in_a_fight():
    game = Road(WALKER, BANDIT)
    game.afflict(game.bandit, "poisoned").act("time", span="50m").begin()
    assert game.act("end", dice=[1, 2])[game.bandit].health == 14


@pytest.mark.parametrize(("face", "dice"), [(7, []), (8, [3]), (12, [3]), (13, [3, 3]), (18, [3, 3, 3])])
def test_medicine_gives_a_die_at_10_and_another_for_each_5_an_hour_later(face, dice):
    game = Road(carrying(first_aid_kit=5), WALKER.but(health=7))
    game.do("treat", face, *dice, target=game.friend).act("time", span="59m")
    assert (game[game.friend].health, game.count("first_aid_kit")) == (7, 4)
    assert game.act("time", span="1m")[game.friend].health == 7 + sum(dice)


def test_a_second_treatment_within_the_hour_is_refused_but_bleeding_is_stopped_at_once():
    game = Road(carrying(first_aid_kit=5), WALKER.but(health=7))
    game.do("treat", 2, target=game.friend).act("time", span="30m").afflict(game.friend, "bleeding")
    assert game.cannot("treat", target=game.friend) == "farlands-treated-lately"
    assert not game.do("treat", 10, target=game.friend, status="bleeding").has(game.friend, "bleeding")
    assert game.act("time", span="30m").do("treat", 2, target=game.friend).count("first_aid_kit") == 2


@pytest.mark.parametrize(("health", "camp", "total"), [(7, False, 3), (0, False, 1), (7, True, 7)])
def test_medicine_suffers_without_a_kit_and_gains_in_camp(health, camp, total):
    game = Road(WALKER, WALKER.but(health=health))
    if camp:
        game.act("camp")
    assert game.do("treat", 3, target=game.friend).told("checked")[0]["roll"].total == total


@pytest.mark.parametrize(("face", "pain_shock", "health"), [(6, [20], 7), (7, [], 13)])
def test_a_fall_is_a_die_for_each_full_3_metres_and_reflex_halves_it(face, pain_shock, health):
    game = Road()
    game.act("hazard", creature=game.hero, hazard="fall", metres=8, dice=[face, 5, 6, *pain_shock])
    assert (game.me.health, game.statuses()) == (health, {"prone": 1})
    assert "Сл скрыта" in game.said(gm=False)


def test_fire_burns_each_turn_until_it_is_put_out():
    game = Duel()
    game.act("hazard", creature=game.bandit, hazard="fire").act("end", dice=[4])
    assert game[game.bandit].health == 12
    assert game.act("douse", target=game.bandit, dice=[8]).has(game.bandit, "burning")
    game.act("end").act("end", dice=[1]).act("douse", target=game.bandit, dice=[9])
    assert not game[game.bandit].statuses


def test_breath_lasts_5_and_build_and_vitality_rounds_and_death_comes_3_after_choking():
    game = Road()
    game.act("hazard", creature=game.hero, hazard="suffocation").act("rounds", count=9)
    assert game.act("rounds", dice=[7]).me.health == 18
    assert game.act("rounds", dice=[7]).me.health == 0
    assert not game.act("rounds", count=2).sight().scene.questions
    assert game.act("rounds").answer("dies").me.dead


def test_a_disease_has_a_bout_a_day_and_runs_its_course():
    game = Road(needs=False)
    assert not game.act("hazard", creature=game.hero, hazard="fever", dice=[7]).statuses()
    game.act("hazard", creature=game.hero, hazard="fever", dice=[6])
    assert game.act("time", span="2d", manner="toil", dice=[7, 3, 8]).me.health == 15
    assert not game.act("time", span="9d", dice=[20] * 5).statuses()


def test_an_addiction_turns_to_withdrawal_in_a_day_and_a_dose_turns_it_back():
    game = Road(needs=False)
    game.act("hazard", creature=game.hero, hazard="addiction", dice=[1]).act("time", span="1d")
    assert game.statuses() == {"withdrawal": 1}
    assert game.act("hazard", creature=game.hero, hazard="addiction").statuses() == {"addicted": 1}


def test_acid_eats_armour_and_a_hazard_can_meet_the_whole_party():
    game = Road(HERO, carrying(MAIL)).act("hazard", creature="party", hazard="acid", dice=[1, 2, 20])
    assert [game.item(name, "medium_armour").wear for name in (game.hero, game.friend)] == [3, 0]


def test_the_fallen_get_up_when_the_clock_moves_unless_they_are_down():
    game = Road(WALKER, WALKER.but(health=1)).act("hazard", creature="party", hazard="fall", dice=[1] * 4)
    game.act("time", span="1m")
    assert (game.statuses(), game.statuses(game.friend)) == ({}, {"prone": 1})


def test_a_traps_victim_works_free_with_athletics():
    game = Road()
    assert "work_free" not in game.offered(game.player)
    game.act("hazard", creature=game.hero, hazard="trap", dice=[1, 1, 1])
    assert "work_free" in game.offered(game.player)
    assert game.do("work_free", 8).statuses() == {"entangled": 1}
    assert not game.do("work_free", 9).statuses()


def test_the_petrified_need_nothing():
    game = Road()
    assert game.afflict(game.hero, "petrified").act("time", span="3d").statuses() == {"petrified": 1}


@pytest.mark.parametrize("health", [18, 0])
def test_starving_to_a_maximum_of_0_asks_the_gm_once(health):
    game = Road(WALKER.but(health=health), BANDIT).act("time", span="30d", until="end")
    assert (game.me.health, len(game.sight().scene.questions)) == (0, 1)
    assert "ОЗ 0/0" in game.said()
    assert not game.answer("lives").act("time", span="1h").sight().scene.questions
