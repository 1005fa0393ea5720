"""The lists that a GM of «Дальние края» edited in format 1 open as homebrew.

The samples hold one campaign, as a database and as an export.
"""

import io
import sqlite3
from contextlib import closing

import pytest

from backend.doctor import rows
from backend.store.campaign import log
from backend.store.database import Database
from backend.table import views
from backend.table.export import importer
from backend.table.members import membership
from backend.table.table import Table
from content.wording import Reader
from rules.engine.language.phrases import LANGUAGES
from tests.backend.club import GM
from tests.backend.store.samples import SAMPLES

#: The log from its end: how many undos, and what they change in `facts`.
EDITS = [
    (4, {"Кнуты": False}),
    (1, {"bows": "Луки"}),
    (1, {"own:взлом": None}),
    (2, {"armour": "Ношение брони"}),
    (1, {"cook": "cook_pot"}),
    (2, {"Верховая езда": False}),
    (1, {"Погонщик": False}),
    (1, {"fighter": 2}),
    (1, {"fall": 2}),
    (1, {"venom": 1}),
    (2, {"Обвал": None}),
    (1, {"fall": 3}),
]
AS_LEFT = {
    "fall": 3,
    "venom": 600,
    "Обвал": "2d4+1",
    "Лишнее": False,
    "fighter": 5,
    "Погонщик": True,
    "Верховая езда": True,
    "cook": "knife",
    "armour": "Латы",
    "own:взлом": ("perception",),
    "bows": "Самострелы",
    "Кнуты": True,
}


def facts(campaign):
    book = campaign.ruleset.book
    tables = (book.hazards, book.classes, book.checks, book.proficiencies)
    named = {entry.name.ru: entry for table in tables for entry in table.values()}
    return {
        **{name: name in named for name in ("Лишнее", "Погонщик", "Верховая езда", "Кнуты")},
        "fall": book.hazards["fall"].per_metres,
        "venom": book.hazards["venom"].interval,
        "Обвал": getattr(named.get("Обвал"), "damage", None),
        "fighter": book.classes["fighter"].skill_points,
        "cook": book.checks["cook"].tool,
        "armour": book.checks["armour"].name.ru,
        "own:взлом": getattr(book.checks.get("own:взлом"), "parameters", None),
        "bows": book.proficiencies["bows"].name.ru,
    }


@pytest.fixture
def old_database(tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as old:
        old.executescript((SAMPLES / "lists/1.sql").read_text(encoding="utf-8"))
    return tmp_path / "old.db"


@pytest.fixture(params=["database", "export"])
def opened(request, old_database):
    """The database, and a way to read the campaign afresh."""
    with closing(Database(old_database)) as db:
        (name,) = db.run("SELECT id FROM campaigns").fetchone()
        if request.param == "export":
            file = io.BytesIO((SAMPLES / "lists/1.kostyor.zip").read_bytes())
            code = importer.bring_in(db, file, GM.id).code
            name = membership.adopt(Table(db), membership.Person(GM.id, GM.first_name, "ru"), -1, 0, code).id
        yield db, lambda: Table(db).campaign(name)


def test_the_lists_and_the_log_open_whole(opened):
    db, campaign = opened
    ruleset, printed = campaign().ruleset, campaign().ruleset.printed.book
    assert (facts(campaign()), ruleset.unreadable_entries) == (AS_LEFT, frozenset())
    assert ruleset.book.classes["fighter"] == printed.classes["fighter"].but(skill_points=5)
    assert ruleset.book.checks["cook"] == printed.checks["cook"].but(tool="knife")
    assert dict(ruleset.for_players.book.hazards) == printed.hazards
    sheet = str(views.sheet(campaign(), campaign().viewer(GM.id), "ru", *campaign().world.creatures))
    assert all(name in sheet for name in ("Погонщик", "Верховая езда", "Кнуты"))
    entries = log.page(db, campaign().row, public=False)
    told = {to: str([views.entry(entry, Reader(to, True))["lines"] for entry in entries]) for to in LANGUAGES}
    assert "Повар · Нужный инструмент → " in told["ru"]
    assert "Bows · Name → Самострелы" in told["en"]


def test_each_old_edit_can_be_undone(opened):
    db, campaign = opened
    expected = dict(AS_LEFT)
    for undos, changes in EDITS:
        for _ in range(undos):
            Table(db).act(campaign(), GM.id, {"type": "undo"})
        expected |= changes
        assert facts(campaign()) == expected
    assert [brew.name.ru for brew in campaign().ruleset.own_entries.values()] == ["Коса"]


def test_an_old_entry_can_be_changed_and_put_back(opened):
    db, campaign = opened
    venom = campaign().ruleset.own_entries["hazard", "venom"].id
    Table(db).act(campaign(), GM.id, {"type": "brew_set", "entry": venom, "field": "interval", "value": "10"})
    assert facts(campaign()) == AS_LEFT | {"venom": 10}
    Table(db).act(campaign(), GM.id, {"type": "brew_delete", "entry": venom})
    assert facts(campaign()) == AS_LEFT | {"venom": 1}


def test_the_doctor_finds_no_damage_before_the_migration(old_database):
    assert rows.summary(old_database) == ""


def test_damaged_lists_are_reported_and_stop_neither_the_migration_nor_play(old_database):
    with closing(sqlite3.connect(old_database)) as old, old:
        old.execute("UPDATE entities SET body = substr(body, 1, 99) WHERE key = 'house:'")
    with closing(Database(old_database)) as db:
        (name,) = db.run("SELECT id FROM campaigns").fetchone()
        assert "house:" in rows.summary(old_database)
        Table(db).act(Table(db).campaign(name), GM.id, {"type": "brew", "kind": "skill", "name": "Свист"})
        assert "Свист" in [brew.name.ru for brew in Table(db).campaign(name).ruleset.own_entries.values()]
