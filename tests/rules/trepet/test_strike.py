"""Strike in «Трепет»: the best of the dice that have fallen, and the reroll that would better it."""

from tests.rules.trepet.arena import BANDIT, duel, player, read


def card(game, me, foe):
    return game.step("strike", by=player(me), target=foe)


def test_it_walks_up_and_plays_the_hardest_blow_and_keeps_the_other_dice():
    game, me, foe = duel(at="E2")
    game.lucky("А+Ф+З")
    way = card(game, me, foe).options[0]
    assert (way.value, way.path) == ("blows", ("E5", "E4", "E3"))
    assert "Урон 3" in read(card(game, me, foe).prompt)
    game.idly("strike", by=player(me), target=foe)
    assert (game[me].cell.label, sum(game[foe].wounds.values())) == ("E3", 3)
    assert (game.ready(me), game.up) == (["З"], me)
    assert "strike" not in game.offered(player(me))


def test_the_reroll_that_would_double_the_blow_is_offered_beside_it():
    game, me, foe = duel()
    game.lucky("А+Ф")
    assert [(o.value, o.stays) for o in card(game, me, foe).options] == [("blows", False), ("improve", True)]
    game.act("strike", by=player(me), target=foe, way="improve", dice=[1])
    assert not game[foe].wounds
    assert [option.value for option in card(game, me, foe).options] == ["blows"]
    game.idly("strike", by=player(me), target=foe)
    assert "Атака+Физ+Мент" in game.said()


def test_with_no_blow_in_hand_the_reroll_comes_first_and_a_typed_strike_asks():
    game, me, foe = duel()
    game.lucky("З")
    step = card(game, me, foe)
    assert (step.options[0].value, step.default) == ("improve", None)


def test_an_enemy_beyond_reach_offers_the_approach():
    game, me, foe = duel(at="E20", rows=["." * 9] * 20)
    game.lucky("А+Ф")
    (way,) = card(game, me, foe).options
    game.idly("strike", by=player(me), target=foe, way="approach")
    assert game[me].cell.label == way.path[-1] != "E5"


def test_a_way_past_another_enemy_shows_its_risk():
    game, me, guard = duel(foe=BANDIT, at="E4", rows=["####.####"] * 9)
    game.change(guard, facing="s")
    far = game.add(BANDIT, "E8")
    game.lucky("А+Ф")
    way = card(game, me, far).options[0]
    assert way.risky
    assert "подставитесь под удар" in read(card(game, me, far).prompt)
