"""The GM's calls for checks, and what Воля makes of success and failure."""

import pytest

from rules.engine.combat.turn_hooks import TurnHooks
from tests.rules.trepet.arena import ALCHEMIST, BANDIT, DUMMY, WALKER, duel, item, player, read
from tests.rules.trepet.road import Road, packed


def answers(game):
    return [read(answer.label) for answer in game.sight().scene.questions[0].answers]


def test_a_call_offers_actions_with_their_odds_and_an_items_die_stands_in():
    game = Road(ALCHEMIST.but(items=packed(lens=1)))
    game.act("call", creature=game.me, actions="Осмотреть: М / линза\nПерелезть: Ф+М!; Уйти")
    assert answers(game) == [
        "Осмотреть · Ментальный · 50%",
        "Осмотреть · Линза · 83%",
        "Перелезть · Физический + Ментальный · 25% · утомляет",
        "Уйти",
        "Ничего",
    ]
    assert "Линза 5✓ — успех" in game.answer("1", by=game.mine, dice=[5]).said()
    assert not game.sight().scene.questions


def test_one_call_serves_a_party_in_which_only_some_have_the_stand_in():
    game = Road()
    other = game.add(WALKER.but(items=packed(lens=1)), "B1")
    game.act("each", action="call", creatures=f"{game.me} {other}", actions="М / линза")
    first, second = game.sight().scene.questions
    assert (len(first.answers), len(second.answers)) == (2, 3)
    assert game.refused("answer", by=player(other), question=first.id, answer="0") == "not-your-question"


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("Плыть: Ж", "trepet-die-unknown"),
        ("М / ляляля", "trepet-die-unknown"),
        (" ; ", "trepet-call-size"),
        ("М;" * 9, "trepet-call-size"),
    ],
)
def test_a_call_that_cannot_be_read_is_refused(typed, code):
    game = Road()
    assert game.refused("call", creature=game.me, actions=typed) == code


def test_a_four_in_each_will_check_and_in_a_faint_check():
    def outcome(will, check):
        game = Road().at(will=will)
        game.act("call", creature=game.me, actions="М").answer("0", by=game.mine, dice=[check, 4])
        return game.waiting(), game.hero.will_tokens

    assert [outcome(will, 6) for will in (1, 3)] == [(["control"], 0), ([], 0)]
    assert [outcome(will, 1) for will in (5, 7, 9)] == [([], 0), ([], 1), ([], 1)]
    game = Road()
    assert game.set(game.me, "pain", "+8", dice=[4]).hero.life == "unconscious"


def test_a_check_that_the_gm_did_not_call_for_earns_no_token():
    assert Road().at(will=9).do("check", die_names="mental", dice=[1]).hero.will_tokens == 0


def test_the_gm_who_may_take_control_is_reminded_of_the_weaknesses():
    game = Road().fill().at(will=1).do("check", die_names="mental", dice=[6, 4])
    assert ("лень, гордость" in game.said(), "лень" in game.said(gm=False)) == (True, False)


def test_only_the_gm_hears_of_a_faltering_and_may_wave_it_on():
    game = Road().at(will=3).do("check", die_names="mental", dice=[6, 6])
    assert ("Сомнение" in game.said(), "Сомнение" in game.said(gm=False)) == (True, False)
    assert (game.decide("no").hero.control, game.waiting()) == ("player", [])


def test_a_wound_and_a_blocked_blow_are_setbacks():
    game, me, foe = duel(ALCHEMIST.but(states={"will": 1}))
    game.protect(foe, 5)
    assert "защита врага не пробита" in game.combo("А+Ф", place="torso", dice=[4]).said()
    assert "рана" in game.act("hurt", creature=me, amount=1, dice=[5]).said()


def test_hits_and_rounds_withstood_earn_tokens_that_ease_the_battle():
    game, me, foe = duel(ALCHEMIST.but(states={"will": 9}), BANDIT)
    game.combo("А", place="torso", dice=[2]).combo("З+Ф").until(foe).combo("А", place="torso")
    assert game[me].will_tokens == 1
    assert game.until(me)[me].will_tokens == 2
    game.act("set", creature=foe, field="life", value="dead")
    assert (game[me].points, game[me].will_tokens) == ({"stress": 3, "fatigue": 3, "will": 5}, 0)


def test_a_battle_broken_off_is_no_victory_and_a_taxing_check_costs_points():
    game, me, _ = duel()
    assert game.act("endfight")[me].points == {"stress": 5, "fatigue": 5}
    game = Road(ALCHEMIST.but(will_tokens=1))
    game.act("call", creature=game.me, actions="Ф!").answer("0", dice=[1])
    assert (game.hero.points, game.hero.will_tokens) == ({"stress": 2, "fatigue": 2}, 0)


def test_an_absent_hero_turns_every_lucky_die_that_it_can_into_defence():
    game, me, _ = duel(ALCHEMIST.but(items=(item("buckler"),)), DUMMY)
    game.lucky("А З Ф М buckler").arrange(lambda play: play.hooks(TurnHooks).defend(play, game[me]))
    assert (game[me].defence, game.up) == (5 + 1, me)


def test_the_gm_heals_the_worst_wound_of_everyone_and_passes_over_the_unhurt():
    game = Road(ALCHEMIST.but(wounds={"torso": 2, "left_arm": 3}))
    game.act("each", action="heal", creatures=f"{game.me} {game.add(WALKER, 'B1')}", amount=2)
    assert game.hero.wounds == {"torso": 2, "left_arm": 1}
    assert game.act("heal", creature=game.me, amount=1, part="all").hero.wounds == {"torso": 1}
