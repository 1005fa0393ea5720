"""Both languages say the same things, and everything that the code says has a message."""

import re
from collections import Counter
from functools import cache
from pathlib import Path

import pytest
from fluent.syntax import ast, parse

from backend.table.campaign import action_types
from backend.table.games import GAMES
from content.wording import Reader, codes, language_of, sources
from rules.engine.language.phrases import LANGUAGES, Secret, Sum, joined, say

ROOT = Path(__file__).parents[1]
SAID = re.compile(r"""\b(?:say|tell|Refusal|Irrelevant|Stale|Forbidden|NotFound)\(\s*["']([\w-]+)["'][,)]""")


@cache
def entries(language):
    return [(source, entry) for source in sources(language) for entry in parse(source).body]


def variables(language):
    return {
        entry.id.name: set(re.findall(r"\$(\w+)", source[entry.span.start : entry.span.end]))
        for source, entry in entries(language)
        if isinstance(entry, ast.Message)
    }


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_message_parses_and_stands_once(language):
    assert not [entry.content for _, entry in entries(language) if isinstance(entry, ast.Junk)]
    parsed = [entry.id.name for _, entry in entries(language) if isinstance(entry, ast.Message)]
    assert not [code for code, count in Counter(parsed).items() if count > 1]
    assert codes(language) == parsed


def test_the_languages_have_the_same_messages_with_the_same_variables():
    assert variables("ru") == variables("en")


def test_every_code_in_the_source_has_a_message():
    files = [file for folder in ("backend", "rules") for file in (ROOT / folder).rglob("*.py")]
    files = [file for file in files if "sandbox" not in file.parts]
    files += (ROOT / "webapp" / "templates").glob("*.html")
    said = {code for file in files for code in SAID.findall(file.read_text(encoding="utf-8"))}
    assert len(said) > 100
    assert sorted(said - set(codes("ru"))) == []


@pytest.mark.parametrize("game", GAMES)
def test_every_action_has_a_label_and_every_command_its_help(game):
    actions = action_types(game).values()
    needed = {action.label for action in actions}
    needed |= {
        f"{action.label}-{part}" for action in actions if action.commands for part in ("help", "usage")
    }
    assert not needed - set(codes("ru"))


@pytest.mark.parametrize(
    ("code", "language"), [("en", "en"), ("en-GB", "en"), ("ru", "ru"), ("de", "ru"), (None, "ru")]
)
def test_russian_is_for_everyone_but_english_speakers(code, language):
    assert language_of(code) == language


def test_a_sum_shows_its_working():
    defence = Sum.of(10).plus(1, "Ур").plus(2, "Л").plus(0, "И").plus(2, "В").plus(-2, "Ранен")
    assert Reader("ru")(defence) == "13 = 10 + 1 Ур + 2 Л + 2 В − 2 Ранен"
    assert Reader("ru")(Sum.of(6).plus(1).over(2).plus(3).times(2)) == "12 = ((6 + 1) ÷ 2 + 3) × 2"
    assert Reader("ru")(Sum.of(2).plus(-3).at_least(0)) == "0 = 2 − 3 → 0 (меньше не бывает)"


def test_a_secret_reads_as_its_stand_in_at_any_depth():
    phrase = say("narration", text=joined("a", Secret(secret=15, otherwise="?"), Secret(secret="b")))
    assert Reader("en", knows_secrets=True)(phrase) == "a, 15, b"
    assert Reader("en")(phrase) == "a, ?"


def test_a_value_of_any_length_and_content_stays_as_it_is():
    label, result = "\0result\0", "x" * 5000
    assert Reader("en").say("roll-labelled", label=label, result=result) == f"{label}\n{result}"


def test_a_long_number_in_a_message_has_its_digits_grouped():
    said = [Reader(language).say("and-more", count=count) for language in LANGUAGES for count in (999, 12345)]
    assert said == ["…и ещё 999", "…и ещё 12\xa0345", "…and 999 more", "…and 12,345 more"]
