"""Finds where the formula ends and the label begins, and rewrites the formula in one spelling.

This is not left to the grammar because a sign's meaning depends on its neighbours and on the sheet:
a dash subtracts or opens a label, and `x` repeats, multiplies or explodes.
"""

import re
from dataclasses import dataclass
from functools import lru_cache

from rules.core.dice import labels
from rules.core.dice.limits import MAX_LENGTH, MAX_NESTING
from rules.core.dice.spelling import DICE, LETTER, MEASURE, SIGN, VERSUS, Names, fold, plain_sign, tidy
from rules.core.phrases import Refusal

_OPERATORS = {"+": "+", "-": "−", "*": "×", "/": "÷"}
_PICKS = {"k": "kh", "d": "dl", "ph": "dh", "pl": "dl"}
_ADVANTAGE = {"adv": "2d20kh1", "dis": "2d20kl1"}
_REPEATS = rf"([0-9]+)(?: ?#| ?[xх](?= ?(?:\(|{DICE}))| (?=[0-9]+[dдк][0-9%]))"
_NO_FACES = r"[0-9]+[dдк]\w*|(?:[0-9]+ )?(?:[dд]f?(?!\w)|к(?! ?\w))"
# Set apart by a space, a modifier has to look unlike the start of a word.
_SPACED_MODIFIER = rf" (?=(?:[kdp][hl])(?!{LETTER})|(?:k|r[ro]?|cs)(?: ?{SIGN} ?)?[0-9]|r[ro] [0-9]|!(?!!))"
_compiled = lru_cache(maxsize=128)(re.compile)


@dataclass(frozen=True)
class Scanned:
    """In `formula`, each `{}` stands for the next of `names`."""

    formula: str
    names: tuple[str, ...]
    label: str


@lru_cache(maxsize=128)
def scan(text: str, names: tuple[str, ...]) -> Scanned:
    """`names` are those on the sheet. A table makes the same few rolls again and again."""
    if len(text) > MAX_LENGTH or len(text := tidy(text)) > MAX_LENGTH:
        raise Refusal("dice-too-long", limit=MAX_LENGTH)
    if not text:
        raise Refusal("dice-empty")
    return _Scanner(text, Names(names)).scan()


class _Scanner:
    def __init__(self, text: str, names: Names) -> None:
        self.text = text
        self.folded = fold(text)
        self.names = names
        self.at = 0
        self.depth = 0
        self.has_target = False
        self.pieces: list[str] = []
        self.used: list[str] = []
        self.notes: list[str] = []

    def scan(self) -> Scanned:
        if repeats := self._take(_REPEATS):
            self.pieces.append(f"{int(repeats[1])}x ")
        self._operand()
        while self._joint():
            self._operand()
        label = self._label()
        return Scanned("".join(self.pieces), tuple(self.used), ", ".join(filter(None, [*self.notes, label])))

    def _peek(self, pattern: str) -> re.Match[str] | None:
        return _compiled(pattern).match(self.folded, self.at)

    def _take(self, pattern: str) -> re.Match[str] | None:
        if found := self._peek(pattern):
            self.at = found.end()
        return found

    def _after(self, found: re.Match[str]) -> str:
        return self.text[found.end() :]

    def _quote(self, found: re.Match[str]) -> str:
        return self.text[found.start() : found.end()]

    def _operand(self) -> None:
        self._signs()
        if dice := self._take(DICE):
            faces = 100 if dice[2] == "%" else int(dice[2])
            self.pieces.append(f"{int(dice[1] or 1)}d{faces}")
            while modifier := self._modifier(faces):
                self.pieces[-1] += modifier
        elif name := self.names.starting(self.text[self.at :]):
            self.at += name[1]
            self.used.append(name[0])
            self.pieces.append("{}")
        elif half := self._peek(_NO_FACES):
            raise Refusal("dice-no-faces", text=self._quote(half))
        elif fraction := self._peek(r"[0-9]*[.,][0-9]+"):
            raise Refusal("dice-fraction", text=fraction[0])
        elif number := self._take(r"[0-9]+"):
            self.pieces.append(str(int(number[0])))
        elif not self.pieces:
            raise Refusal("dice-no-formula", text=self.text.split()[0])
        elif word := self._peek(rf"{LETTER}\w*"):
            raise Refusal("dice-unknown-name", name=self._quote(word))
        else:
            raise Refusal("dice-unfinished", text=self.text[: self.at].strip())
        self._closings()

    def _signs(self) -> None:
        """Opening brackets and signs before an operand."""
        while True:
            # A leading plus is the tail of a formula whose dice are missing.
            if (sign := self._take(r" ?([-+])" if self.pieces else r"(-)")) and sign[1] == "-":
                self.pieces.append("−")
            if not self._take(r" ?\("):
                break
            self.pieces.append("(")
            self.depth += 1
            if self.depth > MAX_NESTING:
                raise Refusal("dice-too-deep", limit=MAX_NESTING)
        self._take(r" ?@?")

    def _closings(self) -> None:
        """Closing brackets and notes such as `[fire]` after an operand."""
        while found := self._take(r" ?(?:\)|\[([^\[\]]*)\])"):
            if found[1] is not None:
                self.notes.append(self.text[found.start(1) : found.end(1)].strip())
                labels.check(self.notes[-1], self.names)
            elif self.depth:
                self.depth -= 1
                self.pieces.append(")")
            else:
                raise Refusal("dice-brackets")

    def _modifier(self, faces: int) -> str:
        # Foundry explodes on `d10x10`, where the rulebooks multiply.
        if self._peek(rf"x{faces}(?![0-9])"):
            raise Refusal("dice-times-or-explode", dice=self.pieces[-1], faces=str(faces))
        if self._times():
            return ""
        if not (self.pieces[-1].endswith("!") and self._peek(" !")):
            self._take(_SPACED_MODIFIER)
        if pick := self._take(r"([kdp][hl]|k|d(?=[0-9]))(?: ?([0-9]+))?"):
            return f"{_PICKS.get(pick[1], pick[1])}{int(pick[2] or 1)}"
        if found := self._take(rf"(r[ro]?|cs)(?: ?({SIGN})? ?([0-9]+))?"):
            kind = "rr" if found[1] == "r" else found[1]
            return kind + (_condition(found) or str(faces if kind == "cs" else 1))
        # Roll20's compounding `!!` is not two explosions, so the second mark is left to be refused.
        if self.pieces[-1].endswith("!"):
            return ""
        # No space may precede the condition: in `d6! >= 4` it is a target.
        if found := self._take(rf"([!ex])(?:(?:({SIGN}) ?)?([0-9]+))?"):
            return "!" + _condition(found)
        return ""

    def _times(self) -> re.Match[str] | None:
        """The letter x used as a multiplication sign."""
        if found := self._peek(rf" ?[xх](?= ?(?:[0-9(]|{DICE}))| [xх]$"):
            return found
        found = self._peek(r" ?[xх] ")
        return found if found and self.names.starting(self._after(found)) else None

    def _joint(self) -> bool:
        """Take what joins two operands, if the formula goes on."""
        if times := self._times():
            self.at = times.end()
            self.pieces.append(" × ")
        elif self._label_dash():
            return False
        elif operator := self._take(r" ?([-+*/])\ufe0f?"):
            self.pieces.append(f" {_OPERATORS[operator[1]]} ")
        else:
            return self._target()
        return True

    def _label_dash(self) -> re.Match[str] | None:
        dash = self._peek(r" ?-+ ?")
        if not dash or self.depth or self._quote(dash).lstrip() in ("-", "−"):
            return None
        return dash if labels.follows_dash(self._after(dash), self.names) else None

    def _target(self) -> bool:
        if sign := self._take(rf" ?({SIGN})"):
            self.pieces.append(f" {plain_sign(sign[1])} ")
        elif word := self._peek(rf",? ?({VERSUS})[.:]? ?{MEASURE}?"):
            rest = self._after(word)
            if word[1] in ("vs", "против") and labels.is_word(rest) and not self.names.starting(rest):
                return False
            self.at = word.end()
            self.pieces.append(f" {word[1]} ")
        else:
            return False
        if self.depth:
            raise Refusal("dice-target-in-brackets")
        self.has_target = True
        return True

    def _label(self) -> str:
        if self.depth:
            raise Refusal("dice-brackets")
        if self._take(r" ?#"):
            return self.text[self.at :].strip()
        if dash := self._label_dash():
            self.at = dash.end()
        elif not self._take(r"$| ?[,.:;](?: |$)| ") and not self._take(rf"[,:;](?={LETTER})"):
            raise Refusal("dice-stray", text=self.text[self.at :].split()[0])
        label, _, literal = self.text[self.at :].partition(" # ")
        label = self._advantage(self._late_target(label))
        labels.check(label, self.names)
        return f"{label} {literal}".strip()

    def _late_target(self, label: str) -> str:
        """Move a target that ends the label, as in «d20 скрытность сл 15», into the formula."""
        late = re.search(rf"(?:^|,? )(?:({VERSUS})[.:]? ?{MEASURE}?|([<>]=|[≥≤]) ?)([0-9]+)$", fold(label))
        if not late or self.has_target:
            return label
        self.pieces.append(f" {late[1] or plain_sign(late[2])} {int(late[3])}")
        return label[: late.start()]

    def _advantage(self, label: str) -> str:
        """Avrae's `adv` or `dis`, at either end of the label, doubles the first plain d20."""
        word = re.search(r"^(adv|dis)(?: |$)| (adv|dis)$", fold(label))
        if not word or "1d20" not in self.pieces:
            return label
        self.pieces[self.pieces.index("1d20")] = _ADVANTAGE[word[1] or word[2]]
        return label[: word.start()] + label[word.end() :]


def _condition(found: re.Match[str]) -> str:
    sign = plain_sign(found[2] or "=").replace("=", "")
    return f"{sign}{int(found[3])}" if found[3] else ""
