"""Tells a label from more formula, so that no part of a roll is quietly left unrolled."""

import re

from rules.engine.dice import modifiers, words
from rules.engine.dice.spellings import DICE, LETTER, SIGN, VERSUS, Names, first_dice, fold, without_cells
from rules.engine.language.phrases import Refusal

# One-letter words, which a sheet may also use for its values: «- в голову».
_LITTLE_WORD = rf"[свкоуиаяai] (?!{VERSUS}|[xх] ){LETTER}"
#: «к 2 целям» is no die.
TOWARDS = rf"к [0-9]+(?:-?{LETTER}{{1,2}})? {LETTER}{{2}}"
FUNCTION = r"(?:floor|ceil|round|abs|min|max|sum|мин|макс)"
_NOTATION = re.compile(
    rf"\W*(?!{TOWARDS}){DICE}(?!{LETTER}{{3}})"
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


def leading(text: str, names: Names) -> tuple[str, str]:
    """The label that comes before the formula, as in «атака d20+5», and the rest."""
    dice = first_dice(text)
    if not dice or _opens_formula(text[: dice.start()], names) or re.match(DICE, fold(text)):
        return "", text
    for gap in re.finditer(r"[:,]? |[:,]", text[: dice.start()]):
        opening = text[gap.end() : dice.start()]
        # A dash parts the label from the formula, even after a number: «Гоблин 2 - d20».
        has_dash = gap[0] == " " and re.search(r"^-| - ", fold(opening))
        if not has_dash and _opens_formula(opening, names):
            label, rest = text[: gap.start()], text[gap.end() :]
            _check_join(label, rest, names, spaced=gap[0] == " ")
            return label[: len(re.sub(r" ?-+$", "", fold(label)))], rest
    return "", text


def _opens_formula(text: str, names: Names) -> bool:
    """Whether all this, which stands before the first dice, is arithmetic."""
    folded = fold(text)
    at = len(re.findall(r"^(?:[0-9]+ ?[#xх] ?)?", folded)[0])
    while (at := len(folded) - len(folded[at:].lstrip("-({@ "))) < len(text):
        name = names.starting(text[at:])
        operand = rf".{{{name[1]}}}" if name else "[0-9]+"
        joint = rf"[-+*/xх]|{SIGN}|{VERSUS}|(?:plus|minus|плюс|минус) "
        if "(" in text or "{" in text:
            joint += "|,"
        if not (found := re.match(rf"{operand}[)}} ]*(?:{joint})", folded[at:])):
            return bool(re.fullmatch(r"[0-9]+ ?", folded))
        at += found.end()
    return True


def _check_join(label: str, formula: str, names: Names, *, spaced: bool) -> None:
    """Refuse a label that might be the formula's own beginning."""
    folded = fold(label)
    if found := re.search(r"(\w+) ?[+*/]$", folded):
        raise Refusal("dice-unknown-name", name=label[found.start(1) : found.end(1)])
    if formula.startswith("(") and (found := re.search(rf"\b{FUNCTION}$", folded)):
        raise Refusal("dice-function", name=found[0])
    if spaced and (count := re.match("([0-9]+) ([0-9dдк].*)", formula, re.IGNORECASE)):
        raise Refusal("dice-count-or-label", label=f"{label} {count[1]}", formula=count[2])
    short_name = len(label) < 3 and names.starting(label)
    if spaced and (short_name or re.search(rf"(?<![\w-]){words.COUNT}$", folded)):
        raise Refusal("dice-count-or-label", label=label, formula=formula)


def check_words(label: str) -> None:
    """Refuse dice and modifiers that would be left in the label, where they do nothing."""
    folded = without_cells(label)
    if dice := first_dice(label):
        raise Refusal("dice-in-label", text=label[dice.start() :].split()[0])
    found = re.match(modifiers.OPENING, folded) or re.search(f"{modifiers.LOOKALIKE}|{words.VAGUE}", folded)
    if found:
        raise modifiers.unknown(label[found.start() : found.end()])


def check(label: str, names: Names) -> None:
    folded = fold(label)
    if _NOTATION.match(folded):
        raise Refusal("dice-stray", text=label.split()[0])
    # Between digits a dash marks a range; before a name it subtracts only as in « -Л».
    for sign in re.finditer(r"[+*] ?|(?<![0-9])- ?|(?<!\w)/ ?", folded):
        rest = label[sign.end() :]
        punctuation = sign[0] == "- " or (sign[0] == "-" and label[: sign.start()][-1:].isalpha())
        if re.match(rf"\(?(?:[0-9]|{DICE})", fold(rest)) or (names.starting(rest) and not punctuation):
            raise Refusal("dice-modifier-in-label", text=label[sign.start() :])
