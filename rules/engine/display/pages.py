"""A game's own screens, such as a questionnaire or a camp, in shapes that can be drawn for any game."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass
from typing import Literal, TypeAlias

from rules.engine.display.sheet import Stat
from rules.engine.language.phrases import Phrase, Value
from rules.engine.state.grid import Cell
from rules.engine.steps.choices import Draft, Option

#: Stands in a page's key for the id of the newest record, so a button can open what it has just made.
NEWEST = "newest"
#: The type of the table's action that turns a viewer to a scene. The rules cannot import its class.
TURN_TO = "turn_to"
#: The key of the page of saved maps.
MAPS = "encounters"
#: Stands where a page's key would, for a button that leads to the battle map.
BOARD = "@map"
#: Likewise, for the world map.
ATLAS = "@atlas"


@dataclass(frozen=True)
class Button:
    """Starts an action from `draft`, which holds its `type`. The steps that it leaves open are asked."""

    label: Value
    draft: Draft
    hint: Value = ""
    refusal: Phrase | None = None
    primary: bool = False
    #: The key of the page to open once the action is done.
    opens: str = ""
    #: What the viewer agrees to by pressing, if that is less than the hint and the whole row.
    terms: Value | None = None


@dataclass(frozen=True)
class Row:
    title: Value
    value: Value = ""
    note: Value = ""
    buttons: Sequence[Button] = ()
    #: A tick or an empty circle before the row; None for neither.
    done: bool | None = None
    #: A progress bar under the row: the part done, and the whole.
    progress: tuple[int, int] | None = None
    #: The key of the page that a tap opens.
    page: str = ""
    #: In the app, a tap picks a file and sends it to this route of the campaign.
    upload: str = ""
    #: The id of the creature whose card, or in the chat whose sheet, a tap opens.
    creature: str = ""


@dataclass(frozen=True)
class FormField:
    """A field of a form. Leaving it sends `draft` with the text, or the choice, under `field`."""

    label: Value
    draft: Draft
    value: Value = ""
    field: str = "value"
    hint: Value = ""
    choices: Sequence[Option] = ()
    long: bool = False
    #: What is still wrong with the saved value, such as too few answers.
    problem: Value = ""
    #: For a long text: a stamp of it as it was shown, which the table adds. An edit sends it back.
    seen: str = ""
    #: The field may be emptied by sending "". The chat cannot send an empty message, so it gets a button.
    optional: bool = False


@dataclass(frozen=True)
class Counter:
    """A number between a minus and a plus, each of which is a whole action."""

    label: Value
    value: Value
    less: Button
    more: Button
    note: Value = ""


BlockPart: TypeAlias = Row | FormField | Counter


@dataclass(frozen=True)
class Block:
    title: Value = ""
    parts: Sequence[BlockPart] = ()
    note: Value = ""
    buttons: Sequence[Button] = ()
    #: The id of an upload, shown under the title. A record must list it in `shown_pictures`.
    picture: str = ""
    #: In the app a tap on the picture sends this action, with the place of the tap as its `spot`.
    on_picture: Draft | None = None


def filled(*blocks: Block) -> list[Block]:
    """The blocks that have something to show."""
    return [block for block in blocks if block.parts or block.buttons]


@dataclass(frozen=True)
class Blank:
    """A field's place in an interview."""

    #: The key of the page that has the field, and the field's own draft.
    page: str
    draft: Draft
    #: The field still wants an answer.
    is_open: bool
    #: What the field is for, if it has no hint of its own.
    about: Value = ""
    #: Other ways to answer, such as sending a picture.
    buttons: Sequence[Button] = ()


@dataclass(frozen=True)
class Interview:
    """Fields of one page or several, which the chat asks one after another."""

    blanks: Sequence[Blank]
    #: The key of the page that follows the last answer.
    end: str


@dataclass(frozen=True)
class Page:
    title: Value
    blocks: Sequence[Block]
    lead: Value = ""
    #: A few numbers that stay in view while the page scrolls, such as the points left.
    pinned: Sequence[Stat] = ()
    interview: Interview | None = None


@dataclass(frozen=True)
class PageLink:
    key: str
    title: Value
    #: The name of a Lucide icon.
    icon: str
    summary: Value = ""
    #: Something on the page waits for this viewer.
    waiting: bool = False
    #: The private message that says what waits, if not the summary. With "" there is no message.
    alert: Value | None = None


LandLook = Literal[
    "unknown",
    "plain",
    "swamp",
    "steppe",
    "road",
    "forest",
    "lake",
    "bridge",
    "hills",
    "mountains",
    "volcano",
    "desert",
    "dead_forest",
    "succulents",
    "jungle",
    "mushrooms",
    "snow",
    "glacier",
    "caves",
]


@dataclass(frozen=True)
class Land:
    name: Value
    look: LandLook
    note: Value = ""


@dataclass(frozen=True)
class Atlas:
    """The world map as the GM or the party knows it. A step with `surface="atlas"` picks its cells."""

    title: Value
    rows: Sequence[str]
    legend: Mapping[str, Land]
    party: Cell | None
    places: Mapping[Cell, Value]
    #: For the GM: the cells that the party has not seen.
    unseen: Set[Cell] = frozenset()
    #: The rest of a journey that is under way.
    route: Sequence[Cell] = ()
    note: Value = ""
