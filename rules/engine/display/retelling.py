"""Builds a gist: clauses join into sentences, and sentences into lines.

Every name is the subject of its clause, and every verb is in the present tense. So no sentence needs a name's
case or gender.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal

from rules.engine.language.phrases import Joined, Phrase, Secret, Text, Value, joined, say

#: How a clause follows the one before it: as a new sentence, as its result, or against it.
Link = Literal["new", "so", "but"]


@dataclass
class _Clause:
    #: Empty for a sentence that is worded whole.
    subjects: list[Value]
    predicates: list[Phrase]
    link: Link = "new"
    #: Others who do the same may join the subject, so the predicate has a plural.
    is_shared: bool = False

    def worded(self) -> Value:
        if not self.subjects:
            return self.predicates[0]
        many = len(self.subjects)
        deeds = [say(p.code, **p.values, many=many) if self.is_shared else p for p in self.predicates]
        return joined(listed(self.subjects), listed(deeds), separator=" ")


@dataclass
class _Line:
    clauses: list[_Clause] = field(default_factory=list)
    sign: str = ""

    def worded(self) -> Phrase:
        sentences: list[Value] = []
        for clause in self.clauses:
            if clause.link == "new":
                sentences.append(clause.worded())
            else:
                code = "gist-so" if clause.link == "so" else "gist-but"
                sentences[-1] = say(code, deed=sentences[-1], result=clause.worded())
        ended = (joined(each, ".", separator="") for each in sentences)
        return say("narration", text=joined(self.sign, *ended, separator=" "))


class Retelling:
    """The gist of a run of events, in the making. Iterating gives the events that are still to be retold."""

    def __init__(self, phrases: Iterable[Phrase]) -> None:
        self._ahead = list(phrases)
        self._lines: list[_Line | Phrase] = []
        self._line: _Line | None = None
        #: Whose turn is being told, and what to say of it if nothing else is said.
        self._actor: Value = ""
        self._trifle: tuple[Value, Phrase, str] | None = None
        self._is_eventful = False
        #: Who has moved since the last deed.
        self.mover: Value = ""

    def __iter__(self) -> Iterator[Phrase]:
        while self._ahead:
            yield self._ahead.pop(0)

    def take(self, *codes: str, until: Sequence[str] = (), **values: Value) -> list[Phrase]:
        """Remove and give the coming events of these kinds and values, as far as the end of the turn."""
        ends = (n for n, p in enumerate(self._ahead) if p.code == "turn-began" or p.code in until)
        end = next(ends, len(self._ahead))
        taken, left = [], []
        for phrase in self._ahead[:end]:
            if phrase.code in codes and all(phrase.values.get(key) == values[key] for key in values):
                taken.append(phrase)
            else:
                left.append(phrase)
        self._ahead[:end] = left
        return taken

    def keep(self, phrase: Phrase) -> None:
        """An event in its own words, on a line of its own."""
        self._lines.append(phrase)
        self._line, self._is_eventful = None, True

    def sentence(self, phrase: Phrase, sign: str = "") -> None:
        """A whole sentence, without its full stop."""
        self._open(sign).clauses.append(_Clause([], [phrase]))

    def does(self, who: Value, what: Phrase, sign: str = "", link: Link = "new") -> None:
        """A deed or its result. It joins the last clause if that has the same subject."""
        clauses = self._open(sign).clauses
        last = clauses[-1] if clauses else None
        if last and last.subjects == [who] and not last.is_shared and (link != "new" or last.link == "new"):
            if what not in last.predicates:
                last.predicates.append(what)
        else:
            # A sentence has one result at most: a chain of dashes is hard to read.
            follows = last and last.subjects and last.link == "new" and not last.is_shared
            clauses.append(_Clause([who], [what], link if follows else "new"))

    def each(self, who: Value, what: Phrase, sign: str = "") -> None:
        """What several may do alike. The message chooses its plural by `$many`."""
        clauses = self._open(sign).clauses
        same = next((c for c in clauses if c.is_shared and c.predicates == [what]), None)
        if same is None:
            clauses.append(_Clause([who], [what], is_shared=True))
        elif who not in same.subjects:
            same.subjects.append(who)

    def trifle(self, who: Value, what: Phrase, sign: str = "") -> None:
        """As `each`, but said only if the turn holds nothing else. The latest trifle wins."""
        self._trifle = (who, what, sign)

    def moves(self, who: Value) -> None:
        self.mover = who
        self.trifle(who, say("gist-moves"), "👣")

    def mark(self, sign: str) -> None:
        """Give the line a weightier sign than its first deed did."""
        self._open(sign).sign = sign

    def new_line(self) -> None:
        self._line = None

    def new_turn(self, who: Value) -> None:
        if self._actor and not self._trifle:
            self.trifle(self._actor, say("gist-passes"), "⏭")
        self._end_turn()
        self._actor = who

    def lines(self) -> list[Phrase]:
        self._end_turn()
        return [line.worded() if isinstance(line, _Line) else line for line in self._lines]

    def _end_turn(self) -> None:
        if self._trifle and not self._is_eventful:
            # Turns of trifles in a row share a line.
            last = self._lines[-1] if self._lines else None
            is_trifling = isinstance(last, _Line) and all(clause.is_shared for clause in last.clauses)
            self._line = last if isinstance(last, _Line) and is_trifling else None
            self.each(*self._trifle)
        self._line, self._trifle, self._is_eventful, self.mover = None, None, False, ""

    def _open(self, sign: str) -> _Line:
        if self._line is None:
            self._lines.append(line := _Line())
            self._line = line
        self._line.sign = self._line.sign or sign
        self._is_eventful = True
        return self._line


def listed(parts: Sequence[Value]) -> Value:
    """«Ира, Глеб и Лада»."""
    return parts[0] if len(parts) == 1 else say("gist-and", first=joined(*parts[:-1]), last=parts[-1])


def public(value: Value) -> Value:
    """What everyone may read of a value."""
    return public(value.otherwise) if isinstance(value, Secret) else value


def name_in(value: Value) -> Value:
    """The name that a label opens with, without the levels and terms after it."""
    match value:
        case Secret():
            return Secret.of(name_in(value.secret), name_in(value.otherwise))
        case Joined() if value.parts:
            return name_in(value.parts[0])
        case Phrase():
            names = (name_in(part) for part in value.values.values())
            return next((name for name in names if isinstance(name, Text)), value)
    return value
