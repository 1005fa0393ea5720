"""Whatever plan the offers allow plays or stops: it never fails, and no turn is left half played."""

import random
from contextlib import suppress

import pytest

from backend.table.games import GAMES
from rules.engine.combat import due
from rules.engine.language.phrases import Refusal
from rules.engine.steps.offers import walk
from rules.features.plans.actions import MakePlan
from rules.features.plans.records import Plan
from tests.rules.features.week import Week
from tests.rules.harness import word
from tests.seeds import SEEDS


def plan_at_random(game, rng, person, creature):
    """What the buttons offer must be accepted."""
    progress = None
    with suppress(Refusal):
        progress = walk(game.sight(person), MakePlan, {"actor": creature.id})
    while progress and (step := progress.step):
        word([step.prompt, step.options[:12]])
        if not step.open_options:
            return
        option = rng.choice(step.open_options)
        try:
            progress = walk(
                game.sight(person), MakePlan, {**progress.draft, **option.also, step.field: option.value}
            )
        except Refusal:
            return
    if progress:
        game.act("plan", by=person, **progress.action)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("name", GAMES)
def test_random_plans_play_or_stop(name, seed):
    game, rng, played = Week(name, seed), random.Random(seed), 0
    for _ in range(25):
        sight = game.sight()
        if not sight.in_fight:
            break
        creature = game[rng.choice(sight.fight.queue[:2] or sight.fight.order)]
        person = next(each for each in game.people if game.plays(each, creature.id))
        for _ in range(rng.randint(1, 3)):
            plan_at_random(game, rng, person, creature)
        while found := next(iter(due.everywhere(game.sight()).values()), None):
            game.act(found.action.type, by=found.viewer, **found.action.model_dump(exclude_unset=True))
            played += found.action.type == "play_plan"
        sight = game.sight()
        if sight.current and not (sight.blocking_question or due.is_paused(sight)):
            plan = sight.record(Plan, sight.current.id)
            assert plan is None or plan.stopped
        if question := sight.blocking_question:
            game.act("answer", question=question.id, answer=rng.choice(question.answers).value)
        elif sight.current:
            game.act("end")
    assert played >= 5
