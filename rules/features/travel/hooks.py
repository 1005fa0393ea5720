"""What journeys ask a game."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Literal

from pydantic import Field

from rules.engine.action import Action
from rules.engine.display.pages import LandLook
from rules.engine.feature import Hooks
from rules.engine.language.phrases import Text
from rules.engine.play import AnyPlay
from rules.engine.scene.clock import HOUR
from rules.engine.sight import AnySight
from rules.engine.state.frozen import Frozen
from rules.engine.state.grid import Cell

#: How a terrain is seen from afar.
View = Literal["open", "rough", "dark"]


class WorldTerrain(Frozen):
    """A terrain of the world map."""

    name: Text
    look: LandLook
    #: Cells a day.
    speed: int = Field(ge=1)
    view: View = "open"
    needs_boat: bool = False
    water: bool = False
    #: For a fight here: the share of each symbol of a battle map, in per cent. The rest is level ground.
    ground: Mapping[str, int] = Field(default_factory=dict)
    #: What difficult ground is called here, and whether a path runs through.
    rough: Text | None = None
    paved: bool = False


class TravelHooks(Hooks):
    """A game that lists the feature answers at least those with no default."""

    #: The minutes of a day's march.
    march: ClassVar[int] = 12 * HOUR
    #: The action that the world map offers for the night.
    camp_action: ClassVar[type[Action]]

    @property
    def terrains(self) -> Mapping[str, WorldTerrain]:
        """By symbol. A new map is all `.`, and `?` stands for a cell that the party has not seen."""
        raise NotImplementedError

    def party(self, sight: AnySight) -> Sequence[Any]:
        return [c for c in sight.creatures if c.hero and not sight.ruleset.is_dead(c)]

    def life(self, hero: Any) -> object:
        """A journey stops when this changes for any hero."""
        return self.ruleset.is_out(hero), self.ruleset.is_dead(hero)

    def is_leader(self, sight: AnySight) -> bool:
        """Whether the viewer moves the party. Anyone else only proposes a route to the GM."""
        return sight.viewer.gm

    def check_speaker(self, sight: AnySight) -> None:
        """Refuse a player who has no say in where the party goes."""

    def has_boat(self, sight: AnySight) -> bool:
        return False

    def is_tired(self, sight: AnySight) -> bool:
        return False

    def minutes(self, sight: AnySight, terrain: Any, *, tired: bool) -> int:
        """How long the party takes to enter a cell."""
        raise NotImplementedError

    def wear(self, play: AnyPlay, terrain: Any) -> None:
        """What entering a cell does to the party, besides the time that it takes."""

    def camp(self, play: AnyPlay) -> None:
        """Pass a night on the road."""
        raise NotImplementedError

    def reach(self, sight: AnySight) -> Mapping[View, int]:
        """How many cells the party's best eyes reach. `dark` is also for the night."""
        raise NotImplementedError

    def relocate(self, play: AnyPlay, start: Cell, cell: Cell) -> None:
        """The party is about to leave `start` for `cell`."""

    def discover(self, play: AnyPlay, name: Text, cell: Cell) -> None:
        """The party has come to a place for the first time."""
