"""Views of the scene: the battle map, its creatures and the fight."""

from collections.abc import Sequence
from typing import NotRequired

from typing_extensions import TypedDict

from rules.engine.state.doors import DoorState
from rules.engine.state.grid import Facing
from rules.engine.state.world import Side
from rules.engine.steps.choices import Draft


class CellView(TypedDict):
    x: int
    y: int


class MarkView(CellView):
    look: str
    label: str
    #: The key of the page that tells more, or "".
    page: str


class TerrainView(TypedDict):
    name: str
    look: str
    blocks: bool
    cover: str
    difficult: bool


class BackgroundView(TypedDict):
    """The map's picture. `version` changes whenever the viewer must fetch it again."""

    id: str
    version: str
    #: Its left, top, width and height, in cells.
    box: list[float]


class DoorView(TypedDict):
    """`x` and `y` are its middle, in cells. It `fills` a cell, or else lies on an edge."""

    at: str
    state: DoorState
    label: str
    x: float
    y: float
    upright: bool
    fills: bool


class MapView(TypedDict):
    width: int
    height: int
    rows: Sequence[str]
    #: For the GM: `[x, y]` of each cell that the party has not seen.
    fog: list[tuple[int, int]]
    #: Rectangles, `[x, y, width, height]`, by what shades them: `dim` light, the `dark`, being explored but
    #: `unseen` now, and for the GM the fog's `veil`.
    shades: dict[str, list[tuple[int, int, int, int]]]
    legend: dict[str, TerrainView]
    marks: list[MarkView]
    #: The thin walls: `[x, y, x, y]` of the ends of each straight run, in cells.
    walls: list[list[int]]
    doors: list[DoorView]
    background: BackgroundView | None


class CreatureView(CellView):
    """A creature on its token and in lists. `health` runs from 4, unhurt, to 0, down."""

    id: str
    name: str
    #: The name of a Lucide icon.
    emblem: str
    #: The letter or number that tells it from others under the same emblem. May be empty.
    initials: str
    side: Side
    hero: bool
    hidden: bool
    portrait: str
    player: str | None
    cell: str
    facing: Facing
    health: int
    dead: bool
    #: For the GM: the column and row of each stop of its beat.
    beat: list[list[int]]
    vitals: str
    statuses: list[str]
    #: For each status, the title of the article that explains it, or "".
    terms: list[str]


class PoolDieView(TypedDict):
    """`needs` is its lucky faces, and `rerolls` how many are left for it. Both are empty if secret."""

    id: str
    label: str
    short: str
    icon: str
    face: int
    state: str
    needs: str
    reroll: Draft
    rerolls: str
    advised: bool


class FightView(TypedDict):
    """`tray` and `dice` are what the `current` creature has left to spend in its turn."""

    round: int
    order: Sequence[str]
    current: str | None
    #: Who may play a turn now: `current`, and with the option `sides` the allies who may go ahead.
    may_act: list[str]
    #: By creature, the plans that the viewer may read. Autoplay counts as one.
    plans: dict[str, str]
    #: Who has planned and who has not, in one line. Empty until someone has.
    roll_call: str
    tray: list[str]
    dice: list[PoolDieView]


class QuestionView(TypedDict):
    prompt: str
    #: None if the GM is asked.
    creature: str | None


class SceneView(TypedDict):
    scene: str
    clock: str
    map: MapView
    creatures: list[CreatureView]
    fight: FightView | None
    questions: list[QuestionView]


class GroupView(TypedDict):
    """A group of a split party that the viewer may turn to."""

    id: str
    name: str
    current: bool
    hidden: bool
    fighting: bool
    waiting: bool


class TraceView(TypedDict):
    """What has just happened to a token: it has walked a `path` of cells, or `text` rises over it."""

    creature: str
    path: NotRequired[list[str]]
    text: NotRequired[str]
    look: NotRequired[str]
