"""Where one rule of a fight meets another, and what holds of them between fights."""

import pytest

from rules.engine.state import optics
from rules.farlands.gear import hands
from rules.farlands.state import Round
from rules.farlands.stealth import sneaks
from tests.rules.farlands.duel import ARCHER, BANDIT, FAR, HERO, MAIL, RULES, Duel, gear, off_hand, ranked
from tests.rules.farlands.road import WALKER, Road

CARDS = RULES.book.cards
CASTER = HERO.but(items=(), skills={"magic": 3}, mana=6, cards=(CARDS["dread"], CARDS["fire_arrow"]))
CROSSBOWMAN = ARCHER.but(items=(gear("crossbow"), gear("bolts", "ready")))
CORRIDOR = ["#" * 8, "." * 8, "#" * 8, "#" * 8]


def night_raid(*dice, watch=False):
    game = Road(seed=0).act("camp", difficulty=12)
    if watch:
        game.do("watch")
    game.raider = game.add(BANDIT, "C4")
    return game.act("alarm", dice=dice)


def test_a_sleeper_is_helpless_and_lying_down_until_hurt():
    game = night_raid()
    game.act("attack", target=game.hero, dice=[2, 1, 1, 1])
    # 4 and 5 for the helpless, against a bare 10 less 4 for lying down.
    assert game.last_attack() == (9, 6, "full")
    assert not game.has(game.hero, "asleep")
    assert game.has(game.friend, "asleep")


def test_the_din_of_the_first_round_wakes_the_camp_but_leaves_it_lying():
    game = night_raid().act("end")
    assert (game.sight().fight.round, game.statuses()) == (2, {"prone": 1})


def test_the_watch_is_awake_and_its_alarm_wakes_the_rest():
    game = night_raid(1, watch=True)
    assert [game.has(name, "asleep") for name in (game.hero, game.friend)] == [False, True]
    game = Road().act("camp").do("watch")
    game.afflict(game.friend, "сон").act("alarm", dice=[20])
    assert not game.has(game.friend, "asleep")


def test_an_ambush_finds_asleep_those_who_have_turned_in():
    game = Road(seed=0).act("camp").do("turn_in")
    game.add(BANDIT, "C4")
    game.act("fight", surprised="party")
    assert [game.has(name, "asleep") for name in (game.hero, game.friend)] == [True, False]


def test_an_enchanted_sleep_outlasts_noise_but_not_a_shake():
    game = Duel(others=[(HERO, "C4")])
    friend = game.others[0]
    game.afflict(friend, "asleep", rounds=5).act("end").act("end")
    assert game.has(friend, "asleep")
    assert not game.act("shake", target=friend).has(friend, "asleep")
    game = Road()
    assert (
        game.afflict(game.friend, "asleep").do("shake_awake", target=game.friend).statuses(game.friend) == {}
    )


def test_weapons_are_loaded_when_the_fight_ends_or_after_it():
    game = Duel(CROSSBOWMAN, at=FAR).attack(2)
    assert game.item(game.hero, "crossbow").unloaded
    assert not game.act("endfight").item(game.hero, "crossbow").unloaded
    game = Road(WALKER.but(items=(gear("musket", fired=1),))).do("load")
    assert not game.item(game.hero, "musket").unloaded
    assert game.cannot("load") == "farlands-nothing-to-reload"


def test_fists_strike_in_pairs_only_if_nothing_else_has_struck():
    game = Duel(HERO.but(items=(gear("knife"), off_hand("knife"))))
    assert game.misses() == 4
    for item in game[game.hero].held:
        game.act("drop", actor=game.hero, item=item.id)
    assert game.misses() == 0


def broken(hero=HERO, **how):
    game = Duel(hero, **how)
    return game.afflict(game.hero, "broken_arm")


def test_a_broken_arm_makes_no_free_parry():
    game = broken().act("end")
    game.change(game.hero, round=Round())
    assert game.attack(2).last_attack()[1] == 15


def test_parrying_with_a_broken_arm_takes_fortitude_21_and_a_d6():
    game = broken().act("parry", dice=[15])
    assert (game.has(game.hero, "parrying"), game[game.hero].turn.main) == (False, False)
    assert game.refused("parry") == "farlands-status-forbids"
    game = broken().act("parry", dice=[16, 4]).act("end")
    assert (game[game.hero].health, game.attack(2).last_attack()[1]) == (14, 15 + 3)


def test_a_broken_arm_hinders_reloading_and_a_hold_with_a_weapon():
    game = broken(ARCHER.but(items=(gear("crossbow", fired=1), gear("bolts", "ready"))), at=FAR)
    assert game.act("reload", dice=[15]).item(game.hero, "crossbow").unloaded
    game = broken(HERO.but(items=(gear("greatsword"),)))
    assert not game.act("grapple", target=game.bandit, dice=[15]).has(game.bandit, "grappled")


def smith(**changes):
    items = (gear("sword", wear=2), gear("smith_tools", "packed"), gear("metal", "packed", count=2))
    return Road(WALKER.but(items=items, **changes))


def test_a_broken_arm_is_tested_for_each_job():
    game = smith()
    game.afflict(game.hero, "broken_arm").do("repair", 15, item=game.id_of("sword"))
    assert (game.item(game.hero, "sword").wear, game.passed) == (2, 30)
    game.do("repair", 16, 3, 19, item=game.id_of("sword"))
    assert (game.item(game.hero, "sword").wear, game.me.health) == (0, 15)


def test_an_aimed_hit_forces_its_save_though_it_does_no_damage():
    weakling = ranked(HERO, build=0).but(items=(gear("knife"),))
    game = Duel(weakling, BANDIT.but(items=(MAIL,))).attack(17, 2, 9, 3, aim="head")
    assert (game[game.bandit].health, game[game.bandit].status("stunned").turns) == (16, 3)
    game = Duel(weakling, BANDIT.but(items=(gear("sword"),))).attack(14, 1, 2, 1, aim="arm")
    assert (game[game.bandit].health, game[game.bandit].held) == (16, [])


def test_anyone_may_pass_through_an_enemy_by_taking_its_blow():
    game = Duel(ranked(HERO, build=6), at=("C2", "D2"), rows=CORRIDOR).act("move", cell="E2", dice=[2])
    assert (game[game.hero].cell.label, len(game.told("attacked"))) == ("E2", 1)
    assert game[game.hero].turn.metres == 8 + 8


def test_one_who_is_felled_while_passing_stays_before_the_enemy():
    game = Duel(HERO.but(health=1), at=("C2", "D2"), rows=CORRIDOR).act("move", cell="E2", dice=[15, 2, 1, 1])
    assert (game[game.hero].cell.label, game[game.hero].health) == ("C2", 0)


def test_a_move_goes_round_an_enemy_if_it_can():
    game = Duel().act("move", cell="E5")
    assert (game[game.hero].cell.label, game.told("attacked")) == ("E5", [])


@pytest.mark.parametrize(("damage", "dice", "is_stunned"), [(8, [], False), (9, [7], True), (9, [8], False)])
def test_half_of_full_health_at_once_is_a_pain_shock_outside_a_fight_too(damage, dice, is_stunned):
    game = Road()
    assert (
        game.act("hurt", creature=game.hero, amount=damage, dice=dice).has(game.hero, "stunned") == is_stunned
    )


def test_the_last_enemy_can_be_finished_off_after_the_fight():
    game = Duel(at=FAR)
    game.act("hurt", creature=game.bandit, amount=16)
    assert not game.sight().in_fight
    game.act("dispatch", by=game.player, target=game.bandit)
    assert (game[game.bandit].dead, game[game.hero].cell.distance(game[game.bandit].cell)) == (True, 1)


def test_finishing_off_a_sleeping_sentry_waits_for_the_gm():
    game = Duel(fight=False)
    assert game.refused("dispatch", by=game.player, target=game.bandit) == "farlands-nobody-helpless"
    game.afflict(game.bandit, "asleep").act("dispatch", by=game.player, target=game.bandit)
    assert not game[game.bandit].dead
    assert not game.answer("lives").has(game.bandit, "asleep")


def test_darkness_forbids_reading_and_eye_contact():
    reader = CASTER.but(items=(gear("mending_scroll", "ready"),))
    game = Duel(reader, at=FAR).act("light", light="dark")
    scroll = game.item(game.hero, "mending_scroll").id
    assert game.refused("read", item=scroll) == "farlands-too-dark-to-read"
    assert game.refused("cast", card="dread", target=game.bandit) == "farlands-no-eye-contact"
    game.change(game.hero, night_vision=True)
    assert {"read", "cast"} <= set(game.offered())
    assert game.act("cast", card="dread", target=game.bandit, dice=[1]).has(game.bandit, "frightened")


def test_a_full_hit_on_a_weak_point_in_melee_may_kill():
    game = Duel().attack(12, 1, 1, 1, 20, aim="weak_point")
    assert game.last_attack() == (6 - 5, 13, "full")
    assert game.answer("dies")[game.bandit].dead


def test_a_full_hit_on_the_groin_may_disorient():
    game = Duel().attack(11, 1, 1, 1, 9, 2, aim="groin")
    assert (game.last_attack(), game[game.bandit].status("disoriented").turns) == ((6 - 4, 13, "full"), 2)


def braced(order, bandit=BANDIT, **changes):
    game = Duel(HERO.but(cards=(CARDS["brace"],), mana=4).but(**changes), bandit)
    if order:
        game.act("orders", actor=game.hero, reaction="all", order=order)
    return game.act("end")


def test_an_instant_card_is_offered_between_the_roll_and_the_damage():
    game = braced("ask").attack(11)
    assert (game.last_attack(), game[game.hero].health) == ((4, 15, "full"), 18)
    # Glancing now: the first die alone, less Absorption 2.
    game.answer("yes", dice=[7, 8, 8], by=game.player)
    assert (game[game.hero].health, game[game.hero].mana) == (13, 1)
    game = braced("ask").attack(11).answer("no", dice=[7, 8, 8])
    assert (game[game.hero].health, game[game.hero].mana) == (11, 4)


@pytest.mark.parametrize(
    ("order", "face", "mana", "left"),
    [("always", 7, 4, 1), ("always", 13, 4, 4), ("ask", 13, 4, 4), ("ask", 7, 2, 2), ("", 7, 4, 4)],
)
def test_an_instant_card_holds_nobody_up_unless_its_owner_asks_and_it_would_help(order, face, mana, left):
    game = braced(order, mana=mana).attack(face, *([] if left < mana else [3, 3, 3]))
    assert (game[game.hero].mana, game.sight().scene.questions) == (left, ())
    assert (game[game.hero].health == 18) == (left < mana)


def test_an_instant_card_meets_an_attack_spell():
    game = braced("always", CASTER.but(side="enemy", hero=False))
    face = 15 - 4 - game.of(game.bandit).magic.total
    game.act("cast", card="fire_arrow", target=game.hero, dice=[face])
    assert (game[game.hero].health, game.told("blow-turned")[0]["tier"]) == (18, "miss")


@pytest.mark.parametrize(("key", "faces"), [("club", 4), ("torch", 4), ("greatsword", 8), ("rope", 8)])
def test_anything_can_be_thrown_and_what_does_not_stick_scatters(key, faces):
    game = Duel(
        ranked(ARCHER, build=0).but(items=(gear(key, "ready"),)), BANDIT.but(items=()), at=FAR, seed=0
    )
    item = game.item(game.hero, key)
    assert item.in_flight.faces == faces
    game.act("throw", item=item.id, target=game.bandit, dice=[10, 3, 1, 4])
    assert (game[game.bandit].health, game.sight().fight.piles[0].cell.label) == (13, "H3")


def seized(hero=HERO, bandit=BANDIT, means=None, **how):
    game = Duel(hero, bandit, **how)
    return game.act("grapple", target=game.bandit, means=means, dice=[20, 1]).act("end").act("end")


def test_the_dazed_are_easier_to_seize():
    game = Duel()
    plain = int(game.hints("grapple")[game.bandit].replace("−", "-"))
    assert int(game.afflict(game.bandit, "dazed").hints("grapple")[game.bandit]) == plain + 5


def test_a_captive_is_struck_only_with_what_holds_it_or_a_hand():
    assert "Меч" not in seized(means="hand").attack(2).said()
    assert seized(means="weapon").attack(2).last_attack()[0] == 6 - 2
    game = seized(HERO.but(items=(gear("greatsword"),)), others=[(BANDIT, "C4")]).act("end")
    assert game.refused("attack", target=game.others[0]) == "farlands-busy-holding"


def test_a_hostage_absorbs_by_its_build():
    game = seized(bandit=BANDIT.but(items=()), others=[(BANDIT, "D4")]).act("end").act("hostage")
    game.act("end").act("end").act("attack", target=game.hero, dice=[19, 6, 5, 5])
    assert game[game.bandit].health == 16 - 6


def test_a_captive_hurled_at_a_wall_flies_no_further():
    game = seized(at=("C2", "D2"), rows=["." * 8, "....#...", "." * 8, "." * 8]).act("hurl", dice=[14, 2, 3])
    assert (game.told("hurled-into")[0]["metres"], game[game.bandit].cell.label) == (0, "D2")


def test_a_hazard_passes_through_the_incorporeal():
    game = Duel(fight=False)
    game.afflict(game.bandit, "incorporeal").act("hazard", creature=game.bandit, hazard="trap")
    assert (game[game.bandit].health, game.has(game.bandit, "entangled")) == (16, False)


def test_nausea_forbids_medicine_and_crafts():
    game = smith(health=10)
    game.afflict(game.hero, "nauseated")
    assert game.cannot("treat", target=game.hero) == "farlands-status-forbids"
    assert game.cannot("repair", item=game.id_of("sword")) == "farlands-status-forbids"


def test_the_dazed_do_not_shift_after_attacking():
    game = Duel()
    assert game.afflict(game.hero, "dazed").attack(2).refused("move", cell="B5") == "farlands-too-far"


@pytest.mark.parametrize(
    ("aim", "key", "penalty"), [("shield", "light_shield", 1), ("armour", "medium_armour", 2)]
)
def test_armour_and_shields_can_be_struck_on_purpose(aim, key, penalty):
    game = Duel(bandit=BANDIT.but(items=(MAIL, off_hand("light_shield")))).attack(10, aim=aim)
    assert game.last_attack() == (6 - penalty, 13, "full")
    assert (game.item(game.bandit, key).wear, game[game.bandit].health) == (2, 16)
    assert aim not in Duel(bandit=BANDIT.but(items=())).hints("attack", target=game.bandit)


def test_a_grenade_bursts_on_everyone_beside_its_cell():
    thrower, bare = ranked(ARCHER, build=0).but(items=(gear("grenade", "ready"),)), BANDIT.but(items=())
    game = Duel(thrower, bare, at=FAR, others=[(bare, "I5"), (bare, "J5")])
    game.act(
        "throw", item=game.item(game.hero, "grenade").id, target=game.bandit, dice=[10, 1, 1, 3, 3, 20, 3, 3]
    )
    assert [game[name].health for name in (game.bandit, *game.others)] == [16 - 1 - 6, 16 - 3, 16]
    assert (game[game.hero].items, game.sight().fight.piles) == ((), ())


def test_each_ready_piece_takes_a_slot_but_a_quiver_takes_one():
    game = Road(WALKER.but(items=(gear("arrows", "ready"),)))
    game.act("give", creature=game.hero, item="spear", count=8)
    assert {i.place: i.count for i in game.me.items if i.key == "spear"} == {"ready": 5, "packed": 3}
    spare = next(item for item in game.me.items if item.place == "packed")
    assert game.cannot("equip", item=spare.id, place="ready") == "farlands-no-free-slot"
    game.do("equip", item=game.id_of("arrows"), place="packed").do("equip", item=spare.id, place="ready")
    assert {i.place: i.count for i in game.me.items if i.key == "spear"} == {"ready": 6, "packed": 2}


@pytest.mark.parametrize("key", ["pike", "greataxe", "musket"])
def test_a_two_handed_weapon_is_carried_in_the_hands_or_on_the_shoulder(key):
    game = Road(WALKER.but(items=(gear(key), gear("torch", "packed"))))
    assert game.cannot("pack", item=game.id_of(key), container="backpack") == "farlands-too-long-to-pack"
    assert game.cannot("equip", item=game.id_of(key), place="ready") == "farlands-wrong-place"
    game.do("equip", item=game.id_of("torch"), place="held")
    assert game.told("shouldered")
    assert ([item.key for item in game.me.held], hands.usable(game.of(game.hero))) == ([key, "torch"], [])
    game.do("equip", item=game.id_of("torch"), place="ready")
    assert [item.key for item in hands.usable(game.of(game.hero))] == [key]


def test_a_fumbled_repair_wears_the_tool_and_the_thing():
    game = smith()
    game.do("repair", 1, item=game.id_of("sword"))
    assert [game.item(game.hero, key).wear for key in ("sword", "smith_tools")] == [3, 1]


def test_a_caster_is_told_when_worn_armour_stops_spells():
    caster = CASTER.but(items=(gear("light_armour", "worn", wear=2),), skills={"magic": 1, "armour": 1})
    assert Duel(caster).act("end").attack(15, 1, 1, 1).told("wear-stops-spells")


def hazy(row, hero=ARCHER):
    return Duel(hero, at=("A1", f"{'ABCDEFGHIJKLMN'[len(row) - 1]}1"), rows=[row] + ["." * len(row)] * 3)


@pytest.mark.parametrize(
    ("row", "penalty"), [("..:..", 2), ("....%", 2), ("..%..", 5), (".:::::::::.", 4), (".::::::::::.", 5)]
)
def test_smoke_and_mist_hinder_a_shot_as_poor_light_does(row, penalty):
    clear = hazy("." * len(row)).attack(2).last_attack()[0]
    assert hazy(row, ARCHER.but(night_vision=True)).attack(2).last_attack()[0] == clear - penalty


def test_smoke_stops_sight_but_not_steps():
    game = hazy("..%...", CASTER)
    assert game.refused("cast", card="dread", target=game.bandit) == "farlands-no-eye-contact"
    view = optics.view_from(optics.obstacles_of(game.sight().map), game[game.hero].cell)
    assert game[game.bandit].cell not in view
    assert game.act("move", cell="D1")[game.hero].turn.metres == 6


def test_one_who_is_watched_can_hide_in_mist():
    for row, is_hidden in ((".....", False), (":....", True)):
        game = hazy(row, WALKER)
        game.act("sneak", by=game.player, dice=[20, 1][: 1 + is_hidden])
        assert sneaks.escapes(game.sight(), game[game.hero], game[game.bandit]) == is_hidden
