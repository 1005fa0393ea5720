"""Initiative, ambush and waiting."""

from tests.rules.trepet.arena import ALCHEMIST, BANDIT, WALKER, Arena, duel, key, pair, player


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


def test_waiting_moves_one_turn_to_the_end():
    game, bandit, walker, alchemist = gathered()
    game.begin().idly("wait")
    assert two_rounds(game) == [walker, alchemist, bandit, bandit, walker, alchemist]


def test_those_who_wait_keep_their_order_and_wait_once():
    game, bandit, walker, alchemist = gathered()
    game.begin().idly("wait").idly("wait", by=player(walker))
    assert game.up == alchemist
    assert game.act("end").refused("wait") == "trepet-already-waited"
    assert [game.up, game.act("end").up, game.idly("end").up] == [bandit, walker, bandit]


def test_waiting_needs_a_whole_turn_and_someone_to_wait_for():
    game, _, _, foe = pair()
    assert game.combo("З").refused("wait") == "trepet-turn-begun"
    assert game.until(foe).refused("wait") == "trepet-already-last"


def test_a_turn_that_is_put_off_keeps_its_dice_and_lends_none():
    game, first, second, foe = pair()
    game.lucky("А").act("reroll", die="physical", dice=[1]).idly("wait").lucky("А+Ф")
    assert game.refused("combo", combination=key("А+Ф и А+Ф")) == "trepet-no-partner"
    game.until(foe).act("end")
    assert (game.up, game.ready(first)) == (first, ["А", "Ф"])
    assert game.refused("reroll", die="social") == "trepet-no-rerolls"
    assert game.act("combo", combination=key("А+Ф и А+Ф")).ready(second) == []


def test_a_turn_that_is_put_off_counts_once_for_effects():
    game, first, second, _ = pair()
    game.act("status", creature=second, effect="slow", rounds=2).combo("А+М+С")
    game.until(second).idly("wait")
    assert [game.until(second).mp(second) for _ in range(3)] == [4, 4, 6]
    assert game.levels(first) == {}


def test_what_befalls_a_waiter_counts_for_the_turn_that_it_kept():
    game, me, foe = duel(foe=WALKER.but(hero=False, side="enemy", facing="s"), extra_loss=False)
    game.lucky("А+Ф+М").idly("wait").combo("С").combo("Маг+Ф+М", steal={"1": "attack", "2": "mental"})
    game.act("status", creature=me, effect="knockdown").act("end")
    assert (game.up, game.ready(me), game.mp(me)) == (me, ["А", "Ф", "М"], 6 - 1 - 2)
    assert (game.until(me).mp(me), len(game[me].bout.pool), game[foe].mana) == (6, 3, 6)


def hidden_waiter():
    """Round 2 has begun. The hidden bandit is first in the order, and put off its turn in round 1."""
    game, bandit, walker, alchemist = gathered()
    game.change(bandit, hidden=True)
    game.begin().lucky("А+Ф").idly("wait")
    kept = game[bandit].bout.pool
    game.idly("end", by=player(walker)).idly("end", by=player(alchemist))
    assert (game.sight().fight.round, game.sight(player(walker)).fight.current) == (2, walker)
    return game, bandit, walker, alchemist, kept


def test_a_hidden_waiter_who_is_first_in_the_next_round_plays_both_turns():
    game, bandit, walker, _, kept = hidden_waiter()
    assert "не сыгран" not in game.said()
    assert (game.up, game[bandit].bout.pool) == (bandit, kept)
    assert game.act("end", dice=[1] * 5).up == bandit
    assert (len(game.ready(bandit)), game.said(gm=False)) == (5, "")
    assert game.act("end").up == walker


def test_a_hidden_waiters_turn_lapses_after_a_whole_round():
    game, bandit, walker, alchemist, _ = hidden_waiter()
    game.idly("end", by=player(walker)).idly("end", by=player(alchemist))
    assert "Разбойник: прошлый ход не сыгран" in game.said()
    assert (game.up, game.act("end").up) == (bandit, walker)


def test_a_hidden_waiter_who_waits_again_has_a_turn_at_the_end_of_that_round():
    game, bandit, walker, alchemist, kept = hidden_waiter()
    assert game.act("wait").up == walker
    game.idly("end", by=player(walker)).idly("end", by=player(alchemist))
    assert (game.up, game[bandit].bout.pool) == (bandit, kept)
