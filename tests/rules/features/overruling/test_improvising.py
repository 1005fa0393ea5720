import pytest

from tests.rules.engine.party import GAMES, Party, player
from tests.rules.farlands.duel import BANDIT, Duel
from tests.rules.trepet.arena import DUMMY, duel, pair

WORDS = "опрокидываю жаровню"


def asked(game, actor):
    game.act("improvise", by=player(actor), words=WORDS)
    return game.sight().scene.questions[-1].id


def outcome(*effects):
    """From a kind, or a kind and its fields, for each."""
    flat = {}
    for number, effect in enumerate(effects, 1):
        kind, fields = (effect, {}) if isinstance(effect, str) else effect
        flat |= {str(number): kind, **{f"{number}.{name}": value for name, value in fields.items()}}
    return flat


@pytest.fixture(params=GAMES)
def game(request):
    party = Party(request.param)
    party.fight_until(party.ira)
    return party


def test_the_turn_waits_for_a_ruling_that_only_the_gm_can_give(game):
    assert "improvise" in game.offered(player(game.ira))
    question = asked(game, game.ira)
    assert game.refused("end", by=player(game.ira)) == "question-first"
    assert game.refused("rule_on", by=player(game.ira), question=question, cost="free") == "not-your-question"
    assert {"rule_on", "answer"} & game.offered().keys() == {"rule_on"}
    game.show_everything()
    game.act("rule_on", question=question, cost="turn")
    assert f"«{WORDS}» · Весь ход" in game.said(gm=False)
    assert game.sight().current.id != game.ira
    assert game.refused("rule_on", question=question, cost="free") == "question-passed"


def test_a_request_that_is_turned_down_or_withdrawn_costs_nothing(game):
    before = game.world
    game.act("rule_on", question=asked(game, game.ira), cost="no")
    assert game.world == before
    question = asked(game, game.ira)
    assert game.refused("drop_request", by=player(game.bob), question=question) == "not-your-creature"
    assert game.act("drop_request", by=player(game.ira), question=question).world == before


def test_bad_input_is_refused(game):
    own = {"by": player(game.ira)}
    assert game.refused("improvise", words=" ", **own) == "improvise-empty"
    assert game.refused("improvise", words="я" * 301, **own) == "improvise-too-long"
    assert game.refused("improvise", words=WORDS, cost="free", **own) == "gm-only"
    assert game.refused("improvise", words=WORDS) == "choice-missing"
    for faulty, code in (
        (("hurt", {"target": "nobody", "amount": 1}), "not-an-option"),
        (("hurt", {"target": game.orc}), "choice-missing"),
        (("push", {"target": game.orc, "distance": 0}), "number-outside"),
        (("push", {"target": "area", "area": "Z99", "distance": 1}), "cell-outside"),
        ("explode", "not-an-option"),
    ):
        assert game.refused("improvise", words=WORDS, cost="free", outcome=outcome(faulty)) == code


def test_a_push_stops_at_a_wall_and_terrain_changes(game):
    game.act("place", creature=game.orc, cell="B3")
    wall = next(symbol for symbol, terrain in game.sight().map.legend.items() if terrain.blocks)
    effects = outcome(
        ("paint", {"terrain": wall, "cell": "B6"}), ("push", {"target": game.orc, "distance": 5})
    )
    game.act("improvise", words=WORDS, cost="free", outcome=effects)
    assert (game[game.orc].cell.label, game.sight().map.rows[5][1]) == ("B5", wall)
    game.act(
        "improvise", words=WORDS, cost="free", outcome=outcome(("push", {"target": game.orc, "distance": -9}))
    )
    assert game[game.orc].cell.label == "B3"


@pytest.mark.parametrize(("face", "lost", "fallen"), [(20, (0, 4), "bandit"), (1, (1, 0), "hero")])
def test_farlands_pays_an_action_and_the_roll_picks_the_outcome(face, lost, fallen):
    game = Duel()
    effects = outcome(
        ("hurt", {"target": game.bandit, "amount": "4"}),
        ("status", {"target": game.bandit, "status": "prone"}),
        "failure",
        ("hurt", {"target": game.hero, "amount": "1"}),
        ("status", {"target": game.hero, "status": "prone"}),
    )
    question = asked(game, game.hero)
    game.act(
        "rule_on",
        question=question,
        cost="main",
        check="athletics",
        difficulty=15,
        outcome=effects,
        dice=[face],
    )
    assert (18 - game[game.hero].health, 16 - game[game.bandit].health) == lost
    assert [name for name in ("hero", "bandit") if game.has(getattr(game, name), "prone")] == [fallen]
    assert game.refused("improvise", words=WORDS, cost="main") == "farlands-action-spent"


def test_an_area_takes_in_the_hidden_without_naming_them():
    game = Duel(others=[(BANDIT.but(name=DUMMY.name, hidden=True), "E5"), (BANDIT, "H5")])
    effects = outcome(("hurt", {"target": "area", "area": "D4-F6", "amount": "2"}))
    game.act("improvise", words=WORDS, cost="free", outcome=effects)
    assert [game[name].health for name in (game.hero, game.bandit, *game.others)] == [18, 14, 14, 16]
    assert "Чучело" in game.said()
    assert "Чучело" not in game.said(gm=False)


def test_trepet_pays_a_die_and_hurts_several_parts():
    game, hero, dummy = duel()
    whole = game.lucky("А+Ф").mp(hero)
    effects = outcome(("hurt", {"target": dummy, "amount": 2, "part": "left_leg right_leg"}))
    game.act(
        "rule_on", question=asked(game, hero), cost="physical", check="physical", outcome=effects, dice=[1]
    )
    assert game[dummy].wounds == {"left_leg": 2, "right_leg": 2}
    assert game.ready(hero) == ["А"]
    game.act("improvise", words=WORDS, cost="mp2", check="physical", outcome=effects, dice=[6])
    assert (game[dummy].wounds["left_leg"], game.mp(hero)) == (2, whole - 2)


def test_trepet_sets_a_status_on_several():
    game, first, second, dummy = pair()
    fields = {"target": "several", "targets": f"{second} {dummy}", "effect": "slow", "rounds": 2, "level": 1}
    game.act("improvise", words=WORDS, cost="free", outcome=outcome(("status", fields)))
    assert [game.levels(name) for name in (first, second, dummy)] == [{}, {"slow": 1}, {"slow": 1}]
