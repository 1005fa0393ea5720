"""Undo takes words back too: a post, a whisper or a revealed secret is left for the GM alone to read.

An event tells such words if the message `withdrawn-CODE` exists. That message names it without quoting it.
"""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache

from backend.store.campaign.log import Entry
from content import wording
from rules.engine.language.phrases import LANGUAGES, Joined, Phrase, Secret, Value, joined, say
from rules.engine.play import Event
from rules.features.story.post_text import ROLLED

_PREFIX = "withdrawn-"
#: The entries that tell of an undo.
NOTICES = ("undo", "take_back")


@cache
def codes() -> frozenset[str]:
    named = (code for code in wording.codes(LANGUAGES[0]) if code.startswith(_PREFIX))
    return frozenset(code.removeprefix(_PREFIX) for code in named)


def has_words(events: Iterable[Event]) -> bool:
    return any(event.phrase.code in codes() for event in events)


def stand_in(entry: Entry, like: Event) -> Phrase | None:
    """What the entry's words are called for those who heard that event, if they were told any."""
    alike = (event for event in entry.events if (event.gm_only, event.to) == (like.gm_only, like.to))
    return next((say(_PREFIX + e.phrase.code) for e in alike if e.phrase.code in codes()), None)


def as_it_stands(entry: Entry) -> Entry:
    """The entry as it may still be read."""
    if entry.action in NOTICES:
        # An earlier release stored notices that quote.
        return replace(entry, events=tuple(e.but(phrase=_unquoted(e.phrase)) for e in entry.events))
    if entry.undone_by is None or not has_words(entry.events):
        return entry
    events, named = [], set()
    revealed = [e.phrase.values["who"] for e in entry.events if e.phrase.code == "creature-revealed"]
    for event in entry.events:
        if what := stand_in(entry, event):
            left: Value = "" if (event.gm_only, event.to) in named else say("taken-down", what=what)
            named.add((event.gm_only, event.to))
            if event.phrase.code in ROLLED:
                left = _without_labels(event.phrase)
            events.append(_left_to_gm(event, left))
        elif any(value in revealed for value in event.phrase.values.values()):
            events.append(_left_to_gm(event, ""))
        else:
            events.append(event)
    return replace(entry, events=tuple(events))


def _left_to_gm(event: Event, otherwise: Value) -> Event:
    return event.but(phrase=say("narration", text=Secret(secret=event.phrase, otherwise=otherwise)))


def _without_labels(roll: Value) -> Value:
    """The dice stay in the log, as any undone roll's do."""
    if isinstance(roll, Joined):
        return joined(*map(_without_labels, roll.parts), separator=roll.separator)
    if not isinstance(roll, Phrase):
        return roll
    if roll.code in ("roll-labelled", "dice-labelled"):
        return _without_labels(roll.values["result"])
    return say(roll.code, **{name: _without_labels(part) for name, part in roll.values.items()})


def _unquoted(value: Value) -> Value:
    match value:
        case Phrase() if value.code in codes():
            return say(_PREFIX + value.code)
        case Phrase():
            return say(value.code, **{name: _unquoted(part) for name, part in value.values.items()})
        case Joined():
            return joined(*map(_unquoted, value.parts), separator=value.separator)
    return value
