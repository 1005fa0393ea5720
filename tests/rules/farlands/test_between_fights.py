"""The rules that hold with no fight on: builds, stealth, first aid, the helpless, air and water."""

import pytest

from rules.farlands.stealth.sneaks import Prowl
from tests.rules.farlands.duel import BANDIT, RULES, gear
from tests.rules.farlands.road import WALKER, Road, carrying


def rebuilt(road, calling):
    return road.do("calling", calling=calling).do("confirm_build")


def test_moving_a_new_heros_points_away_and_back_restores_nothing():
    road = rebuilt(Road().newcomer(), "caster")
    road.change(road.hero, health=1, mana=0)
    for _ in range(2):
        rebuilt(rebuilt(road, "blank"), "caster")
        assert (road.me.health, road.me.mana) == (1, 0)


def test_an_unhurt_new_hero_is_whole_in_any_build():
    road = Road().newcomer()
    for calling in ("blank", "caster", "fighter"):
        profile = rebuilt(road, calling).of(road.hero)
        assert (road.me.health, road.me.mana) == (profile.max_health, profile.max_mana)


def test_a_dwarf_has_night_vision():
    road = Road().newcomer()
    assert road.do("origin", field="race", value="Горный гном").me.night_vision
    assert not road.do("origin", field="race", value="человек").me.night_vision


def test_only_the_gm_gives_night_vision_to_another_race():
    road = Road().newcomer().do("origin", field="race", value="эльф")
    assert road.cannot("origin", field="night_vision", value="yes") == "farlands-night-vision-is-dwarves"
    assert road.act("origin", actor=road.hero, field="night_vision", value="yes").me.night_vision


def test_a_statue_neither_sups_nor_heals():
    road = Road(carrying(stew=1).but(health=3), WALKER.but(meal=2), seed=1, needs=False)
    road.afflict(road.hero, "petrified").act("camp").act("night")
    assert (road.me.health, road.count("stew")) == (3, 1)
    assert road.act("time", span="3d", manner="lodging").me.health == 3


def is_noticed(road):
    return road.sight().record(Prowl, road.hero).is_noticed_by(road.bandit)


def test_a_watcher_does_not_forget_a_hider_who_comes_out_and_waits():
    road = Road(WALKER, BANDIT).do("sneak", 2, 19).do("come_out").act("time", span="10m")
    assert is_noticed(road.do("sneak", 20))
    assert road.sight(road.player).world.records != road.world.records
    road.act("sighting", creature=road.hero, observer=road.bandit).do("come_out").act("time", span="10m")
    assert not is_noticed(road.do("sneak", 20, 1))


def test_a_new_stealth_roll_takes_ten_minutes():
    road = Road(WALKER, BANDIT).do("sneak", 2, 1)
    assert road.cannot("sneak") == "farlands-sneaked-lately"
    assert road.do("come_out").act("time", span="9m").cannot("sneak") == "farlands-sneaked-lately"
    assert not is_noticed(road.act("time", span="1m").do("sneak", 20, 1))


def test_only_the_gm_adds_to_a_stealth_roll():
    road = Road(WALKER, BANDIT)
    assert road.cannot("sneak", modifier=30) == "farlands-plus-is-the-gms"
    road.act("sneak", actor=road.hero, pace="still", modifier=5, dice=[10, 1])
    assert road.sight().record(Prowl, road.hero).total == 10 + 3 + 5


@pytest.mark.parametrize(("noise", "total"), [("creaking", 8), ("usual", 13), ("din", 15)])
def test_noise_helps_or_hinders_stealth(noise, total):
    road = Road().act("noise", value=noise).do("sneak", 10, pace="still")
    assert road.sight().record(Prowl, road.hero).total == total
    road.page("stealth")


def test_a_touch_reaches_any_companion_between_fights_but_not_in_one():
    healer = WALKER.but(skills={"magic": 1}, cards=(RULES.book.cards["mending"],))
    road = Road(healer, WALKER.but(health=0), at=("C5", "F5"))
    road.do("invoke", 2, 2, card="mending", target=road.friend)
    assert road[road.friend].health == 4
    road.begin()
    assert road.cannot("cast", card="mending", target=road.friend) == "farlands-out-of-range"


def test_failed_first_aid_costs_a_round_of_the_bleeding():
    road = Road()
    road.afflict(road.friend, "bleeding").do("treat", 2, 4, target=road.friend, status="bleeding")
    assert (road[road.friend].health, road.has(road.friend, "bleeding")) == (14, True)
    road.do("treat", 19, target=road.friend, status="bleeding")
    assert (road[road.friend].health, road.has(road.friend, "bleeding")) == (14, False)


def test_each_try_to_work_free_takes_ten_minutes():
    road = Road()
    start = road.afflict(road.hero, "entangled").sight().scene.clock
    road.do("work_free", 1).do("work_free", 20)
    assert (road.sight().scene.clock - start, road.statuses()) == (20, {})


@pytest.mark.parametrize("status", ["unconscious", "petrified"])
def test_the_senseless_do_nothing(status):
    road = Road(carrying(rations=1, heavy_armour=1))
    road.afflict(road.hero, status)
    refusals = {
        road.cannot("eat", item=road.id_of("rations")),
        road.cannot("equip", item=road.id_of("heavy_armour"), place="worn"),
        road.cannot("pack", item=road.id_of("rations"), container="belt"),
        road.cannot("check", check="athletics"),
    }
    assert refusals == {"farlands-status-forbids"}


def test_stone_does_not_bleed():
    road = Road()
    road.afflict(road.hero, "bleeding").afflict(road.hero, "petrified")
    road.act("time", span="12h").act("rounds", count=3)
    assert (road.me.health, road.has(road.hero, "bleeding")) == (18, True)


def test_a_companion_is_roused_from_a_trance_at_any_distance():
    road = Road(at=("A1", "Z9"))
    assert road.cannot("rouse", target=road.friend) == "farlands-nobody-to-rouse"
    road.afflict(road.friend, "charmed").do("rouse", target=road.friend)
    assert road.statuses(road.friend) == {}


def test_an_unconscious_companion_is_fed_from_ones_own_pack():
    road = Road(carrying(gear("sword"), water=2), WALKER.but(health=0))
    road.afflict(road.friend, "thirst")
    assert road.cannot("feed", target=road.friend, item=road.id_of("sword")) == "farlands-not-food"
    road.do("feed", target=road.friend, item=road.id_of("water"))
    assert (road.has(road.friend, "thirst"), road.count("water")) == (False, 1)


def test_a_jump_is_athletics_and_a_wounded_leg_makes_none():
    road = Road(WALKER.but(skills={"athletics": 2}))
    assert road.of(road.hero).bonus("jump").total == road.of(road.hero).bonus("athletics").total == 5
    assert "Ранение в ногу" in road.afflict(road.hero, "leg_wound").do("check", check="jump").said()


def test_a_paralysed_flyer_falls():
    road = Road()
    road.afflict(road.hero, "flying", level=2).afflict(road.hero, "paralysed", dice=[3, 4])
    assert (road.me.health, road.has(road.hero, "flying"), road.has(road.hero, "prone")) == (11, False, True)


def test_a_paralysed_swimmer_drowns():
    road = Road()
    assert not road.afflict(road.hero, "swimming").has(road.hero, "suffocating")
    assert road.afflict(road.hero, "paralysed").has(road.hero, "suffocating")


@pytest.mark.parametrize(("face", "sinks"), [(8, True), (9, False)])
def test_deep_water_takes_athletics(face, sinks):
    road = Road()
    road.act("hazard", creature=road.hero, hazard="deep_water", dice=[face])
    assert road.has(road.hero, "suffocating") == sinks
