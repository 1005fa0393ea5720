"""What a released version stored opens whole, and can be played on and undone."""

import json
import sqlite3
from contextlib import closing

import pytest

from backend.store import formats
from backend.store.campaign import log
from backend.store.database import Database
from backend.table import views
from backend.table.table import Table
from content.wording import Reader
from rules.engine.language.phrases import LANGUAGES
from rules.engine.scene import saved_maps
from tests.backend.club import GM
from tests.backend.store.samples import SAMPLES, holdings, summary

NAMES = sorted(file.stem for file in SAMPLES.glob("*.sql"))


def test_every_format_has_a_sample():
    assert {int(name.partition("-")[0]) for name in NAMES} == set(range(1, formats.VERSION + 1))


def test_the_present_schema_has_a_sample(tmp_path):
    with closing(Database(tmp_path / "new.db")) as db:
        (schema,) = db.run("SELECT version_num FROM alembic_version").fetchone()
    assert f"{formats.VERSION}-{schema}" in NAMES


def test_a_new_database_has_the_schema_of_an_upgraded_one(tmp_path):
    def schema_of(path):
        with closing(Database(path)) as db:
            rows = db.run("SELECT name, sql FROM sqlite_master")
            return {name: "".join((sql or "").split()) for name, sql in rows}

    with closing(sqlite3.connect(tmp_path / "old.db")) as old:
        old.executescript((SAMPLES / "1-0009.sql").read_text(encoding="utf-8"))
    assert schema_of(tmp_path / "new.db") == schema_of(tmp_path / "old.db")


@pytest.mark.parametrize("version", NAMES)
def test_a_sample_opens_whole(version, tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as old:
        old.executescript((SAMPLES / f"{version}.sql").read_text(encoding="utf-8"))
    expected = json.loads((SAMPLES / f"{version}.json").read_text(encoding="utf-8"))
    with closing(Database(tmp_path / "old.db")) as db:
        table = Table(db)
        for name, kept in expected.items():
            found = summary(table.campaign(name)) | holdings(db, table.campaign(name))
            assert {part: found[part] for part in kept} == kept
            row = table.campaign(name).row
            entries = log.page(db, row, public=False)
            while older := log.page(db, row, public=False, before=entries[-1].id):
                entries += older
            for language in LANGUAGES:
                read = Reader(language, knows_secrets=True)
                assert all(views.entry(entry, read)["lines"] for entry in entries)
            table.act(table.campaign(name), GM.id, {"type": "end"})
            while any(log.undoable(db, row, 1)):
                table.act(table.campaign(name), GM.id, {"type": "undo"})
            view = views.whole(table.campaign(name), GM.id, "en")
            assert view["fight"] is None
            assert len(view["creatures"]) == len(kept["creatures"]) - 1


def test_a_released_encounter_is_a_map_that_keeps_what_happens_on_it(tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as old:
        old.executescript((SAMPLES / "1-0009.sql").read_text(encoding="utf-8"))
    with closing(Database(tmp_path / "old.db")) as db:
        table = Table(db)
        for name in json.loads((SAMPLES / "1-0009.json").read_text(encoding="utf-8")):

            def act(kind, name=name, **fields):
                after = table.act(table.campaign(name), GM.id, {"type": kind, **fields}).after
                return after.sight(after.viewer(GM.id))

            (saved,) = (each for each in saved_maps.listed(act("endfight")) if each.name == "Как было")
            first, *rest = saved_maps.residents(act("load_encounter", encounter=saved.id))
            assert len(rest) == len(saved.creatures) - 1
            act("remove", creature=first.id)
            act("new_map", size="8")
            back = saved_maps.residents(act("load_encounter", encounter=saved.id))
            assert [(c.id, c.cell, c.items) for c in back] == [(c.id, c.cell, c.items) for c in rest]
