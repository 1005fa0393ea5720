"""The hit tiers, armour, attack counts, wounds and death."""

import random
import re
from collections import Counter
from fractions import Fraction

import pytest

from content.wording import Reader
from rules.farlands.combat.tiers import TIERS, past_armour
from rules.farlands.state import Round
from tests.rules.farlands.duel import ARCHER, BANDIT, BOW, FAR, HERO, RULES, Duel, gear, off_hand, ranked
from tests.rules.harness import GM, decide


@pytest.mark.parametrize(
    ("face", "tier", "damage"),
    [
        (2, "miss", 0),
        (3, "glancing", 1),
        (6, "glancing", 1),
        (7, "full", 3),
        (16, "full", 3),
        (17, "superb", 6),
    ],
)
def test_the_margin_over_defence_gives_the_tier(face, tier, damage):
    game = Duel().attack(face, *([2, 1, 8] if damage else []))
    assert game.last_attack() == (6, 13, tier)
    assert game[game.bandit].health == 16 - damage


@pytest.mark.parametrize(
    ("options", "face", "tier"),
    [
        ({"hit_bands": "strict"}, 6, "miss"),
        ({"hit_bands": "strict"}, 11, "glancing"),
        ({"hit_bands": "strict"}, 12, "full"),
        ({"hit_bands": "custom", "superb_from": 3}, 10, "superb"),
        ({"defence_base": 5}, 2, "full"),
        ({"defence_base": 0}, 1, "miss"),
        ({"defence_base": 30}, 20, "glancing"),
    ],
)
def test_the_hit_table_and_the_defence_base_are_options(options, face, tier):
    assert Duel(**options).attack(face, *([] if tier == "miss" else [1, 1, 1])).last_attack()[2] == tier


def test_melee_may_use_the_higher_of_build_and_agility():
    assert Duel(ranked(HERO, build=4), melee_parameter="higher").attack(1).last_attack()[0] == 8


@pytest.mark.parametrize(
    ("dice", "tier", "absorption", "pierce", "damage"),
    [
        ([5, 5], "full", 2, 0, 3),
        ([3, 6, 8], "full", 1, 0, 9),
        ([7, 2, 5], "glancing", 2, 1, 5),
        ([7, 2, 5], "full", 2, 1, 9),
        ([7, 2, 5], "full", 0, 2, 14),
    ],
)
def test_absorption_takes_dice_and_pierce_gives_them_back(dice, tier, absorption, pierce, damage):
    assert past_armour(dice, tier, absorption, pierce).total == damage


def test_damage_stops_at_zero_before_it_is_doubled():
    knifeman = ranked(HERO, build=1).but(items=(gear("knife"),), proficiencies={"short": 3})
    game = Duel(knifeman, BANDIT.but(natural_armour=2)).attack(19, 2, 4)
    assert (game.last_attack()[2], game[game.bandit].health) == ("superb", 16)


def test_a_critical_hit_on_the_torso_lowers_the_load_limit_and_bleeds():
    game = Duel().attack(20, 1, 2, 7, 14)
    assert (game[game.bandit].health, game.of(game.bandit).load_limit.total) == (10, 30)
    assert game.act("end", dice=[1])[game.bandit].health == 9


@pytest.mark.parametrize(("force", "bleeding"), [(10, []), (18, ["bleeding"]), (19, ["internal_bleeding"])])
def test_the_force_of_a_critical_hit_sets_the_bleeding(force, bleeding):
    game = Duel().attack(20, 1, 1, 1, force)
    assert [status.key for status in game[game.bandit].statuses] == ["torso_wound", *bleeding]


def test_only_the_first_attack_of_a_round_is_parried():
    game = Duel().act("end")
    game.change(game.hero, round=Round())
    game.change(game.bandit, parameters={**BANDIT.parameters, "agility": 2})
    assert game.attack(11, 1, 1, 1).last_attack()[1:] == (18, "glancing")
    assert game.attack(11, 1, 1, 1).last_attack()[1:] == (15, "full")
    assert game.act("end").act("end").attack(1).last_attack()[1] == 18


@pytest.mark.parametrize(
    ("items", "defence"), [(BOW, 13), ((gear("parrying_dagger"),), 14), ((gear("sword"),), 15)]
)
def test_a_parry_needs_a_melee_weapon_and_adds_its_own_bonus(items, defence):
    game = Duel(bandit=BANDIT.but(items=items))
    game.change(game.bandit, round=Round())
    assert game.attack(1).last_attack()[1] == defence


@pytest.mark.parametrize(("weapon", "main", "full"), [("knife", 3, 4), ("sword", 2, 2), ("greataxe", 1, 2)])
def test_attacks_are_counted_by_agility_and_length(weapon, main, full):
    hero = ranked(HERO, agility=3).but(items=(gear(weapon),))
    assert Duel(hero).act("defend").misses() == main
    assert Duel(hero).misses() == full


def test_the_extra_action_is_kept_until_an_attack_needs_it():
    game = Duel(ranked(HERO, agility=3).but(items=(gear("greataxe"),))).attack(1)
    assert "defend" in game.offered()
    assert "Полное" in game.hints("attack")[game.bandit]
    assert game.attack(1).refused("defend") == "farlands-action-spent"
    assert game.refused("attack", target=game.bandit) == "farlands-attacks-spent"


@pytest.mark.parametrize(
    ("weapons", "bonuses"),
    [(("sword", "sword"), [2, 2, 2]), (("sword", "knife"), [4, 4, 3]), (("knife", "knife"), [3, 3, 3, 3])],
)
def test_two_weapons_give_one_more_attack_at_the_pairs_penalty(weapons, bonuses):
    game = Duel(HERO.but(items=(gear(weapons[0]), off_hand(weapons[1]))))
    made = [game.act("pair_attack", target=game.bandit, dice=[1]).last_attack()[0]]
    while "attack" in game.offered():
        made.append(game.attack(1).last_attack()[0])
    assert made == bonuses


def test_an_undeclared_second_sword_costs_and_gives_nothing():
    game = Duel(HERO.but(items=(gear("sword"), off_hand("sword")))).attack(1)
    assert game.last_attack()[0] == 6
    assert game.refused("pair_attack", target=game.bandit) == "farlands-pair-too-late"
    assert game.misses() == 1


def test_empty_hands_strike_in_pairs():
    game = Duel(HERO.but(items=())).attack(12, 2, 2, 1)
    assert "3d2" in game.said()
    assert game.misses() == 5


def test_half_of_full_health_in_a_round_is_pain_shock():
    game = Duel()
    game.act("set", creature=game.hero, field="health", value="-5")
    game.act("end").act("set", creature=game.hero, field="health", value="-4", dice=[7])
    assert (game[game.hero].health, game[game.hero].status("stunned").turns) == (9, 1)
    assert game.act("end").up == game.bandit
    assert game.act("end").up == game.hero
    assert game.has(game.hero, "prone")


def test_pain_shock_is_tested_once_a_round():
    game = Duel()
    game.act("set", creature=game.hero, field="health", value="-9", dice=[8])
    assert not game.act("set", creature=game.hero, field="health", value="-1").has(game.hero, "stunned")


def hurt(game, name, amount):
    return game.act("set", creature=name, field="health", value=f"-{amount}")


def test_the_felling_blow_kills_only_past_half_of_full_health():
    game = Duel(HERO.but(health=4), fight=False)
    assert hurt(game, game.hero, 13).has(game.hero, "unconscious")
    assert not game.sight().scene.questions
    game = Duel(HERO.but(health=4), fight=False)
    assert not hurt(game, game.hero, 14)[game.hero].dead
    assert game.refused("answer", question=game.sight().scene.questions[0].id, answer="lives", by=game.player)
    assert game.answer("dies")[game.hero].dead


def test_a_heros_death_can_be_ruled_on_after_the_fight():
    game = Duel(HERO.but(health=1)).act("end").attack(19, 8, 8, 8)
    assert not game.sight().in_fight
    assert not game.answer("lives")[game.hero].dead


def test_damage_at_zero_adds_up_and_healing_clears_it():
    game = Duel(bandit=BANDIT.but(health=0), fight=False)
    assert not hurt(game, game.bandit, 7)[game.bandit].dead
    game.act("set", creature=game.bandit, field="health", value="+1")
    assert not hurt(hurt(game, game.bandit, 1), game.bandit, 7)[game.bandit].dead
    assert hurt(game, game.bandit, 1)[game.bandit].dead


def test_the_other_rules_of_death():
    game = Duel(bandit=BANDIT.but(health=1), fight=False, death="tally")
    assert hurt(game, game.bandit, 9)[game.bandit].dead
    game = Duel(fight=False, death="heroes_fall")
    assert not hurt(game, game.hero, 99).sight().scene.questions


def test_the_helpless_are_finished_off_with_no_roll():
    game = Duel(bandit=BANDIT.but(health=0), others=[(BANDIT, "K1")])
    assert game.act("finish", target=game.bandit)[game.bandit].dead
    game = Duel()
    assert game.refused("finish", target=game.bandit) == "farlands-nobody-helpless"
    game.afflict(game.bandit, "stunned", rounds=2).act("finish", target=game.bandit)
    assert not game[game.bandit].dead
    assert game.answer("dies")[game.bandit].dead


def test_a_full_hit_on_the_head_doubles_damage_and_stuns():
    game = Duel().attack(13, 1, 2, 6, 9, 2, aim="head")
    assert game.last_attack() == (1, 13, "full")
    assert (game[game.bandit].health, game[game.bandit].status("stunned").turns) == (10, 2)
    assert game.attack(1, aim="head").last_attack()[:2] == (11, 6)


def test_a_glancing_hit_on_the_head_dazes():
    game = Duel().attack(9, 3, 1, 1, 9, aim="head")
    assert (game[game.bandit].health, game[game.bandit].status("dazed").turns) == (12, 1)


def test_a_critical_hit_on_the_head_costs_parameters():
    tough = BANDIT.but(extra_health=20, health=36)
    game = Duel(bandit=tough).attack(20, 1, 1, 1, 18, 20, aim="head")
    assert (game[game.bandit].health, game.of(game.bandit).parameter("agility")) == (28, 0)
    assert game[game.bandit].rank("agility") == 1
    game = Duel(bandit=tough).attack(20, 1, 1, 1, 19, 20, 3, aim="head")
    assert game[game.bandit].rank("perception") == 0


@pytest.mark.parametrize(
    ("save", "dropped", "wounded"), [(4, True, True), (5, False, True), (8, False, False)]
)
def test_one_save_decides_an_arm_hit(save, dropped, wounded):
    game = Duel().attack(9, 3, 4, 8, save, *[2] * wounded, aim="arm")
    assert game[game.bandit].health == 13
    assert (game.item(game.bandit, "sword") is None, game.has(game.bandit, "arm_wound")) == (dropped, wounded)


def test_a_leg_hit_fells_and_slows():
    game = Duel().attack(9, 3, 4, 8, 4, aim="leg")
    assert (game.has(game.bandit, "prone"), game.of(game.bandit).speed.total) == (True, 11)
    assert game.attack(9, 1, 1, 1, 7, aim="leg").of(game.bandit).speed.total == 7


def test_a_fracture_takes_the_place_of_the_leg_wound():
    game = Duel().attack(20, 1, 1, 1, 11, 5, aim="leg")
    assert game.of(game.bandit).speed.total == 5


def test_a_struck_weapon_is_damaged_and_then_breaks():
    game = Duel().attack(9, aim="weapon")
    assert (game.last_attack(), game[game.bandit].health) == ((4, 13, "full"), 16)
    assert game.act("end").attack(1).last_attack()[0] == 3
    game.act("end").attack(20, aim="weapon").attack(9, aim="weapon")
    assert game.item(game.bandit, "sword") is None


def test_a_shot_spends_an_arrow_and_takes_its_pierce():
    game = Duel(ARCHER.but(items=(*BOW, gear("bodkins", "ready", count=1))), at=FAR).attack(10, 1, 2, 3)
    assert (game[game.bandit].health, game.item(game.hero, "bodkins")) == (10, None)
    assert game.attack(1).item(game.hero, "arrows").count == 19
    game = Duel(ARCHER.but(items=(gear("bow"), gear("arrows", "packed"))), at=FAR)
    assert game.refused("attack", target=game.bandit) == "farlands-no-ammunition"


@pytest.mark.parametrize(("aim", "bonus"), [("head", 2), ("leg", 4), ("weak_point", -2)])
def test_aimed_shots(aim, bonus):
    assert Duel(ARCHER, at=FAR).attack(1, aim=aim).last_attack()[0] == bonus


def test_a_full_hit_on_a_weak_point_asks_the_gm_about_death():
    game = Duel(ARCHER, at=FAR).attack(15, 1, 1, 1, 20, aim="weak_point")
    assert game.answer("dies")[game.bandit].dead


def test_shooting_beside_an_enemy_is_hard_and_provokes():
    game = Duel(ARCHER, others=[(BANDIT, "K5")])
    assert game.refused("attack", target=game.others[0]) == "farlands-enemy-too-close"
    assert game.refused("attack", target=game.bandit, aim="head") == "farlands-enemy-too-close"
    game.attack(1, 1)
    assert (len(game.told("attacked")), game.last_attack()[0]) == (2, 2)


def test_aiming_helps_only_the_next_shot():
    game = Duel(ARCHER, at=FAR)
    game.act("aim", target=game.bandit).act("end").act("end")
    assert [game.attack(1).last_attack()[0] for _ in range(2)] == [10, 6]


def test_a_crossbow_is_reloaded_after_each_shot():
    game = Duel(ARCHER.but(items=(gear("crossbow"), gear("bolts", "ready"))), at=FAR).attack(1)
    assert game.refused("attack", target=game.bandit) == "farlands-unloaded"
    assert game.act("reload").attack(10, 1, 2, 3)[game.bandit].health == 10


def test_a_long_reload_starts_afresh_if_it_is_interrupted():
    game = Duel(ARCHER.but(items=(gear("musket", fired=1), gear("bullets", "ready"))), at=FAR)
    game.act("reload").act("defend").act("end").act("end")
    assert game.act("reload").item(game.hero, "musket").unloaded
    assert not game.act("reload").item(game.hero, "musket").unloaded


def test_a_regripped_bow_is_a_club_until_it_is_turned_back():
    game = Duel(ARCHER).act("regrip").attack(10, 1, 1, 6)
    assert "3d6" in game.said()
    game.act("place", creature=game.bandit, cell="H5")
    assert game.refused("attack", target=game.bandit) == "farlands-out-of-reach"
    assert game.act("regrip").attack(1).last_attack()[0] == 6


@pytest.mark.parametrize(
    ("dice", "cell"), [([10, 1, 1, 1], "H5"), ([2, 1, 3], "H3"), ([4, 1, 1, 1, 3, 2], "I5")]
)
def test_a_thrown_weapon_scatters_unless_it_hits_in_full(dice, cell):
    game = Duel(ARCHER.but(items=(gear("knife", "ready"),)), at=FAR)
    game.act("throw", item=game.item(game.hero, "knife").id, target=game.bandit, dice=dice)
    assert [pile.cell.label for pile in game.sight().fight.piles] == [cell]
    assert game.item(game.hero, "knife") is None
    assert game.act("endfight").item(game.hero, "knife").place == "ready"


def test_a_throw_reaches_double_its_range_at_a_penalty():
    game = Duel(ARCHER.but(items=(gear("spear"),)), at=("A5", "K5"), others=[(BANDIT, "L5")])
    spear = game.item(game.hero, "spear").id
    assert game.refused("throw", item=spear, target=game.others[0]) == "farlands-out-of-range"
    assert game.act("throw", item=spear, target=game.bandit, dice=[1, 1, 1]).last_attack()[0] == 2


def test_an_attack_asks_its_target_and_aim_and_shows_its_odds():
    game = Duel()
    assert game.step("attack").field == "target"
    assert game.hints("attack", target=game.bandit)["torso"] == "попасть 90%, в полную силу 70%"
    assert game.step("attack", target=game.bandit, aim="torso") is None


def shares(words):
    return [Fraction(number.replace(",", ".")) / 100 for number in re.findall(r"(\d[\d,]*)%", words)]


@pytest.mark.parametrize(
    ("status", "aim"), [("watchful", "torso"), ("invisible", "torso"), ("prone", "head")]
)
def test_the_odds_agree_with_the_engines_own_rolls(status, aim):
    game = Duel()
    game.afflict(game.bandit, status)
    game.dice.random = random.Random(7)
    hits, solid = shares(game.hints("attack", target=game.bandit)[aim])
    odds = {("miss",): 1 - hits, ("glancing",): hits - solid, TIERS[2:]: solid}
    if aim == "torso":
        table = shares(Reader("ru", knows_secrets=True)(game.step("attack", target=game.bandit).prompt))
        assert sum(table) == 1
        odds |= {(tier,): share for tier, share in zip(TIERS, table, strict=True)}
    action = RULES.actions["attack"](target=game.bandit, aim=aim)
    seen, rolls = Counter(), 800
    for _ in range(rolls):
        first = decide(RULES, game.world, GM, action, game.dice).events[0].phrase
        seen[first.values.get("tier", "miss")] += 1
    for tiers, share in odds.items():
        rolled = Fraction(sum(seen[tier] for tier in tiers), rolls)
        assert abs(rolled - share) <= 3.5 * (share * (1 - share) / rolls) ** 0.5
