"""The log as one reader is told it."""

from collections.abc import Iterable

from backend.store.log import Entry
from backend.table.views.scenes import View
from content.wording import Reader
from rules.core.phrases import say
from rules.core.play import Event


def entry(logged: Entry, read: Reader) -> View:
    return {
        "id": logged.id,
        "at": int(logged.at),
        "author": logged.author,
        "lines": lines(logged.events, logged.author, read),
        "undone": logged.undone_by is not None,
        "can_undo": read.knows_secrets and logged.can_undo,
        "secret": not logged.is_public,
    }


def lines(events: Iterable[Event], author: str, read: Reader) -> list[str]:
    # A roll with no character behind it goes under the name of whoever made it.
    phrases = [
        say("creature-rolled", who=author, **event.phrase.values)
        if event.phrase.code == "rolled"
        else event.phrase
        for event in events
        if read.knows_secrets or event.is_heard_by(read.confidants)
    ]
    return [text for phrase in phrases if (text := read(phrase))]
