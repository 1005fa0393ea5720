"""Views of the actions on offer, and of their steps."""

from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict

from rules.engine.action import DeskSection, Menu
from rules.engine.places import Emphasis, Moment
from rules.engine.steps.choices import Draft, Scalar


class OptionDetails(TypedDict, total=False):
    hint: str
    refusal: str
    also: Draft
    creature: str
    featured: bool
    risky: bool
    odds: str
    look: str
    path: list[str]
    stays: bool
    group: str
    dice: list[str]


class OptionView(OptionDetails):
    """`label` is left out if it is the value. `also` goes into the draft along with the value."""

    value: Scalar
    label: NotRequired[str]
    via: NotRequired[str]


class CellGroupView(OptionDetails):
    """Options that differ only in their cell. `cells` names each with the one before it, as `C5<C4`."""

    cells: str


class StepName(TypedDict):
    """A step by its field alone. The route `choices` gives the rest."""

    field: str


class StepView(StepName):
    prompt: str
    readers: NotRequired[str]
    accepts: Literal["option", "cell", "text", "number", "picture"]
    surface: Literal["map", "atlas"]
    many: NotRequired[bool]
    anywhere: NotRequired[bool]
    long: NotRequired[bool]
    noun: NotRequired[bool]
    options: list[OptionView]
    packed: NotRequired[list[CellGroupView]]


class DraftView(TypedDict):
    draft: Draft
    action: dict[str, Any]
    #: The labels of the options chosen so far.
    chosen: list[str]
    takes_pictures: NotRequired[bool]
    takes_spans: NotRequired[bool]
    takes_note: NotRequired[bool]


class ChoiceView(DraftView):
    """A half-chosen action. With no `step` left, `action` is ready to send."""

    step: StepView | None


class OfferDetails(TypedDict, total=False):
    #: A lone target is chosen unasked, but a tap on its token must still start the action.
    target: str
    odds: str
    shelf: DeskSection
    emphasis: Emphasis
    #: A creature's card shows the step that follows the choice of that creature.
    on_token: bool
    #: The action asks for its `target` only after another choice, so a creature's card fills that in.
    aims_later: bool
    #: Its step has one answer, which the route `choices` gives unasked.
    has_one_answer: bool


class OfferView(DraftView, OfferDetails):
    """An action that the viewer may start, or with a `refusal` one that they nearly may."""

    type: str
    label: str
    icon: str
    menu: Menu
    refusal: str | None
    step: StepView | StepName | None


class DeskView(TypedDict):
    moment: Moment
    fitting: list[OfferView]
    shelves: dict[DeskSection, list[OfferView]]


class StandInView(TypedDict):
    """The GM's one button for playing a player's turn. Its offers are fetched when it is pressed."""

    menu: Literal["stand-in"]
    draft: Draft
    label: str


class PlanButtonView(TypedDict):
    """Begins a plan from `draft`, or opens the `page` of plans."""

    menu: Literal["plan"]
    draft: Draft
    label: str
    icon: str
    page: NotRequired[str]
    #: The intent asks for its target last, so the GM's card has a button for each hero.
    aims_last: NotRequired[bool]


class ActionLabel(TypedDict):
    type: str
    label: str
    icon: str
    drawer: NotRequired[str]
    last_resort: NotRequired[bool]
    on_cell: NotRequired[bool]
