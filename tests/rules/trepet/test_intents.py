"""Plans in «Трепет»: what the rules make of dice that nobody has seen yet."""

from contextlib import suppress

import pytest

from rules.engine.combat import due
from rules.engine.language.phrases import Refusal
from rules.engine.steps.offers import walk
from rules.features.plans.actions import MakePlan
from rules.features.plans.records import Plan
from rules.trepet.combat import ground
from tests.rules.features.week import Tally, Week
from tests.rules.harness import word
from tests.rules.trepet.arena import (
    ALCHEMIST,
    BANDIT,
    DUMMY,
    WALKER,
    Arena,
    item,
    key,
    player,
    read,
)

#: Ends a plan, so that the dice that it leaves are not spent on defence.
END = {"intent": "end"}


def table(*foes, hero=ALCHEMIST, rows=None):
    """The hero faces north at E5, and acts after an ally who is up. A foe is a creature and a cell."""
    game = Arena(rows)
    game.add(ALCHEMIST, "A9")
    ids = game.add(hero, "E5"), *(game.add(*foe) for foe in foes)
    return game.begin(), *ids


def plan(game, me, *intents):
    for intent in intents:
        game.act("plan", by=player(me), **intent)


def play(game, lucky, rerolls=()):
    """The hero's turn comes with these lucky dice, and plays itself. Gives what the GM reads."""
    game.idly("end").lucky(lucky)
    (found,) = due.everywhere(game.sight()).values()
    game.idly("play_plan", by=found.viewer, actor=game.up, dice=rerolls)
    return game.said()


def played(game):
    combinations = (event.phrase for event in game.events if event.phrase.code == "trepet-combination")
    return [read(phrase.values["combination"]) for phrase in combinations]


def rerolls(game):
    return sum(event.phrase.code == "trepet-rerolled" for event in game.events)


def blow(target, **more):
    return {"intent": "attack", "target": target, **more}


def named(combination, **more):
    return {"intent": "combo", "combination": key(combination), **more}


def test_the_hardest_blow_rerolls_the_die_that_would_double_it():
    game, me, foe = table((DUMMY, "E4"))
    plan(game, me, blow(foe, place="torso"), END)
    play(game, "А+Ф", rerolls=[1])
    assert played(game) == ["Атака+Физ+Мент"]
    assert game[foe].wounds == {"torso": 6}
    assert game.up == foe


def test_a_failed_reroll_leaves_the_best_of_what_there_is_and_the_rest_goes_to_defence():
    game, me, foe = table((DUMMY, "E4"))
    plan(game, me, blow(foe))
    play(game, "А+Ф+З", rerolls=[6])
    assert played(game) == ["Атака+Физ", "Защита"]
    assert (game[me].defence, rerolls(game)) == (1, 1)


def test_a_plan_that_ends_the_turn_saves_its_dice_for_an_ally():
    game, me, foe = table((DUMMY, "E4"))
    plan(game, me, blow(foe), END)
    play(game, "А+Ф+З")
    assert game.ready(me) == ["З"]


def test_the_personal_and_the_item_reroll_are_both_spent_on_a_named_combination():
    game, me, foe = table((DUMMY, "E4"), hero=ALCHEMIST.but(items=(item("sword"),)))
    plan(game, me, named("А+Ф", target=foe), END)
    play(game, "", rerolls=[3, 1])
    assert (played(game), rerolls(game)) == (["Атака+Физ"], 2)


def test_no_reroll_is_wasted_on_a_combination_that_is_out_of_the_rerolls_reach():
    game, me, foe = table((DUMMY, "E4"))
    plan(game, me, named("Ф+С", target=foe), {"intent": "defend"})
    said = play(game, "З+М", rerolls=[1])
    assert "комбинация Физ+Соц не вышла" in said
    assert played(game) == ["Защита+Физ+Мент"]
    assert game[me].defence == 5


def test_a_combination_that_fails_falls_back_on_the_hardest_blow():
    game, me, foe = table((DUMMY, "E4"))
    plan(game, me, named("Ф+С", target=foe))
    play(game, "А+Ф", rerolls=[6])
    assert played(game) == ["Атака+Физ"]


def test_a_named_combination_is_played_though_a_harder_blow_is_there():
    game, me, foe = table((DUMMY, "E4"))
    plan(game, me, named("Ф+А", target=foe), END)
    assert "не вышла" not in play(game, "А+Ф+М")
    assert game.where(foe) == "E1"


def test_with_no_lucky_die_the_turn_passes_and_calls_nobody():
    game, me, foe = table((DUMMY, "E4"))
    game.change(me, personal_rerolls=0)
    plan(game, me, blow(foe))
    play(game, "")
    assert (played(game), game.up) == ([], foe)


@pytest.mark.parametrize(("cell", "facing"), [("E1", "n"), ("H5", "e"), ("E6", "s")])
def test_the_fighter_walks_up_and_turns_to_strike(cell, facing):
    game, me, foe = table((DUMMY.but(facing=ground.opposite(facing)), cell))
    plan(game, me, blow(foe), END)
    play(game, "А+Ф+М")
    assert played(game) == ["Атака+Физ+Мент"]
    assert (game[me].cell.distance(game[foe].cell), game[me].facing) == (1, facing)


def test_a_target_too_far_is_approached_and_the_dice_go_to_defence():
    game, me, foe = table((DUMMY, "Q5"))
    plan(game, me, blow(foe))
    stride = game.mp(me)
    play(game, "А+З", rerolls=[1])
    assert (game[me].cell.distance(game[foe].cell), played(game)) == (12 - stride, ["Защита+Физ"])


def test_a_plan_never_walks_into_a_free_strike():
    game, me, near, far = table((DUMMY.but(zone_order="best"), "E4"), (DUMMY, "E9"))
    plan(game, me, blow(far), END)
    play(game, "А+Ф+М")
    assert game.where(me) == "E5"
    assert game[near].wounds
    assert not game[far].wounds


def test_a_player_who_asked_to_be_waited_for_is_called_with_the_dice_untouched():
    game, me, _, far = table((DUMMY.but(zone_order="best"), "E4"), (DUMMY, "E9"))
    plan(game, me, blow(far))
    game.act("plan_fallback", by=player(me), if_gone="wait")
    assert "путь к этой цели закрыт" in play(game, "А+Ф")
    assert (game.up, game.ready(me), rerolls(game)) == (me, ["А", "Ф"], 0)


@pytest.mark.parametrize("if_gone", ["nearest", "wait"])
def test_a_target_that_has_fallen(if_gone):
    game, me, first, second = table((BANDIT, "E4"), (DUMMY, "H5"))
    plan(game, me, {"intent": "move", "cell": "F5"}, blow(first))
    game.act("plan_fallback", by=player(me), if_gone=if_gone)
    game.change(first, life="dead")
    play(game, "А+Ф+М")
    if if_gone == "nearest":
        assert game[second].wounds
    else:
        assert (game.up, game.where(me)) == (me, "E5")
        assert read(game.sight().record(Plan, me).stopped)


def test_a_spell_is_cast_from_where_the_caster_stands():
    game, me, foe = table((DUMMY, "E1"), hero=WALKER)
    plan(game, me, named("Маг+А", target=foe), END)
    play(game, "Маг+А")
    assert (played(game), game.where(me), game[me].mana) == (["Маг+Атака"], "E5", 8)


def test_a_combination_keeps_its_ally_its_shield_and_its_retreat():
    game, me, foe, friend = table((DUMMY, "E4"), (ALCHEMIST, "F5"), hero=WALKER)
    shield = {"1": "C5", "2": "C6", "3": "C7"}
    plan(game, me, named("З+М", ally=friend), named("Маг+З", shield=shield), END)
    play(game, "З+М+Маг")
    assert game[friend].defence == 2
    game.until(game.sight().fight.order[0])
    plan(game, me, named("Маг+З", shield=shield), named("Ф+А+М", target=foe, retreat=1), END)
    play(game, "Маг+З+Ф+А+М")
    assert [cell.label for cell in game.sight().fight.barriers[0].cells] == ["C5", "C6", "C7"]
    assert game.where(me) == "E6"


def test_what_could_not_work_whatever_the_dice_is_refused():
    rows = ["." * 9, "#" * 9, *["." * 9] * 8]
    game, me, walled, foe = table((DUMMY, "E1"), (DUMMY, "E4"), hero=WALKER.but(mana=1), rows=rows)
    assert game.refused("plan", by=player(me), **blow(walled)) == "trepet-intent-barred"
    assert game.refused("plan", by=player(me), **named("Маг+А", target=foe)) == "trepet-mana-short"
    assert game.refused("plan", by=player(me), **named("Маг+Маг+Ф")) == "trepet-die-missing"
    assert game.refused("plan", by=player(me), **named("А+С")) == "trepet-no-such-combination"
    game.change(me, control="gm")
    assert game.refused("plan", by=player(me), intent="defend") == "trepet-gm-has-control"


def test_a_plan_does_not_aim_by_armour_that_its_player_cannot_see():
    places = []
    for worn in ((), (item("helmet", "worn"),)):
        game, me, foe = table((DUMMY.but(items=worn), "E4"))
        plan(game, me, blow(foe), END)
        play(game, "А+Ф+М")
        places += [e.phrase.values["place"] for e in game.events if "place" in e.phrase.values]
    assert len(places) == 2
    assert places[0] == places[1]


def test_the_party_does_not_learn_which_combination_an_enemy_hoped_for():
    game, me, foe = table((DUMMY, "E4"))
    game.act("plan", actor=foe, **named("Ф+С", target=me)).act("plan", actor=foe, **END)
    game.idly("end")
    assert "Физ+Соц не вышла" in play(game, "")
    assert "Физ+Соц" not in game.said(gm=False)


def test_a_fallen_hero_plans_for_the_turn_after_being_brought_round():
    game, me, foe = table((DUMMY, "E4"))
    game.change(me, life="unconscious")
    plan(game, me, blow(foe), END)
    game.until(game.up).act("wake", creature=me)
    play(game, "А+Ф+М")
    assert played(game) == ["Атака+Физ+Мент"]
    game.change(me, life="dead")
    assert game.refused("plan", by=player(me), intent="defend") == "plan-nobody"


class _Whimsical(Week):
    """Everyone plans whatever the steps offer."""

    def plan(self, sight, creature):
        def choose(step):
            word([step.prompt, list(step.options[:12])])
            return self.rng.choice(step.open_options) if step.open_options else None

        for intent in self.rng.choices(["combo", "combo", "attack", "move", "defend"], k=2):
            with suppress(Refusal):
                draft = {"actor": creature.id, "intent": intent, "anew": False}
                made = walk(self.sight(sight.viewer), MakePlan, draft, choose)
                if made.step is None:
                    self.send(sight.viewer, "plan", **made.action)
        return False

    def play(self, person, action):
        try:
            super().play(person, action)
        except Refusal as refusal:
            pytest.fail(f"{action.type} or its chain was refused: {refusal.code}")


def test_whatever_is_offered_as_a_plan_plays_or_stops_cleanly():
    tally = Tally()
    _Whimsical("trepet", 1, "plans", "plans").live(tally, days=2)
    assert tally.played > 1
