"""Plays a forecast's fights, in the worker process or for the command line."""

import random
import time
from typing import Any, NamedTuple

import orjson

from backend.table import games
from rules.engine.ruleset import AnyRuleset
from rules.engine.scene.saved_maps import SavedMap
from rules.engine.state.world import World
from rules.features.homebrew.entries import ruleset_of
from rules.features.tactics import simulation
from rules.features.tactics.simulation import Outcome

#: A batch ends with the fight that passes the first, so that tables take turns. A fight that passes the
#: second is given up. Both are of processor time.
BATCH_SECONDS, FIGHT_SECONDS = 0.4, 10


class SeededChance:
    def __init__(self, seed: str) -> None:
        self._random = random.Random(seed)
        self._ids = 0

    def roll(self, faces: int) -> int:
        return self._random.randint(1, faces)

    def new_id(self) -> str:
        self._ids += 1
        return f"{self._random.getrandbits(32):08x}{self._ids}"


class TooSlow(Exception):
    pass


class Batch(NamedTuple):
    outcomes: list[Outcome]
    seconds: float


def play(ruleset: AnyRuleset, world: World[Any, Any], seed: int, number: int) -> Outcome:
    """Each fight has dice of its own, so the figures do not depend on how the fights are batched."""
    started = time.process_time()
    turns = simulation.fight(ruleset, world, SeededChance(f"{seed}:{number}"))
    while (outcome := next(turns)) is None:
        if time.process_time() - started > FIGHT_SECONDS:
            raise TooSlow
    return outcome


def pack(world: World[Any, Any]) -> bytes:
    """The world as JSON for the worker process, since generic models do not pickle."""
    needed = {key: entity for key, entity in world.entities() if not isinstance(entity, SavedMap)}
    return orjson.dumps({key: orjson.Fragment(entity.model_dump_json()) for key, entity in needed.items()})


def play_batch(game: str, packed: bytes, seed: int, numbers: range) -> Batch:
    ruleset = games.ruleset(game)
    images = orjson.loads(packed)
    world = World.of({key: ruleset.entity_type(key).model_validate(image) for key, image in images.items()})
    ruleset = ruleset_of(ruleset, world)
    started, outcomes = time.process_time(), []
    for number in numbers:
        outcomes.append(play(ruleset, world, seed, number))
        if time.process_time() - started > BATCH_SECONDS:
            break
    return Batch(outcomes, time.process_time() - started)
