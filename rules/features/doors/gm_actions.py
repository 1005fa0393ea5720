"""The GM draws thin walls and places doors."""

from typing import Literal, get_args

from pydantic import Field

from rules.engine.action import GmAction, Steps
from rules.engine.language.phrases import Refusal, say
from rules.engine.play import AnyPlay
from rules.engine.scene import doors, fog, locks
from rules.engine.sight import AnySight
from rules.engine.state.doors import MOST_DOORS, Difficulty, Door, DoorState, Lock
from rules.engine.state.grid import outline, split_places
from rules.engine.state.maps import GROUND
from rules.engine.steps.choices import Cells, Option, Step

_PLACES = Field(description='Cells such as "B2-F6", and edges such as "E9/F9" or "E9/F9-E12/F12".')


class Wall(GmAction, type="wall"):
    """Draw thin walls on edges, and round cells. That makes a room, so any wall cells in it are dug out."""

    places: Cells = _PLACES

    icon = "brick-wall"
    moments = ("preparing",)
    shelf = "map"
    commands = ("wall",)
    preparation = "always"

    def steps(self, sight: AnySight) -> Steps:
        typed = yield Step("places", say("ask-walls"), (), "cell", many=True, edges=True)
        cells, edges = split_places(typed, sight.map.width, sight.map.height)

        def change(play: AnyPlay) -> None:
            ground = play.map
            drawn = {edge for edge in edges | outline(cells) if all(map(ground.holds, edge))}
            rock = [cell for cell in cells if ground.terrain(cell).look == "wall"]
            walls = ground.walls | (drawn - {door.at for door in ground.doors})
            play.put_map((ground.painted(rock, GROUND) if rock else ground).but(walls=walls))
            with play.secretly():
                play.tell("walls-drawn", count=len(walls) - len(ground.walls))

        return change


class Unwall(GmAction, type="unwall"):
    """Rub out thin walls and doors: on these edges, in these cells, and between any two of these cells."""

    places: Cells = _PLACES

    icon = "eraser"
    shelf = "map"
    shortcut = "elsewhere"
    commands = ("unwall",)
    preparation = "always"

    def steps(self, sight: AnySight) -> Steps:
        typed = yield Step("places", say("ask-unwall"), (), "cell", many=True)
        cells, edges = split_places(typed, sight.map.width, sight.map.height)

        def change(play: AnyPlay) -> None:
            ground = play.map
            walls = frozenset(edge for edge in ground.walls - edges if not cells.issuperset(edge))
            kept = tuple(d for d in ground.doors if d.at not in edges and not cells.issuperset(d.cells))
            count = len(ground.walls) - len(walls) + len(ground.doors) - len(kept)
            # In the group, a refusal would tell the party that the fog hides no wall there.
            if not count and play.viewer.knows_secrets:
                raise Refusal("no-walls-there")
            play.put_map(ground.but(walls=walls, doors=kept))
            with play.secretly():
                play.tell("walls-erased", count=count)

        return change


class PlaceDoor(GmAction, type="door"):
    """Place a door, change the one that is there, or put a wall in its place."""

    at: str = Field(description='A cell such as "E9", or an edge such as "E9/F9".')
    state: Literal["closed", "locked", "secret", "open", "none"] = "closed"
    difficulty: Difficulty = Field("usual", description="Of its lock, or of finding it if it is secret.")
    key: locks.KeyName = locks.NO_KEY

    icon = "door-closed"
    moments = ("exploring",)
    shelf = "map"
    shortcut = "button"
    commands = ("door",)
    preparation = "between-fights"

    def steps(self, sight: AnySight) -> Steps:
        at = sight.map.place((yield Step("at", say("ask-door-place"), (), "cell", anywhere=True, edges=True)))
        states = [
            Option(state, say(f"door-state-{state}"), names=(state, say(f"door-word-{state}")))
            for state in (*get_args(DoorState), "none")
        ]
        state = yield Step("state", say("ask-door-state"), states, default="closed")
        if state == "none":
            return lambda play: _wall_up(play, doors.named(play.map, at.label))
        lock = (yield from locks.ask_lock()) if state in ("locked", "secret") else Lock()
        return lambda play: _place(play, Door(at=at, state=state, lock=lock))


def _place(play: AnyPlay, door: Door) -> None:
    ground, outside = play.map, fog.outside(play)
    if len(ground.doors) >= MOST_DOORS and not ground.door(door.at):
        raise Refusal("too-many-doors", limit=MOST_DOORS)
    standing = [c for c in doors.in_the_way(play.known(), door) if c not in outside]
    if door.is_shut and standing:
        raise Refusal("door-blocked", who=standing[0].name, door=door.at.label)
    play.put_map(ground.with_door(door))
    is_unseen = door.state == "secret" or ground.fog.issuperset(door.cells)
    if not is_unseen:
        play.tell("door-placed", door=door.as_known().title)
    if is_unseen or door.state == "locked":
        with play.secretly():
            play.tell("door-placed", door=door.described)


def _wall_up(play: AnyPlay, found: list[Door]) -> None:
    if len(found) > 1:
        raise doors.ambiguity(found[0].cells[0].label, found)
    door, ground = found[0], play.map
    doors.need_clear(play.known(), door)
    play.put_map(ground.walled_up([door.at]))
    with play.secretly(door.state == "secret" or ground.fog.issuperset(door.cells)):
        play.tell("door-removed", door=door.at.label)
