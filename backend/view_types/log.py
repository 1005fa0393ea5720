"""Views of the log, and of what is read from it: a sheet's history and the dice."""

from typing import NotRequired

from typing_extensions import TypedDict


class EntryHead(TypedDict):
    id: str
    at: int
    author: str
    undone: bool


class AttachmentView(TypedDict):
    """A `voice`, `audio`, `video`, `sticker` or `file`. `id` names its clip, and `thumbnail` a picture.

    Either is empty if it is not kept.
    """

    kind: str
    label: str
    seconds: int
    id: str
    thumbnail: str
    blurred: bool


class EntryView(EntryHead):
    """`lines` are plain text with spoilers blotted out, and `html` is the same lines with their formatting.

    `writer` may edit the post. `group` names the part of a split party that the entry happened in.
    With `blurred`, the pictures are under a spoiler.
    """

    lines: list[str]
    html: list[str]
    can_undo: bool
    by: int | None
    retractable: bool
    secret: bool
    group: NotRequired[str]
    withdrawable: NotRequired[bool]
    correction: NotRequired[list[str]]
    writer: NotRequired[int]
    pictures: NotRequired[list[str]]
    attachments: NotRequired[list[AttachmentView]]
    blurred: NotRequired[bool]


class LogPageView(TypedDict):
    entries: list[EntryView]
    next: str | None


class SheetChangeView(EntryHead):
    what: str
    changes: list[str]


class SheetHistoryView(TypedDict):
    entries: list[SheetChangeView]
    next: str | None


class CharacterChangesView(TypedDict):
    id: str
    name: str
    changes: list[str]


class DieLuckView(TypedDict):
    faces: int
    rolls: int
    counts: list[int]
    expected: float
    title: str
    verdict: str


class LuckView(TypedDict):
    dice: list[DieLuckView]
    fair: str
    note: str
