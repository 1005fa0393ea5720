"""Finds where one roll's formula ends and its label begins, and cuts the formula into tokens.

No grammar could do this, because a sign's meaning depends on its neighbours and on the sheet:
a dash subtracts or opens a label, and `x` repeats, multiplies or explodes.
"""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from rules.engine.dice import labels, modifiers, words
from rules.engine.dice.cursor import Cursor
from rules.engine.dice.limits import MAX_NESTING
from rules.engine.dice.spellings import (
    DICE,
    LETTER,
    MEASURE,
    SIGN,
    VERSUS,
    Names,
    comment_at,
    fold,
    plain_sign,
)
from rules.engine.language.phrases import Refusal

_OPERATORS = {"+": "+", "-": "−", "*": "×", "/": "÷", "plus": "+", "плюс": "+", "minus": "−", "минус": "−"}
_PERCENTILE = {"%": 100, "00": 100}
_REPEATS = rf"([0-9]+)(?: ?#| ?[xх](?= ?(?:[({{]|{DICE}))| (?=[0-9]+[dдк][0-9%f]))"
_NO_FACES = r"[0-9]+[dдк]\w*|(?:[0-9]+ )?(?:[dд](?!\w)|к(?! ?\w))"
#: «против 2» counts only at the label's end, since enemies may follow.
_LATE_TARGET = (
    rf"(?:^|,? )\(?(?:(?:vs |против )?(?P<word>dc|difficulty|сл|(?:vs|против)(?=[^0-9]*[0-9]+\)?$))"
    rf"(?:ожность)?[.:]? ?{MEASURE}?|(?P<sign>[<>]=?|[≥≤]) ?)(?P<number>[0-9]+)\)?(?=$|,? {LETTER})"
)


@dataclass(frozen=True)
class Scanned:
    """The tokens join into the formula's text. Each `{}` among them stands for the next of `names`."""

    tokens: tuple[str, ...]
    names: tuple[str, ...]
    label: str


class _Group(NamedTuple):
    """Dice that have been read: their place among the tokens, and how many they are."""

    place: int
    size: int


@lru_cache(maxsize=128)
def scan(text: str, names: tuple[str, ...]) -> Scanned:
    """`text` has been through `tidy`, and `names` are the sheet's. Cached, since rolls recur."""
    if not text:
        raise Refusal("dice-empty")
    sheet, cut = Names(names), comment_at(text)
    rest, advantage = words.without_advantage(text[:cut].strip())
    heading, rest = labels.leading(rest, sheet)
    if not rest:
        raise Refusal("dice-no-formula", text=text.split()[0])
    scanner = _Scanner(rest, sheet)
    scanner.formula()
    label = scanner.rest_of_label(scanner.label())
    heading = scanner.rest_of_label(heading)
    scanner.apply_advantage(advantage)
    # After other words, a `#` with no space is part of them: «стрела #2».
    comment = text[cut:] if label and not text[cut:].startswith("# ") else text[cut + 1 :].strip()
    label = ", ".join(filter(None, [heading, *scanner.notes, f"{label} {comment}".strip()]))
    return Scanned(tuple(scanner.tokens), tuple(scanner.used), label)


class _Scanner(Cursor):
    def __init__(self, text: str, names: Names) -> None:
        super().__init__(text)
        self.names = names
        #: For each bracket that is open, how many members it has so far.
        self.brackets: list[int] = []
        self.has_target = False
        #: Whether the first dice had a space after their number.
        self.spaces_dice = False
        self.tokens: list[str] = []
        self.groups: list[_Group] = []
        self.used: list[str] = []
        self.notes: list[str] = []

    def formula(self) -> None:
        if repeats := self.take(_REPEATS):
            self.tokens.append(f"{int(repeats[1])}x ")
        self._operand()
        while self._operator():
            self._operand()

    def _operand(self) -> None:
        self._signs()
        if (dice := self.peek(DICE)) and not self._is_apart(dice):
            self.at = dice.end()
            self._dice(int(dice[1] or 1), dice[2])
        elif function := self.peek(rf"{labels.FUNCTION}(?= ?\()"):
            raise Refusal("dice-function", name=function[0])
        elif name := self.names.starting(self.rest):
            self.at += name[1]
            self.used.append(name[0])
            self.tokens.append("{}")
        elif half := self.peek(_NO_FACES):
            raise Refusal("dice-no-faces", text=self.quote(half))
        elif fraction := self.peek(r"[0-9]*[.,][0-9]+(?![0-9dдк])"):
            raise Refusal("dice-fraction", text=fraction[0])
        elif number := self.take(r"[0-9]+"):
            self.tokens.append(str(int(number[0])))
        elif not self.tokens and not self.peek(rf"{LETTER}\w*[-+*/]"):
            raise Refusal("dice-no-formula", text=self.text.split()[0])
        elif word := self.peek(rf"{LETTER}\w*"):
            raise Refusal("dice-unknown-name", name=self.quote(word))
        else:
            raise Refusal("dice-unfinished", text=self.text[: self.at].strip())
        self._closings()

    def _is_apart(self, dice: re.Match[str]) -> bool:
        """In `d20+5 d8` and «d20+4 к 2 целям» the number is a bonus, and what follows is something else."""
        spaced = bool(self.peek("[0-9]+ "))
        if not self.groups:
            self.spaces_dice = spaced
        if not spaced or self.spaces_dice or self.peek("[0-9]+ [dд] "):
            return False
        if self.peek(f"[0-9]+ {labels.TOWARDS}"):
            return True
        before, after = self.text[: dice.end(1)], self.text[dice.end(1) : dice.end()].replace(" ", "")
        raise Refusal("dice-count-or-bonus", before=before, dice=after)

    def _dice(self, count: int, typed_faces: str) -> None:
        is_fate = typed_faces in "fф"
        faces = 3 if is_fate else _PERCENTILE.get(typed_faces) or int(typed_faces)
        self.groups.append(_Group(len(self.tokens), count))
        self.tokens.append(f"{count}d{'F' if is_fate else faces}")
        while True:
            # Foundry explodes on `d10x10`, where the rulebooks multiply.
            if self.peek(rf"x{faces}(?![0-9])"):
                raise Refusal("dice-times-or-explode", dice=self.tokens[-1], faces=str(faces))
            modifier = "" if self._times() else modifiers.pick(self, count)
            if not (modifier or is_fate or self._times()):
                modifier = modifiers.trigger(self, self.tokens[-1], faces)
            if not modifier:
                break
            self.tokens[-1] += modifier
        if self.peek(rf"!|(?!{VERSUS})[a-z]") and not self._times():
            raise modifiers.unknown(self.word())

    def _signs(self) -> None:
        """Opening brackets and signs before an operand."""
        while True:
            # A leading plus is the tail of a formula whose dice are missing.
            if (sign := self.take(r" ?([-+])" if self.tokens else r"(-)")) and sign[1] == "-":
                self.tokens.append("−")
            if not self.take(r" ?[({]"):
                break
            self.tokens.append("(")
            self.brackets.append(1)
            if len(self.brackets) > MAX_NESTING:
                raise Refusal("dice-too-deep", limit=MAX_NESTING)
        self.take(r" ?@?")

    def _closings(self) -> None:
        """Closing brackets and notes such as `[fire]` after an operand."""
        while found := self.take(r" ?(?:[)}]|\[([^\[\]]*)\])"):
            if found[1] is not None:
                self.notes.append(self.text[found.start(1) : found.end(1)].strip())
                labels.check(self.notes[-1], self.names)
            elif self.brackets:
                members = self.brackets.pop()
                self.tokens.append(")")
                while members > 1 and (pick := modifiers.pick(self, members)):
                    self.tokens[-1] += pick
                if self.peek("[kdp][hl0-9]"):
                    raise modifiers.unknown(self.word())
            else:
                raise Refusal("dice-brackets")

    def _times(self) -> re.Match[str] | None:
        """The letter x used as a multiplication sign."""
        if found := self.peek(rf" ?[xх](?= ?(?:[0-9(]|{DICE}))| [xх]$"):
            return found
        found = self.peek(r" ?[xх] ")
        return found if found and self.names.starting(self.after(found)) else None

    def _operator(self) -> bool:
        """Take what joins two operands, if the formula goes on."""
        word = self.peek(" (plus|minus|плюс|минус) ")
        if times := self._times():
            self.at = times.end()
            self.tokens.append(" × ")
        elif self._label_dash():
            return False
        elif operator := self.take(r" ?([-+*/])\ufe0f?"):
            self.tokens.append(f" {_OPERATORS[operator[1]]} ")
        elif word and (not labels.is_word(self.after(word)) or self.names.starting(self.after(word))):
            self.at = word.end()
            self.tokens.append(f" {_OPERATORS[word[1]]} ")
        elif self.brackets and self.take(" ?[,;]"):
            self.brackets[-1] += 1
            self.tokens.append(", ")
        else:
            return self._target()
        return True

    def _label_dash(self) -> re.Match[str] | None:
        dash = self.peek(r" ?-+ ?")
        if not dash or self.brackets or self.quote(dash).lstrip() in ("-", "−"):
            return None
        return dash if labels.follows_dash(self.after(dash), self.names) else None

    def _target(self) -> bool:
        if sign := self.take(rf" ?({SIGN})"):
            self.tokens.append(f" {plain_sign(sign[1])} ")
        elif word := self.peek(rf",? ?({VERSUS})[.:]? ?{MEASURE}?"):
            rest = self.after(word)
            if word[1] in ("vs", "против") and labels.is_word(rest) and not self.names.starting(rest):
                return False
            self.at = word.end()
            self.tokens.append(f" {word[1]} ")
        else:
            return False
        if self.brackets:
            raise Refusal("dice-target-in-brackets")
        self.has_target = True
        return True

    def label(self) -> str:
        """All that follows the formula."""
        if self.brackets:
            is_closed = len(re.findall("[)}]", self.rest)) >= len(self.brackets)
            raise Refusal("dice-label-in-brackets") if is_closed else Refusal("dice-brackets")
        if dash := self._label_dash():
            self.at = dash.end()
        elif not self.take(r"$| ?[,.:;](?: |$)| ") and not self.take(rf"[,:;](?={LETTER})"):
            if re.match(modifiers.LOOKALIKE, fold(self.rest)):
                raise modifiers.unknown(self.word())
            raise Refusal("dice-stray", text=self.rest.split()[0])
        return self.rest

    def rest_of_label(self, label: str) -> str:
        """What is left of a label once the formula has taken its target and its modifiers."""
        if not label:
            return ""
        label = self._worded_modifiers(self._late_target(label))
        labels.check(label, self.names)
        labels.check_words(label)
        return label

    def _late_target(self, label: str) -> str:
        """Moves a target from the label to the formula, as in «d20 скрытность сл 15»."""
        late = re.search(_LATE_TARGET, fold(label))
        if not late or self.has_target:
            return label
        self.has_target = True
        sign = late["word"].replace("difficulty", "dc") if late["word"] else plain_sign(late["sign"])
        self.tokens += [f" {sign} ", str(int(late["number"]))]
        return _without(label, late)

    def _worded_modifiers(self, label: str) -> str:
        """Moves modifiers from the label to the dice: `4d6+2 drop lowest`. Beside one die a pick is prose."""
        several = sum(group.size for group in self.groups) > 1
        while several and (said := re.search(words.PICK, fold(label))):
            self._modify(words.pick(said), label[said.start() : said.end()], bool(said["verb"] or said["of"]))
            label = _without(label, said)
        if several and (said := re.search(words.VAGUE_OF_SEVERAL, fold(label))):
            raise modifiers.unknown(label[said.start() : said.end()])
        if said := re.search(words.EXPLODE, fold(label)):
            self._modify("!", label[said.start() : said.end()], is_plain=True)
            label = _without(label, said)
        return label

    def _modify(self, modifier: str, typed: str, is_plain: bool) -> None:
        """Applies a modifier from the label, if its words leave no doubt what it does, and to which dice."""
        if not is_plain or len(self.groups) != 1:
            raise modifiers.unknown(typed)
        place = self.groups[0].place
        if modifier == "!" and re.search("[F!]", self.tokens[place]):
            raise modifiers.unknown(typed)
        self.tokens[place] += modifier

    def apply_advantage(self, advantage: words.Advantage) -> None:
        """The first d20 becomes the better or the worse of two. With both words it is one plain d20."""
        if not advantage.kinds:
            return
        count, pick = (1, "") if len(advantage.kinds) == 2 else (2, f"{min(advantage.kinds)}1")
        for spelt in (r"1d20((?:(?:r[ro]|min)\W?[0-9]+)*)", f"2d20()(?:{pick})?"):
            for place, _ in self.groups:
                if d20 := re.fullmatch(spelt, self.tokens[place]):
                    self.tokens[place] = f"{count}d20{d20[1]}{pick}"
                    return
        raise Refusal("dice-advantage-needs-d20", text=advantage.text)


def _without(label: str, found: re.Match[str]) -> str:
    rest = f"{label[: found.start()].rstrip(' ,')} {label[found.end() :].lstrip(' ,')}"
    return re.sub(r"\( \)", "", rest).strip()
