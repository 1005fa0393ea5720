"""Builds a gist: clauses join into sentences, and sentences into lines.

Every name is the subject of its clause, and every verb is in the present tense. So no sentence needs a name's
case or gender.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import takewhile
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
    #: The next clause may be its result.
    is_deed: bool = False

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
        #: Who has let a turn go by, which is told only if there is nothing else to tell.
        self._idle: list[Value] = []
        #: Who has moved since the last deed.
        self._mover: Value = ""
        self._attackers: list[Value] = []

    def __iter__(self) -> Iterator[Phrase]:
        while self._ahead:
            yield self._ahead.pop(0)

    def coming(self, *codes: str, until: Sequence[str] = (), **values: Value) -> list[Phrase]:
        """The events of these kinds and values that are still to come in this turn."""
        turn = takewhile(lambda p: p.code != "turn-began" and p.code not in until, self._ahead)
        return [p for p in turn if p.code in codes and values.items() <= p.values.items()]

    def take(self, *codes: str, until: Sequence[str] = (), **values: Value) -> list[Phrase]:
        """As `coming`, for events that the caller retells out of their order."""
        taken = self.coming(*codes, until=until, **values)
        for phrase in taken:
            self.skip(phrase)
        return taken

    def skip(self, phrase: Phrase) -> None:
        self._ahead.remove(phrase)

    @property
    def goes_on(self) -> bool:
        """Whether anything has happened since the event that is being retold."""
        return any(phrase.code not in ("rolled-entered-dice", "rolled-kept-dice") for phrase in self._ahead)

    @property
    def is_in_turn(self) -> bool:
        return bool(self._actor)

    @property
    def has_blows(self) -> bool:
        """Whether anyone has attacked in this turn."""
        return bool(self._attackers)

    def keep(self, phrase: Phrase) -> None:
        """An event in its own words, on a line of its own."""
        self._lines.append(phrase)
        self._line, self._is_eventful = None, True

    def sentence(self, phrase: Value, sign: str = "") -> None:
        """A whole sentence, without its full stop."""
        self._open(sign).clauses.append(_Clause([], [say("narration", text=phrase)]))

    def does(self, who: Value, what: Phrase, sign: str = "", link: Link = "new") -> None:
        """A deed or its result. It joins the last clause if that has the same subject."""
        clauses = self._open(sign).clauses
        last = clauses[-1] if clauses else None
        if last and last.subjects == [who] and (link != "new" or last.link == "new"):
            if last.is_shared:
                last.predicates, last.is_shared = (
                    [say(p.code, **p.values, many=1) for p in last.predicates],
                    False,
                )
            if what not in last.predicates:
                last.predicates.append(what)
            last.is_deed = last.is_deed or link == "new"
        else:
            follows = last is not None and last.is_deed
            clauses.append(_Clause([who], [what], link if follows else "new", is_deed=link == "new"))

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
        self._mover = who
        self.trifle(who, say("gist-moves"), "👣")

    def attacks(self, who: Value, what: Phrase, sign: str, times: int = 1, *, is_close: bool) -> None:
        if times > 1:
            what = say("gist-times", deed=what, times=times)
        if is_close and self._mover == who:
            self.does(who, say("gist-closes-in"), sign)
        elif who in self._attackers:
            what = say("gist-again", deed=what)
        self._attackers.append(who)
        self._mover = ""
        self.does(who, what, sign)

    def dies(self, who: Value) -> None:
        self.does(who, say("gist-dies"), link="so")
        self.mark("💀")

    def mark(self, sign: str) -> None:
        """Give the line a weightier sign than its first deed did."""
        self._open(sign).sign = sign

    def new_line(self) -> None:
        self._line = None

    def new_turn(self, who: Value) -> None:
        if self._actor and not (self._trifle or self._is_eventful):
            self._idle.append(self._actor)
        self._end_turn()
        self._actor = who

    def lines(self) -> list[Phrase]:
        self._end_turn()
        if not self._lines:
            for who in self._idle:
                self.each(who, say("gist-passes"), "⏭")
        return [line.worded() if isinstance(line, _Line) else line for line in self._lines]

    def _end_turn(self) -> None:
        if self._trifle and not self._is_eventful:
            # Turns of trifles in a row share a line.
            last = self._lines[-1] if self._lines else None
            is_trifling = isinstance(last, _Line) and all(clause.is_shared for clause in last.clauses)
            self._line = last if isinstance(last, _Line) and is_trifling else None
            self.each(*self._trifle)
        self._line, self._trifle, self._is_eventful, self._mover = None, None, False, ""
        self._attackers = []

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
        case Phrase() if value.values:
            return name_in(next(iter(value.values.values())))
    return value


def key_of(keys: Mapping[Text, str], name: Value) -> str:
    """The log holds a rule's name and not its key. Empty for a name that the game does not list."""
    return keys.get(name, "") if isinstance(name, Text) else ""


def parts_of(value: Value) -> Iterator[Value]:
    """A value and all that is within it, as everyone may read them."""
    yield (value := public(value))
    if isinstance(value, Phrase | Joined):
        for part in value.values.values() if isinstance(value, Phrase) else value.parts:
            yield from parts_of(part)


def found_in(value: Value, code: str) -> Phrase | None:
    return next((part for part in parts_of(value) if isinstance(part, Phrase) and part.code == code), None)


def lowered(name: Value) -> Value:
    """A common noun as it stands inside a sentence."""
    return Text(ru=name.ru.lower(), en=name.en.lower()) if isinstance(name, Text) else name
