"""Turns log entries into the story's passages: scenes, posts, and runs of mechanics between them."""

import re
from collections.abc import Iterable, Iterator, Sequence, Set
from dataclasses import replace
from itertools import groupby, pairwise

from backend.store.campaign.log import Entry
from backend.table.history import withdrawal
from backend.table.views import entries, speakers
from backend.table.views.gist import gist
from backend.view_types.story import MechanicsPassage, Passage, PassageHead, PostPassage, WrittenPassage
from content import markup
from content.wording import Reader
from rules.engine.language.phrases import Value, say
from rules.engine.language.prose import COVERED
from rules.engine.play import Event
from rules.engine.sight import AnySight
from rules.features.story.post_text import ROLLED, WRITTEN

#: A scene's first line is its heading if it is all bold, or is short and no sentence.
_HEADING = re.compile(r"(?:<b>([^<\n]{1,80})(?:</b>\n|\n</b>)|(\w[^<\n]{0,58}[\w»”)])\n)\s*(?=\S)")
_TURN_MARKS = ("turn-began", "fight-ended")
_NARRATORS = (say("narrator"), say("role-gm"))
_VOICE = "inner-voice"
_APART = ("post-aside", "post-note")
#: The events that make an entry a post.
_WORDS = (*WRITTEN, "whispered")
_OF_A_POST = (
    *_WORDS,
    *ROLLED,
    "post-picture",
    "post-attachment",
    "post-edited",
    "post-turn",
    "scene-choice",
    "scene-check",
)


def passages(
    sight: AnySight, logged: Iterable[Entry], read: Reader, unread: Set[str] = frozenset()
) -> list[Passage]:
    """The entries, oldest first, as this reader heard them. `sight` must be the same reader's.

    `unread` has the ids of entries. What was undone is no post and has no gist, but stays in the working.
    """
    return [passage(sight, run, read, is_unread=run[0].id in unread) for run in runs(logged, read, unread)]


def runs(logged: Iterable[Entry], read: Reader, unread: Set[str] = frozenset()) -> list[list[Entry]]:
    """What each passage is made of: one post, one line of a voice, or mechanics with the same readers."""

    def run_of(piece: Entry) -> object:
        if is_post(piece):
            return piece.id
        if _is_voice(piece):
            return piece.id, _line_of(piece.events[0])
        return _group(piece, read), piece.is_public, piece.id in unread

    pieces = _beside_turns(piece for entry in logged for piece in _pieces(entry, read))
    return [list(alike) for _, alike in groupby(pieces, run_of)]


def passage(sight: AnySight, run: Sequence[Entry], read: Reader, *, is_unread: bool = False) -> Passage:
    head: PassageHead = {
        "id": run[0].id,
        "at": int(run[0].at),
        "group": _group(run[0], read),
        "secret": not run[0].is_public,
        "unread": is_unread,
        "pictures": [picture for piece in run if not piece.undone_by for picture in piece.pictures],
    }
    if _is_voice(run[0]):
        return _voice(head, sight, run[0], read)
    return _post(head, sight, run[0], read) if is_post(run[0]) else _mechanics(head, sight, run, read)


def turns(run: Sequence[Entry]) -> list[list[Entry]]:
    """A run of mechanics, cut where each turn begins. An entry that spans a cut comes as two."""
    found: list[list[Entry]] = [[]]
    for entry in run:
        cuts = [place for place, event in enumerate(entry.events) if event.phrase.code == "turn-began"]
        for number, (start, end) in enumerate(pairwise((0, *cuts, len(entry.events)))):
            if number:
                found.append([])
            if start < end:
                found[-1].append(replace(entry, events=entry.events[start:end]))
    return [turn for turn in found if turn]


def _pieces(entry: Entry, read: Reader) -> Iterator[Entry]:
    """The entry as it was heard. Its post, its mechanics and each line of a voice come apart."""
    heard = replace(entry, events=read.heard(entry.events))
    if is_post(heard):
        yield replace(heard, events=tuple(e for e in heard.events if e.phrase.code in _OF_A_POST))
        heard = replace(heard, events=tuple(e for e in heard.events if e.phrase.code not in _OF_A_POST))
    spoken = [event for event in heard.events if event.phrase.code == _VOICE and _stands(heard)]
    if rest := tuple(event for event in heard.events if event not in spoken):
        yield replace(heard, events=rest)
    for _, alike in groupby(spoken, _line_of):
        yield replace(heard, events=tuple(alike))


def _line_of(spoken: Event) -> tuple[Value, Value]:
    """The GM reads a line once, however many heroes have heard it."""
    return spoken.phrase.values["voice"], spoken.phrase.values["text"]


def _beside_turns(pieces: Iterable[Entry]) -> list[Entry]:
    """A post that describes an earlier turn goes back to that turn, and so does the rest of it."""
    ordered: list[Entry] = []
    place = 0
    for piece in pieces:
        turn = next((event for event in piece.events if event.phrase.code == "post-turn"), None)
        if turn:
            place = _end_of_turn(ordered, turn)
        elif ordered and piece.events[0].phrase.code == "post-continued" and is_post(ordered[place]):
            place += 1
        else:
            place = len(ordered)
        ordered.insert(place, piece)
    return ordered


def _end_of_turn(pieces: Sequence[Entry], turn: Event) -> int:
    """The place before the entry that ended the turn. It is the last place if the turn is not among these."""
    end = len(pieces)
    for index in reversed(range(len(pieces))):
        piece = pieces[index]
        marks = [e.phrase for e in piece.events if e.phrase.code in _TURN_MARKS and e.scene == turn.scene]
        if piece.undone_by or not marks:
            continue
        described = [mark.values == turn.phrase.values for mark in marks]
        if described[-1]:
            return end
        if any(described):
            return index + 1
        end = index
    return len(pieces)


def _stands(entry: Entry) -> bool:
    # A correction that plays an entry again tells its words a second time.
    return not entry.undone_by and entry.action != "amend"


def is_post(entry: Entry) -> bool:
    return _stands(entry) and any(event.phrase.code in _WORDS for event in entry.events)


def _is_voice(piece: Entry) -> bool:
    return _stands(piece) and piece.events[0].phrase.code == _VOICE


def _group(entry: Entry, read: Reader) -> str:
    return read(entry.events[0].group)


def _post(head: PassageHead, sight: AnySight, entry: Entry, read: Reader) -> Passage:
    def of(*codes: str) -> list[Event]:
        return [event for event in entry.events if event.phrase.code in codes]

    def html(events: Iterable[Event]) -> list[str]:
        return [markup.html(read.prose(event.phrase.values["text"])) for event in events]

    frames = [event for event in of(*_WORDS) if event.phrase.code not in _APART]
    opening = (frames or of(*_APART))[0].phrase
    written: WrittenPassage = {
        **head,
        "html": "\n\n".join(html(frames)),
        "aside": "\n".join(html(of("post-aside"))),
        "note": "\n".join(html(of("post-note"))),
        "dice": _dice(of(*ROLLED), entry, read),
        "audience": read(opening.values.get("to", "")),
        "edited": bool(of("post-edited")),
        "entry": entries.entry(entry, read),
    }
    if opening.code == "scene-posted":
        check = "".join(read(event.phrase.values["check"]) for event in of("scene-check"))
        title = ""
        if heading := _HEADING.match(written["html"]):
            title, written["html"] = markup.text(heading[1] or heading[2]), written["html"][heading.end() :]
        return {
            **written,
            "kind": "scene",
            "title": title,
            "choices": html(of("scene-choice")),
            "check": check,
        }
    is_narrated = opening.code == "narration" or opening.values.get("who") in _NARRATORS
    return {
        **written,
        "kind": "post",
        "speaker": None if is_narrated else speakers.speaker(sight, opening, read),
        "continues": opening.code == "post-continued" or (entry.action == "scene" and bool(frames)),
    }


def _voice(head: PassageHead, sight: AnySight, entry: Entry, read: Reader) -> PostPassage:
    """A voice's name opens with its sign, which serves as its face."""
    voice, text = _line_of(entry.events[0])
    sign, _, name = read(voice).partition(" ")
    speaker = speakers.speaker(sight, say(_VOICE, who=name), read)
    return {
        **head,
        "kind": "post",
        "speaker": speaker and {**speaker, "sign": sign},
        "continues": False,
        "html": markup.html(read.prose(text)),
        "aside": "",
        "note": "",
        "dice": [],
        "audience": " · ".join(read(event.phrase.values["heading"]) for event in entry.events),
        "edited": False,
        "entry": entries.entry(entry, read),
    }


def _dice(rolls: Iterable[Event], entry: Entry, read: Reader) -> list[str]:
    """A roll under a spoiler is read only there. A note's roll is marked, since it stands among open ones."""
    return [
        f"🔒 {line}" if roll.gm_only and entry.is_public else line
        for roll in rolls
        if COVERED not in roll.phrase.values
        for line in entries.lines([roll], entry.author, read)
    ]


def gist_of(sight: AnySight, run: Sequence[Entry], read: Reader) -> list[str]:
    standing = (entry for entry in run if not entry.undone_by and entry.action not in withdrawal.NOTICES)
    events = [
        event.but(phrase=entries.signed(event.phrase, entry.author))
        for entry in standing
        for event in entry.events
        if event.phrase.code != "post-picture"
    ]
    return gist(sight.ruleset, events, run[0].author, read)


def _mechanics(head: PassageHead, sight: AnySight, run: Sequence[Entry], read: Reader) -> MechanicsPassage:
    return {
        **head,
        "kind": "mechanics",
        "gist": gist_of(sight, run, read),
        "entries": [entries.entry(entry, read) for entry in run],
    }
