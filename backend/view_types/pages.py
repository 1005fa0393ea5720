"""Views of pages and of the world map. `rules.engine.display.pages` explains their fields."""

from typing import Literal

from typing_extensions import TypedDict

from backend.view_types.scene import CellView
from backend.view_types.sheet import StatView
from rules.engine.steps.choices import Draft, Scalar


class ButtonView(TypedDict):
    label: str
    icon: str
    draft: Draft
    hint: str
    refusal: str | None
    primary: bool
    opens: str


class LinkView(TypedDict):
    key: str
    title: str
    icon: str
    summary: str
    waiting: bool
    group: str
    shelf: str | None


class RowView(TypedDict):
    kind: Literal["row"]
    title: str
    value: str
    note: str
    buttons: list[ButtonView]
    done: bool | None
    progress: tuple[int, int] | None
    page: str
    upload: str
    creature: str


class FormChoiceView(TypedDict):
    value: Scalar
    label: str
    chosen: bool


class FormFieldView(TypedDict):
    kind: Literal["switch", "blank"]
    label: str
    draft: Draft
    field: str
    value: str
    hint: str
    choices: list[FormChoiceView]
    long: bool
    seen: str
    problem: str


class CounterView(TypedDict):
    kind: Literal["counter"]
    label: str
    value: str
    note: str
    less: ButtonView
    more: ButtonView


PartView = RowView | FormFieldView | CounterView


class BlockView(TypedDict):
    title: str
    note: str
    #: The note with its writer's formatting, or "" if it has none.
    note_html: str
    picture: str
    on_picture: Draft | None
    parts: list[PartView]
    buttons: list[ButtonView]


class PageView(TypedDict):
    key: str
    title: str
    lead: str
    #: The lead with its writer's formatting, or "" if it has none.
    lead_html: str
    pinned: list[StatView]
    blocks: list[BlockView]


class LandView(TypedDict):
    name: str
    look: str
    note: str


class PlaceView(CellView):
    label: str


class AtlasView(TypedDict):
    title: str
    width: int
    height: int
    rows: list[str]
    legend: dict[str, LandView]
    party: CellView | None
    places: list[PlaceView]
    unseen: list[list[int]]
    route: list[list[int]]
    note: str
    buttons: list[ButtonView]
