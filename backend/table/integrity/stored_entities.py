"""Stored entities as models, and whether a world of them holds together."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import orjson

from backend.store import damage, formats
from backend.store.campaign.campaigns import EntityRow
from backend.table import games
from backend.table.interning import parsed, slimmed
from rules.engine.scene.saved_maps import SavedMap
from rules.engine.state.deferred import Deferred
from rules.engine.state.frozen import Frozen
from rules.engine.state.maps import LONGEST_SIDE
from rules.engine.state.world import Creature, Record, Scene, World

_CREATURES, _ONCE_IN_A_CREATURE = b',"creatures":[', b',"arrival":'


def entities(game: str, key: str, version: int, data: Any) -> dict[str, Frozen]:
    """What a state row of any format holds, by today's keys. Raises one of `damage.UNREADABLE`."""
    if not data:
        raise ValueError("it is empty")
    parts = formats.current(game, key, version, data)
    return {key: entity(game, key, part) for key, part in parts.items() if part is not None}


def of_row(game: str, row: EntityRow) -> dict[str, Frozen]:
    """As `entities`, in as little memory as they can take."""
    found = entities(game, row.key, row.version, orjson.loads(row.body))
    return {key: slimmed(entity) for key, entity in found.items()}


def of_sound_row(game: str, row: EntityRow) -> dict[str, Frozen]:
    """As `of_row`, but a saved map's creatures are parsed only once they are read."""
    if not row.key.startswith(f"{SavedMap.kind}:"):
        return of_row(game, row)

    def creatures() -> Any:
        whole: Any = of_row(game, row)[row.key]
        return whole.creatures

    data, count = _without_creatures(row)
    bare = slimmed(entities(game, row.key, row.version, data | {"creatures": []})[row.key])
    return {row.key: bare.but(creatures=Deferred(count, creatures))}


def _without_creatures(row: EntityRow) -> tuple[dict[str, Any], int]:
    """A saved map's other fields, and how many creatures it has. Even as plain JSON they are slow to read."""
    body = damage.as_bytes(row.body)
    # A quotation mark inside a string is escaped, so people's text matches neither mark.
    cut = body.find(_CREATURES)
    if cut > 0 and row.version == formats.VERSION:
        with suppress(orjson.JSONDecodeError):
            head = orjson.loads(body[:cut] + b"}")
            if head.keys() | {"creatures"} == SavedMap.model_fields.keys():
                return head, body.count(_ONCE_IN_A_CREATURE, cut)
    # An upgrade or an earlier version has written the row, with other fields or in another order.
    data = orjson.loads(body)
    return data, len(data.get("creatures", ()))


def entity(game: str, key: str, data: Any) -> Frozen:
    """The model of data in today's format. Raises one of `damage.UNREADABLE`."""
    model = parsed(games.ruleset(game).entity_type(key), data)
    if not is_under(key, model):
        raise ValueError("it is stored under another's key")
    return model


def is_under(key: str, model: Frozen) -> bool:
    if isinstance(model, Creature):
        return key == f"creature:{model.id}"
    return not isinstance(model, Record) or key == model.key


def named_in(scene: Scene[Any]) -> set[str]:
    """The ids of the creatures that a scene's fight and questions need."""
    fight = scene.fight
    fighting = {*fight.order, *fight.queue, *filter(None, [fight.current])} if fight else set()
    return fighting | {question.creature for question in scene.questions}


def misfits(world: World[Any, Any]) -> Iterator[str]:
    """The keys of the entities that name something missing, or lie outside any map that could be."""
    if world.settings.scene not in world.scenes:
        yield "settings"
    for name, scene in world.scenes.items():
        ground = world.maps.get(name)
        if ground is None or not all(0 < side <= LONGEST_SIDE for side in (ground.width, ground.height)):
            yield f"map:{name}"
        if not named_in(scene) <= world.creatures.keys():
            yield f"scene:{name}"
    for name, creature in world.creatures.items():
        # An undo can put a creature back on a cell that its map has since lost.
        if creature.scene not in world.scenes or not all(0 <= at < LONGEST_SIDE for at in creature.cell):
            yield f"creature:{name}"
