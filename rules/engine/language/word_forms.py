"""The cases and numbers of a word, for `names`. Russian comes from a dictionary, and English from rules."""

import re
from functools import cache, lru_cache
from itertools import islice, product
from typing import Any, NamedTuple

from inflection import pluralize, singularize

_RUSSIAN = re.compile(r"[а-яё]+", re.IGNORECASE)
_ENGLISH = re.compile(r"[a-z]+", re.IGNORECASE)
#: A vowel that drops out in other cases: «Грызок», «Грызка».
_FLEETING_VOWEL = re.compile(r"[ое](?=[клнц]$)")
#: The parts of speech that names are made of. Without verbs, «пила» (a saw) is no form of «пить».
_NOMINAL = ("NOUN", "ADJF", "NUMR")
_LONGEST_WORD = 40
_MOST_PLACE_WORDS, _MOST_PLACE_NAMES = 3, 12


class _Word(NamedTuple):
    #: The dictionary's entries that the word may be a form of. An invented word has none.
    entries: frozenset[str]
    stems: frozenset[str]


@cache
def _dictionary() -> Any:
    # The dictionary takes 0.1 s and 28 MB, so it is loaded for the first name not typed exactly.
    from pymorphy3 import MorphAnalyzer

    return MorphAnalyzer()


@cache
def _stemmer() -> Any:
    from snowballstemmer.russian_stemmer import RussianStemmer

    return RussianStemmer()


def load() -> None:
    _dictionary()
    _stemmer()


def _readings(word: str) -> list[Any]:
    return [each for each in _dictionary().parse(word) if each.is_known]


@lru_cache(maxsize=4096)
def _analysed(word: str) -> _Word:
    entries = (each.normal_form.replace("ё", "е") for each in _readings(word) if each.tag.POS in _NOMINAL)
    stems = (word, _stemmer().stemWord(word), _FLEETING_VOWEL.sub("", word))
    return _Word(frozenset(entries), frozenset(stem for stem in stems if len(stem) > 1))


@lru_cache(maxsize=4096)
def _english_forms(word: str) -> tuple[str, str]:
    return singularize(word), pluralize(word)


def are_forms(one: str, other: str) -> bool:
    """Whether two folded words differ in case and number alone."""
    if one == other:
        return True
    if one[0] != other[0] or max(len(one), len(other)) > _LONGEST_WORD:
        return False
    if _ENGLISH.fullmatch(one) and _ENGLISH.fullmatch(other):
        return other in _english_forms(one) or one in _english_forms(other)
    if not (_RUSSIAN.fullmatch(one) and _RUSSIAN.fullmatch(other)):
        return False
    first, second = _analysed(one), _analysed(other)
    # Stems alone would confuse «маг» with «магия», so they serve only where the dictionary cannot.
    if first.entries and second.entries:
        return bool(first.entries & second.entries)
    return bool(first.stems & second.stems)


def is_entry(word: str) -> bool:
    """Whether a folded word heads an entry of the Russian dictionary."""
    is_russian = len(word) <= _LONGEST_WORD and _RUSSIAN.fullmatch(word)
    return bool(is_russian) and word in _analysed(word).entries


def is_singular(name: str) -> bool:
    """Whether a name cannot be a plural: «стрелу» and `arrow`, but not «стрелы»."""
    words = name.lower().split()
    if _RUSSIAN.fullmatch(words[0]):
        return {each.tag.number for each in _readings(words[0])} == {"sing"}
    return singular(name) == name


def singular(name: str) -> str:
    """The singular of a counted name: «старых ключа от башни» gives «старый ключ от башни»."""
    words = name.split()
    if not words or max(map(len, words)) > _LONGEST_WORD:
        return name
    if _RUSSIAN.fullmatch(words[0]):
        return " ".join(_russian_singular(words))
    head = words.index("of", 1) - 1 if "of" in words[1:] else len(words) - 1
    if _ENGLISH.fullmatch(words[head]):
        words[head] = singularize(words[head])
    return " ".join(words)


def nominative(name: str) -> str:
    """«Старую карту» gives «старая карта». A name that may be in the nominative already is left alone."""
    words = name.split()
    if not any(word.endswith(("у", "ю")) for word in words) or max(map(len, words)) > _LONGEST_WORD:
        return name
    return " ".join(_russian_singular(words, "accs"))


def place_names(name: str) -> list[str]:
    """What the place in «в Нижнем Новгороде» may be called, the likeliest first."""

    def forms(word: str) -> list[str]:
        readings = _dictionary().parse(word) if len(word) <= _LONGEST_WORD else []
        declined = (each for each in readings if each.tag.case in ("loct", "gent", "datv"))
        plain = filter(None, (each.inflect({"nomn"}) for each in declined))
        return list(dict.fromkeys([*(each.word for each in plain), word]))

    words = name.split()
    if not 0 < len(words) <= _MOST_PLACE_WORDS or not _RUSSIAN.fullmatch("".join(words)):
        return []
    return [" ".join(each) for each in islice(product(*map(forms, words)), _MOST_PLACE_NAMES)]


def _russian_singular(words: list[str], case: str = "gent") -> list[str]:
    """The words in the nominative singular, if the dictionary knows the noun and its adjectives."""
    adjectives: list[Any] = []
    for place, word in enumerate(words):
        readings = _readings(word)
        counted = [each for each in readings if each.tag.case == case]
        adjective = next((each for each in readings if each.tag.POS in ("ADJF", "PRTF")), None)
        if adjective and place + 1 < len(words):
            adjectives.append(adjective)
            continue
        noun = next((each for each in counted if each.tag.POS == "NOUN"), None)
        if noun is None or any(each.normal_form == word.lower() for each in readings[:1]):
            break
        if case == "accs" and any(each.tag.case == "nomn" for each in readings):
            break
        number = {"plur"} if "Pltm" in noun.tag else {"sing", noun.tag.gender or "masc"}
        forms = [each.inflect({"nomn", *number}) for each in adjectives]
        if not all(forms):
            break
        plain = [*(form.word for form in forms), noun.normal_form]
        cased = (new.capitalize() if old.istitle() else new for new, old in zip(plain, words, strict=False))
        return [*cased, *words[place + 1 :]]
    return words
