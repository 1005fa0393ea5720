"""Initiative, ambush and waiting."""

from tests.rules.trepet.arena import ALCHEMIST, BANDIT, WALKER, Arena, pair, player


def gathered():
    game = Arena()
    return game, game.add(BANDIT, "A1"), game.add(WALKER, "C1"), game.add(ALCHEMIST, "E1")


def two_rounds(game):
    return [game.up, *(game.idly("end").up for _ in range(5))]


def test_initiative_is_the_sum_of_personal_dice_and_heroes_win_ties():
    game, bandit, walker, alchemist = gathered()
    game.idly("fight", dice=[3, 3, 4, 5, 6, 1, 2, 3, 4, 5, 6, 6, 6, 5, 4, 2])
    assert "Ира 23 → Ян 21 → Разбойник 21" in game.said()
    assert two_rounds(game) == [alchemist, walker, bandit] * 2


def test_an_ambushed_side_goes_second_for_the_whole_fight():
    game, bandit, walker, alchemist = gathered()
    assert two_rounds(game.begin(surprised="enemy")) == [walker, alchemist, bandit] * 2


def test_waiting_declared_ahead_moves_one_turn_to_the_end():
    game, bandit, walker, alchemist = gathered()
    game.begin().act("wait", by=player(walker))
    assert two_rounds(game) == [bandit, alchemist, walker, bandit, walker, alchemist]


def test_those_who_wait_keep_their_order():
    game, bandit, walker, alchemist = gathered()
    game.act("wait", actor=walker).act("wait", actor=bandit).begin()
    assert two_rounds(game) == [alchemist, bandit, walker, bandit, walker, alchemist]


def test_waiting_after_the_roll_counts_for_the_next_turn():
    game, first, second, foe = pair()
    assert two_rounds(game.act("wait", actor=first)) == [first, second, foe, second, foe, first]


def test_the_order_ask_stops_before_the_roll():
    game, first, second, foe = pair()
    game.act("wait", actor=second, when="ask").act("end")
    assert (game.up, game[second].bout.pool, set(game.offered(player(second))) & {"move", "end"}) == (
        second,
        (),
        set(),
    )
    assert game.answer("wait", dice=[6] * 5).up == foe
    assert game.act("end", dice=[1, 6, 6, 6, 6, 6]).ready(second) == ["А"]
    assert game.until(first).act("end").answer("roll", dice=[6, 1, 6, 6, 6, 6]).ready(second) == ["З"]


def test_a_turn_that_is_put_off_counts_once_for_effects():
    game, _, second, _ = pair()
    game.act("status", creature=second, effect="slow", rounds=2).act("wait", actor=second)
    assert [game.until(second).mp(second) for _ in range(3)] == [4, 4, 6]
