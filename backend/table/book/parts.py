"""What a book is made of, in either format. A field that holds HTML says so, and the rest are plain text."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import ceil
from typing import Literal

from backend.view_types.log import AttachmentView
from backend.view_types.story import SpeakerView
from content import markup

#: On paper: the letters in a line of the text and of the margin, and the margin's lines to one of the text.
_TEXT_WIDTH, _MARGIN_WIDTH, _MARGIN_LINES = 65, 45, 1.7


@dataclass(slots=True)
class Block:
    """A scene's opening, a post, or what came of a turn, with the dice that stand beside it."""

    kind: Literal["scene", "post", "deeds"]
    at: int
    group: str
    secret: bool
    #: A scene's own heading.
    title: str = ""
    #: `html`, `choices`, `aside` and `note` are HTML from `markup`.
    html: str = ""
    choices: Sequence[str] = ()
    aside: str = ""
    note: str = ""
    speaker: SpeakerView | None = None
    continues: bool = False
    audience: str = ""
    pictures: Sequence[str] = ()
    blurred: bool = False
    attachments: Sequence[AttachmentView] = ()
    dice: Sequence[str] = ()
    #: A turn begins with it, and nobody has rolled in it of their own accord.
    opens_turn: bool = False
    #: The day, and the group of a split party, where they differ from the block before.
    dateline: str = ""

    @property
    def letters(self) -> int:
        return sum(map(len, (self.html, self.aside, self.note, *self.choices, *self.dice)))

    @property
    def outruns_margin(self) -> bool:
        """Whether its dice, printed in the margin, would leave white space under its words."""
        words = sum(ceil(len(line) / _TEXT_WIDTH) for line in markup.text(self.html).split("\n"))
        dice = sum(ceil(len(line) / _MARGIN_WIDTH) for line in self.dice)
        return not self.pictures and dice > _MARGIN_LINES * (words + 1)


@dataclass
class Chapter:
    """`title` is the scene's own heading, if it has one. The contents show it, or else the `opening`."""

    label: str
    title: str = ""
    opening: str = ""
    blocks: list[Block] = field(default_factory=list)


@dataclass(frozen=True)
class Hero:
    face: SpeakerView
    players: str


@dataclass(frozen=True)
class Book:
    title: str
    #: The game, its GMs, the dates, and whatever the reader must know about this copy.
    imprint: list[str]
    heroes: list[Hero]
    chapters: list[Chapter]
    has_dice: bool
