"""Rolls a table: its row, the dice in the row's text, and the tables that the row names."""

import re
from collections import Counter
from collections.abc import Callable, Mapping

from pydantic import Field

from rules.engine import dice
from rules.engine.dice.spellings import INLINE, fold
from rules.engine.language.phrases import LANGUAGES, Language, Phrase, Refusal, Text, Value, joined, say
from rules.engine.play import AnyPlay
from rules.engine.referee import rolls
from rules.engine.sight import AnySight
from rules.engine.state.frozen import Frozen
from rules.features.random_tables import foes
from rules.features.random_tables.tables import REFERENCE, key_named, tables_of

#: Past this many tables in one roll, a row's reference stays as it is written.
MOST_TABLES = 12
LONGEST_TEXT = 3000
_DICE = r"(?<![\w'’])[0-9]{0,3}[dдк](?:[0-9]{1,4}|%)"
_FORMULA = rf"{_DICE}(?: ?[-+−] ?{_DICE}| ?[-+−×*xх] ?[0-9]{{1,6}}(?![0-9dдк]))*(?!\w)"
_ROLLED = re.compile(rf"{INLINE}|{REFERENCE.pattern}|({_FORMULA})")


class Outcome(Frozen):
    """What a table has given."""

    table: str
    name: Text
    #: The die and its total: «d12 → 7».
    throw: str
    text: Text
    #: The creatures that the text names, by their keys in the bestiary.
    foes: Mapping[str, int] = Field(default_factory=dict)

    @property
    def said(self) -> Phrase:
        return say("table-outcome", name=self.name, throw=self.throw, text=self.text)


def show_foes(sight: AnySight, counts: Mapping[str, int]) -> Value:
    bestiary = sight.ruleset.bestiary
    listed = ((bestiary[key].name, count) for key, count in counts.items() if key in bestiary)
    return joined(*(joined(name, f"×{count}" if count > 1 else "", separator=" ") for name, count in listed))


def roll(play: AnyPlay, key: str) -> Outcome:
    name = tables_of(play.ruleset)[key].name
    with play.secretly():
        roller = _Roller(play, rolls.begin(play, None, "table", name).die)
        throw, text = roller.table(key)
    text = Text(ru=text.ru[:LONGEST_TEXT], en=text.en[:LONGEST_TEXT])
    return Outcome(table=key, name=name, throw=throw, text=text, foes=foes.named_in(play.ruleset, text))


class _Roller:
    def __init__(self, sight: AnySight, die: Callable[[int], int]) -> None:
        self.ruleset, self.die, self.tables_left = sight.ruleset, die, MOST_TABLES

    def table(self, key: str) -> tuple[str, Text]:
        self.tables_left -= 1
        table = tables_of(self.ruleset)[key]
        read = table.read("ru")
        total = read.die.roll(self.die)
        place, results = read.place_of(total), dict[tuple[str, int], Text]()
        texts = {each: self._filled(table.read(each).rows[place].text, each, results) for each in LANGUAGES}
        return f"{read.die} → {total}", Text.model_validate(texts)

    def _filled(self, text: str, language: Language, results: dict[tuple[str, int], Text]) -> str:
        """`results` lets both languages read the same rolls, in whatever order each has them."""
        seen, parts, end = Counter[str](), [], 0
        # Folding keeps each character's place.
        for found in _ROLLED.finditer(fold(text)):
            key = key_named(self.ruleset, found[2]) if found[2] else None
            formula = "" if key else found[1] or found[2] or found[3]
            what = key or re.sub("^1d", "d", re.sub("[дк]", "d", formula.replace(" ", "")))
            seen[what] += 1
            if (what, seen[what]) not in results and (result := self._result(key, formula)):
                results[what, seen[what]] = result
            if result := results.get((what, seen[what])):
                parts += [text[end : found.start()], result.read(language)]
                end = found.end()
        return "".join((*parts, text[end:]))

    def _result(self, key: str | None, formula: str) -> Text | None:
        """None leaves the words as they are."""
        if key:
            return self.table(key)[1] if self.tables_left > 0 else None
        formula = re.sub("(?<=[0-9]) ?[xх] ?(?=[0-9])", "*", formula)
        try:
            dice.roll(formula, lambda faces: 1 + faces // 3)
        except Refusal:
            return None
        return Text.of(", ".join(str(max(0, total)) for total in dice.roll(formula, self.die).totals))
