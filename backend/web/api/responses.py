"""The API's responses other than the views of `backend.view_types`."""

from typing import NotRequired

from typing_extensions import TypedDict

from backend.view_types.campaign import CampaignHead
from rules.engine.display.sheet import RuleSource
from rules.engine.steps.choices import Draft


class ErrorDetail(TypedDict):
    code: str
    message: str
    field: NotRequired[str]


class Error(TypedDict):
    error: ErrorDetail


class ListedCampaign(CampaignHead):
    group: str
    started_at: int


class Deleted(TypedDict):
    """An empty object."""


class Saved(TypedDict):
    revision: int


class Withdrawal(Saved):
    saved: bool


class RulingForm(TypedDict):
    """For a GM: starts the action that records the table's ruling, whose present text is `text`."""

    label: str
    draft: Draft
    text: str


class FoundRule(TypedDict):
    title: str
    body: str
    source: RuleSource
    origin: str
    ruled: str
    record: NotRequired[RulingForm]


class PackEntry(TypedDict):
    kind: str
    name: str
    summary: str


class ImportedCampaign(TypedDict):
    message: str
    #: Whoever sends this in a group opens the campaign there, as its GM.
    command: str


class PackPreview(Saved):
    token: str
    #: A map file has one entry, of the kind `map`.
    entries: list[PackEntry]
    warnings: list[str]
    page: str


class UploadedPicture(TypedDict):
    id: str
    width: int
    height: int
