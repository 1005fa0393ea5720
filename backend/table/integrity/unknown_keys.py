"""Finds stored copies that parse but name a status, a card or anything else that no list has."""

from collections.abc import Iterator, Mapping
from typing import Any

from pydantic import BaseModel

from backend.store import damage
from rules.engine.display.display_hooks import DisplayHooks
from rules.engine.ruleset import AnyRuleset
from rules.engine.sight import AnySight, Sight, Viewer
from rules.engine.state.grid import Cell
from rules.engine.state.items import Item
from rules.engine.state.world import Creature, Record, Settings, World

#: These fields differ in every copy, and name no content.
_IDS = ("id", "turn", "token")


class Trial:
    """Tries copies of entities in a world that is sound. Only one that holds a new word takes any time."""

    def __init__(self, ruleset: AnyRuleset, world: World[Any, Any]) -> None:
        self.ruleset, self.world = ruleset, world
        self._sound: set[tuple[str, str]] = set()

    def passes(self, images: Mapping[str, Any]) -> bool:
        """`images` are as the log keeps them, by their entities' keys."""
        for key, image in images.items():
            words = set(_words(key.partition(":")[0], image))
            if image is not None and not words <= self._sound:
                try:
                    self._try(self.ruleset.entity_type(key).model_validate(image))
                except damage.UNREADABLE:
                    return False
                self._sound |= words
        return True

    def _try(self, part: Any) -> None:
        if isinstance(part, Record):
            part.known_to(frozenset())
        if isinstance(part, Creature):
            self._try_creature(part)
        elif isinstance(part, Item):
            self.ruleset.hooks(DisplayHooks).describe_item(part)
        elif isinstance(part, Settings):
            self.ruleset.options_from(part.options)
        elif isinstance(part, BaseModel | Mapping):
            self._try(tuple(dict(part).values()))
        elif isinstance(part, tuple):
            for inner in part:
                self._try(inner)

    def _try_creature(self, creature: Creature) -> None:
        world, ruleset = self.world, self.ruleset
        guest = creature.but(id="guest", scene=world.settings.scene, cell=Cell(0, 0))
        world = world.but(creatures={**world.creatures, guest.id: guest})
        sight: AnySight = Sight(ruleset, world, Viewer(gm=True, scene=guest.scene))
        display = ruleset.hooks(DisplayHooks)
        for draw in (display.token_summary, display.sheet, display.inventory, display.turn_budget):
            draw(sight, guest)
        self._try(guest.items)


def homes(images: Mapping[str, Any]) -> set[str]:
    """The scenes that the creatures among these images are in."""
    return {str(image.get("scene")) for key, image in images.items() if image and key.startswith("creature:")}


def _words(path: str, value: Any) -> Iterator[tuple[str, str]]:
    """Every text and field name, each with the fields that lead to it."""
    if isinstance(value, str):
        yield path, value
    elif isinstance(value, list):
        for part in value:
            yield from _words(path, part)
    elif isinstance(value, dict):
        for name, part in value.items():
            yield path, name
            if not (name in _IDS and isinstance(part, str)):
                yield from _words(f"{path}.{name}", part)
