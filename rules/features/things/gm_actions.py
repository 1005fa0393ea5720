"""The GM places, changes and removes pins, rooms, traps and containers."""

from functools import partial
from typing import Any, Literal, get_args

from pydantic import Field

from rules.engine.action import GmAction, Steps
from rules.engine.gear import containers, heaps
from rules.engine.gear.containers import Container
from rules.engine.language.names import clean_name
from rules.engine.language.phrases import Refusal, Text, say
from rules.engine.play import AnyPlay
from rules.engine.scene import locks
from rules.engine.sight import AnySight, Sight, Viewer
from rules.engine.state.areas import NOWHERE, Area
from rules.engine.state.doors import Difficulty
from rules.engine.state.grid import Cell
from rules.engine.state.things import Thing
from rules.engine.steps import gm_notes, readers
from rules.engine.steps.choices import Asking, Cells, Irrelevant, Option, Stale, Step, Sure, confirmation
from rules.engine.steps.conditions import in_private
from rules.engine.steps.prompts import clean_text, keyed_options
from rules.features.things import pins
from rules.features.things.kinds import MOST_THINGS, AnyThing, listed
from rules.features.things.pins import Pin
from rules.features.things.traps import Trap, TrapHooks

#: For a text that is left empty.
NONE = "-"
_WORDS = Field(NONE, description=f'Posted on first sight. What follows "GM:" is a note. "{NONE}" for none.')


def _ask_cell(sight: AnySight, prompt: str) -> Asking[Cell]:
    return sight.map.cell((yield Step("cell", say(prompt), (), "cell", anywhere=True)))


def _text(typed: str) -> Text | None:
    return Text.of(typed) if typed else None


def _ask_words() -> Asking[tuple[Text | None, Text | None]]:
    """The words for the party, and the GM's note."""
    none = [Option(NONE, say("pin-no-words"))]
    typed = yield Step(
        "words",
        say("ask-pin-words"),
        none,
        "text",
        long=True,
        takes_rest=True,
        readers=readers.THE_GM_FOR_NOW,
    )
    words, note = gm_notes.divide("" if typed == NONE else clean_text(typed), None, by_gm=True)
    return _text(words.text), _text(note.text)


def _area(thing: AnyThing) -> Area:
    return thing.area if isinstance(thing, Pin) else Area.of([thing.cell])


def _place(thing: AnyThing, play: AnyPlay) -> None:
    """A thing takes the place of one of its kind on the same cells, and keeps its id."""
    old = next((old for old in listed(play) if old.kind == thing.kind and _area(old) == _area(thing)), None)
    if not old and len(listed(play)) >= MOST_THINGS:
        raise Refusal("too-many-things", limit=MOST_THINGS)
    if isinstance(thing, Container) and isinstance(old, Container):
        thing = thing.but(items=old.items, money=old.money)
    elif isinstance(thing, Pin):
        thing = thing.but(waits=pins.in_view(play, thing.area))
    placed = thing.but(id=old.id if old else play.chance.new_id(), scene=play.scene_id)
    _replace(play, old, placed)
    with play.secretly():
        play.tell("thing-placed", cell=placed.cell.label, what=placed.mark(_as_gm(play)).label)


def _replace(play: AnyPlay, old: Thing | None, new: Thing) -> None:
    """A pin is the GM's word and not an object, so a change of it needs no seeing."""
    if not isinstance(new, Pin) and heaps.is_behind_backs(play, new.cell):
        play.keep(new.replacing_unseen(old))
    elif new.gone:
        play.discard(new)
    else:
        play.keep(new)


def _as_gm(play: AnyPlay) -> AnySight:
    return Sight(play.ruleset, play.world, Viewer(gm=True, scene=play.scene_id))


class _Placing(GmAction):
    shelf = "things"
    preparation = "always"


class PlacePin(_Placing, type="pin"):
    """Put words on a cell. They are posted when the party first sees it."""

    cell: str
    words: str = _WORDS

    icon = "map-pin"
    commands = ("mark",)

    def steps(self, sight: AnySight) -> Steps:
        cell = yield from _ask_cell(sight, "ask-pin-cell")
        words, note = yield from _ask_words()
        return partial(_place, Pin(cell=cell, words=words, note=note))


class PlaceRoom(_Placing, type="room"):
    """Put words on a room. They are posted when the party first sees any of its cells."""

    cells: Cells
    words: str = _WORDS

    icon = "scan-text"
    commands = ("room",)

    def steps(self, sight: AnySight) -> Steps:
        cells = sight.map.read_cells((yield Step("cells", say("ask-room-cells"), (), "cell", many=True)))
        words, note = yield from _ask_words()
        return partial(_place, Pin(cell=min(cells), cells=Area.of(cells), words=words, note=note))


class PlaceCall(_Placing, type="call_pin"):
    """Mark cells "call me": whoever of the party enters one halts there, and the GM is called."""

    cells: Cells

    icon = "bell-ring"
    commands = ("callme",)

    def steps(self, sight: AnySight) -> Steps:
        cells = sight.map.read_cells((yield Step("cells", say("ask-call-cells"), (), "cell", many=True)))

        def change(play: AnyPlay) -> None:
            new = Pin(cell=min(cells), cells=Area.of(cells) if len(cells) > 1 else NOWHERE)
            pin = next((old for old in play.records(Pin) if old.area == new.area), new)
            _place(pin.but(calls=True, entered=False), play)

        return change


class PlaceTrap(_Placing, type="trap"):
    """Hide a trap on a cell."""

    cell: str
    hazard: str | None = Field(None, description="One of the game's hazards; by default its usual one.")
    difficulty: Difficulty = Field("usual", description="Of noticing it, and of disarming it.")

    icon = "triangle-alert"
    commands = ("trap",)

    def steps(self, sight: AnySight) -> Steps:
        hazards = sight.hooks(TrapHooks).hazards(sight)
        if not hazards:
            raise Irrelevant("nothing-to-choose")
        cell = yield from _ask_cell(sight, "ask-trap-cell")
        hazard = yield Step("hazard", say("ask-trap-hazard"), hazards, default=hazards[0].value)
        grades = keyed_options("difficulty", get_args(Difficulty))
        difficulty = yield Step("difficulty", say("ask-trap-difficulty"), grades, default="usual")
        return partial(_place, Trap(cell=cell, hazard=hazard, difficulty=difficulty))


class PlaceContainer(_Placing, type="container"):
    """Put a container on a cell, or shut and change the one that is there. `loot` on that cell fills it."""

    cell: str
    state: Literal["closed", "locked"] = "closed"
    difficulty: Difficulty = "usual"
    key: locks.KeyName = locks.NO_KEY

    icon = "package"
    moments = ("preparing",)
    commands = ("chest",)

    def steps(self, sight: AnySight) -> Steps:
        cell = yield from _ask_cell(sight, "ask-container-cell")
        states = [
            Option(state, say(f"container-{state}"), names=(state, say(f"container-word-{state}")))
            for state in ("closed", "locked")
        ]
        state = yield Step("state", say("ask-container-state"), states, default="closed")
        lock = (yield from locks.ask_lock()) if state == "locked" else None

        def change(play: AnyPlay) -> None:
            kind: Any = play.ruleset.entity_type(Container.kind)
            old = containers.on(play, cell)
            _place(kind(cell=cell, lock=lock, name=old.name if old else None), play)

        return change


def _ask_thing(sight: AnySight) -> Asking[AnyThing]:
    things = {thing.id: thing for thing in listed(sight)}
    if not things:
        raise Irrelevant("no-things")
    options = [Option(name, thing.cell.label, thing.mark(sight).label) for name, thing in things.items()]
    return things[(yield Step("thing", say("ask-thing"), options, if_unlisted=Stale("thing-gone")))]


class EditThing(_Placing, type="edit_thing"):
    """Change a pin's `words` or `note`, or whether it `calls` ("yes" or "no"), or a container's `name`."""

    thing: str
    field: Literal["words", "note", "calls", "name"]
    value: str

    icon = "pencil"
    menu = "page"
    conditions = (in_private,)

    def steps(self, sight: AnySight) -> Steps:
        thing = yield from _ask_thing(sight)
        fields = [name for name in ("words", "note", "calls", "name") if name in type(thing).model_fields]
        field = yield Step("field", say("ask-thing-field"), keyed_options("thing-field", fields))
        typed = clean_text((yield Step("value", say(f"thing-field-{field}"), (), "text", long=True)))
        changes: dict[str, Any] = {field: _text(typed)}
        if field == "calls":
            changes = {"calls": typed == "yes", "entered": False}
        elif field == "name":
            changes = {"name": _text(typed and clean_name(typed))}
        elif field == "words":
            gm_notes.refuse_in(typed)

        def change(play: AnyPlay) -> None:
            _replace(play, thing, thing.but(**changes))
            with play.secretly():
                play.tell("thing-changed", cell=thing.cell.label)

        return change


class RemoveThing(_Placing, type="remove_thing"):
    """Take a pin, a trap or a container with all that it holds off the map."""

    thing: str
    sure: Sure = True

    icon = "trash-2"
    menu = "page"
    conditions = (in_private,)

    def steps(self, sight: AnySight) -> Steps:
        thing = yield from _ask_thing(sight)
        yield confirmation(say("ask-sure-remove-thing", what=thing.mark(sight).label))

        def change(play: AnyPlay) -> None:
            _replace(play, thing, thing.but(gone=True))
            with play.secretly():
                play.tell("thing-removed", cell=thing.cell.label)

        return change
