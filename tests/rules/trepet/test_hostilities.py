"""A hostile act outside a fight starts one or waits for the GM, and is never resolved for free."""

import pytest

from tests.rules.trepet.arena import ALCHEMIST, BANDIT, BOW
from tests.rules.trepet.road import Road


def met(hero=ALCHEMIST):
    game = Road(hero.but(items=BOW))
    return game, game.add(BANDIT, "A4")


@pytest.mark.parametrize(("answer", "heroes_first"), [("fight", False), ("surprise", True)])
def test_a_players_attack_waits_for_the_gm_and_the_surprised_go_second(answer, heroes_first):
    game, foe = met()
    assert not game.do("first_blow", target=foe).sight().in_fight
    (asked,) = game.sight().scene.questions
    game.idly("answer_hostility", question=asked.id, answer=answer, dice=[1] * 5)
    assert (game.up == game.me, game[foe].wounds) == (heroes_first, {})
    assert game.gear(game.me, "arrows").count == 10


def test_a_combination_needs_a_fight():
    game, foe = met()
    assert game.no("combo", combination="attack", target=foe) == "no-fight"


@pytest.mark.parametrize(
    ("changes", "reason"),
    [({"control": "gm"}, "trepet-gm-has-control"), ({"life": "unconscious"}, "trepet-not-awake")],
)
def test_a_hero_who_cannot_act_starts_no_fight(changes, reason):
    game, foe = met(ALCHEMIST.but(**changes))
    assert game.no("first_blow", target=foe) == reason
