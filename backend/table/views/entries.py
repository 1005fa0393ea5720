"""The log as one reader is told it."""

from collections.abc import Iterable
from dataclasses import replace

from backend.store.log import Entry
from backend.table.rewording import POSTS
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
        "by": logged.user_id if logged.can_undo else None,
        "retractable": bool(logged.retractable),
        "secret": not logged.is_public,
    } | (_post(logged, read) if logged.action in POSTS else {})


def _post(logged: Entry, read: Reader) -> View:
    """`writer` may edit it."""
    heard = tuple(e for e in logged.events if read.knows_secrets or e.is_heard_by(read.confidants))
    return {"writer": logged.user_id, "pictures": replace(logged, events=heard).pictures}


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
