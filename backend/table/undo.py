"""Undo appends an entry that puts back what an earlier one replaced."""

from dataclasses import dataclass
from typing import Any, Literal

from pydantic import Field

from backend.store import log
from backend.store.campaigns import CampaignRow
from backend.store.database import Database
from backend.store.log import Entry
from backend.table.rewording import POSTS
from rules.core.action import GmAction
from rules.core.choices import Stale
from rules.core.phrases import Refusal, Secret, Value, joined, say
from rules.core.play import Event

#: How far back an undo reaches, in entries not yet undone.
DEPTH = 200
_LISTED = 5


class Undo(GmAction):
    """Undo a log entry, by default the newest that is not yet undone."""

    type: Literal["undo"] = "undo"
    entry: str | None = None
    with_later: bool = Field(False, description="Also undo the later entries that depend on it.")

    label = "action-undo"
    commands = ("undo",)


@dataclass(frozen=True)
class Reversal:
    entries: tuple[Entry, ...]
    #: Each touched entity as it was; None for one that did not exist.
    images: dict[str, Any]

    @property
    def events(self) -> tuple[Event, ...]:
        return tuple(
            Event(
                phrase=say("undone", what=_gist(e)),
                gm_only=not e.is_public,
                to=e.events[0].to if e.events and not e.is_public else (),
            )
            for e in self.entries
        )


def reversal(db: Database, campaign: CampaignRow, undo: Undo) -> Reversal:
    newest_first = log.undoable(db, campaign, DEPTH if undo.entry else 1)
    if not newest_first and not undo.entry:
        raise Refusal("nothing-to-undo")
    going: list[Entry] = []
    images: dict[str, Any] = {}
    for entry, replaced in reversed(newest_first):
        if undo.entry in (None, entry.id) or not images.keys().isdisjoint(replaced):
            going.append(entry)
            images = replaced | images
    if not going:
        raise Stale("cannot-undo", depth=DEPTH)
    if len(going) > 1 and not undo.with_later:
        later = [_gist(e) if e.is_public else Secret(secret=_gist(e)) for e in going[1 : _LISTED + 1]]
        raise Stale("undo-takes-later", count=len(going) - 1, later=joined(*later, separator="\n"))
    return Reversal(tuple(reversed(going)), images)


def _gist(entry: Entry) -> Value:
    told = [event for event in entry.events if not event.gm_only] or entry.events
    if entry.action in POSTS and entry.is_public:
        return say("undone-post", author=entry.author)
    if entry.action == "end":
        return say("undone-end-of-turn")
    return told[0].phrase if told else entry.action
