"""Seeded fights in which every choice is drawn from what is offered."""

import random
from dataclasses import replace

import pytest

from rules.engine.language.phrases import Refusal
from rules.engine.steps.offers import walk
from rules.features.adventure.demo import stage_demo
from rules.trepet.character import body
from rules.trepet.state import Options
from tests.rules.harness import GM, Game, decide
from tests.rules.trepet.arena import RULES
from tests.seeds import SEEDS

WEIGHTS = {"attack": 40, "combo": 4, "move": 3, "reroll": 1, "end": 5, "wait": 0.5, "face": 0.3}
CHORES = ("zone", "use", "equip", "drop", "status", "hurt", "wake", "item", "hide", "place", "give")
ROWS = ["......", ".o..~.", "....,.", "...#..", "......"]
ROUNDS = 4
#: Weak blows wear down an armoured enemy slowly: one of these fights takes 44 rounds.
LONGEST = 60


def staged(seed):
    """Frail fighters on a cramped field, so that it is soon over, with random orders and options."""
    rng = random.Random(seed)
    options = {
        name: rng.random() < 0.4 for name, field in Options.model_fields.items() if field.annotation is bool
    }
    game = Game(RULES, ROWS, seed=seed)
    game.world = replace(game.world, settings=game.world.settings.but(options=options))
    enemies = rng.sample(list(RULES.bestiary.values()), rng.randint(1, 2))
    heroes = rng.sample(list(RULES.heroes.values()), rng.randint(1, 2))
    for creature, cell in (
        *zip(heroes, ("C3", "D3"), strict=False),
        *zip(enemies, ("C2", "D2"), strict=False),
    ):
        game.add(
            creature,
            cell,
            facing="n" if creature.hero else "s",
            toughness={"head": -rng.randint(0, 3), "torso": -rng.randint(3, 7)},
            zone_order=rng.choice(["best", "ask"]),
            lucky=dict.fromkeys(creature.dice, (1, 2, 3, 4, 5)) if rng.random() < 0.5 else {},
        )
    return game.act("fight"), rng


def draw(game, rng, kinds):
    """A whole action of the first of these kinds that is on offer."""
    return first_whole(game.sight(), kinds, lambda step: pick(rng, step))


def first_whole(sight, kinds, choose):
    for action_type in (RULES.actions[kind] for kind in kinds):
        chosen = []

        def noted(step, chosen=chosen):
            if option := choose(step) if chosen or step.open_options else None:
                chosen.append(option)
            return option

        try:
            action_type.authorise(sight)
            for draft in action_type.drafts(sight):
                if (progress := walk(sight, action_type, draft, noted)).step is None:
                    return progress
        except Refusal:
            assert not chosen, "an open option led to a refusal"
    return None


def pick(rng, step):
    featured = [option for option in step.open_options if option.featured]
    assert step.open_options or step.default is not None, f"nothing to choose for {step.field}"
    return rng.choice(featured if featured and rng.random() < 0.8 else step.open_options or [None])


def check(game):
    sight = game.sight()
    standing = [creature.cell for creature in sight.creatures if creature.awake]
    assert len(set(standing)) == len(standing)
    assert all(map(sight.map.is_open, standing))
    for creature in sight.creatures:
        assert creature.mana >= 0
        assert all(
            0 < lost <= body.most_health(sight, creature, part) for part, lost in creature.wounds.items()
        )


@pytest.mark.parametrize("batch", range(10 * len(SEEDS)))
def test_random_fights_are_played_to_their_end_and_never_touch_an_earlier_state(batch):
    for seed in range(20 * batch, 20 * batch + 20):
        game, rng = staged(seed)
        history = {}
        while game.sight().in_fight:
            now = game.sight().fight.round
            assert now <= LONGEST, f"a stalemate with seed {seed}"
            if now > ROUNDS and rng.random() < 0.8:
                # Aimless fighters could wander for ever.
                progress = sensible(game.sight())
            else:
                kinds = sorted(WEIGHTS, key=lambda kind: rng.expovariate(WEIGHTS[kind]))
                progress = draw(game, rng, ["answer", "rouse", *kinds, "next_round"])
            assert progress, f"a dead end with seed {seed}"
            # Undo puts back the entities that an action replaced, so none may be changed in place.
            history |= {
                id(e): (e, e.model_dump_json()) for _, e in game.world.entities() if id(e) not in history
            }
            action = progress.action_type.model_validate(progress.action)
            game.world = decide(RULES, game.world, GM, action, game.dice).world
            check(game)
        assert all(entity.model_dump_json() == stored for entity, stored in history.values())


@pytest.mark.parametrize("seed", range(1000, 1005))
def test_fights_with_a_meddling_gm_are_worded_and_stored(seed):
    game, rng = staged(seed)
    for _ in range(30):
        if not game.sight().in_fight:
            break
        game.play_at_random(rng, WEIGHTS)
        if progress := draw(game, rng, [rng.choice(CHORES)]):
            game.act(progress.action["type"], **progress.action)
        check(game)
    game.show_everything()


def test_the_demo_is_within_reach_and_usually_won_in_a_few_rounds():
    rounds = []
    for seed in range(10):
        game = Game(RULES, seed=seed)
        game.arrange(stage_demo)
        game.act("fight")
        while game.sight().in_fight and (now := game.sight().fight.round) <= ROUNDS:
            action = sensible(game.sight())
            action = action.action_type.model_validate(action.action)
            game.world = decide(RULES, game.world, GM, action, game.dice).world
        if not any(creature.awake for creature in game.sight().creatures if not creature.hero):
            rounds.append(now)
    assert len(RULES.heroes) == 2
    assert len(rounds) > 5


def sensible(sight):
    """Close in, reroll once, strike as hard as possible, and end the turn."""

    def choose(step):
        if step.field == "cell":
            return next((o for o in step.options if o.featured and not o.risky), None)
        if step.field == "die":
            return next(
                (o for o in step.open_options if not o.risky and o.value not in ("defence", "social")), None
            )
        if step.field == "target":
            return next((o for o in step.open_options if sight.creature(o.value).awake), None)
        return next((o for o in step.open_options if o.value == step.default), step.open_options[0])

    kinds = ["answer", "reroll", "attack", "end"]
    if not sight.current.bout.acted:
        kinds.insert(1, "move")
    return first_whole(sight, kinds, choose)
