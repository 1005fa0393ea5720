"""What a table and each of its members have chosen. None of it is game state, so undo leaves it alone."""

from collections.abc import Mapping
from typing import Literal, get_args

from pydantic import Field

from rules.engine.language.phrases import Language
from rules.engine.state.frozen import Frozen

Joining = Literal["open", "approval", "closed"]
#: What an absent player's character does. For a member, `gm` is the table's order; for a table, nothing.
Order = Literal["defend", "hold", "gm"]
#: The kinds of private message.
Kind = Literal["turn", "sheet", "items", "secret", "reminder", "gm"]

JOININGS: tuple[Joining, ...] = get_args(Joining)
ORDERS: tuple[Order, ...] = get_args(Order)
KINDS: tuple[Kind, ...] = get_args(Kind)


class TableSettings(Frozen):
    #: How many players there is room for; 0 for any number.
    seats: int = 0
    joining: Joining = "open"
    #: Characters that have passed to the GM, each with the leaver who may take it back, or 0.
    kept: Mapping[str, int] = Field(default_factory=dict)
    #: In minutes; 0 for never.
    remind_after: int = 0
    deadline: int = 0
    order: Order = "gm"
    paused: bool = False
    #: The bot has been removed from the group.
    bot_absent: bool = False
    #: The campaign's chat or topic is a story place: every message there but an aside is a post.
    story_place: bool = False
    #: The forum topic for turn cards, rolls and notices, if they have their own. 0 is General.
    mechanics_topic: int | None = None


class MemberSettings(Frozen):
    language: Language | None = None
    muted: tuple[Kind, ...] = ()
    #: An IANA name, or an offset such as `+05:30`.
    zone: str = ""
    #: From one hour of the clock to another; none if they are equal.
    quiet: tuple[int, int] = (23, 8)
    #: Where an absence was given as a span: the moment from which it is counted.
    away_since: float = 0
    away_until: float = 0
    order: Order = "gm"
    #: The character that an applicant has asked for.
    wish: str = ""
    #: While the party is split: the scene that they have turned to.
    group: str = ""


#: What stands for a damaged row. A table that was closed must not fall open.
LOST_TABLE_SETTINGS, LOST_MEMBER_SETTINGS = TableSettings(joining="approval"), MemberSettings()
