"""Matching what people type against the names of things, and cleaning new names."""

import unicodedata
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import TypeAlias, TypeVar

import regex

from rules.engine.language.phrases import Refusal, Text
from rules.engine.language.word_forms import are_forms, is_entry

T = TypeVar("T")
#: Each thing with all the names that it answers to.
NamedThings: TypeAlias = Iterable[tuple[T, Iterable[str]]]

LONGEST_NAME = 48
_SHORTEST_CUT = 4
#: Longer text is no name, and is not worth a place in a cache.
_LONGEST_KEPT = 2 * LONGEST_NAME

_ALIKE = {"ё": "е", **dict.fromkeys('’‘`´ʼ«»“”„"', "'"), **dict.fromkeys("−–—‑", "-")}
#: On a long text, finding the few is several times quicker than `str.translate`.
_HAS_ALIKE = regex.compile(f"[{''.join(_ALIKE)}]")
#: Folded Cyrillic and Greek letters, and the ones that they look like in either case.
_SHAPES = str.maketrans("авекмнорстухіјѕαβεζηικμνορτυχγπφë", "abekmhopctyxijsabezhikmnoptyxгпфe")
_AROUND_PLUS = regex.compile(r" ?\+ ?")
_WORD = regex.compile(r"(?:[+]|(?<= )-)?\w+|[^\w\s',.()-]")
#: Fillers and the empty Braille cell are drawn as a space.
_BLANKS = r"\s\x1c-\x1f\u115f\u1160\u2800\u3164\uffa0"
_BLANK, _ODD_BLANK = regex.compile(f"[{_BLANKS}]+"), regex.compile(f"[{_BLANKS}-- ]", regex.V1)
_INVISIBLE = r"[\p{Default_Ignorable_Code_Point}\p{Cf}\p{Cc}\p{Cs}\ufffc]"
_PICTURE = r"\p{Extended_Pictographic}[\ufe0e\ufe0f]?\p{Emoji_Modifier}?"
_FLAG = r"\U0001f3f4[\U000e0030-\U000e007a]{3,7}\U000e007f"
_EMOJI = rf"{_FLAG}|{_PICTURE}(?:\u200d{_PICTURE})*|[0-9#*]\ufe0f\u20e3"
_UNSEEN = regex.compile(_INVISIBLE)
_UNSEEN_OUTSIDE_EMOJI = regex.compile(rf"({_EMOJI}|{_BLANK.pattern})|{_INVISIBLE}")
_SEEN = regex.compile(r"[\p{L}\p{N}\p{P}\p{S}\p{Extended_Pictographic}]")


def without_invisible(text: str) -> str:
    """The text without invisible characters. Blanks, line breaks and what is inside emoji stay."""
    return _UNSEEN_OUTSIDE_EMOJI.sub(r"\1", text)


def visible(text: str) -> str:
    """The text on one line, with no invisible character but those in emoji. Empty if nothing shows."""
    shown = " ".join(without_invisible(_BLANK.sub(" ", text)).split())
    return shown if _SEEN.search(shown) else ""


def clean_name(typed: str) -> str:
    """A new name as it will be stored."""
    name = visible(typed)
    if not fold(name):
        raise Refusal("name-empty")
    if len(name) > LONGEST_NAME:
        raise Refusal("name-too-long", limit=LONGEST_NAME)
    return name


def split_number(name: str) -> tuple[str, int]:
    """«Гоблин 3» as its kind and its number. A name with no number is the first of its kind."""
    kind, _, number = name.rpartition(" ")
    return (kind, int(number)) if kind and number.isdecimal() else (name, 1)


def unnumbered(name: Text) -> Text:
    return Text(ru=split_number(name.ru)[0], en=split_number(name.en)[0])


def _cached_if_short(work_out: Callable[[str], T]) -> Callable[[str], T]:
    cached = lru_cache(maxsize=4096)(work_out)
    return lambda text: cached(text) if len(text) <= _LONGEST_KEPT else work_out(text)


@_cached_if_short
def fold(text: str) -> str:
    """The form in which names are compared: blind to case, ё/е, spacing, the kind of quote or dash, and
    whatever is invisible.
    """
    shown = unicodedata.normalize("NFC", _UNSEEN.sub("", _ODD_BLANK.sub(" ", text)))
    folded = " ".join(_HAS_ALIKE.sub(lambda found: _ALIKE[found[0]], shown.casefold()).split())
    return (_AROUND_PLUS.sub("+", folded) if "+" in folded else folded).strip("'")


@_cached_if_short
def _look(text: str) -> str:
    """As `fold`, and blind to the alphabet: «Ира» has one look with a Latin p and without."""
    folded = fold(unicodedata.normalize("NFKC", text))
    # A lone letter is an abbreviation, and P for Physical is no Russian Р.
    return folded.translate(_SHAPES) if len(folded) > 1 else folded


def exactly(typed: str, named: NamedThings[T]) -> list[T]:
    """The things with this very name, or else with one that looks the same."""
    look = _look(typed)
    alike = [(thing, names) for thing, names in _listed(named) if look in map(_look, names)]
    if len(alike) > 1:
        alike = [pair for pair in alike if fold(typed) in map(fold, pair[1])] or alike
    # Stored twins may differ only in what is invisible, and then the one that was typed wins.
    if len(alike) > 1 and any(visible(name) != name for _, names in alike for name in names):
        alike = [pair for pair in alike if typed.casefold() in map(str.casefold, pair[1])] or alike
    return [thing for thing, _ in alike]


def by_prefix(typed: str, named: NamedThings[T]) -> list[T]:
    wanted = fold(typed)
    return [thing for thing, names in named if wanted and any(fold(n).startswith(wanted) for n in names)]


def cut_short(typed: str, named: NamedThings[T]) -> list[T]:
    """The things whose name the text cuts short in mid-word, as «кольч» does."""
    cut = len(fold(typed))
    longer = ((thing, [n for n in names if fold(n)[cut : cut + 1].isalpha()]) for thing, names in named)
    return by_prefix(typed, longer) if cut >= _SHORTEST_CUT else []


def ends_in_word(typed: str) -> bool:
    """Whether the text ends in a whole word, and so may not be cut short at all."""
    return any(map(is_entry, _words(typed)[-1:]))


def same(typed: str, named: NamedThings[T]) -> list[T]:
    """The things with this very name, or else with it in another case or number: «Ире», «зелий»."""
    pairs, wanted = _listed(named), _words(typed)
    return exactly(typed, pairs) or [thing for thing, names in pairs if _is_form(wanted, names)]


def meant(typed: str, named: NamedThings[T]) -> list[T]:
    """As `same`, and a name may be cut short as well. More than one is a doubt for the caller to raise."""
    pairs = _listed(named)
    if found := exactly(typed, pairs):
        return found
    # «Мула» is as likely to be Мул as Мулан, so neither reading goes first.
    wanted, cut = _words(typed), by_prefix(typed, [(n, names) for n, (_, names) in enumerate(pairs)])
    found = [thing for n, (thing, names) in enumerate(pairs) if n in cut or _is_form(wanted, names)]
    return found or [thing for thing, names in pairs if any(_opens(wanted, _words(n)) for n in names)]


def containing(typed: str, named: NamedThings[T]) -> list[T]:
    """The things whose name holds these words in some form, as «Короткий лук» holds «луки»."""
    wanted = _words(typed)

    def holds(words: Sequence[str]) -> bool:
        return any(_opens(wanted, words[start:]) for start in range(len(words)))

    return [thing for thing, names in named if any(holds(_words(name)) for name in names)]


def _listed(named: NamedThings[T]) -> list[tuple[T, list[str]]]:
    return [(thing, list(names)) for thing, names in named]


@_cached_if_short
def _words(text: str) -> tuple[str, ...]:
    return tuple(_WORD.findall(fold(text)))


def _opens(wanted: Sequence[str], words: Sequence[str]) -> bool:
    return 0 < len(wanted) <= len(words) and all(map(are_forms, wanted, words))


def _is_form(wanted: Sequence[str], names: Iterable[str]) -> bool:
    return any(len(words) == len(wanted) and _opens(wanted, words) for words in map(_words, names))
