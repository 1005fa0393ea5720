"""Tells a label from more formula, so that no part of a roll is quietly left unrolled."""

import re

from rules.core.dice.spelling import DICE, LETTER, SIGN, VERSUS, Names, fold
from rules.core.phrases import Refusal

# One-letter words, which a sheet may also use for its values: «- в голову».
_LITTLE_WORD = rf"[свкоуиаяai] (?!{VERSUS}|[xх] ){LETTER}"
_NOTATION = re.compile(
    rf"\W*{DICE}(?!{LETTER}{{3}})"
    rf"|\W*[0-9]+(?![0-9]|-?{LETTER})"
    rf"|(?:k[hl]|d[hl])(?!{LETTER})|(?:k|r[ro]?|cs) ?{SIGN}? ?[0-9]"
)


def is_word(text: str) -> bool:
    """Whether `text` opens with prose rather than with something meant as a sheet value."""
    folded = fold(text)
    if re.match(_LITTLE_WORD, folded):
        return True
    # «ОЗ» is an abbreviation, «яд» a word.
    if len(text) == 2 and text.isupper():
        return False
    formula_like = rf"[0-9(@+*/-]|{DICE}|{LETTER}(?!\w|[-']{LETTER})|\w+ ?(?:[+*/)]|{SIGN})"
    return bool(text) and not re.match(formula_like, folded)


def follows_dash(text: str, names: Names) -> bool:
    """Whether a dash before `text` opens a label instead of subtracting."""
    return bool(re.match(_LITTLE_WORD, text)) or (is_word(text) and not names.starting(text))


def check(label: str, names: Names) -> None:
    folded = fold(label)
    if _NOTATION.match(folded):
        raise Refusal("dice-stray", text=label.split()[0])
    # Between digits a dash marks a range; before a name it subtracts only as in « -Л».
    for sign in re.finditer(r"[+*] ?|(?<![0-9])- ?", folded):
        rest = label[sign.end() :]
        punctuation = sign[0] == "- " or (sign[0] == "-" and label[: sign.start()][-1:].isalpha())
        if re.match(rf"\(?(?:[0-9]|{DICE})", fold(rest)) or (names.starting(rest) and not punctuation):
            raise Refusal("dice-modifier-in-label", text=label[sign.start() :])
