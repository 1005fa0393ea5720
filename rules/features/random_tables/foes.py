"""Finds the bestiary's creatures in a row's text: «3 волка и атаман», `two wolves`, `Goblin ×4`."""

import re
from collections import Counter
from collections.abc import Sequence

from rules.engine.language.counts import read_count
from rules.engine.language.names import fold
from rules.engine.language.phrases import LANGUAGES, Text
from rules.engine.language.word_forms import are_forms
from rules.engine.ruleset import AnyRuleset

_WORD = re.compile(r"[x×х][0-9]+|\w+|[^\w\s]")
#: How many words may stand between a count and its creature: «3 голодных серых волка».
_EPITHETS = 2
_JOINING = ("и", "с", "со", "от", "до", "and", "with", "from")
_MEASURES = re.compile(r"м|км|метр\w*|шаг\w*|час\w*|дн\w*|монет\w*|m|metres?|paces|hours?|days?|coins?")


def named_in(ruleset: AnyRuleset, text: Text) -> dict[str, int]:
    """How many of each creature the text names, by key. One that has no count is one."""
    for language in LANGUAGES:
        if found := _named(ruleset, _WORD.findall(fold(text.read(language)))):
            return found
    return {}


def _named(ruleset: AnyRuleset, words: Sequence[str]) -> dict[str, int]:
    names = [
        (key, _WORD.findall(fold(name)))
        for key, creature in ruleset.bestiary.items()
        for name in (creature.name.ru, creature.name.en)
    ]
    # «Лесной паук» goes before «Паук».
    names.sort(key=lambda named: -len(named[1]))
    counted, mentioned = Counter[str](), list[str]()
    start = at = 0
    while at < len(words):
        key, name = next((named for named in names if _stands_at(words, at, named[1])), ("", [""]))
        end = at + len(name)
        if key:
            mentioned.append(key)
            if (count := _count(words[start:at], words[end : end + 1])) is not None:
                counted[key] += count
            start = end
        at = end
    counts = {key: counted.get(key, 1) for key in mentioned}
    return {key: count for key, count in counts.items() if count}


def _stands_at(words: Sequence[str], at: int, name: Sequence[str]) -> bool:
    there = words[at : at + len(name)]
    return 0 < len(name) == len(there) and all(map(are_forms, there, name))


def _count(before: Sequence[str], after: Sequence[str]) -> int | None:
    if after and re.fullmatch(r"[x×х][0-9]+", after[0]):
        return read_count(after[0])
    for word in reversed(before[-1 - _EPITHETS :]):
        if (count := read_count(word)) is not None:
            return count
        if not word.isalpha() or word in _JOINING or _MEASURES.fullmatch(word):
            break
    return None
