import gc
import logging
import shutil

import pytest

from backend.pictures import worker
from backend.store import database
from tests.backend import shortcuts
from tests.backend.club import Club


@pytest.fixture(scope="session", autouse=True)
def _no_tls():
    with pytest.MonkeyPatch.context() as patch:
        shortcuts.no_tls(patch)
        yield


@pytest.fixture(scope="session")
def migrated(tmp_path_factory):
    path = tmp_path_factory.mktemp("migrated") / "kostyor.db"
    database.Database(path).close()
    # Otherwise every full collection walks all of aiogram's models.
    gc.freeze()
    return path


@pytest.fixture
def real_maps():
    """Without this, the chat's battle maps are blank: painting one costs as much as the rest of a test."""


@pytest.fixture
async def club(request, tmp_path, caplog, monkeypatch, migrated):
    if "real_maps" not in request.fixturenames:
        shortcuts.blank_maps(monkeypatch)
    shutil.copy(migrated, tmp_path / "kostyor.db")
    # No test here cuts the power.
    monkeypatch.setattr(database, "_PRAGMAS", (*database._PRAGMAS, "synchronous = OFF"))
    # A new process for each test's pictures would cost more than the test.
    monkeypatch.setattr(worker, "stop", lambda: None)
    async with Club(tmp_path / "kostyor.db") as running:
        running.expects_trouble = False
        yield running
    # A handler's bug or a message that Telegram refused is only logged, so the log is checked here.
    trouble = [
        record.getMessage() for record in caplog.get_records("call") if record.levelno >= logging.WARNING
    ]
    assert running.expects_trouble or not trouble
