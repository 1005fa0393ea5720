"""What each status does in play, and how the GM sets, lifts and makes them up."""

import pytest

from rules.engine.display.display_hooks import DisplayHooks
from tests.rules.farlands.duel import APART, ARCHER, BANDIT, FAR, HERO, RULES, Duel, gear, off_hand


def under(*statuses, **setting):
    game = Duel(**setting)
    for status in statuses:
        game.afflict(game.hero, status)
    return game


def numbers(game):
    hero = game.of(game.hero)
    return {
        "defence": hero.defence({"melee"}).total,
        "speed": hero.speed.total,
        "athletics": hero.bonus("athletics").total,
        "will": hero.bonus("will").total,
        "spotting": hero.bonus("notice", {"opposed"}).total,
        "initiative": hero.initiative.total,
        "health": hero.fighter.health,
        "load": hero.load_limit.total,
    }


UNHARMED = {
    "defence": 15,
    "speed": 16,
    "athletics": 5,
    "will": 3,
    "spotting": 4,
    "initiative": 5,
    "health": 18,
    "load": 35,
}
ALL_LESS_TWO = {"athletics": 3, "will": 1, "spotting": 2}

#: The status, the sword's bonus under it (None if there is no attacking), and what else changes.
CHANGES = [
    ("leg_wound", 6, {"speed": 12}),
    ("torso_wound", 6, {"load": 30}),
    ("head_wound", 5, {"defence": 13, "speed": 15, "will": 2, "spotting": 2, "initiative": 3}),
    ("broken_leg", 6, {"speed": 6}),
    ("wounded", 4, {"defence": 13, **ALL_LESS_TWO}),
    ("hunger", 6, {"health": 13}),
    ("thirst", 6, {"health": 13}),
    ("sleepy", 6, {"defence": 14, "will": 2, "spotting": 2, "initiative": 4}),
    ("withdrawal", 4, {"athletics": 3}),
    ("fatigued", 5, {"defence": 14, "speed": 14, "athletics": 4, "initiative": 4}),
    ("exhausted", 4, {"defence": 13, "speed": 3, "athletics": 3, "initiative": 3}),
    ("disoriented", 4, ALL_LESS_TWO),
    ("frightened", 4, ALL_LESS_TWO),
    ("panicked", None, {**ALL_LESS_TWO, "athletics": 1}),
    ("deaf", 6, {"spotting": 2, "initiative": 3}),
    ("watchful", 6, {"spotting": 6}),
    ("alarmed", 6, {"spotting": 8}),
    ("grappled", 2, {"defence": 13, "speed": 0, "initiative": 3}),
    ("immobilised", None, {"defence": 9, "speed": 0}),
    ("entangled", 2, {"defence": 13, "speed": 7, "initiative": 3}),
    ("prone", 2, {"defence": 11}),
    ("nauseated", None, {}),
    ("lightly_loaded", 6, {"defence": 13, "speed": 8}),
    ("heavily_loaded", 6, {"defence": 10, "speed": 4}),
]


@pytest.mark.parametrize(("status", "attack", "changes"), CHANGES)
def test_a_status_changes_its_numbers_and_no_others(status, attack, changes):
    game = under(status)
    assert numbers(game) == UNHARMED | changes
    if attack is None:
        assert game.refused("attack", target=game.bandit) == "farlands-status-forbids"
    else:
        assert game.attack(1).last_attack()[0] == attack


@pytest.mark.parametrize(
    ("status", "bonus", "defence"),
    [
        ("unconscious", 9, 6),
        ("stunned", 9, 6),
        ("petrified", 9, 10),
        ("paralysed", 9, 8),
        ("transfixed", 4, 9),
        ("shocked", 4, 11),
        ("charmed", 4, 15),
        ("surprised", 4, 11),
    ],
)
def test_those_who_cannot_act_lose_their_turn_and_their_guard(status, bonus, defence):
    game = Duel()
    game.afflict(game.hero, status, rounds=2)
    assert game.up == game.bandit
    assert game.attack(1).last_attack()[:2] == (bonus, defence)
    assert game.act("end").up == game.bandit


def test_a_soft_stun_leaves_one_standing():
    game = Duel(stun="soft")
    game.afflict(game.hero, "stunned", rounds=1)
    assert game.attack(1).last_attack()[:2] == (4, 11)


def test_the_helpless_are_attacked_at_plus_five():
    assert under("helpless").act("end").attack(1).last_attack()[:2] == (9, 15)


def test_shock_drops_everything_held():
    game = under("shocked")
    assert [pile.items[0].key for pile in game.sight().fight.piles] == ["sword"]


def test_the_paralysed_fail_their_saves_and_can_be_walked_over():
    game = Duel(rows=["......"], at=("A1", "C1"))
    game.afflict(game.bandit, "paralysed", rounds=3).act(
        "check", actor=game.bandit, check="reflex", difficulty=1
    )
    assert game.told("checked")[0]["outcome"] == "failure"
    assert game.act("move", cell="D1")[game.hero].turn.metres == 8


def test_wounded_comes_and_goes_with_a_third_of_health():
    game = Duel(fight=False)
    assert not game.act("set", creature=game.hero, field="health", value=7).has(game.hero, "wounded")
    assert "Ранен" in game.act("set", creature=game.hero, field="health", value="-1").said()
    assert (
        game.refused("status", creature=game.hero, status="Ранен", rounds="off") == "farlands-status-follows"
    )
    assert game.afflict(game.hero, "wounded").of(game.hero).defence().total == 13


def test_the_fallen_are_wounded_too():
    game = Duel(others=[(BANDIT, "K1")])
    game.act("set", creature=game.bandit, field="health", value=0)
    assert game.attack(1).last_attack()[:2] == (11, 4)


def test_the_dazed_have_only_a_main_action_and_no_reactions():
    game = under("dazed", bandit=BANDIT.but(items=()), at=FAR)
    assert game.act("defend").refused("move", cell="A1") == "farlands-too-far"
    assert game.refused("drop_prone") == "farlands-status-forbids"
    assert not game.act("end").act("move", cell="D5").told("reacted")


def test_the_nauseated_have_one_action():
    assert under("nauseated").act("defend").refused("parry") == "farlands-status-forbids"


@pytest.mark.parametrize("status", ["fatigued", "entangled", "prone"])
def test_some_cannot_charge(status):
    game = under(status, at=("A5", "G5"))
    assert game.refused("charge", target=game.bandit) == "farlands-status-forbids"


def test_the_fatigued_cannot_run_and_a_wounded_leg_cannot_ram():
    assert under("fatigued", at=APART).refused("move", cell="P1") == "farlands-too-far"
    game = under("leg_wound", at=FAR)
    assert game.refused("ram", target=game.bandit) == "farlands-status-forbids"


def test_the_panicked_may_only_move_away():
    game = under("panicked", at=FAR)
    assert game.refused("move", cell="D5") == "farlands-status-forbids"
    assert game.act("move", cell="A5")[game.hero].cell.label == "A5"


def test_the_prone_strike_legs_freely_and_shoot_only_crossbows():
    assert under("prone").attack(1, aim="leg").last_attack()[0] == 4
    game = under("prone", hero=ARCHER, at=FAR)
    assert game.refused("attack", target=game.bandit) == "farlands-prone-shot"
    crossbowman = ARCHER.but(items=(gear("crossbow"), gear("bolts", "ready")))
    assert under("prone", hero=crossbowman, at=FAR).attack(1).last_attack()[0] == 6


def test_the_disoriented_deal_two_less():
    game = under("disoriented").attack(12, 3, 3, 3)
    assert game[game.bandit].health == 12


def test_a_wounded_arm_leaves_only_the_off_hand():
    game = under("arm_wound", hero=HERO.but(items=(gear("sword"), off_hand("knife")))).attack(1)
    assert "Нож" in game.said()


def test_a_broken_limb_takes_a_save_and_hurts_once_a_turn():
    game = under("broken_arm").attack(16, 3, 1).attack(1)
    assert game[game.hero].health == 15
    game = under("broken_arm").attack(15)
    assert "Кулаки" in game.attack(1).said()
    game = under("broken_leg", at=APART).act("move", cell="C1", dice=[15])
    assert (game[game.hero].cell.label, game.refused("move", cell="C1")) == ("A1", "farlands-status-forbids")


def test_the_blind_miss_half_of_the_time():
    game = under("blind")
    assert numbers(game) == UNHARMED | {"defence": 11, "speed": 4, "spotting": 0}
    assert game.attack(1).told("missed-blindly")
    assert game.attack(2, 1).last_attack()[0] == 6
    assert game.act("light", light="dark").of(game.hero).defence().total == 8


@pytest.mark.parametrize(("status", "check"), [("blind", "look"), ("deaf", "listen")])
def test_a_lost_sense_fails_its_checks(status, check):
    game = under(status)
    assert (
        game.act("check", by=game.player, check=check, difficulty=1).told("checked")[0]["outcome"]
        == "failure"
    )


def test_deaf_and_blind_together_are_prostration():
    assert under("blind", "deaf").attack(2, 1).last_attack()[0] == -4


def test_the_invisible_hit_more_easily_and_are_often_missed():
    game = under("invisible")
    assert game.attack(1).last_attack()[:2] == (10, 12)
    assert game.act("end").attack(1).told("missed-blindly")


@pytest.mark.parametrize(("weapon", "health"), [("sword", 16), ("rune_sword", 13)])
def test_only_magic_harms_the_incorporeal(weapon, health):
    game = Duel(HERO.but(items=(gear(weapon),)))
    assert game.afflict(game.bandit, "incorporeal").attack(10, 3, 4, 5)[game.bandit].health == health


def test_the_unaware_lose_level_agility_and_perception_once():
    game = Duel()
    game.afflict(game.bandit, "unaware")
    assert [game.attack(1).last_attack()[1] for _ in range(2)] == [10, 13]


def test_a_trance_ends_with_damage_or_a_shake():
    game = under("charmed")
    assert not game.attack(15, 3, 1, 1).has(game.hero, "charmed")
    game = Duel(others=[(HERO, "C4")])
    ally = game.others[0]
    assert not game.afflict(ally, "charmed").act("shake", target=ally).has(ally, "charmed")


def test_only_the_worst_bleeding_of_each_kind_ticks():
    game = Duel()
    game.afflict(game.bandit, "bleeding", level=2).afflict(game.bandit, "bleeding")
    game.afflict(game.bandit, "internal_bleeding")
    assert game.act("end", dice=[1, 2, 3])[game.bandit].health == 10
    game.act("set", creature=game.bandit, field="health", value="+1")
    assert [status.key for status in game[game.bandit].statuses] == ["internal_bleeding"]


@pytest.mark.parametrize(
    ("kit", "face", "stopped"), [(True, 10, True), (False, 11, False), (False, 12, True)]
)
def test_first_aid_stops_bleeding(kit, face, stopped):
    game = under("bleeding", hero=HERO.but(items=(gear("first_aid_kit", "ready"),) * kit))
    game.act("first_aid", target=game.hero, status="bleeding", dice=[face])
    assert game.has(game.hero, "bleeding") != stopped
    assert [item.count for item in game[game.hero].items] == [4] * kit


def test_a_fracture_is_treated_out_of_a_fight():
    game = under("broken_arm", fight=False)
    assert game.act("treat", by=game.player, target=game.hero, status="broken_arm", dice=[19]).has(
        game.hero, "broken_arm"
    )
    game.act("time", span="1h")
    game.act("treat", by=game.player, target=game.hero, status="broken_arm", dice=[20])
    assert not game.has(game.hero, "broken_arm")


def test_a_poison_has_its_own_difficulty_and_effect_until_the_antidote():
    game = Duel(HERO.but(items=(gear("antidote", "ready"),)), at=FAR).act("end")
    game.afflict(game.hero, "poisoned", difficulty=15, changes="speed", amount=-4).act("end", dice=[9, 3])
    assert (game[game.hero].health, game.of(game.hero).speed.total) == (15, 12)
    assert not game.act("drink", item=game[game.hero].items[0].id)[game.hero].statuses


def test_a_poison_works_at_its_own_interval():
    game = Duel()
    game.afflict(game.bandit, "poisoned", interval=2).act("end").act("end")
    assert game.act("end", dice=[7, 3])[game.bandit].health == 13
    assert game.act("end").act("end")[game.bandit].health == 13


def test_a_slow_poison_works_as_the_hours_pass():
    game = Duel(fight=False)
    game.afflict(game.hero, "poisoned", interval=600).afflict(game.bandit, "poisoned", interval=14400)
    game.act("time", span="toil", dice=[6, 4, 7])
    assert (game[game.hero].health, game[game.bandit].health) == (14, 16)


def test_addiction_turns_into_withdrawal():
    game = Duel()
    game.afflict(game.bandit, "addicted", rounds=1).act("end").act("end")
    assert [status.key for status in game[game.bandit].statuses] == ["withdrawal"]


@pytest.mark.parametrize(
    ("status", "span", "after"),
    [
        ("exhausted", "rest_hour", [("fatigued", 1)]),
        ("fatigued", "rest_hour", [("fatigued", 1)]),
        ("fatigued", "rest_four_hours", []),
        ("fatigued", "toil", [("exhausted", 1)]),
        ("hunger", "day", [("hunger", 2)]),
        ("sleepy", "night", []),
        ("broken_arm", "day", [("broken_arm", 2)]),
    ],
)
def test_hours_and_days_work_on_statuses(status, span, after):
    game = Duel(fight=False, needs=False)
    game.afflict(game.hero, status).act("time", span=span)
    assert [(s.key, s.level) for s in game[game.hero].statuses] == after


def test_hunger_and_thirst_add_up_to_the_gms_word_on_death():
    game = under("hunger", "hunger", "thirst", fight=False)
    assert game[game.hero].health == 3
    assert game.afflict(game.hero, "thirst").answer("dies")[game.hero].dead


@pytest.mark.parametrize(
    ("milder", "worse"), [("frightened", "panicked"), ("fatigued", "exhausted"), ("grappled", "immobilised")]
)
def test_the_worse_status_replaces_the_milder(milder, worse):
    assert numbers(under(milder, worse)) == numbers(under(worse))


def test_different_statuses_add_up():
    assert under("frightened", "disoriented", "wounded").attack(1).last_attack()[0] == 0


def test_a_status_counts_its_bearers_turns_and_expires_with_a_notice():
    game = Duel()
    game.afflict(game.bandit, "Испуг", rounds=2).act("end").act("end").act("end")
    assert game.has(game.bandit, "frightened")
    assert "Разбойник: снято — Испуг" in game.act("end").said(gm=False)


def test_the_gm_lifts_a_status_and_names_it_by_its_beginning():
    game = under("дезор")
    assert not game.afflict(game.hero, "Disoriented", rounds="off")[game.hero].statuses
    assert game.refused("status", creature=game.hero, status="Ранение") == "farlands-status-ambiguous"
    assert (
        game.refused("status", creature=game.hero, status="Испуг", rounds="off") == "farlands-status-absent"
    )
    assert game.refused("status", creature=game.hero, status="Испуг", rounds=0) == "number-outside"
    assert game.refused("status", creature=game.hero, status="Испуг", by=game.player) == "gm-only"


def test_the_gm_makes_up_a_status_and_adds_to_it():
    game = Duel()
    assert game.refused("status", creature=game.hero, status="Метка") == "farlands-status-unknown"
    game.afflict(game.hero, "Метка", changes="rolls", amount=-3)
    assert "− 3 Метка" in game.attack(1).said()
    game.afflict(game.hero, "метка", changes="recovery", amount=-2).afflict(game.bandit, "Метка")
    assert game.act("end")[game.bandit].health == 14


def test_every_status_and_card_can_be_looked_up():
    titles = {article.title for article in RULES.hooks(DisplayHooks).articles()}
    assert titles >= {rule.name for rule in (*RULES.book.statuses.values(), *RULES.book.cards.values())}


def test_the_immobilised_can_only_struggle():
    game = under("immobilised")
    assert game.refused("defend") == "farlands-status-forbids"
    assert not game.of(game.bandit).engaged_by
    assert not game.act("escape", dice=[7])[game.hero].statuses


def test_rounds_run_out_when_hours_pass():
    game = Duel(fight=False)
    assert not game.afflict(game.hero, "blind", rounds=9).act("time", span="rest_hour")[game.hero].statuses
