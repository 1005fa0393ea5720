"""Wound tiers, limbs, pain, fainting and death."""

import pytest

from rules.trepet.character import body
from tests.rules.trepet.arena import ALCHEMIST, BANDIT, DUMMY, PARTS, RULES, WALKER, Arena, duel, item, pair


def alone(creature=ALCHEMIST, **options):
    game = Arena(**options)
    return game, game.add(creature, "A1")


def test_a_walker_has_two_more_on_each_part_a_magic_die_and_mana():
    game, me = alone()
    assert [game.health(me, part) for part in PARTS] == [5, 10, 6, 6, 8, 8]
    game.set(me, "class", "walker")
    assert [game.health(me, part) for part in PARTS] == [7, 12, 8, 8, 10, 10]
    assert (len(game[me].dice), game[me].mana) == (6, 10)


@pytest.mark.parametrize(
    ("most", "starts"),
    [(5, [2, 3, 4]), (6, [2, 3, 5]), (7, [2, 4, 6]), (8, [2, 4, 6]), (10, [3, 5, 8]), (12, [3, 6, 9])],
)
def test_tiers_start_at_each_quarter_lost(most, starts):
    game, me = alone()
    game.set(me, "most_head", most)
    tiers = [body.tier(game.sight(), game[me].but(wounds={"head": lost}), "head") for lost in range(most)]
    assert [tiers.index(tier) for tier in (1, 2, 3)] == starts


def test_a_bruised_torso_loses_one_more_and_pain_follows():
    game, me, foe = duel()
    game.until(foe).combo("А+Ф", place="torso").until(me)
    assert (game.health(me), game.pain(me), game.hit("А+Ф", foe), game.gained("З+Ф")) == (6, 4, 1, 1)


@pytest.mark.parametrize(
    ("part", "wound", "extra_loss", "left"),
    [
        ("head", 2, True, 1),
        ("head", 3, True, 1),
        ("head", 4, True, 1),
        ("torso", 4, True, 4),
        ("torso", 5, True, 3),
        ("torso", 5, False, 5),
        ("left_arm", 3, True, 3),
    ],
)
def test_the_extra_loss_pays_for_each_tier_but_never_takes_the_last_point(part, wound, extra_loss, left):
    game, me = alone(extra_loss=extra_loss)
    assert game.set(me, part, f"-{wound}").health(me, part) == left


@pytest.mark.parametrize(("summed", "pain"), [(False, 3 + 1), (True, 7)])
def test_pain_follows_the_worst_wound_and_a_quarter_of_the_rest_or_their_sum(summed, pain):
    game, me = alone(ALCHEMIST.but(wounds={"left_arm": 2, "left_leg": 3, "torso": 2}), summed_pain=summed)
    assert game.pain(me) == pain


def test_a_monsters_tougher_torso_scales_pain_and_the_dead_feel_none():
    game, me = alone(RULES.bestiary["troll"].but(wounds={"torso": 11}))
    assert (game.pain(me), game.pain(game.add(RULES.bestiary["deadman"], "B1", wounds={"torso": 9}))) == (
        5,
        0,
    )


@pytest.mark.parametrize(("pain", "damage", "defence"), [(1, 6, 4), (2, 5, 4), (3, 5, 3), (7, 3, 1)])
def test_even_pain_cuts_damage_and_odd_pain_defence(pain, damage, defence):
    game, me, foe = duel()
    assert (game.set(me, "pain", pain).hit("А+Ф+М", foe), game.gained("З+Ф+М")) == (damage, defence)


@pytest.mark.parametrize(
    ("held", "damage"),
    [((), 5), ((item("sword"),), 4), ((item("sword", arm="left_arm"),), 5), ((item("spear"),), 4)],
)
def test_the_arm_that_strikes_counts(held, damage):
    game, _, foe = duel(ALCHEMIST.but(items=held, wounds={"right_arm": 3, "left_arm": 2}, feels_pain=False))
    assert game.hit("А+Ф+М", foe) == damage


def test_both_legs_cost_mp_and_a_head_trauma_costs_two_dice():
    game, me, _ = duel(ALCHEMIST.but(wounds={"right_leg": 2, "left_leg": 6, "head": 4}))
    assert game.until(me).mp(me) == 6 - 1 - 3
    assert [throw.die for throw in game[me].bout.pool] == ["attack", "defence", "physical"]


@pytest.mark.parametrize(
    ("weapon", "combination", "dice"), [("sword", "А+Ф", 5), ("sword", "А+З", 6), ("spear", "А+Ф", 5)]
)
def test_a_wound_of_three_numbs_an_arm_through_the_next_turn(weapon, combination, dice):
    game, _, foe = duel(foe=DUMMY.but(items=(item(weapon),)), at="F4")
    game.combo(combination, place="right_arm")
    assert [len(game.until(foe)[foe].bout.pool) for _ in range(2)] == [dice, 6]


@pytest.mark.parametrize(
    ("place", "combination", "mp"),
    [
        ("right_leg", "А+З", 5),
        ("right_leg", "А+Ф", 4),
        ("right_foot", "А+Ф", 5),
        ("right_foot", "А+М+З+Ф", 2),
    ],
)
def test_leg_and_foot_wounds_cost_mp_once_per_limb(place, combination, mp):
    game, _, foe = duel(at="F4")
    game.combo(combination, place=place).combo(combination, place=place)
    assert [game.until(foe).mp(foe) for _ in range(2)] == [mp, 5]


def test_limb_effects_count_only_what_got_through():
    game, _, foe = duel()
    game.protect(foe, 1)
    assert game.combo("А+Ф", place="left_leg").levels(foe) == {}


def test_a_lost_limb_is_no_target_and_holds_nothing():
    game, _, foe = duel(foe=BANDIT.but(items=(item("sword"),)), at="F4")
    assert (game.hit("А+Ф+М", foe, "right_arm"), game[foe].life) == (6, "awake")
    assert game.no_combo("А", place="right_arm") == "trepet-place-lost"
    assert len(game.until(foe).until(foe)[foe].bout.pool) == 5
    assert game.refused("set", creature=foe, field="right_arm", value="+3") == "trepet-will-not-heal"


@pytest.mark.parametrize(("face", "life"), [(3, "awake"), (4, "unconscious")])
def test_pain_of_eight_calls_for_a_faint_check_after_each_wound(face, life):
    game, me = alone(extra_loss=False)
    game.set(me, "torso", "-7").set(me, "torso", "-1", dice=[1])
    assert game.set(me, "left_arm", "-1", dice=[face])[me].life == life


def test_pain_of_ten_kills():
    game, foe = alone(BANDIT.but(wounds={"left_leg": 5}), summed_pain=True)
    assert game.set(foe, "right_leg", "-5")[foe].life == "dead"


def test_six_to_a_bare_face_kills_a_bandit_and_ends_the_fight():
    game, _, foe = duel(foe=BANDIT)
    assert (game.combo("А+Ф+М", place="face")[foe].life, game.sight().in_fight) == ("dead", False)


@pytest.mark.parametrize(("answer", "life", "head"), [("confirm", "dead", 0), ("spare", "unconscious", 1)])
def test_a_heros_death_waits_for_the_gm_even_after_the_fight(answer, life, head):
    game, me, foe = duel(mercy=False)
    game.until(foe).combo("А+Ф+М", place="face")
    assert (game[me].life, game.sight().in_fight) == ("dying", False)
    assert (game.answer(answer)[me].life, game.health(me, "head")) == (life, head)


def test_the_fight_goes_on_while_a_death_waits_and_the_gm_may_overrule_it():
    game, me, ally, foe = pair(mercy=False)
    assert game.until(foe).combo("А+Ф+М", target=me, place="face").idly("end").up == ally
    assert (game.set(me, "head", 3)[me].life, game.sight().scene.questions) == ("awake", ())


def test_mercy_spares_a_conscious_hero_once():
    game, me, _, foe = pair(mercy=True)
    game.until(foe).combo("А+Ф+М", target=me, place="face")
    assert (game[me].life, game.health(me, "head"), game.sight().scene.questions) == ("unconscious", 1, ())
    assert game.combo("А+Ф+М", target=me, place="face")[me].life == "dying"


def test_mercy_holds_pain_at_nine():
    game, me = alone(ALCHEMIST.but(wounds={"left_leg": 7}), mercy=True, summed_pain=True)
    game.set(me, "right_leg", "-5")
    assert (game[me].life, game.pain(me)) == ("unconscious", 9)


def test_an_adjacent_ally_rouses_the_unconscious_with_a_whole_turn():
    game, me, ally, foe = pair(second="G5")
    game.protect(ally, 3)
    assert game.set(ally, "life", "unconscious")[ally].defence == 0
    assert game.refused("rouse", ally=ally) == "trepet-out-of-reach"
    assert game.act("move", cell="F5").refused("rouse", ally=ally) == "trepet-turn-begun"
    assert game.idly("end").up == foe
    game.until(me).lucky("А+Ф").idly("rouse", ally=ally)
    assert (game[ally].life, game.up, game.ready(me)) == ("awake", ally, [])


def test_the_gm_wakes_the_unconscious_beside_whoever_stands_over_them():
    game, me, ally, _ = pair()
    assert game.refused("wake", creature=ally) == "trepet-nobody-unconscious"
    game.set(ally, "life", "unconscious").act("move", cell="F5").act("wake", creature=ally)
    assert (game[ally].life, game[ally].cell.distance(game[me].cell)) == ("awake", 1)


@pytest.mark.parametrize(("lasting", "healed"), [(False, 8), (True, 6)])
def test_lasting_wounds_lower_the_ceiling_of_healing(lasting, healed):
    game, me = alone(lasting_wounds=lasting)
    assert game.set(me, "left_leg", "-4").set(me, "left_leg", "+9").health(me, "left_leg") == healed
    assert game.set(me, "left_leg", 8)[me].scars == {}


def test_the_gm_deals_damage_to_several_parts_and_to_an_area():
    game, me, ally, foe = pair(second="H5", heroes=(ALCHEMIST.but(items=(item("jerkin", "worn"),)), WALKER))
    game.protect(foe, 1)
    game.act("hurt", creature=me, amount=1, part="all", radius=1)
    assert game[me].wounds == {"head": 1, "right_leg": 1, "left_leg": 1}
    assert (game[foe].wounds, game[ally].wounds) == (dict.fromkeys(PARTS[1:], 1), {})
    assert game.act("hurt", creature=me, amount=4, damage_type="slashing").health(me) == 8
    assert game.refused("hurt", creature=me, amount=1, part="tail") == "not-an-option"
