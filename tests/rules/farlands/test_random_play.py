"""Seeded play from nothing but the offered actions."""

import random

import pytest

from rules.engine.sight import Viewer
from rules.engine.state.world import World
from rules.engine.steps.choices import Option
from rules.engine.steps.offers import offers, walk
from rules.farlands.combat.feature import COMBAT
from rules.farlands.presets import TRADES
from rules.farlands.state import REACTIONS
from rules.features.adventure.demo import add_hero, stage_demo
from tests.rules.farlands.duel import RULES
from tests.rules.harness import GM, Game, word
from tests.seeds import SEEDS

ROWS = ("..,...T.", ".o....#.", "...*..#.", "~.......", "..T..o..", "........")
OPEN = [
    f"{'ABCDEFGH'[x]}{y + 1}" for y, row in enumerate(ROWS) for x, cell in enumerate(row) if cell in ".,~"
]
OWN = [a for feature in RULES.features for a in feature.actions if a.__module__.startswith("rules.farlands")]
#: The game's own actions, and the shared ones that move a fight on.
TRIED = [
    *OWN,
    *(
        RULES.actions[name]
        for name in ("answer", "fight", "next_round", "enlist", "endfight", "give", "hide", "end")
    ),
]
TYPED = {"text": ("Метка", "+2", "-4", "1"), "number": (1, 2)}
FIGHTING = {
    **{name: 0 for name, kind in RULES.actions.items() if kind.menu in ("gm", "sheet", "page")},
    "attack": 300,
    "move": 25,
    "end": 12,
    "cast": 10,
    "stand": 50,
    "answer": 50,
    "next_round": 1,
}


def skirmish(seed, heroes, enemies):
    rng, game = random.Random(seed), Game(RULES, ROWS, seed=seed)
    cells = rng.sample(OPEN, heroes + enemies)
    for hero in rng.choices(list(RULES.heroes.values()), k=heroes):
        game.add(hero, cells.pop())
    for enemy in rng.choices(list(RULES.bestiary.values()), k=enemies):
        game.add(enemy, cells.pop())
    return rng, game


def take_any(game, rng, viewer, weights):
    """Any offered action, the sheet's and the GM's too. Every open option must lead to one that succeeds."""
    sight = game.sight(viewer)
    kinds = [kind for kind in TRIED if weights.get(kind.type_name(), 1)]
    kinds.sort(key=lambda kind: -(rng.random() ** (1 / weights.get(kind.type_name(), 1))))
    offer = next((offer for offer in offers(sight, kinds) if not offer.refusal), None)
    if offer is None:
        return None

    def choose(step):
        if step.typed_only:
            return None
        word([step.prompt, step.options[:2]])
        featured = [option for option in step.open_options if option.featured]
        if featured and rng.random() < 0.8:
            return rng.choice(featured)
        if step.open_options:
            return rng.choice(step.open_options)
        typed = f"Метка {rng.randrange(10**6)}" if step.field == "name" else rng.choice(TYPED[step.accepts])
        return Option(typed, "")

    progress = offer.progress
    if progress.step:
        progress = walk(sight, progress.action_type, progress.draft, choose)
    kind = progress.action_type.type_name()
    game.act(kind, by=viewer, **progress.action)
    return kind


@pytest.mark.parametrize(
    ("heroes", "enemies", "fights"), [(1, 1, 120), (1, 2, 30), (2, 1, 30), (2, 2, 14), (3, 3, 4), (4, 4, 2)]
)
def test_fights_come_to_an_end(heroes, enemies, fights):
    for number in range(fights * len(SEEDS)):
        seed = f"{heroes}-{enemies}-{number}"
        rng, game = skirmish(seed, heroes, enemies)
        for fighter in game.sight().creatures:
            # Every fifth fight starts at full health. A wraith cannot be beaten without magic.
            health = fighter.health if number % 5 == 0 else rng.randint(1, 6)
            orders = dict.fromkeys(REACTIONS, rng.choice(("always", "always", "ask")))
            game.change(fighter.id, health=health, statuses=(), orders=orders)
        game.act("fight", surprised=rng.choice(("none", "none", "party", "enemy")))
        for _ in range(1500):
            if not game.sight().in_fight:
                break
            assert take_any(game, rng, GM, FIGHTING), f"a dead end with seed {seed}"
        assert not game.sight().in_fight, f"seed {seed} never ends"


@pytest.mark.parametrize("seed", SEEDS)
def test_anything_offered_can_be_done_and_undone(seed):
    rng, game = skirmish(seed, 2, 2)
    for fighter in game.sight().creatures:
        game.act("set", creature=fighter.id, field="extra_health", value=30)
        game.act("orders", actor=fighter.id, order=rng.choice(("always", "ask")))
        for item in rng.sample(sorted(RULES.items), 4):
            game.act("give", creature=fighter.id, item=item)
    player = Viewer(creatures=frozenset(c.id for c in game.sight().creatures if c.hero))
    weights = {
        "fight": 3,
        "attack": 4,
        "move": 4,
        "end": 5,
        "answer": 9,
        "status": 2,
        "hide": 0.3,
        "endfight": 0.1,
    }
    for number in range(120):
        before = game.world
        stored = {key: entity.model_dump_json() for key, entity in before.entities()}
        take_any(game, rng, rng.choice((GM, GM, player, Viewer(gm=True, in_public=True))), weights)
        # Undo puts back the stored entities, so these must rebuild the world that the action left untouched.
        restored = {key: RULES.entity_type(key).model_validate_json(text) for key, text in stored.items()}
        assert World.of(restored) == before
        if number % 20 == 0:
            game.show_everything()
        if game.sight().in_fight:
            assert {"end", "answer", "next_round"} & {
                offer.progress.action_type.type_name()
                for offer in offers(game.sight(), [RULES.actions[k] for k in ("end", "answer", "next_round")])
            }


def test_two_heroes_usually_win_the_demo_in_a_few_rounds():
    rounds = []
    for seed in range(10):
        game = Game(RULES, seed=seed)
        game.arrange(stage_demo)
        game.act("fight")
        while game.sight().in_fight:
            plainly(game)
        ending = next(event.phrase.values for event in game.events if event.phrase.code == "fight-ended")
        rounds += [ending["rounds"]] if ending["winner"] == "party" else []
    assert len(rounds) >= 8
    assert sum(2 <= count <= 4 for count in rounds) > len(rounds) / 2


def plainly(game):
    """Attack the nearest enemy, or walk up to it, or end the turn."""
    sight = game.sight()
    for offer in offers(sight, [RULES.actions[kind] for kind in ("stand", "attack", "move")]):
        kind, step = offer.progress.action_type.type_name(), offer.progress.step
        if offer.refusal:
            continue
        if kind == "stand":
            return game.act("stand")
        if kind == "attack" and game[step.open_options[0].value].health:
            return game.act("attack", target=step.open_options[0].value)
        if kind == "move" and not sight.current.turn.main and step.options[0].featured:
            return game.act("move", cell=step.options[0].value)
    return game.act("end")


@pytest.mark.parametrize("seed", SEEDS)
def test_anything_offered_on_the_road_can_be_done(seed):
    rng, game = random.Random(seed), Game(RULES, seed=seed)
    game.arrange(stage_demo)
    game.arrange(lambda play: add_hero(play, "Ира"))
    heroes = [c.id for c in game.sight().creatures if c.hero]
    for hero in heroes:
        game.change(
            hero, skills=dict.fromkeys((*TRADES, "magic", "meditation"), 2), extra_health=200, health=100
        )
        for item in (
            "knife",
            "metal",
            "wood",
            "cloth",
            "meat",
            "healing_herb",
            "smith_tools",
            "cook_pot",
            "snares",
        ):
            game.act("give", creature=hero, item=item, count=3)
        for item in rng.sample([key for key, item in RULES.items.items() if item.remedy], 3):
            game.act("give", creature=hero, item=item)
        game.act("hazard", creature=hero, hazard="acid")
    weights = dict.fromkeys(RULES.actions, 0) | dict.fromkeys(
        (kind.type_name() for kind in OWN if kind not in COMBAT.actions), 1
    )
    weights |= {
        "endfight": 99,
        "answer": 9,
        "treat": 1,
        "drop": 0.2,
        "chore": 3,
        "craft": 3,
        "break_camp": 0.3,
    }
    viewers = (
        GM,
        GM,
        Viewer(gm=True, in_public=True),
        *(Viewer(creatures=frozenset({hero})) for hero in heroes),
    )
    done = set()
    for number in range(200):
        done.add(take_any(game, rng, rng.choice(viewers), weights))
        if number % 50 == 49:
            game.show_everything()
    assert len(done) > 30
