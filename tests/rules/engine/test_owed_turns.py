"""A hidden creature's turn waits for the GM, and for nobody else."""

import random

import pytest

from rules.engine.language.phrases import Text
from rules.engine.sight import Viewer
from rules.engine.steps.offers import Progress
from tests.rules.engine.party import player
from tests.seeds import SEEDS

IN_GROUP = Viewer(gm=True, in_public=True)


def hide(game, name="Тень", cell="B1"):
    return game.add(game.ruleset.plain_creature(Text.of(name), hero=False), cell, hidden=True, facing="s")


def line_up(game, *order):
    """A fight in this order, at the start of a round."""
    game.act("fight")
    game.arrange(lambda play: play.change_fight(order=order, queue=(), owed=()))
    return game.act("end", by=IN_GROUP)


def up(game):
    """For the party, and for the GM in private."""
    return tuple(sight.current and sight.current.id for sight in (game.sight(Viewer()), game.sight()))


@pytest.fixture
def shade(game):
    """It is owed a turn while Ира is up."""
    name = hide(game)
    line_up(game, game.bob, name, game.ira, game.orc).act("end", by=player(game.bob))
    return name


def attack(game):
    while "attack" not in game.offered():
        game.act("end", by=IN_GROUP)
    progress = game.offered()["attack"].progress
    draft = dict(progress.draft)
    while step := game.step("attack", **draft):
        draft |= {**step.open_options[0].also, step.field: step.open_options[0].value}
    game.act("attack", **Progress(progress.action_type, draft, None).action)


def test_the_next_in_view_is_up_while_the_gm_has_the_hidden_one(game, shade):
    assert up(game) == (game.ira, shade)
    turn = game.sight(Viewer()).fight.turn
    game.act("end", turn=game.sight().fight.turn)
    assert up(game) == (game.ira, game.ira)
    assert (game.said(gm=False), game.sight().fight.turn) == ("", turn)


def test_a_player_who_is_quicker_than_the_gm_takes_nothing_from_the_hidden_one(game, shade):
    offer = game.offered()["end"].progress.action
    game.act("end", by=player(game.ira))
    assert up(game) == (game.orc, shade)
    assert up(game.act("end", **offer)) == (game.orc, game.orc)


def test_a_turn_that_is_never_played_gives_way_to_the_next(game, shade):
    for _ in range(3):
        game.act("end", by=IN_GROUP)
    assert "Тень: прошлый ход не сыгран" in game.said()
    assert up(game.act("end")) == (game.ira, game.ira)


def test_one_that_strikes_is_up_for_all_and_then_gives_the_turn_back(game, shade):
    attack(game)
    while game.sight().blocking_question:
        game.play_at_random(random.Random(1))
    interrupted = game.sight().fight.interrupted
    assert up(game) == (shade, shade)
    assert game.refused("end", by=player(interrupted.creature)) == "not-your-turn"
    game.act("end", by=IN_GROUP)
    assert up(game) == (interrupted.creature,) * 2
    assert game.sight().fight.turn == interrupted.id


def test_one_that_is_revealed_takes_the_turn_that_it_is_owed(game, shade):
    assert up(game.act("hide", creature=shade, hidden=False)) == (shade, shade)
    assert up(game.act("end")) == (game.ira, game.ira)


def test_one_that_is_removed_is_owed_nothing(game, shade):
    assert up(game.act("remove", creature=shade)) == (game.ira, game.ira)
    assert game.said(gm=False) == ""


def test_the_open_turn_passes_if_its_creature_goes_meanwhile(game, shade):
    assert up(game.act("remove", creature=game.ira)) == (game.orc, shade)


def test_a_standing_order_plays_the_open_turn(game, shade):
    only = game.sight(Viewer()).fight.turn
    assert up(game.act("play_order", creature=game.ira, only=only)) == (game.orc, shade)


def test_a_suggested_turn_is_played_to_its_end(game, shade):
    game.act("place", creature=shade, cell="L12").act("auto")
    assert up(game) == (game.ira, game.ira)


def test_a_turn_lent_to_a_hidden_one_is_not_seen(game, shade):
    turn = game.act("end").sight().fight.turn
    game.act("allow", creature=shade, limit="turn")
    assert (up(game), game.said(gm=False)) == ((game.ira, shade), "")
    game.act("end")
    assert (up(game), game.said(gm=False)) == ((game.ira, game.ira), "")
    assert game.sight().fight.turn == turn


def test_the_last_of_a_round_can_still_act_in_the_next(game):
    shade = hide(game)
    line_up(game, game.ira, game.orc, game.bob, shade)
    pool = getattr(game.act("end").act("end").act("end")[shade], "bout", None)
    assert up(game) == (game.ira, shade)
    assert pool is None or pool.pool


def test_in_an_ambush_the_hidden_act_while_the_party_is_surprised(game):
    shade = hide(game)
    game.act("fight", surprised="party")
    assert (game.sight().current.id, game.sight().fight.round) == (shade, 1)
    assert game.sight(Viewer()).current is not None


def test_an_ambush_by_the_hidden_alone_stops_nobody_and_loses_no_turn(game):
    game.act("hide", creature=game.orc).act("fight", surprised="party")
    assert up(game) in ((game.ira, game.orc), (game.bob, game.orc))
    assert "не сыгран" not in game.said()


def test_one_that_vanishes_in_its_own_turn_is_owed_the_rest_of_it(game):
    turn = line_up(game, game.orc, game.ira, game.bob).sight().fight.turn
    assert up(game.act("hide", creature=game.orc)) == (game.ira, game.orc)
    assert game.sight().fight.turn == turn
    assert (up(game.act("end")), game.said(gm=False)) == ((game.ira, game.ira), "")


def test_one_that_vanishes_in_a_lent_turn_gives_it_back_at_once(game):
    line_up(game, game.ira, game.orc, game.bob).act("allow", creature=game.orc, limit="turn")
    assert up(game.act("hide", creature=game.orc)) == (game.ira, game.orc)
    assert (up(game.act("end")), game.said(gm=False)) == ((game.ira, game.ira), "")


def test_one_that_walks_into_the_fog_stops_nobody(game):
    game.arrange(lambda play: play.put_map(play.map.but(fog=frozenset({play.map.cell("H9")}))))
    line_up(game, game.orc, game.ira, game.bob).act("move", cell="H9")
    assert up(game) == (game.ira, game.orc)


def test_one_that_was_never_seen_does_not_keep_a_won_fight_going(game, shade):
    game.act("remove", creature=game.orc)
    assert not game.sight().in_fight
    assert "в укрытии ещё: Тень" in game.said()
    assert "Тень" not in game.said(gm=False)


def test_one_that_was_seen_to_vanish_does(game, shade):
    game.act("hide", creature=shade, hidden=False).act("end").act("hide", creature=shade)
    assert game.act("remove", creature=game.orc).sight().in_fight


def test_a_fight_with_the_hidden_alone_ends_once_they_are_seen_and_beaten(game):
    game.act("hide", creature=game.orc).act("fight").act("hide", creature=game.orc, hidden=False)
    assert not game.act("remove", creature=game.orc).sight().in_fight


def test_the_number_of_one_that_is_revealed_betrays_no_other(game):
    first, _, third = (hide(game, cell=cell) for cell in ("A1", "B1", "C1"))
    game.act("hide", creature=third, hidden=False)
    assert (game[third].name.ru, game[first].name.ru) == ("Тень", "Тень 3")
    assert "3" not in game.said(gm=False)
    assert game.act("hide", creature=first, hidden=False)[first].name.ru == "Тень 2"


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("surprised", ["none", "party"])
def test_in_random_play_the_party_always_sees_who_is_up(game, seed, surprised):
    rng, lurking = random.Random(seed), [hide(game), hide(game, "Тень 2", "D3")]
    game.act("fight", surprised=surprised)
    for _ in range(100):
        if not game.sight().in_fight:
            break
        game.play_at_random(rng, {"end": 4})
        sight = game.sight(Viewer())
        if sight.in_fight and not game.sight().blocking_question:
            assert sight.fight.turn
            if rng.random() < 0.2 and sight.current:
                game.act("end", by=IN_GROUP)
        one = game[rng.choice(lurking)]
        if not (one.hidden or game.sight().blocking_question):
            game.act("hide", creature=one.id)
