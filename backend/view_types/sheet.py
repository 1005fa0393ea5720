"""Views of a creature's sheet and gear."""

from typing_extensions import TypedDict

from backend.view_types.scene import CreatureView
from rules.engine.steps.choices import Draft


class MeterView(TypedDict):
    field: str
    label: str
    value: int
    maximum: int
    note: str
    kind: str
    term: str


class StatView(TypedDict):
    label: str
    value: str
    detail: str
    note: str
    term: str
    field: str | None
    roll: Draft | None
    levels: int
    faces: list[int]
    alarming: bool


class SectionView(TypedDict):
    title: str
    layout: str
    stats: list[StatView]


class GaugeView(TypedDict):
    label: str
    text: str
    value: float
    maximum: float


class ItemView(TypedDict):
    id: str
    name: str
    count: int
    detail: str
    icon: str
    secret: bool


class ContainerView(TypedDict):
    place: str
    note: str
    gauges: list[GaugeView]
    items: list[ItemView]


class SheetView(CreatureView):
    subtitle: str
    meters: list[MeterView]
    sections: list[SectionView]
    load: str
    gauges: list[GaugeView]
    burden: str
    money: int
    purse: str
    inventory: list[ContainerView]


class HeapView(TypedDict):
    """Loot or the party's stash. `taker` is the viewer's creature that would take from it."""

    id: str
    title: str
    items: list[ItemView]
    money: str
    taker: str | None
    refusal: str | None
