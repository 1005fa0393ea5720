"""Finds stored copies that parse but name a status, a card or anything else that no list has."""

from collections.abc import Iterator, Mapping
from itertools import chain, repeat
from typing import Any

from pydantic import BaseModel

from backend.store import damage
from rules.engine.display.display_hooks import DisplayHooks
from rules.engine.ruleset import AnyRuleset
from rules.engine.sight import AnySight, Sight, Viewer
from rules.engine.state.grid import Cell
from rules.engine.state.items import Item
from rules.engine.state.world import Creature, Record, Settings, World
from rules.features.travel.hooks import TravelHooks
from rules.features.travel.world_map import Realm

#: These fields differ in every copy, and name no content.
_IDS = ("id", "turn", "token")


class UnknownTerrain(KeyError):
    """A symbol on the world map that stands for none of the game's terrains."""


class Trial:
    """Tries copies of entities in a world that is sound. Only one that holds a new word takes any time."""

    def __init__(self, ruleset: AnyRuleset, world: World[Any, Any]) -> None:
        self.ruleset, self.world = ruleset, world
        self._sound: set[tuple[str, str]] = set()
        #: By key, the last copy that has passed.
        self._passed: dict[str, Any] = {}

    def passes(self, images: Mapping[str, Any]) -> bool:
        """`images` are as the log keeps them, by their entities' keys."""
        for key, image in images.items():
            if image is None:
                continue
            # A key's first copy is always tried. Of a later one, only what differs can hold a new word.
            last = self._passed.get(key)
            words = set(_words(key.partition(":")[0], image, last)) if last else None
            if words is None or not words <= self._sound:
                try:
                    copy, now = self.ruleset.entity_type(key).model_validate(image), self.world.entity(key)
                    # The world's own entity may be the one in doubt.
                    self.check(copy, None if copy == now else now)
                except damage.UNREADABLE:
                    return False
                self._sound |= words or set()
            self._passed[key] = image
        return True

    def check(self, part: Any, sound: Any = None) -> None:
        """Raises one of `damage.UNREADABLE`. `sound` is what a sound world has in that place."""
        if part is sound or part == sound:
            return
        if isinstance(part, Record):
            try_record(self.ruleset, part)
        if isinstance(part, Creature):
            if _has_new_word(part, sound):
                self._try_creature(part)
            self.check(part.items, sound.items if isinstance(sound, Creature) else None)
        elif isinstance(part, Item):
            self.ruleset.hooks(DisplayHooks).describe_item(part)
        elif isinstance(part, Settings):
            self.ruleset.options_from(part.options)
        elif isinstance(part, BaseModel | Mapping):
            fields = dict(sound) if isinstance(sound, BaseModel | Mapping) else {}
            for name, inner in dict(part).items():
                self.check(inner, fields.get(name))
        elif isinstance(part, tuple):
            for inner, other in zip(part, _padded(sound), strict=False):
                self.check(inner, other)

    def _try_creature(self, creature: Creature) -> None:
        world, ruleset = self.world, self.ruleset
        guest = creature.but(id="guest", scene=world.settings.scene, cell=Cell(0, 0))
        world = world.but(creatures={**world.creatures, guest.id: guest})
        sight: AnySight = Sight(ruleset, world, Viewer(gm=True, scene=guest.scene))
        display = ruleset.hooks(DisplayHooks)
        for draw in (display.token_summary, display.sheet, display.inventory, display.turn_budget):
            draw(sight, guest)


def try_record(ruleset: AnyRuleset, record: Record) -> None:
    """Raises one of `damage.UNREADABLE` for faults that the GM's first screen would not meet."""
    record.known_to(frozenset())
    if isinstance(record, Realm):
        unknown = set("".join(record.rows)) - ruleset.hooks(TravelHooks).terrains.keys()
        if unknown:
            raise UnknownTerrain(min(unknown))


def homes(images: Mapping[str, Any]) -> set[str]:
    """The scenes that the creatures among these images are in."""
    return {str(image.get("scene")) for key, image in images.items() if image and key.startswith("creature:")}


def _has_new_word(part: Any, sound: Any) -> bool:
    """Most copies differ only in numbers, or lack something that has been added since."""
    if part is sound or isinstance(part, int | float | None):
        return False
    if isinstance(part, tuple):
        return any(map(_has_new_word, part, _padded(sound)))
    if isinstance(part, BaseModel) and type(part) is type(sound):
        return _has_new_word(vars(part), vars(sound))
    if isinstance(part, dict) and isinstance(sound, dict):
        return part.keys() != sound.keys() or any(_has_new_word(part[name], sound[name]) for name in part)
    return bool(part != sound)


def _padded(parts: Any) -> Iterator[Any]:
    return chain(parts if isinstance(parts, list | tuple) else (), repeat(None))


def _words(path: str, value: Any, known: Any) -> Iterator[tuple[str, str]]:
    """Every text and field name where the value differs from `known`, with the fields that lead to it."""
    if value == known:
        return
    if isinstance(value, str):
        yield path, value
    elif isinstance(value, list):
        for part, other in zip(value, _padded(known), strict=False):
            yield from _words(path, part, other)
    elif isinstance(value, dict):
        fields = known if isinstance(known, dict) else {}
        for name, part in value.items():
            if name not in fields:
                yield path, name
            if not (name in _IDS and isinstance(part, str)):
                yield from _words(f"{path}.{name}", part, fields.get(name))
