"""What each effect does in play, and for how long."""

import pytest

from rules.engine.display.display_hooks import DisplayHooks
from tests.rules.trepet.arena import ALCHEMIST, BANDIT, BOW, DUMMY, WALKER, Arena, duel, item, key, pair

STURDY = ALCHEMIST.but(toughness=DUMMY.toughness, feels_pain=False)
PLATE = item("jerkin", "worn", against={})


def test_damage_is_worked_out_in_order():
    hero = ALCHEMIST.but(added_pain=3, states={"hunger": 6})
    game, me, foe = duel(hero, DUMMY.but(facing="n", items=(PLATE.but(armour=2),)))
    game.afflict(me, "empowerment", 2)
    game.afflict(foe, "mark")
    game.protect(foe, 4)
    assert (game.hit("А+Ф+М", foe, "back"), game[foe].defence) == (6, 0)
    assert (
        "6 = ((6 − 1 Боль + 2 Усиление) ÷ 2 Слабость + 3 Спина) × 2 Метка − 4 Защита − 2 броня" in game.said()
    )


def test_a_blow_of_no_force_gains_nothing_from_the_back():
    game, _, foe = duel(ALCHEMIST.but(added_pain=4), DUMMY.but(facing="n"))
    assert game.hit("А", foe, "back") == 0


def test_effects_resolve_in_their_order():
    game, _, foe = duel()
    assert (game.hit("А+М+С", foe), game.hit("А", foe)) == (3, 3)


def test_defence_is_a_pool_that_blows_drain():
    game, _, foe = duel()
    game.protect(foe, 5)
    assert [(game.hit("А+Ф", foe), game[foe].defence) for _ in range(2)] == [(0, 2), (1, 0)]


@pytest.mark.parametrize(("lasting", "left"), [(False, 0), (True, 4)])
def test_defence_adds_up_and_falls_as_the_next_turn_starts(lasting, left):
    game, me, foe = duel(lasting_defence=lasting)
    assert game.combo("З").combo("З+Ф").until(foe)[me].defence == 4
    assert game.until(me)[me].defence == left


def test_aid_gives_defence_that_falls_on_the_givers_turn_and_the_oldest_drains_first():
    game, giver, ally, foe = pair("F5", "E5")
    game.combo("З+М", ally=ally).until(ally).combo("З+Ф").until(foe).combo("А", target=ally)
    assert (game[giver].defence, game[ally].defence) == (0, 4)
    assert game.until(giver)[ally].defence == 3
    assert game.act("place", creature=ally, cell="H5").no_combo("З+М", ally=ally) == "trepet-out-of-reach"


def test_rooting_carries_defence_through_turn_starts():
    game, me, foe = duel()
    game.combo("З+Ф+М+С").until(me).until(foe).combo("А+З", target=me)
    assert [game[me].defence, game.until(me)[me].defence, game.until(me)[me].defence] == [4, 4, 0]


def test_pierce_skips_defence_but_not_armour():
    game, _, foe = duel(foe=DUMMY.but(items=(PLATE,)))
    game.protect(foe, 5)
    assert (game.hit("А+М+Ф", foe), game[foe].defence) == (2, 5)


def test_reflection_returns_the_defence_that_is_left():
    game, me, foe = duel(foe=DUMMY)
    game.combo("З+С+А+Ф").until(foe).afflict(foe, "reflection")
    game.combo("З").combo("А+З", target=me)
    assert (game[me].wounds, game[me].defence, game[foe].wounds) == ({}, 3, {"torso": 3 - 1})
    game.combo("А+М", target=me).combo("А+Ф", target=me)
    assert (game[me].defence, game[foe].wounds) == (0, {"torso": 2})


def test_a_mark_doubles_reflected_damage_too():
    game, me, foe = duel()
    game.afflict(foe, "mark")
    game.combo("З+С+А+Ф").until(foe).combo("А+З", target=me)
    assert game[foe].wounds == {"torso": (5 - 2) * 2}


def test_a_mark_lasts_through_two_of_its_bearers_turns():
    game, me, foe = duel(WALKER.but(items=(item("amulet", "worn"),)))
    game.lucky("Маг amulet А Ф М").act("combo", combination=key("Маг+А+Ф+М+Маг"))
    assert game.until(me).hit("А+Ф", foe) == 6
    assert game.act("end")[foe].bout.pool == ()
    assert game.until(me).hit("А+Ф", foe) == 3


def test_a_push_stops_before_a_wall_and_provokes_nothing():
    game, _, foe = duel(rows=[".....", "....#", ".....", ".....", "....."])
    game.protect(foe, 9)
    assert (game.combo("Ф+А").where(foe), game[foe].facing, game[foe].wounds) == ("E3", "s", {})


@pytest.mark.parametrize(("facing", "cell"), [("n", "F3"), ("e", "G4")])
def test_a_diagonal_push_goes_the_way_that_the_attacker_faces(facing, cell):
    game, _, foe = duel(ALCHEMIST.but(facing=facing), at="F4")
    assert game.combo("Ф").where(foe) == cell


def test_a_swap_turns_the_attacker_about_before_the_push():
    game, me, foe = duel()
    game.combo("А+Ф+З+С")
    assert (game.where(me), game[me].facing, game.where(foe), game.mp(me)) == ("E4", "s", "E7", 8)


def test_a_retreat_is_safe_free_and_only_as_long_as_the_room_behind():
    game, me, _ = duel(WALKER, BANDIT.but(zone_order="best"), rows=["....."] * 7)
    assert game.no_combo("М+А+Маг+С", retreat=3) == "not-an-option"
    assert (game.combo("М+А+Маг+С", retreat=2).where(me), game.mp(me)) == ("E7", 6)


def test_a_knockdown_takes_the_zone_and_two_mp():
    game, me, foe = duel(foe=DUMMY.but(zone_order="best"), rows=[".....", ".....", "....#", *["....."] * 3])
    game.combo("Ф+А+М+З", place="torso").act("move", cell="E6")
    assert (game.until(foe).mp(foe), game.levels(foe), game.where(me)) == (3, {}, "E6")


def test_a_shield_blocks_steps_and_everyones_blows_but_its_casters():
    bows = {"items": BOW}
    game, me, foe = duel(WALKER, DUMMY.but(**bows), at="E2")
    game.combo("Маг+З", shield={"1": "E3", "2": "D3"})
    assert [mark.cell.label for mark in game.ruleset.hooks(DisplayHooks).marks(game.sight())] == ["E3", "D3"]
    assert game.hit("Маг+А", foe) == 3
    for _ in range(3):
        assert game.until(foe).no_combo("А", target=me) == "trepet-behind-cover"
        assert game.refused("move", cell="E3") == "cell-taken"
    assert game.until(foe).hit("А", me) == 1


@pytest.mark.parametrize("cells", [["E1"], ["E4"], ["E5"], ["D5", "F5"], ["D5", "D4", "D5"]])
def test_a_shield_needs_joined_empty_cells_in_range(cells):
    game, _, _ = duel(WALKER)
    shield = {str(number): cell for number, cell in enumerate(cells, 1)}
    assert game.no_combo("Маг+З", shield=shield) == "trepet-shield-misplaced"


def test_preparation_gives_rerolls_of_either_sort_in_each_of_its_turns():
    game, me, _ = duel(WALKER)
    game.combo("Маг+М")
    for rerolls in (4, 4, 4, 1):
        for _ in range(rerolls):
            game.act("reroll", die="social", dice=[6])
        assert game.refused("reroll", die="social") == "trepet-no-rerolls"
        game.until(me)


def test_concentration_adds_dice_to_each_pool_while_it_lasts():
    game, me, _ = duel(WALKER)
    game.combo("Маг+С+З+М", dice=[6, 6, 6])
    assert [len(game.until(me)[me].bout.pool) for _ in range(3)] == [9, 9, 6]


def test_ones_own_boon_ends_as_its_last_turn_starts():
    game, me, _ = duel()
    assert [game.combo("Ф+З+С+М").mp(me), *(game.until(me).mp(me) for _ in range(4))] == [10, 10, 10, 10, 6]


def test_a_harm_lasts_through_its_bearers_turns():
    game, me, foe = duel(STURDY)
    game.combo("С+М+А")
    assert [(game.until(foe).hit("А+Ф", me), game.gained("З+Ф")) for _ in range(3)] == [
        (1, 1),
        (1, 1),
        (3, 3),
    ]


def test_slow_takes_mp():
    game, _, foe = duel()
    game.combo("С")
    assert [game.until(foe).mp(foe) for _ in range(2)] == [4, 5]


def test_fortification_raises_later_defence():
    game, _, _ = duel(WALKER)
    assert (game.gained("З+Маг+М"), game.gained("З")) == (3, 4)


def test_the_same_effect_keeps_the_higher_level_and_the_longer_time():
    game, me, foe = duel()
    game.act("status", creature=me, effect="empowerment", rounds=5, level=1).combo("А+М+С").combo("С+М")
    assert [(status.level, status.turns) for status in game[me].statuses] == [(2, 5)]
    assert game.hit("А", foe) == 3


def test_shatter_forbids_new_defence_and_leaves_the_old():
    game, _, foe = duel(lasting_defence=True)
    game.protect(foe, 2)
    assert (game.combo("С+А+Ф+З+М").until(foe).gained("З+Ф+М"), game[foe].defence) == (0, 2)


def test_cleansing_takes_level_and_time_off_harms_only():
    game, me, foe = duel(STURDY.but(states={"fatigue": 4, "will": 4}))
    game.until(foe).combo("А+Ф+М+С", place="left_leg").act("status", creature=me, effect="slow", rounds=2)
    game.until(me).combo("М+А+З")
    assert game.levels(me) == {"weakening": 1}
    assert game.until(foe).levels(me) == {}


def test_theft_takes_the_chosen_dice_from_the_next_rounds_pool_only():
    game, _, foe = duel(WALKER, DUMMY.but(items=(item("sword"),)))
    assert game.no_combo("Маг+Ф+М") == "choice-missing"
    assert game.no_combo("Маг+Ф+М", steal={"1": "attack", "2": "attack"}) == "not-an-option"
    game.combo("Маг+Ф+М", steal={"1": "attack", "2": game.gear(foe, "sword").id})
    assert len(game.until(foe)[foe].bout.pool) == 6
    assert game.idly("end").act("end", dice=[1] * 4).ready(foe) == ["З", "Ф", "М", "С"]
    assert len(game.until(foe)[foe].bout.pool) == 6


def test_a_taunt_draws_harms_while_the_taunter_is_conscious():
    game, taunter, ally, foe = pair("F5", "E5")
    game.combo("З+Ф+С+М").until(foe)
    assert game.no_combo("А", target=ally) == game.no_combo("С", target=ally) == "trepet-taunted"
    assert game.combo("А", target=taunter)[taunter].defence == 7
    assert game.set(taunter, "life", "unconscious").hit("А", ally) == 1


def test_disorientation_takes_away_reactions():
    game, me, _ = duel(WALKER, DUMMY.but(zone_order="best"))
    assert game.combo("Маг+З+Ф+М").act("move", cell="E7").where(me) == "E7"


def test_a_multiattack_asks_for_a_place_on_each_enemy():
    game = Arena()
    game.add(ALCHEMIST, "E5")
    ahead, behind = game.add(DUMMY, "E4"), game.add(DUMMY, "E6")
    step = game.begin().lucky("А+З+Ф+М+С").step("combo", combination=key("А+З+Ф+М+С"), place="face")
    assert step.field == f"places.{behind}"
    game.combo("А+З+Ф+М+С", place="face", places={behind: "back"})
    assert (game[ahead].wounds, game[behind].wounds) == ({"head": 10}, {"torso": 13})


def test_multieffect_stops_at_its_range():
    game, me, ally, _ = pair(second="I5")
    assert (game.combo("С+З+М+А")[me].defence, game[ally].defence) == (5, 0)


def test_healing_makes_three_picks_and_regrows_nothing():
    heroes = (WALKER.but(wounds={"head": 1, "left_arm": 8}), ALCHEMIST.but(wounds={"torso": 7}))
    game, me, ally, _ = pair(heroes=heroes)
    assert set(game.lucky("Маг+С+М+Ф").choices("combo", combination=key("Маг+С+М+Ф"))) == {
        "Голова",
        "Ира Торс",
    }
    game.combo("Маг+С+М+Ф", heal={"1": f"{ally}:torso", "2": f"{me}:head"})
    assert (game[me].wounds, game[ally].wounds, game[me].mana) == ({"left_arm": 8}, {"torso": 1}, 10)


def test_agony_strengthens_harms():
    game, _, foe = duel(foe=BANDIT.but(added_pain=6))
    game.combo("С").combo("С+М+А")
    assert {s.key: (s.level, s.turns) for s in game[foe].statuses} == {
        "slow": (2, 2),
        "weakening": (3, 3),
        "erosion": (3, 3),
    }


def test_everything_ends_with_the_battle():
    game, me, foe = duel()
    game.combo("З+Ф+М+С").combo("С").act("endfight")
    assert (game.levels(me), game.levels(foe), game[me].defence, game[me].bout.pool) == ({}, {}, 0, ())


def test_the_gm_sets_and_lifts_effects():
    game, me, foe = duel()
    assert game.act("status", creature=me, effect="slow", rounds=2).mp(me) == 4
    assert game.act("status", creature=me, effect="slow").mp(me) == 5
    assert game.act("status", creature=me, effect="slow", rounds="off").mp(me) == 6
    assert game.refused("status", creature=me, effect="slow", rounds="off") == "trepet-no-such-status"
    assert game.refused("status", creature=me, effect="pierce") == "not-an-option"
    assert game.act("status", creature=me, effect="hurt_foot", rounds=1, part="left_leg").mp(me) == 3
    assert game.act("status", creature=foe, effect="taunt")[foe].status("taunt").source == me
    assert len(game.act("status", creature=me, effect="wall", level=2).sight().fight.formations) == 1
    assert game.act("status", creature=me, effect="wall", rounds="off").sight().fight.formations == ()
