import json

import pytest

from rules.engine.scene import groups
from rules.engine.sight import Viewer
from rules.features.overruling.waivers import waiver_for
from tests.rules.engine.party import GAMES, Party, player
from tests.rules.farlands.duel import FAR, HERO, Duel
from tests.rules.trepet.arena import duel, key, pair


def plead(game, actor, **attempt):
    draft = dict(waiver_for(game.ruleset, game.world, player(actor), attempt))
    return game.act(draft.pop("type"), by=player(actor), **draft)


def allow(game, dice=()):
    return game.act("answer_plea", question=game.sight().scene.questions[-1].id, answer="yes", dice=dice)


def test_a_blow_out_of_reach_is_shown_to_the_gm_and_let_through_once():
    game = Duel(at=FAR)
    plead(game, game.hero, type="attack", target=game.bandit, aim="torso")
    assert "далеко" in game.said(gm=False)
    assert game[game.bandit].health == 16
    allow(game, dice=[10, 1, 1, 1])
    assert game[game.bandit].health == 14
    assert game[game.hero].turn.main
    assert game.refused("attack", target=game.bandit) == "farlands-out-of-reach"


def test_an_attack_over_budget_is_free_and_leaves_nothing_extra():
    game = Duel()
    game.misses()
    spent = game[game.hero].turn
    plead(game, game.hero, type="attack", target=game.bandit, as_typed=True)
    allow(game, dice=[1])
    assert game.told("attacked")
    assert (game[game.hero].turn, game[game.hero].permit) == (spent, None)


def test_with_choices_left_the_player_makes_them():
    game = Duel(at=FAR)
    allow(plead(game, game.hero, type="attack"))
    assert game.step("attack", by=game.player).open_options
    game.attack(1, by=game.player)
    assert game[game.hero].permit is None


def test_a_status_is_waived_and_stays():
    game = Duel(at=FAR)
    game.act("set", creature=game.hero, field="load", value=1)
    allow(plead(game, game.hero, type="move", cell="D5"))
    assert game[game.hero].cell.label == "D5"
    assert game.refused("move", cell="E5") == "farlands-status-forbids"


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("last", ["move", "end"])
def test_out_of_turn_is_one_action_and_then_the_turn_goes_back(name, last):
    game = Party(name)
    game.fight_until(game.ira)
    ira, fight = game[game.ira], game.sight().fight
    allow(plead(game, game.bob, type="move"))
    assert game.refused("end", by=player(game.ira)) == "not-your-turn"
    game.act(last, by=player(game.bob), **({"cell": "C3"} if last == "move" else {}))
    assert game.sight().fight.but(turn=fight.turn) == fight
    assert (game[game.ira], game[game.bob].permit) == (ira, None)


@pytest.mark.parametrize("name", GAMES)
def test_too_heavy_a_gift_is_let_through(name):
    game = Party(name)
    game.act("give", creature=game.ira, item="sword")
    game.change(game.ira, items=tuple(item.but(weight=500.0) for item in game[game.ira].items[-1:]))
    anvil = game[game.ira].items[0]
    allow(plead(game, game.ira, type="hand", item=anvil.id, to=game.bob))
    assert any(item.weight == 500 for item in game[game.bob].items)
    assert game[game.bob].permit is game[game.ira].permit is None


def test_trepet_spent_dice_and_reach_are_waived_together():
    game, hero, dummy = duel()
    damage = game.hit("А+Ф", dummy)
    game.act("place", creature=dummy, cell="E2")
    allow(plead(game, hero, type="attack", target=dummy, combination=key("А+Ф"), place="torso"))
    assert "сверх запаса, дальше обычного" in game.said()
    assert (game[dummy].wounds["torso"], game.ready(hero)) == (2 * damage, [])


def test_trepet_walks_beyond_its_mp():
    game, hero, _ = duel()
    whole = game.mp(hero)
    assert game.refused("move", cell="E12") == "trepet-too-far"
    game.act("allow", creature=hero, limit="budget").act("move", cell="E12")
    assert (game.where(hero), game.mp(hero)) == ("E12", whole)


def test_what_cannot_be_waived_is_refused_and_offers_no_button():
    game = Duel(at=FAR)
    for attempt, code in (
        ({"type": "attack", "target": "nobody"}, "cannot-waive"),
        ({"type": "attack", "target": game.hero}, "cannot-waive"),
        ({"type": "end"}, "nothing-to-waive"),
        ({"type": "set", "creature": game.hero, "field": "health", "value": 1}, "attempt-unreadable"),
        ({"type": "attack", "target": [1]}, "attempt-unreadable"),
    ):
        assert game.refused("plead", by=game.player, attempt=json.dumps(attempt)) == code
        assert waiver_for(game.ruleset, game.world, game.player, attempt) is None
    assert game.refused("plead", by=game.player, attempt="{") == "attempt-unreadable"
    assert game.refused("allow", by=game.player, creature=game.hero, limit="range") == "gm-only"


def test_a_waiver_names_an_attempt_or_a_limit():
    game, hero, _ = duel()
    assert game.refused("allow", creature=hero) == "choice-missing"


def test_a_plea_holds_nothing_up_and_lapses_with_the_turn():
    game, first, *_ = pair()
    game.act("plead", by=player(first), limit="range").act("plead", by=player(first), limit="budget")
    assert len(game.sight().scene.questions) == 1
    assert game.idly("end").sight().scene.questions == ()


def test_a_plea_from_a_hidden_group_stays_within_it():
    game = Duel(at=FAR, others=[(HERO, "A1")], fight=False)
    apart = [game[game.hero], game[game.bandit]]
    game.arrange(lambda play: groups.split_off(play, apart, hidden=True))
    gm = Viewer(gm=True, scene=game[game.hero].scene)
    game.act("fight", by=gm, dice=[8, 1])
    plead(game, game.hero, type="attack", target=game.bandit, aim="torso")
    game.act("answer_plea", question=game.sight(gm).scene.questions[0].id, answer="yes", dice=[1])
    assert game.told("attacked")
    assert all(e.is_heard_by(frozenset({game.hero})) for e in game.events)
    assert not any(e.is_heard_by(frozenset(game.others)) for e in game.events)
