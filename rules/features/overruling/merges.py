"""A three-way merge of worlds, which applies a correction after play has gone on.

`was` is the world that the corrected action left, `due` the one that it should have left, and `now` the
present one, whose own changes stay.
"""

from collections.abc import Mapping
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from typing import Any

from pydantic import BaseModel

from rules.engine.display.sheet import SheetField
from rules.engine.language.phrases import Refusal, Value, say
from rules.engine.play import AnyPlay
from rules.engine.referee.referee import Referee
from rules.engine.sight import AnySight
from rules.engine.state.effects import Effect
from rules.engine.state.items import Item
from rules.engine.state.maps import BattleMap
from rules.engine.state.world import Creature, World

#: Numbers that later actions add to, with the least that each may be.
_ADDED_TO = {"money": 0, "count": 1, "left": 0}
_ABSENT: Any = object()


class Outdated(Refusal):
    """A correction that no longer applies."""

    def __init__(self, why: Value) -> None:
        super().__init__("correction-outdated", why=why)


class _ClashError(Exception):
    """Both the correction and a later action have changed one value."""


def at(sight: AnySight, world: World[Any, Any], creature: Creature | None = None) -> AnySight:
    """The GM's sight of the game at another moment, in the creature's group if one is given."""
    scene = creature.scene if creature else sight.scene_id
    return type(sight).of(sight.ruleset, world, replace(sight.viewer, gm=True, in_public=False, scene=scene))


def _group(world: World[Any, Any], name: str) -> object:
    return world.scenes.get(name), {key: c for key, c in world.creatures.items() if c.scene == name}


def is_untouched(play: AnyPlay, was: World[Any, Any], due: World[Any, Any]) -> bool:
    """Whether play has stood still in this group, and in any other that the correction changes."""
    if was.scenes.keys() != due.scenes.keys():
        # Any record may have come to belong to a group that would now vanish.
        return replace(play.world, entered=was.entered) == was
    changed = (name for name in was.scenes if _group(was, name) != _group(due, name))
    return all(_group(play.world, name) == _group(was, name) for name in (play.scene_id, *changed))


def in_group_of(play: AnyPlay, creature: Creature) -> AbstractContextManager[None]:
    """Tell in the creature's own group, which may be another one by now."""
    return nullcontext() if creature.scene == play.scene_id else play.within(creature.scene)


def carry(play: AnyPlay, was: World[Any, Any], due: World[Any, Any]) -> None:
    now: dict[str, Any] = {}
    shifts: list[tuple[str, str, int]] = []
    for key in was.keys_unlike(due):
        if key == "dice":
            continue
        versions: list[Any] = [each.entity(key) or _ABSENT for each in (was, due, play.world)]
        if versions[0] != versions[2] and all(isinstance(each, Creature) for each in versions):
            now[key] = _creature(play, was, due, versions[2], shifts)
            continue
        try:
            now[key] = _merged(*versions)
        except _ClashError:
            raise Outdated(say("outdated-world")) from None
    play.world = play.world.with_entities({k: None if v is _ABSENT else v for k, v in now.items()})
    for name, key, amount in shifts:
        shift(play, play.world.creatures[name], key, amount)


def numbers(sight: AnySight, world: World[Any, Any], name: str) -> dict[str, SheetField]:
    """A creature's numbers at that moment."""
    creature = world.creatures[name]
    fields = sight.ruleset.fields(at(sight, world, creature), creature)
    money = SheetField("money", say("field-money"), creature.money)
    return {field.key: field for field in (*fields, money) if isinstance(field.value, int)}


def change(before: SheetField, after: SheetField) -> int:
    return int(str(after.value)) - int(str(before.value))


def shift(play: AnyPlay, creature: Creature, key: str, amount: int) -> None:
    """Add to a number as it now stands."""
    field, referee = numbers(play, play.world, creature.id).get(key), play.hooks(Referee)
    if field is None:
        raise Outdated(say("outdated-creature", who=creature.called))
    value = int(str(field.value)) + amount
    with in_group_of(play, creature), play.secretly(creature.hidden):
        if key in referee.running_fields(play, creature):
            if not play.ruleset.is_dead(creature):
                referee.shift_running_field(play, creature, field, amount)
        elif value < field.minimum or (key != "money" and value > field.maximum):
            raise Outdated(say("outdated-number", who=creature.called, field=field.label))
        elif key == "money":
            play.change(creature, money=value)
        else:
            play.ruleset.set_field(play, creature, key, value)


def shape(world: World[Any, Any]) -> object:
    """The maps' sizes and each creature's group, which a merge cannot change: the rest depends on them."""
    sizes = {name: (ground.width, ground.height) for name, ground in world.maps.items()}
    return sizes, {name: creature.scene for name, creature in world.creatures.items()}


def _creature(
    play: AnyPlay, was: World[Any, Any], due: World[Any, Any], now: Any, shifts: list[tuple[str, str, int]]
) -> Any:
    old, new, referee = was.creatures[now.id], due.creatures[now.id], play.hooks(Referee)
    added = _added(play, was, due, now)
    shifts += added
    changes = {}
    for name in type(now).model_fields:
        if added and name in referee.running_attributes:
            continue
        try:
            changes[name] = _merged(*(getattr(each, name) for each in (old, new, now)), name=name)
        except _ClashError:
            if name in (*referee.turn_attributes, "facing", "permit", "bonuses"):
                changes[name] = getattr(new, name)
            elif name not in referee.running_attributes:
                code = name if name in ("cell", "items", "money") else "creature"
                raise Outdated(say(f"outdated-{code}", who=now.called)) from None
    return now.but(**changes)


def _added(play: AnyPlay, was: World[Any, Any], due: World[Any, Any], now: Any) -> list[tuple[str, str, int]]:
    """The changes of a creature's running fields, which must be added if later play has moved them."""
    old, new, referee = was.creatures[now.id], due.creatures[now.id], play.hooks(Referee)
    if any(
        all(getattr(old, name) == getattr(each, name) for name in referee.running_attributes)
        for each in (new, now)
    ):
        return []
    before, after, present = (numbers(play, world, now.id) for world in (was, due, play.world))
    keys = [key for key in referee.running_fields(play, now) if key in before and key in after]
    moved = {key: amount for key in keys if (amount := change(before[key], after[key]))}
    is_same_start = play.ruleset.is_dead(old) == play.ruleset.is_dead(now) and not any(
        change(before[key], present[key]) for key in moved
    )
    return [] if is_same_start else [(now.id, key, amount) for key, amount in moved.items()]


def _merged(*versions: Any, name: str = "") -> Any:
    was, due, now = versions
    if was == due:
        return now
    if was == now:
        return due
    if any(each is _ABSENT for each in versions):
        return _come_or_gone(was, due, now)
    if name in _ADDED_TO and None not in versions and (total := now + due - was) >= _ADDED_TO[name]:
        return total
    if all(isinstance(each, BaseModel) for each in versions) and len({*map(_model, versions)}) == 1:
        fields = (field for field in type(now).model_fields if field != "rows")
        merged = now.but(**{f: _merged(*(getattr(each, f) for each in versions), name=f) for f in fields})
        return merged.but(rows=_terrain(was, due, now)) if isinstance(now, BattleMap) else merged
    if all(isinstance(each, Mapping) for each in versions):
        pairs = (
            (key, _merged(*(each.get(key, _ABSENT) for each in versions))) for key in {**now, **due, **was}
        )
        return {key: value for key, value in pairs if value is not _ABSENT}
    if all(isinstance(each, frozenset) for each in versions):
        return (now - (was - due)) | (due - was)
    if all(type(each) is tuple and all(isinstance(part, BaseModel) for part in each) for each in versions):
        return tuple(_merged(*map(_by_identity, versions)).values())
    if now == due and name not in _ADDED_TO:
        return now
    raise _ClashError


def _model(entity: BaseModel) -> type[BaseModel]:
    """A shop read from the log is a `Shop[Item]`, and one just made is a plain `Shop`."""
    return entity.__pydantic_generic_metadata__["origin"] or type(entity)


def _come_or_gone(was: Any, due: Any, now: Any) -> Any:
    # An effect may have run down or run out, but a thing that has been passed on must not be doubled.
    if any(isinstance(each, Effect) for each in (was, due)):
        return _ABSENT if due is _ABSENT else now
    if due is _ABSENT and isinstance(was, Creature):
        return _ABSENT
    if due is _ABSENT and isinstance(now, Item) and now.count == was.count:
        return _ABSENT
    raise _ClashError


def _by_identity(parts: tuple[Any, ...]) -> dict[Any, Any]:
    def identity(part: Any) -> Any:
        if isinstance(part, Effect):
            return part.key, getattr(part, "part", None)
        return getattr(part, "id", "") or getattr(part, "die", "") or part.model_dump_json()

    if len(keyed := {identity(part): part for part in parts}) < len(parts):
        raise _ClashError
    return keyed


def _terrain(*maps: BattleMap) -> tuple[str, ...]:
    if len({(ground.width, ground.height) for ground in maps}) > 1:
        raise _ClashError
    rows = zip(*(ground.rows for ground in maps), strict=True)
    return tuple("".join(_merged(*cell) for cell in zip(*row, strict=True)) for row in rows)


def need_room(play: AnyPlay, before: World[Any, Any]) -> None:
    for creature in play.world.creatures.values():
        earlier, ground = before.creatures.get(creature.id), play.world.maps[creature.scene]
        if earlier and earlier.cell != creature.cell:
            there = at(play, play.world, creature).at(creature.cell)
            standing = [c for c in there if c.id != creature.id and not play.ruleset.is_out(c)]
            if (standing and not play.ruleset.is_out(creature)) or not ground.is_open(creature.cell):
                raise Outdated(say("outdated-place", who=creature.called))
