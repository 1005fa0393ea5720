"""Views of log entries, with only the events that their reader may know."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from backend.store.campaign.log import Entry
from backend.table.history import withdrawal
from backend.table.history.post_edits import POSTS
from backend.table.views.attachments import attachments
from backend.view_types.log import EntryView
from content import markup
from content.wording import Reader
from rules.engine.language.phrases import Phrase, say
from rules.engine.language.prose import Prose
from rules.engine.play import Event
from rules.features.story.attached import is_blurred


def entry(logged: Entry, read: Reader) -> EntryView:
    logged = withdrawal.as_it_stands(logged)
    told = _told(logged, read)
    view: EntryView = {
        "id": logged.id,
        "at": int(logged.at),
        "author": logged.author,
        "lines": [line.masked for line in told],
        "html": [markup.html(line.value) for line in told],
        "undone": logged.undone_by is not None,
        "can_undo": read.knows_secrets and logged.can_undo,
        "by": logged.user_id if logged.can_undo else None,
        "retractable": bool(logged.retractable),
        "secret": not logged.is_public,
    }
    heard = read.heard(logged.events)
    if heard and heard[0].group:
        view["group"] = read(heard[0].group)
    if logged.can_undo and withdrawal.has_words(heard):
        view["withdrawable"] = True
    if logged.action == "amend":
        brief = (e for e in heard if e.phrase.code == "correction" or e.phrase.code.startswith("corrected"))
        view["correction"] = lines(brief, logged.author, read)
    pictures = replace(logged, events=heard).pictures
    if logged.action in POSTS:
        view["writer"] = logged.user_id
    if pictures or logged.action in POSTS:
        view["pictures"] = pictures
    if found := attachments(heard, read):
        view["attachments"] = found
    if any(map(is_blurred, heard)):
        view["blurred"] = True
    return view


def searchable(logged: Entry, read: Reader) -> str:
    """The author and the words of the entry's view, with its spoilers open."""
    told = _told(withdrawal.as_it_stands(logged), read)
    words = (markup.text(markup.html(line)) if line.spans else line.text for line in told)
    return " ".join((logged.author, *words))


def _told(logged: Entry, read: Reader) -> list[Prose]:
    return [*prose_lines(logged.events, logged.author, read), *map(Prose.of, _corrections(logged, read))]


def _corrections(logged: Entry, read: Reader) -> Iterator[str]:
    """A line for each correction of the entry: the new number, or else the GM's reason."""
    for events in logged.corrections:
        heard = {event.phrase.code: event.phrase for event in read.heard(events)}
        if number := heard.get("corrected-number"):
            yield read.say("entry-corrected", what=number)
        elif ruling := heard.get("correction"):
            yield read.say("entry-corrected", what=ruling.values["reason"])


def lines(events: Iterable[Event], author: str, read: Reader) -> list[str]:
    return [text for phrase in _phrases(events, author, read) if (text := read(phrase))]


def prose_lines(events: Iterable[Event], author: str, read: Reader) -> list[Prose]:
    """As `lines`, with people's formatting."""
    return [prose for phrase in _phrases(events, author, read) if (prose := read.prose(phrase))]


def _phrases(events: Iterable[Event], author: str, read: Reader) -> list[Phrase]:
    return [signed(event.phrase, author) for event in read.heard(events)]


def signed(phrase: Phrase, author: str) -> Phrase:
    """A roll with no character behind it goes under the name of whoever made it."""
    return say("creature-rolled", who=author, **phrase.values) if phrase.code == "rolled" else phrase
