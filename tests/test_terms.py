"""One Russian word for one thing, and none that reads as something else."""

import re
from importlib.resources import files

import pytest

from content.wording import Reader

RU = Reader("ru")


def messages(folder):
    texts = (file.read_text(encoding="utf-8") for file in (files("content") / folder / "ru").iterdir())
    return [
        line
        for text in texts
        for line in text.splitlines()
        if not re.match(r"#|[\w-]+-(also|synonyms) =", line)
    ]


@pytest.mark.parametrize(
    ("folder", "unwanted"),
    [
        ("trepet", r"\bкост(ь|и|ей|ями)\b|кубик|\(в очках\)|= Отбой"),
        ("farlands", r"\bкуб|навык"),
        ("messages", r"кубик|по существу|= Состояние$|Перенос игры"),
        *((folder, r"\bтайно\b") for folder in ("messages", "trepet", "farlands")),
    ],
)
def test_no_message_uses_a_rival_word(folder, unwanted):
    assert [line for line in messages(folder) if re.search(unwanted, line, re.IGNORECASE)] == []


def test_a_status_has_one_name_in_both_games_and_dropping_is_no_throw():
    codes = ("outcome-status", "app-ui-quick-status", "trepet-action-status", "farlands-action-status")
    assert {RU.say(code).split()[-1] for code in codes} == {"Статус"}
    assert {RU.say(f"{game}-action-drop")[2:] for game in ("trepet", "farlands")} == {"Оставить на земле"}
