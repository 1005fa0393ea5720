"""What an export holds, and the limits within which one is read."""

import re
from collections.abc import Iterable, Mapping
from datetime import date
from typing import Any, Literal, NamedTuple
from unicodedata import normalize
from zipfile import ZipInfo

from pydantic import Field

from backend.store import columns
from backend.store.campaign import shares
from backend.store.campaign.requests import Request
from backend.store.campaign.settings import TableSettings
from backend.store.campaign.shares import MIB
from rules.engine.language.phrases import Language
from rules.engine.state.frozen import Frozen

SUFFIX = ".kostyor.zip"
MANIFEST, LOG, PICTURES, DAMAGED = "campaign.json", "log.jsonl", "pictures/", "damaged.jsonl"
MARK = "kostyor-campaign"

#: Telegram lets a bot fetch so much. A larger file goes through the chat in parts.
FETCHED_MIB, PART_BYTES = 20, 19 * MIB
#: Each limit is above what a campaign can hold, since a later version's new fields make old rows grow.
FILE_MIB = UNPACKED_MIB = 2 * shares.CAMPAIGN_MIB
MANIFEST_MIB, ROW_MIB = shares.STATE_MIB + 32, shares.ROW_MIB + 1
MOST_ENTRIES = shares.CAMPAIGN_MIB * MIB // shares.ENTRY_BYTES + 10_000
#: A file unpacks to at most `FREE_MIB`, and `EXPANSION` bytes more for each of its own.
FREE_MIB, EXPANSION = 32, 300
DEEPEST = 64

# Phones rename a second download to `NAME.kostyor.zip (1).2of3`.
_PART = re.compile(r"([\w-]{1,60})\.kostyor.*\.([1-9][0-9]?)of([1-9][0-9]?)")
#: Keeps a part's whole name within 64 characters, past which Telegram may cut it.
_LONGEST_TITLE = 30


def name_for(title: str, day: date) -> str:
    """A file's name without its suffix. Of the title it keeps only letters and digits."""
    words = "-".join(re.findall(r"\w+", normalize("NFC", title)))
    return f"{words[:_LONGEST_TITLE].rstrip('-') or 'campaign'}-{day}"


class Part(NamedTuple):
    """A slice of the file. Joined in order, the slices are the file."""

    export: str
    number: int
    parts: int

    @property
    def file_name(self) -> str:
        return f"{self.export}{SUFFIX}.{self.number}of{self.parts}"


def part_named(file_name: str) -> Part | None:
    # A Mac may store «й» as two characters.
    found = _PART.match(normalize("NFC", file_name))
    return Part(found[1], int(found[2]), int(found[3])) if found and int(found[2]) <= int(found[3]) else None


def unpacks_too_large(members: Iterable[ZipInfo], size: int) -> bool:
    room = min(UNPACKED_MIB * MIB, FREE_MIB * MIB + EXPANSION * size)
    return sum(member.file_size for member in members) > room


class Manifest(Frozen):
    """All of `campaign.json` but its `entities`, which are read one at a time."""

    format: Literal["kostyor-campaign"]
    #: The writer's `formats.VERSION`, which holds for the entities, the events and the undo images.
    version: int = Field(ge=1)
    ruleset: str
    title: str = Field(min_length=1, max_length=200)
    language: Language
    created_at: float
    customs: TableSettings


class Line(Frozen):
    """One entry of the log."""

    id: str = Field(pattern=r"^\w{1,40}$")
    user_id: int = Field(ge=0, lt=2**63)
    author: str = Field(max_length=200)
    action: str = Field(max_length=100)
    at: float = Field(ge=0, le=columns.LAST_MOMENT)
    can_undo: bool
    undone_by: str | None = None
    events: list[Any]
    dice: list[tuple[int, int, bool]]
    replaced: Mapping[str, dict[str, Any] | None]
    request: Request | None = None
    retractable: bool | None = None
