"""Whatever Kostyor writes, its own reader reads back equal."""

import random

import pytest

from backend.packs import templates
from backend.table import games
from content.wording import Reader
from rules.engine.language.phrases import LANGUAGES, Text
from rules.features.homebrew.entries import entries_of
from tests.backend.packs.test_reading import read
from tests.rules.cauldron import Cauldron
from tests.rules.harness import Game

NAMES = [
    *("Меч\uffff", "\ufffeЩит", "Итого", "# 1", "—", "Оружие", "Еда:", "null", "007", "=1+1", "'Tis", '="x"'),
    *(
        "_x0041_",
        "_x005F_x0041_",
        "Верёвка, 10 м",
        "Соль; перец",
        "Ключ",
        "Ключ 2",
        "3 топора",
        "А/Б (в)",
        "Меч +1",
    ),
    *("30 монет", '"Заря"', "👨‍👩‍👧", "Название", "n/a", "Ìå÷", "Ёж (2)", "x2"),
]
PIECES = [*NAMES, "\n", "\n```\n", "\u200b", "\xad", "е\u0308", "\ufeff", " ", ",", ";", '"', "\ufffd"]


def with_entries(game, rng):
    table = Game(games.ruleset(game))
    pot = Cauldron(table)
    things = [
        pot.new("item", name, "new:plain").set(about="".join(rng.choices(PIECES, k=4))) for name in NAMES
    ]
    for number, thing in enumerate(things):
        creature = pot.new("creature", thing.record.name.ru).add(
            "items", thing.key, amount=rng.choice(["", 2])
        )
        if number % 2:
            creature.add("items", rng.choice(things).key, amount=2)
        creature.add("pins", "load", amount=rng.randint(1, 99))
    return entries_of(table.world)


@pytest.mark.parametrize("game", ["trepet", "farlands"])
def test_odd_names_and_descriptions_read_back(game):
    own = with_entries(game, random.Random(game))
    for language in LANGUAGES:
        for name, sorts in (
            ("items.csv", "item"),
            ("items.xlsx", "item"),
            ("creatures.csv", "creature"),
            ("creatures.xlsx", "creature"),
            ("pack.yaml", "item creature"),
        ):
            body = templates.write(game, name, language, own).body
            again = read(body, name, game, own)
            assert hasattr(again, "entries"), Reader("en")(again)
            assert (set(again.entries), again.warnings) == ({b for b in own if b.sort in sorts}, ()), name
            if sorts != "creature":
                texts = {(brew.sort, brew.name, brew.about) for brew in read(body, name, game).entries}
                assert texts == {(brew.sort, brew.name, brew.about) for brew in again.entries}


@pytest.mark.parametrize("name", ["items.csv", "items.xlsx", "pack.yaml"])
@pytest.mark.parametrize("stored", ["Ё\xadжик\u200b", "\u202eЯр", "\u3164"])
def test_a_stored_name_with_invisible_characters_stays_as_it_is(name, stored):
    (brew,) = read("name;weight\nA;2").entries
    own = (brew.but(name=Text.of(stored), about=Text(ru="Колючий", en="Prickly")),)
    assert read(templates.write("farlands", name, "ru", own).body, name, records=own).entries == own
