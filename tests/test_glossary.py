"""No abbreviation reaches a player that the glossary does not spell out."""

import re

import pytest

from backend.table import games
from backend.table.views import glossary, reference
from content.wording import Reader, sources
from rules.engine.display.display_hooks import DisplayHooks
from rules.engine.language.phrases import LANGUAGES

PLAYED = ("trepet", "farlands")
#: Capitals, a lone capital that is no word, and the books' clipped words.
ABBREVIATION = re.compile(
    r"(?<![\w/-])(?:[А-ЯЁA-Z]{2,4}|[БГДЕЖЗЛМНПРТФХЦЧШЩЭЮB-HJ-Z]|Ур|Сл|Lvl|Bld|Agi|Vit|Res|Int)(?![\w-])"
)
#: Plain words in capitals, and the blanks of a command's usage.
ORDINARY = {"GM", "NAME", "ИМЯ"}


def wording(game, language):
    """The game's messages and articles. An `-also` or `-synonyms` message is matched, and never shown."""
    for source in sources(language):
        for code, text in re.findall(rf"^({game}-[\w-]+) =(.*(?:\n .*)*)", source, re.MULTILINE):
            if not code.endswith(("-also", "-synonyms")):
                yield re.sub(r"\{[^{}]*\}", "", text)
    for article in games.ruleset(game).hooks(DisplayHooks).articles():
        yield Reader(language)(article.body)


def looked_up(text, game, language="ru"):
    found = [each.article for each in reference.find(text, None) if each.game == game]
    return [(Reader(language)(article.title), Reader(language)(article.body)) for article in found]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", PLAYED)
def test_every_abbreviation_in_a_games_wording_is_in_its_glossary(game, language):
    met = {word for text in wording(game, language) for word in ABBREVIATION.findall(text)} - ORDINARY
    assert len(met) >= 3
    assert met - {entry.term.read(language) for entry in glossary.entries(game)} == set()


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", PLAYED)
def test_a_term_is_answered_first_by_words_with_no_more_letters(game, language):
    for entry in glossary.entries(game):
        term = entry.term.read(language)
        title, body = looked_up(term, game, language)[0]
        assert title.startswith(f"{term} — ")
        assert set(ABBREVIATION.findall(title.removeprefix(term) + body)) <= ORDINARY


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", PLAYED)
def test_no_actions_button_has_an_abbreviation(game, language):
    labels = (Reader(language).say(action.label) for action in games.ruleset(game).actions.values())
    assert [text for text in labels if {*ABBREVIATION.findall(text)} - ORDINARY or "Осн." in text] == []


def test_every_die_of_trepet_has_its_letter_explained():
    letters = {die.short for die in games.ruleset("trepet").book.dice.values()}
    assert letters <= {entry.term for entry in glossary.entries("trepet")}


def test_an_article_ends_with_the_terms_that_it_uses():
    ((_, body),) = looked_up("Смерть", "farlands")
    assert "5 + (Сложение + Живучесть) × уровень" in body
    assert body.endswith("\n\nОЗ — очки здоровья")


@pytest.mark.parametrize(
    ("game", "text", "terms"),
    [
        ("farlands", "ОЗ 12/18 · КЗ 15, 3d8", ["ОЗ", "КЗ", "d20"]),
        ("farlands", "В ОЗЕРЕ Слон. С ним КЗшник", []),
        ("trepet", "А 1✓ · З 6✗, Ф+Маг (2 МП)", ["А", "З", "Ф", "Маг", "МП"]),
        ("trepet", "А Маг ушёл. С 6 Муки", []),
    ],
)
def test_terms_are_found_as_whole_words_and_letters_only_as_dice(game, text, terms):
    assert [entry.term.ru for entry in glossary.used_in(game, text, "ru")] == terms


def test_a_status_that_opens_with_a_preposition_names_no_parameter():
    farlands = games.ruleset("farlands")
    assert [reference.term(farlands, label) for label in ("В ударе", "В")] == ["", "В"]
