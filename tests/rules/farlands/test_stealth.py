"""Sneaking, and the ambush that follows."""

import pytest

from rules.farlands.stealth.sneaks import Prowl
from tests.rules.farlands.duel import ARCHER, BANDIT, FIELD, Duel, gear
from tests.rules.farlands.road import RU, WALKER, Road, carrying
from tests.rules.harness import GM


def guarded(hero=WALKER, at=("C5", "D5"), **options):
    """Each guard has Notice +2."""
    return Road(hero, BANDIT, at=at, others=[(BANDIT, "E6")], **options)


def found(game):
    return game.sight().record(Prowl, game.hero)


def noticed(game):
    return [found(game).is_noticed_by(name) for name in (game.bandit, *game.others)]


def test_an_observer_must_exceed_the_total():
    game = guarded().do("sneak", 12, 13, 14, pace="still")
    assert [found(game).total, *(s.total for s in found(game).sightings.values())] == [15, 15, 16]
    assert noticed(game) == [False, True]


def test_only_the_gm_learns_who_has_noticed():
    game = guarded().do("sneak", 12, 13, 14, pace="still")
    assert "Разбойник 2: замечает" in game.said()
    assert "Разбойник" not in game.said(gm=False)
    assert not game.sight(game.player).record(Prowl, game.hero).sightings
    assert game.links(GM)["stealth"].waiting
    assert not any(block.parts for block in game.page("stealth", game.player).blocks)


@pytest.mark.parametrize(
    ("pace", "size", "total"),
    [
        *(("slow", "medium", 11), ("fast", "medium", 8), ("still", "small", 15), ("still", "large", 11)),
        *(("still", "minute", 13 + 6), ("still", "colossal", 13 - 6)),
    ],
)
def test_movement_and_size_change_the_hiders_roll(pace, size, total):
    assert found(guarded(WALKER.but(size=size)).do("sneak", 10, 1, 1, pace=pace)).total == total


@pytest.mark.parametrize(
    ("cell", "light", "status", "total"),
    [
        ("G5", "bright", None, 12),
        ("H5", "bright", None, 11),
        ("M5", "bright", None, 10),
        ("D5", "dim", None, 10),
        ("D5", "dark", None, 7),
        ("D5", "dark", "blind", 8),
        ("D5", "bright", "watchful", 14),
        ("D5", "bright", "alarmed", 16),
    ],
)
def test_distance_light_and_alertness_change_the_observers(cell, light, status, total):
    game = guarded(at=("C5", cell)).act("light", light=light)
    if status:
        game.afflict(game.bandit, status)
    assert found(game.do("sneak", 10, 10, 1)).sightings[game.bandit].total == total


def test_there_is_no_hiding_from_one_who_watches_without_cover_or_a_distraction():
    game = guarded().do("sneak", 1, 20, 1, pace="still")
    game.act("sneak", actor=game.hero, dice=[20, 1])
    assert noticed(game) == [True, False]
    assert guarded().cannot("sneak", distracted=True) == "gm-only"
    game.act("sneak", actor=game.hero, distracted=True, dice=[20, 1, 1])
    assert noticed(game) == [False, False]


def test_one_who_has_seen_a_hider_slip_away_stays_watchful_and_the_players_cannot_tell():
    game = guarded().act("light", light="dim").do("sneak", 10, 20, 1)
    for _ in range(2):
        game.act("sneak", actor=game.hero, dice=[20, 10, 10])
        assert [sighting.total for sighting in found(game).sightings.values()] == [12, 10]
        assert not any(guard.statuses for guard in game.sight(game.player).creatures)


def test_one_who_arrives_after_the_roll_is_not_surprised():
    game = guarded().do("sneak", 20, 1, 1)
    late = game.add(BANDIT, "F5")
    game.act("ambush")
    assert [game.has(name, "surprised") for name in (game.bandit, late)] == [True, False]


def test_a_player_gets_the_unseen_blow_without_being_told_of_it_beforehand():
    game = guarded().do("sneak", 20, 1, 1).act("ambush")
    assert game.do("attack", 1, target=game.bandit).last_attack()[1] == 10


def test_gunfire_alarms_everyone_even_when_it_gives_the_hider_away():
    game = guarded(carrying(gear("pistol"), gear("bullets", "ready")), at=("A5", "D5"))
    game.do("sneak", 20, 1, 1).act("ambush").attack(1)
    assert (found(game), game.has(game.others[0], "alarmed")) == (None, True)


def test_an_ambush_surprises_those_who_have_not_noticed_and_its_first_blow_is_unseen():
    game = guarded().do("sneak", 12, 13, 14, pace="still").act("ambush")
    assert [game.has(name, "surprised") for name in (game.bandit, *game.others)] == [True, False]
    assert game.attack(1).last_attack()[1] == 10
    assert found(game) is None
    assert game.attack(1).last_attack()[1] == 11


def test_there_is_no_surprise_round_once_the_gm_rules_that_all_have_noticed():
    game = guarded(seed=0).do("sneak", 12, 13, 14, pace="still")
    game.act("sighting", creature=game.hero, observer=game.bandit).act("ambush")
    assert game.sight().fight.surprised is None


def test_a_shot_from_afar_only_alarms_its_target_the_first_time():
    game = Road(ARCHER, BANDIT, at=("C5", "M5")).do("sneak", 20, 1).act("ambush").attack(1)
    assert (noticed(game), game.has(game.bandit, "alarmed")) == ([False], True)
    assert found(game.attack(1)) is None


def test_in_a_fight_stealth_is_part_of_the_move_and_is_rolled_once():
    wall = [*FIELD[:3], *["....#" + "." * 21] * 3, *FIELD[6:]]
    game = Duel(WALKER, at=("D5", "H5"), rows=wall)
    game.act("sneak", by=game.player, dice=[10, 10])
    assert game.refused("sneak", by=game.player) == "farlands-sneaked-already"
    assert (found(game).total, found(game.act("move", cell="C5")).total) == (13, 11)
    assert found(game.act("move", cell="A1")).total == 8


def test_an_attack_on_an_unnoticed_hero_is_made_blind():
    game = Road(WALKER, BANDIT).do("sneak", 20, 1)
    game.begin()
    assert game.act("end").attack(1).told("missed-blindly")


def test_a_miss_at_a_guessed_place_does_not_say_whether_anyone_was_there():
    def guess(cell, *dice):
        game = Duel(at=("C5", "H5"), others=[(BANDIT.but(hidden=True), "D5")])
        return game.act("guess", by=game.player, cell=cell, dice=dice)

    assert guess("D5", 1).said(gm=False).replace("D5", "D4") == guess("D4", 2).said(gm=False)
    game = guess("D5", 2, 10, 1, 1, 1)
    assert (game[game.others[0]].hidden, game[game.others[0]].health) == (False, 14)


def test_a_hidden_enemy_sneaks_up_with_nothing_told():
    game = Road(WALKER, BANDIT.but(hidden=True))
    game.act("sneak", actor=game.bandit, dice=[20, 1])
    assert (game.said(gm=False), game.sight(game.player).world.records) == ("", {})
    fight = game.act("ambush", side="enemy", dice=[8, 1]).sight().fight
    assert (fight.caught, fight.ambushers) == ((game.hero,), (game.bandit,))


def test_an_ambush_asks_only_if_the_party_has_not_been_brought_in():
    game = guarded(seed=0)
    assert game.do("sneak").step("ambush") is None
    game.act("new_map", size="8", fog=True).act("npc", name="Тень")
    assert game.act("sneak", actor=game.hero).step("ambush").field == "sure"


def behind_a_door():
    """Stealth +3. The bandit has Notice +2, and cannot see the hero until the door is open."""
    game = Road(WALKER, BANDIT, at=("B5", "H5"), rows=["....#....."] * 9)
    game.act("door", at="E5").act("sight", on=True)
    return game.do("sneak", 12, 20, pace="still")


@pytest.mark.parametrize(("die", "is_noticed"), [(11, False), (12, True)])
def test_a_creature_that_is_met_rolls_afresh_against_the_walkers_stealth(die, is_noticed):
    game = behind_a_door().do("walk", die, cell="G5")
    # 12 + 3, less 2 for walking slowly.
    assert found(game).total == 13
    assert found(game).is_noticed_by(game.bandit) == is_noticed
    assert ("не замечает: Разбойник" in RU(game.sight().scene.hold.call)) != is_noticed
    assert "замечает" not in game.said(gm=False)


def in_wait(sneaks):
    """The bandit hides beyond a door, by its own roll or by the GM's word."""
    game = Road(WALKER, BANDIT, at=("B5", "H6"), rows=["....#....."] * 9)
    game.act("door", at="E5").act("sight", on=True)
    if sneaks:
        return game.act("sneak", actor=game.bandit, pace="still", dice=[10, 20])
    game.change(game.bandit, hidden=True, fogged=False)
    return game


@pytest.mark.parametrize("sneaks", [True, False])
def test_a_walker_who_notices_a_hiding_enemy_meets_it(sneaks):
    game = in_wait(sneaks)
    game.do("walk", *([20] if sneaks else [10, 20]), cell="J4")
    assert not game[game.bandit].hidden
    assert game.me.cell.x <= 4
    assert "На виду: Разбойник" in RU(game.sight().scene.hold.call)
    assert "замечает" not in game.said(gm=False)


@pytest.mark.parametrize("sneaks", [True, False])
def test_a_walker_who_misses_a_hiding_enemy_learns_nothing_and_rolls_once(sneaks):
    game, alone = in_wait(sneaks), in_wait(False)
    alone.act("remove", creature=alone.bandit).do("walk", cell="J4")
    game.do("walk", *([1] if sneaks else [10, 1]), cell="J4")
    assert "не замечает" in game.said()
    assert game.said(gm=False) == alone.said(gm=False)
    assert game.sight(game.player).world.records == alone.sight(alone.player).world.records
    assert "замечает" not in game.do("walk", cell="G5").said()
    assert game[game.bandit].hidden
    assert game.sight().scene.hold is None
