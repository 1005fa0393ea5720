"""How a thing shows itself, so that the board and the picture need to know no kinds."""

from rules.engine.display.sheet import Mark
from rules.engine.sight import AnySight
from rules.engine.state.things import Thing

#: The key of the page that lists a map's containers, traps and pins.
THINGS = "things"


class MarkedThing(Thing):
    """A thing that is drawn on its cell."""

    @property
    def page(self) -> str:
        return f"{THINGS}/{self.id}"

    def mark(self, sight: AnySight) -> Mark:
        raise NotImplementedError
