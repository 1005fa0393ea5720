"""Modifiers said in words, such as «с помехой» or `drop lowest`. The patterns are for folded text."""

import re
from typing import NamedTuple

from rules.engine.dice.spellings import LETTER, fold
from rules.engine.language.numerals import SPELT

_BETTER = r"adv(?:antage)?|преим(?:ущ|ущество|уществом|уществами)?"
_WORSE = r"dis(?:adv|advantage)?|помех(?:а|ой|ами)"
#: Mentions of advantage that change nothing. `-2[помеха]` only says where the number comes from.
_MENTION = (
    rf"\b(?:no|not|without|не|нет) (?:с )?(?:{_BETTER}|{_WORSE})|(?:{_BETTER}|{_WORSE}) of\b"
    r"|[-+] ?[0-9]+\[[^\]]*\]"
)
_ADVANTAGE = re.compile(
    rf"(?P<mention>{_MENTION})|(?:[-+] ?)?(?P<open>[(\[] ?)?(?<!{LETTER})(?:(?:with|w/|at|[сc]) ?)?"
    rf"(?:(?P<better>{_BETTER})|{_WORSE})(?!\w|-{LETTER})(?(open) ?[)\]]|[.!]?)"
)

COUNT = rf"(?:[0-9]+|{'|'.join(SPELT)})\b"
_ENDING = r"(?:ий|его|ие|их|ую|ее|ая|ей)\b"
_HIGH = (
    rf"(?:high(?:est|er)?|best|better|top|largest)\b|(?:наи)?(?:больш|лучш|высш|старш){_ENDING}|максимальн\w+"
)
_LOW = (
    rf"(?:low(?:est|er)?|wors[et]|bottom|smallest)\b|(?:наи)?(?:меньш|худш|низш|младш){_ENDING}|минимальн\w+"
)
_KEEP = r"keep(?:ing)?|остав(?:ить|ь|ляем|ив)"
_DROP = r"drop(?:ping)?|discard|отбр(?:осить|ось|асываем|осив)|откинуть|выкинуть"
#: Verbs that have everyday senses too, and so count only where nothing but the dice follows.
_TAKE = r"take|pick|взять|возьми|берем|выбрать|выбери"
_REMOVE = r"remove|without|minus(?! [0-9])|убрать|убери|убираем|сбросить|без|кроме|минус(?! [0-9])"
_NOUN = r" (?:die|dice|rolls?|results?|ones?|куб\w*|кост\w+|брос\w+|результат\w*|значени\w+)\b"
PICK = (
    rf"(?<!\w)(?:(?P<verb>(?P<plain>{_KEEP}|{_DROP})|{_TAKE}|{_REMOVE}) ?(?:the )?)?"
    rf"(?:(?P<before>{COUNT}) )?(?:сам\w+ )?"
    rf"(?:(?:(?P<high>{_HIGH})|{_LOW})(?: (?P<after>{COUNT}))?|(?(verb)(?P<only>{COUNT})|(?!)))"
    rf"(?:{_NOUN})?(?P<of> (?:of|из)$)?(?(plain)|(?! ?{LETTER})(?!\w))"
)
EXPLODE = r"(?<!\w)(?:explod(?:e|es|ing)|со взрыв(?:ом|ами)|взрыва(?:ющиеся|ются)|взрывные)(?! ?\w)"
#: Words that change a roll, but do not say exactly how.
VAGUE = (
    r"(?<!\w)(?:(?:re-?roll\w*|переброс\w*|перекинуть) (?:all |on |все )?(?:[<≤]|[0-9]|ones\b|единиц)"
    r"|(?:explod\w+ (?:on )?|взрыв\w* на )[0-9]+(?! ?\w)"
    r"|^(?:twice|дважды|трижды)$|[0-9]+ (?:times|раза?)\b|(?:plus|minus|плюс|минус) ?[0-9])\S*"
)
#: Words that are as vague as `VAGUE`, but only beside several dice.
VAGUE_OF_SEVERAL = (
    rf"(?<!\w)(?:(?:{_TAKE}|{_REMOVE}) (?:the )?(?:{_HIGH}|{_LOW})"
    r"|(?:успех\w*|success\w*) (?:от |на |on )?[0-9]+)|^(?:keep|drop|max|min|макс|мин|c|[hl][0-9]*)$"
)


class Advantage(NamedTuple):
    """`kinds` holds `kh` for advantage and `kl` for disadvantage, and `text` the words that said so."""

    kinds: frozenset[str]
    text: str


def without_advantage(text: str) -> tuple[str, Advantage]:
    """Takes out the words of advantage, which may stand anywhere, before the formula is read."""
    found = [match for match in _ADVANTAGE.finditer(fold(text)) if not match["mention"]]
    said = text[found[0].start() : found[0].end()] if found else ""
    for match in reversed(found):
        text = f"{text[: match.start()].rstrip(' ,')} {text[match.end() :].lstrip()}".strip(" ,:")
    return text, Advantage(frozenset("kh" if match["better"] else "kl" for match in found), said)


def pick(found: re.Match[str]) -> str:
    """A match of `PICK` as a modifier. A number alone keeps the highest, or drops the lowest."""
    drops = bool(re.fullmatch(f"{_DROP}|{_REMOVE}", found["verb"] or ""))
    high = not drops if found["only"] else found["high"]
    count = found["only"] or found["before"] or found["after"] or "1"
    return f"{'d' if drops else 'k'}{'h' if high else 'l'}{SPELT.get(count) or int(count)}"
