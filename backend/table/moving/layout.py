"""What an export holds, and the limits within which one is read."""

from collections.abc import Mapping
from typing import Any, Literal

from pydantic import Field

from backend.store.customs import Customs
from backend.store.requests import Request
from rules.core.frozen import Frozen
from rules.core.phrases import Language

SUFFIX = ".kostyor.zip"
MANIFEST, LOG, PICTURES = "campaign.json", "log.jsonl", "pictures/"
MARK = "kostyor-campaign"

MIB = 1024 * 1024
#: Telegram lets a bot send so much, and fetch so much.
SENT_MIB, FETCHED_MIB = 50, 20
FILE_MIB, UNPACKED_MIB = 500, 2048
#: Unpacked bytes for each byte of the file, beyond the first `MANIFEST_MIB`.
EXPANSION = 300
MANIFEST_MIB, ENTRY_MIB = 32, 8
MOST_ENTRIES = 500_000
DEEPEST = 64


class Manifest(Frozen):
    format: Literal["kostyor-campaign"]
    #: As `formats.VERSION` was. The entities, the events and the undo images are all in it.
    version: int = Field(ge=1)
    ruleset: str
    title: str = Field(min_length=1, max_length=200)
    language: Language
    created_at: float
    customs: Customs
    entities: Mapping[str, dict[str, Any]]


class Line(Frozen):
    """One entry of the log."""

    id: str = Field(pattern=r"^\w{1,40}$")
    user_id: int = Field(ge=0, lt=2**63)
    author: str = Field(max_length=200)
    action: str = Field(max_length=100)
    #: Up to the year 3000, so that any date can be shown.
    at: float = Field(ge=0, le=32_503_680_000)
    can_undo: bool
    undone_by: str | None = None
    events: list[Any]
    dice: list[tuple[int, int, bool]]
    replaced: Mapping[str, dict[str, Any] | None]
    request: Request | None = None
    retractable: bool | None = None
