"""What may follow a group of dice, as Avrae, Roll20, Foundry and Dice Maiden spell it."""

import re

from rules.engine.dice import words
from rules.engine.dice.cursor import Cursor
from rules.engine.dice.spellings import LETTER, SIGN, plain_sign
from rules.engine.language.phrases import Refusal

_PICKS = {"k": "kh", "d": "dl", "ph": "dh", "pl": "dl"}
_BOUNDS = {"mi": "min", "ma": "max"}
#: Dice Maiden's modifiers, whose number means that face and all beyond it.
_RANGES = {"ie": "!≥", "ir": "rr≤", "irg": "rr≥", "rg": "ro≥", "t": "cs≥", "tl": "cs≤"}
# Set apart by a space, a modifier has to look unlike the start of a word.
_SPACED = (
    rf" (?=(?:[kdp][hl])(?!{LETTER})|(?:k|r[ro]?|cs|e|d?f)(?: ?{SIGN} ?)?[0-9]|r[ro] [0-9]|!(?!!)|d1(?![0-9])"
    rf"|(?:{'|'.join(_RANGES)}|mi|ma)[0-9]|m(?:in|ax) ?[0-9]|(?:i?e|r[ro]?)(?: ?[-+*/]|$))"
)
_LETTERS = r"k[hlm]?|d[hlfs]|p[hl]?|r[roag]?|irg?|i?e|xo?|tl?|f|b|c[sf]|m[iast]?|min|max|s[adf]?"
#: A word that some roller takes for modifiers, whether or not this one does. The atomic group keeps a
#: long word from being tried in every way that it can be cut.
LOOKALIKE = (
    rf"(?<![\w'])(?:(?>(?:{_LETTERS}|!+[po]?){SIGN}?[hl]?[0-9]+)+|[kdp][hl]"
    r"|[0-9]*w[0-9]+|(?:[хетр]|к[хлh])[0-9]+|[0-9]+[xх])(?!\w)"
    r"|(?<!\w)-(?:b|d|rr) [0-9]+|(?:[?@&%]\{|\b[0-9]+t\[)\S*"
)
#: Words that are modifiers only as a label's first word, or as the whole label.
OPENING = (
    rf"(?:k|p|r[roa]?|i?e|xo?|b|c[sf]|mt?|s[ad]?|nr|ul|ea|wng|!!|![po])(?![\w'/.-])|(?:even|odd)$"
    rf"|(?:{_LETTERS}) ?{SIGN} ?[0-9]+|(?:m[ia]|min|max|t|f) [0-9]+"
)


def pick(cursor: Cursor, count: int) -> str:
    """Reads a modifier that keeps or drops some of a group of `count` dice, or gives ""."""
    if count > 1 and (said := cursor.take(f",? {words.PICK}")):
        return words.pick(said)
    # Avrae's `k>3` keeps the faces above 3, which would otherwise be read as a target.
    if cursor.peek(" ?k[<>][0-9]"):
        cursor.take(" ")
        raise unknown(cursor.word())
    found = cursor.take(rf"(?:{_SPACED})?([kdp][hl]|k|d(?=[0-9]))(?: ?([0-9]+))?")
    return f"{_PICKS.get(found[1], found[1])}{int(found[2] or 1)}" if found else ""


def trigger(cursor: Cursor, dice: str, faces: int) -> str:
    """Reads a modifier that looks at faces, or gives "". `dice` is the group's token so far."""
    # Roll20's compounding `!!` is not two explosions, so the second mark is left to be refused.
    explodes = dice.endswith("!")
    if explodes and cursor.peek(" ?!"):
        return ""
    if cursor.take(f",? {words.EXPLODE}"):
        return "" if explodes else "!"
    if cursor.peek(rf" ! ?{LETTER}{{3}}"):
        raise Refusal("dice-explode-or-label", dice=dice)
    # Dice Maiden explodes on that face and all above it, Avrae on that face alone.
    if (found := cursor.peek(" e([0-9]+)")) and int(found[1]) < faces:
        raise Refusal("dice-explode-from", dice=dice, face=found[1])
    space = f"(?:{_SPACED})?"
    if found := cursor.take(rf"{space}(irg?|ie|rg|tl?)([0-9]+)"):
        return f"{_RANGES[found[1]]}{int(found[2])}"
    if found := cursor.take(rf"{space}(min?|max?) ?([0-9]+)"):
        return f"{_BOUNDS[found[1][:2]]}{int(found[2])}"
    if found := cursor.take(rf"{space}(r[ro]?|cs)(?: ?({SIGN})? ?([0-9]+))?"):
        kind = "rr" if found[1] == "r" else found[1]
        return kind + (_condition(found) or str(faces if kind == "cs" else 1))
    if "cs" in dice and (found := cursor.take(rf"{space}(d?f) ?({SIGN})? ?([0-9]+)")):
        # Alone, the number is Dice Maiden's highest failing face.
        return "f" + (_condition(found) if found[2] or found[3] == "1" else f"≤{int(found[3])}")
    # No space may precede the condition: in `d6! >= 4` it is a target.
    if not explodes and (found := cursor.take(rf"{space}([!x]|i?e)(?:(?:({SIGN}) ?)?([0-9]+))?")):
        return "!" + _condition(found)
    return ""


def unknown(text: str) -> Refusal:
    return Refusal("dice-modifier-unknown", text=text[:40])


def _condition(found: re.Match[str]) -> str:
    sign = plain_sign(found[2] or "=").replace("=", "")
    return f"{sign}{int(found[3])}" if found[3] else ""
