"""A pin has words that are posted on first sight, and a note for the GM. A room is a pin with cells."""

from typing import Self

from rules.engine.display.sheet import Mark
from rules.engine.display.things import MarkedThing
from rules.engine.language.phrases import Text, dotted, say
from rules.engine.play import AnyPlay
from rules.engine.scene import footsteps
from rules.engine.sight import AnySight
from rules.engine.state import optics
from rules.engine.state.areas import NOWHERE, Area
from rules.engine.state.maps import BattleMap
from rules.engine.state.world import Creature


class Pin(MarkedThing):
    kind = "pin"
    #: A room's cells, beside its `cell`.
    cells: Area = NOWHERE
    words: Text | None = None
    note: Text | None = None
    #: Whoever of the party enters it halts, and the GM is called.
    calls: bool = False
    #: It was placed before the party's eyes, so its words wait until someone comes up to it.
    waits: bool = False
    read: bool = False
    entered: bool = False

    @property
    def area(self) -> Area:
        return self.cells | (self.cell,)

    def as_seen(self) -> Self | None:
        if not (self.read and self.words):
            return None
        return self.but(cells=NOWHERE, note=None, calls=False, waits=False, entered=False)

    def cut_to(self, ground: BattleMap) -> Self:
        return self.but(cells=self.cells & filter(ground.holds, self.cells))

    def mark(self, sight: AnySight) -> Mark:
        title = dotted(
            say("room" if self.cells and self.words else "pin"), say("pin-calls") if self.calls else ""
        )
        return Mark(self.cell, "pin", title, self.page)


def in_view(sight: AnySight, area: Area) -> bool:
    """With fog by hand, the party sees the clear cells to which it has a free line."""
    ground = sight.map
    if not (clear := area - ground.fog):
        return False
    if (seen := sight.in_sight) is not None:
        return bool(clear & seen)
    return any(clear & optics.view_from(optics.obstacles_of(ground), c.cell) for c in sight.companions)


def read_aloud(play: AnyPlay) -> None:
    """Posts the words of the pins that the party has come to see."""
    unread = [pin for pin in play.records(Pin) if pin.words and not pin.read]
    if not unread or play.map.awaits_party:
        return
    for pin in sorted(unread, key=lambda pin: pin.cell):
        if _is_reached(play, pin) if pin.waits else in_view(play, pin.area):
            play.keep(pin.but(read=True))
            with play.secretly(False):
                play.tell("narration", text=pin.words or "")
            if pin.note:
                with play.secretly():
                    play.tell("pin-noted", cell=pin.cell.label, note=pin.note)


def _is_reached(sight: AnySight, pin: Pin) -> bool:
    party = [creature.cell for creature in sight.companions]
    return any(cell in pin.cells if pin.cells else sight.map.is_beside(cell, pin.cell) for cell in party)


def on_step(play: AnyPlay, creature: Creature) -> bool:
    if creature.side != "party":
        return False
    read_aloud(play)
    calling = [
        pin for pin in play.records(Pin) if pin.calls and not pin.entered and creature.cell in pin.area
    ]
    for pin in calling:
        play.keep(pin.but(entered=True))
        why = say("hold-pin", who=creature.name, cell=creature.cell.label, note=pin.note or "")
        with play.secretly():
            play.tell("pin-entered", why=why)
        footsteps.halt(play, why)
    return bool(calling)
