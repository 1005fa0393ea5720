"""Keeps an edit of a page's long text from replacing what someone else has written since it began."""

from typing import Any

from backend.table.input.page_terms import blocks_at
from backend.table.input.stamps import SEEN, in_language_of, stamp
from content.wording import Reader
from rules.engine.action import Action
from rules.engine.display.pages import FormField
from rules.engine.language.phrases import LANGUAGES, Value
from rules.engine.sight import AnySight
from rules.engine.steps.choices import Draft, Stale

_KEY = "edited"
#: The field of a draft that holds the stamp of the text as it stood when the edit began.
FIELD = SEEN + _KEY
_LONGEST_QUOTED = 1000


class Rewritten(Stale):
    """A text has changed since an edit of it began. With `seen`, that edit would replace it after all."""

    def __init__(self, now: str, new_stamp: str) -> None:
        if len(now) > _LONGEST_QUOTED:
            now = now[:_LONGEST_QUOTED] + "…"
        super().__init__("text-rewritten", now=now or "—")
        self.stamp = new_stamp
        self.seen = {_KEY: new_stamp}


def of_field(field: FormField) -> dict[str, Any]:
    """What an edit of a form's field adds to its action."""
    return {"seen": {_KEY: field.seen}} if field.seen else {}


def of_text(text: Value, key: str, read: Reader) -> Draft:
    """What an edit of a page's long text adds to its draft, when it is begun away from that page."""
    return {FIELD: f"{stamp(text, read)}::{key}"}


def find(sight: AnySight, action_type: type[Action], draft: Draft) -> Rewritten | None:
    seen, _, place = str(draft.get(FIELD, "")).partition(":")
    if not place:
        return None
    fields = {"type": action_type.type_name(), **draft}
    read = in_language_of(seen, Reader(LANGUAGES[0], sight.viewer.knows_secrets, sight.viewer.confidants))
    for part in (part for block in blocks_at(sight, place) for part in block.parts):
        if isinstance(part, FormField) and part.draft.items() <= fields.items():
            now = stamp(part.value, read)
            if now != seen and read(part.value) != fields.get(part.field):
                return Rewritten(read(part.value), f"{now}:{place}")
    return None
