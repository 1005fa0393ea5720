"""The list of a map's things, and each one's page, which a tap on the map opens."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from rules.engine.display.pages import BOARD, Block, Button, FormField, Page, PageLink, Row
from rules.engine.display.things import THINGS
from rules.engine.gear import heaps
from rules.engine.gear.containers import Container
from rules.engine.language.phrases import dotted, say
from rules.engine.sight import AnySight
from rules.engine.state.world import Creature
from rules.engine.steps.buttons import button, checked
from rules.engine.steps.choices import Option, Scalar
from rules.features.things.gm_actions import (
    EditThing,
    PlaceCall,
    PlaceContainer,
    PlacePin,
    PlaceRoom,
    PlaceTrap,
    RemoveThing,
)
from rules.features.things.kinds import listed
from rules.features.things.pins import Pin
from rules.features.things.traps import Disarm, Trap


def links(sight: AnySight, creature: Creature | None) -> Iterator[PageLink]:
    if (things := listed(sight)) or sight.viewer.knows_secrets:
        yield PageLink(THINGS, say("page-things"), "map-pin", say("things-counted", count=len(things)))


def page(sight: AnySight, creature: Creature | None, path: str) -> Page | None:
    things = listed(sight)
    if not path:
        rows = [Row(t.cell.label, note=t.mark(sight).label, page=t.page) for t in things]
        placing = (PlaceRoom, PlacePin, PlaceCall, PlaceTrap, PlaceContainer) if sight.viewer.gm else ()
        buttons = [button(action) for action in placing]
        blocks = [Block(parts=rows, note="" if rows else say("no-things"), buttons=buttons)]
        return Page(say("page-things"), blocks)
    thing = next((thing for thing in things if thing.id == path), None)
    if thing is None:
        return None
    if isinstance(thing, Pin):
        blocks = [_pin(sight, thing)]
    elif isinstance(thing, Trap):
        blocks = [_trap(sight, creature, thing)]
    else:
        blocks = [_container(sight, creature, thing)]
    if sight.viewer.knows_secrets:
        blocks.append(Block(buttons=[button(RemoveThing, opens=BOARD, thing=thing.id)]))
    return Page(dotted(thing.cell.label, thing.mark(sight).label), blocks)


def _field(thing: Pin | Container[Any], name: str, **look: Any) -> FormField:
    look = {"value": getattr(thing, name) or "", **look}
    return FormField(say(f"thing-field-{name}"), EditThing.draft(thing=thing.id, field=name), **look)


def _pin(sight: AnySight, pin: Pin) -> Block:
    if not sight.viewer.knows_secrets:
        return Block(note=pin.words or "")
    answers = [Option(answer, say(f"pin-calls-{answer}")) for answer in ("no", "yes")]
    parts = [
        _field(
            pin, "words", long=True, optional=True, hint=say("pin-was-read" if pin.read else "pin-unread")
        ),
        _field(pin, "note", long=True, optional=True),
        _field(pin, "calls", value="yes" if pin.calls else "no", choices=answers),
    ]
    return Block(parts=parts, note=pin.cells.written())


def _trap(sight: AnySight, creature: Creature | None, trap: Trap) -> Block:
    buttons = []
    if creature and trap.state == "found":
        buttons.append(checked(sight, button(Disarm, opens=BOARD, actor=creature.id, cell=trap.cell.label)))
    if sight.viewer.knows_secrets:
        buttons.append(button(PlaceTrap, say("trap-reset"), cell=trap.cell.label))
    return Block(note=say(f"trap-about-{trap.state}"), buttons=buttons)


def _container(sight: AnySight, creature: Creature | None, container: Container[Any]) -> Block:
    cell, is_gm = container.cell.label, sight.viewer.knows_secrets
    start = partial(_button, sight)
    buttons = []
    if not container.opened and (creature or is_gm):
        buttons += start("open", say("container-do-open"), door=cell)
    elif creature and (container.items or container.money):
        buttons += start("take", actor=creature.id, heap=container.id)
    parts: list[Row | FormField] = []
    if container.opened or is_gm:
        is_empty = not (container.items or container.money)
        held = say("container-empty") if is_empty else heaps.contents(sight, container)
        parts.append(Row(say("container-holds"), note=held))
    if is_gm:
        if container.lock:
            parts.append(Row(say("container-lock"), note=container.lock.described))
        parts.append(_field(container, "name", optional=True))
        buttons += start("loot", say("container-fill"), heap="cell", cell=cell)
        buttons.append(button(PlaceContainer, say("container-shut"), cell=cell))
    return Block(parts=parts, note="" if parts else say("container-about-shut"), buttons=buttons)


def _button(sight: AnySight, name: str, label: Any = "", **fields: Scalar) -> list[Button]:
    """A button for another feature's action, if the game has it."""
    action = sight.ruleset.actions.get(name)
    return [checked(sight, button(action, label, primary=name != "loot", **fields))] if action else []  # type: ignore[arg-type]
