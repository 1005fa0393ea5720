"""The note to the GM inside a typed text, and the step that asks about words that may be one."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import Annotated, NamedTuple, TypeAlias

from pydantic import Field

from rules.engine.language.phrases import Refusal, Value, say
from rules.engine.language.prose import Prose
from rules.engine.steps.choices import Asking, Option, Step

#: The most that Telegram lets one message hold, which is a rich one.
LONGEST_POST = 32_768
#: The field that answers `ask`.
NoteFrom: TypeAlias = Annotated[
    int | None,
    Field(
        ge=0,
        description="Needed if words such as `GM -` may or may not open a note: at which of them it begins, "
        "counting from 1, or 0 at none.",
    ),
]

_MOST_ASKED = 6
_MOST_MARKS = 200
_QUOTED = 40
#: Spaces within a line, the invisible ones and Markdown's emphasis among them.
_GAP = r"(?:[^\S\n]|[\u00ad\u200b-\u200f\u2060\ufeff*_])"
#: A keyboard switched in mid-word leaves Latin letters that look like Russian ones.
_ALIKE = str.maketrans({ru: f"[{ru}{en}]" for ru, en in zip("маестру", "maectpy", strict=True)})
_INITIALS = r"[gdгд]\.?[mм]\.?"
_TITLE = r"(?:game|dungeon)\s?master"
_ADDRESSED = (
    "(?:(?:записка|заметка|лично|тайно|втайне|только|секретно) )?"
    "(?:мастеру|мастерам|ведуще(?:му|й)|(?:г|д)м-?у|для (?:мастера|ведуще(?:го|й)|(?:г|д)м(?:-?а)?))"
).translate(_ALIKE)
_TO_THE_GM = f"(?:(?:note|private|secret) )?(?:to|for) (?:the )?(?:{_INITIALS}|{_TITLE})"
_NOUN = "мастер|ведущ(?:ий|ая)".translate(_ALIKE) + "|(?:(?:to|for) (?:the )?)?master"
#: Words such as "secretly" name no reader, so they never open a note for sure.
_HUSHED = "тайно|втайне|секрет(?:но)?|по секрету|(?:заметка )?(?:для себя|себе)|note to self"
_WORDS = (
    f"(?P<addressed>{_ADDRESSED}|{_TO_THE_GM})"
    f"|(?P<initials>{_INITIALS}|{_TITLE})(?: (?:note|only))?"
    f"|(?P<noun>{_NOUN})"
    f"|(?P<hushed>{_HUSHED}|secret(?:ly)?|private(?:ly)?)"
    "|(?P<command>/(?:whisper|gmroll|blind))"
).replace(" ", f"{_GAP}+")
_MARK = re.compile(
    rf"(?<![^\W_])(?:{_WORDS})(?![^\W_]){_GAP}*(?P<tag>[)\]}}>]+{_GAP}*)?"
    r"(?:(?P<colon>[:：])[*_]*|(?P<dash>[—–→;]|-+>?(?!\w)|(?<=\s)-)|,)?",
    re.IGNORECASE,
)
_OPENERS, _CLOSERS = "([{<", ")]}>"
#: An opening bracket that is not part of a smiley.
_BRACKET = re.compile(rf"(?<![:;=(])[(\[{{<]+{_GAP}*\Z")
#: A "P.S." before a note is cut out with the note.
_LEAD_IN = re.compile(r"(?<!\w)(?:p\.?\s?s|ooc|з\.?ы)[.:]?[^\S\n]*\Z", re.IGNORECASE)
_DIALOGUE = re.compile(r"[—–]\s*\Z")
_GOING_TO = re.compile(r"\bк\s+\Z", re.IGNORECASE)
_SENTENCE_START = re.compile(r"[.!?…\])»][^\w\n]*\Z")
#: How many characters before a mark are read, to tell whether it opens a sentence.
_CONTEXT = 24


class Divided(NamedTuple):
    public: Prose
    note: Prose


class _Mark(NamedTuple):
    """Words such as `GM:`, which may open a note."""

    start: int
    #: Where the note's own words begin.
    words: int
    #: The bracket before the mark, if the note ends with the closing one.
    bracket: str
    is_sure: bool


def divide(typed: str | Prose, note_from: int | None, *, by_gm: bool) -> Divided:
    """Takes the notes out of a text. A text with doubtful marks is refused without `note_from`."""
    prose = Prose.of(typed)
    text = prose.text
    doubts = _doubts(text, by_gm)
    if doubts and note_from is None:
        raise Refusal("note-doubtful", words=_quote(prose, doubts[0]))
    if doubts and note_from and note_from > len(doubts):
        raise Refusal("not-an-option")
    cut = doubts[note_from - 1].start if doubts and note_from else len(text)
    public, notes, place = Prose.of(), [], 0
    for mark in _marks(text, by_gm):
        if mark.start >= place and (mark.is_sure or mark.start >= cut):
            public += prose[place : mark.start]
            end, place = _end(text, mark)
            notes.append(prose[mark.words : end].strip())
            if text[place : place + 1] in " .,;!?":
                public = public.rstrip(" ")
    return Divided(public + prose[place:], Prose.join(filter(None, notes), "\n"))


def has_note(text: str, *, by_gm: bool) -> bool:
    """Whether any of the text may be meant for the GM alone."""
    return any(_marks(text, by_gm))


def ends_in_note(text: str, *, by_gm: bool, even_doubtful: bool) -> bool:
    """Whether words added to the text would belong to a note."""
    marks = islice((m for m in _marks(text, by_gm) if m.is_sure or even_doubtful), _MOST_MARKS)
    return any(_end(text, mark)[1] >= len(text.rstrip()) for mark in marks)


def refuse_in(text: str, code: str = "note-out-of-place") -> None:
    """Refuses a note in a text that others will read whole, such as a name."""
    if mark := next((mark for mark in _marks(text, by_gm=True) if mark.is_sure), None):
        raise Refusal(code, words=_quote(text, mark))


def ask(text: str | Prose, *, by_gm: bool) -> Asking[None]:
    """Asks where the note begins, if that is in doubt. `divide` takes the answer."""
    if doubts := _doubts(Prose.of(text).text[:LONGEST_POST], by_gm)[:_MOST_ASKED]:
        options = [
            Option(number, say("note-from-here", words=_quote(text, mark)))
            for number, mark in enumerate(doubts, 1)
        ]
        question = say("ask-note-from", words=_quote(text, doubts[0]))
        yield Step("note_from", question, [*options, Option(0, say("note-from-nowhere"), risky=True)])


def _doubts(text: str, by_gm: bool) -> list[_Mark]:
    """The doubtful marks that are not inside a sure note."""
    doubts, place = [], 0
    for number, mark in enumerate(_marks(text, by_gm)):
        if number == _MOST_MARKS:
            # Finding a note's end reads all the rest of the text.
            raise Refusal("notes-too-many", limit=_MOST_MARKS)
        if mark.start < place:
            continue
        if mark.is_sure:
            place = _end(text, mark)[1]
        else:
            doubts.append(mark)
    return doubts


def _marks(text: str, by_gm: bool) -> Iterator[_Mark]:
    for found in _MARK.finditer(text):
        before = text[max(0, found.start() - _CONTEXT) : found.start()]
        bracket = _BRACKET.search(before)
        line = not any(map(str.isalnum, text[text.rfind("\n", 0, found.start()) + 1 : found.start()]))
        opens = bool(line or bracket or _SENTENCE_START.search(before))
        is_tag = bool(bracket and found["tag"])
        if found["hushed"] or found["command"]:
            is_sure = False
            may_be = found["command"] or (opens and found["colon"]) or is_tag
        elif found["noun"]:
            # In the GM's own post, «Мастер:» may be a craftsman speaking.
            is_sure = bool(found["colon"] and (line or bracket) and not by_gm)
            is_set_off = (opens and found["dash"]) or (line and is_tag) or before.endswith("@")
            may_be = (found["colon"] and (opens or not by_gm)) or is_set_off
        else:
            # «Гм, …» is a murmur.
            murmurs = bool(found["initials"]) and found["initials"].lower().strip(".") == "гм"
            is_spoken = murmurs and _DIALOGUE.search(before)
            is_sure = bool((opens and found["colon"] and not is_spoken) or (line and is_tag))
            runs_on = (line and not murmurs) or before.endswith("@")
            is_bare = bracket and not found["tag"] and found["addressed"]
            is_set_off = (found["dash"] or found["tag"]) and not _GOING_TO.search(before)
            may_be = found["colon"] or is_set_off or runs_on or is_bare
        if is_sure or may_be:
            start = found.start() - len(bracket[0]) if bracket else found.start()
            if line and not bracket:
                start = text.rfind("\n", 0, start) + 1
            elif lead_in := _LEAD_IN.search(text, max(0, start - _CONTEXT), start):
                start = lead_in.start()
            elif before.endswith("@"):
                start -= 1
            yield _Mark(start, found.end(), bracket[0][0] if bracket and not found["tag"] else "", is_sure)


def _end(text: str, mark: _Mark) -> tuple[int, int]:
    """Where the note's words end, and where the post goes on."""
    end = len(text)
    if not mark.bracket:
        return end, end
    closer, depth = _CLOSERS[_OPENERS.index(mark.bracket)], 0
    # The last bracket that closes nothing else, so that a smiley does not end the note early.
    for place in range(mark.words, len(text)):
        if text[place] == mark.bracket:
            depth += 1
        elif text[place] == closer and depth:
            depth -= 1
        elif text[place] == closer:
            end = place
    if end == len(text):
        return end, end
    doubled = text[mark.start : mark.words].count(mark.bracket) > 1 and text[end - 1] == closer
    return end - doubled, end + 1


def _quote(text: str | Prose, mark: _Mark) -> Value:
    """The mark and the first words after it, which may be under a spoiler."""
    prose = Prose.of(text)
    words = " ".join((prose.text[mark.start : mark.words] + prose.masked[mark.words :]).split())
    return words if len(words) <= _QUOTED else words[: _QUOTED - 1] + "…"
