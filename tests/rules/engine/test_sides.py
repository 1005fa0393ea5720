"""Allies who are next to each other in the order act in any order, and gain nothing by it."""

import random

import pytest

from rules.engine.combat import due, sides
from rules.engine.language.phrases import Text
from rules.engine.sight import Viewer
from tests.rules.farlands.duel import BANDIT, HERO, RULES
from tests.rules.harness import Game
from tests.rules.trepet import arena
from tests.rules.trepet.arena import Arena, player


def farlands(line="hhhe", **options):
    """A fight in this order: `h` is a hero, `e` an enemy, and `x` a hidden enemy."""
    game = Game(RULES, ["." * 20] * 9, seed=1, **{"sides": True, **options})
    kinds = {"h": HERO, "e": BANDIT, "x": BANDIT.but(hidden=True)}
    ids = [
        game.add(kinds[kind], f"{'ADGJMP'[place]}5", name=Text.of(f"Боец{'абвгде'[place]}"))
        for place, kind in enumerate(line)
    ]
    for name in ids:
        game.change(name, parameters=HERO.parameters, pins={"initiative": 0})
    game.act("fight", dice=range(8, 8 - len(ids), -1))
    assert game.sight().fight.order == tuple(ids)
    return game, ids


def trepet():
    game = Arena(sides=True)
    ids = [game.add(arena.ALCHEMIST, cell, name=Text.of(f"Герой {cell}")) for cell in ("A1", "A2", "A3")]
    ids.append(game.add(arena.DUMMY, "K9"))
    return game.begin(), ids


def able(game, *, gm=False):
    return [creature.id for creature in sides.may_act(game.sight(Viewer(gm=gm)))]


def up(game):
    return game.sight(Viewer()).fight.current


def test_the_run_ends_at_an_enemy():
    game, (a, b, _, late) = farlands("hheh")
    assert able(game) == [a, b]
    assert game.refused("take_turn", by=player(late)) == "not-in-the-run"


def test_without_the_option_the_order_is_strict():
    game, (a, b, *_) = farlands(sides=False)
    assert able(game) == [a]
    assert game.refused("take_turn", by=player(b)) == "sides-are-off"


def test_each_has_one_turn_whatever_the_order_and_the_next_round_keeps_its_own():
    game, (a, b, c, foe) = farlands()
    game.act("take_turn", by=player(c)).act("end", by=player(c))
    assert able(game) == [a, b]
    assert game.refused("take_turn", by=player(c)) == "not-in-the-run"
    game.act("take_turn", by=player(b)).act("end", by=player(b)).act("end", by=player(a))
    assert up(game) == foe
    assert able(game.act("end")) == [a, b, c]


def test_a_turn_that_has_begun_is_finished_first():
    game, (a, b, c, _) = farlands()
    game.act("move", by=player(a), cell="A4")
    assert game.refused("take_turn", by=player(b)) == "turn-has-begun"
    game.act("end", by=player(a)).act("take_turn", by=player(c))
    assert game.refused("take_turn", by=player(b)) == "turn-has-begun"
    assert game.refused("end", by=player(b)) == "not-your-turn"


def test_nobody_takes_another_players_turn():
    game, (_, b, c, _) = farlands()
    assert game.refused("take_turn", by=player(b), actor=c) == "not-your-creature"


def test_a_hidden_enemy_does_not_break_the_run_and_keeps_its_turn():
    game, (a, lurker, b, _) = farlands("hxhe")
    assert able(game) == [a, b]
    game.act("take_turn", by=player(b)).act("end", by=player(b)).act("end", by=player(a))
    assert [turn.creature for turn in game.world.scenes[game.sight().scene_id].fight.owed] == [lurker]


def test_allies_go_ahead_while_a_hidden_turn_is_owed():
    game, (lurker, a, b, _) = farlands("xhhe")
    assert able(game, gm=True) == [a, b]
    assert up(game.act("take_turn", actor=b)) == b
    assert game.sight().fight.current == lurker


def test_the_gm_plays_enemies_in_any_order():
    game, (_, first, second) = farlands("hee")
    game.act("end").act("take_turn", actor=second).act("end")
    assert up(game) == first


def test_dice_that_are_set_aside_are_kept_and_serve_nobody_else():
    game, (a, b, *_) = trepet()
    rolled = game.lucky("А+Ф")[a].bout.pool
    game.idly("take_turn", by=player(b))
    assert game[a].bout.waiting
    # The arena's dice fail the test if the end of the turn rolls any.
    game.act("end", by=player(b))
    assert (game.up, game[a].bout.pool, game[a].bout.waiting) == (a, rolled, False)
    assert "wait" in game.offered(player(a))


def test_whoever_has_seen_their_dice_by_taking_the_turn_cannot_step_back():
    game, (a, b, *_) = trepet()
    game.idly("take_turn", by=player(b))
    assert game.refused("take_turn", by=player(a)) == "turn-has-begun"


def test_a_reroll_begins_the_turn():
    game, (a, b, *_) = trepet()
    game.change(a, bout=game[a].bout.but(personal_rerolls_used=1))
    assert game.refused("take_turn", by=player(b)) == "turn-has-begun"


def test_an_effect_counts_a_turn_that_was_set_aside_once():
    def turns_left(steps_aside):
        game, (a, b, *_) = trepet()
        game.afflict(a, "rooting")
        game.change(a, statuses=tuple(status.but(turns=3) for status in game[a].statuses))
        if steps_aside:
            game.idly("take_turn", by=player(b)).idly("end")
        return game.idly("end")[a].status("rooting").turns

    assert turns_left(True) == turns_left(False)


def play_what_is_due(game):
    while found := next(iter(due.everywhere(game.sight()).values()), None):
        game.act(found.action.type, by=found.viewer, **found.action.model_dump(exclude={"type"}))


def test_a_plan_does_not_wait_for_the_ally_who_is_up():
    game, (a, b, c, _) = farlands()
    game.act("plan", by=player(c), intent="move", cell="G3")
    play_what_is_due(game)
    assert game[c].cell.label == "G3"
    assert able(game) == [a, b]


def test_a_plan_waits_for_a_turn_that_has_begun():
    game, (a, _, c, _) = farlands()
    game.act("move", by=player(a), cell="A4").act("plan", by=player(c), intent="move", cell="G3")
    assert not due.everywhere(game.sight())


def test_a_plan_that_stops_at_once_holds_up_nobody():
    game, (a, b, c, _, lurker) = farlands("hhhex")
    game.act("plan", by=player(c), intent="move", cell="G3").act("hide", creature=lurker, hidden=False)
    play_what_is_due(game)
    assert able(game) == [c, a, b]


@pytest.mark.parametrize("seed", range(3))
def test_in_any_order_everyone_ends_one_turn_a_round(seed):
    rng, (game, ids) = random.Random(seed), farlands("hhehhe")
    for number in (1, 2, 3):
        ended = []
        while game.sight().fight.round == number:
            if (chosen := rng.choice(able(game))) != up(game):
                game.act("take_turn", actor=chosen)
            ended.append(chosen)
            game.act("end")
        assert [set(ended[:2]), ended[2], set(ended[3:5]), ended[5:]] == [
            set(ids[:2]), ids[2], set(ids[3:5]), ids[5:]
        ]  # fmt: skip
