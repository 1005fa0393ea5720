import gc
import logging
import shutil

import pytest

from backend.bot.telegram.aiogram_import import load_aiogram
from backend.store import database

# The default spends much of a run collecting.
gc.set_threshold(10_000, 10, 10)
# As the server does, so that every test meets aiogram as it is there.
load_aiogram()


class Fail(logging.Handler):
    def emit(self, record):
        raise AssertionError(record.getMessage())


# In play, a message that cannot be worded is logged and shown as its code. In a test it is a failure.
logging.getLogger("content.wording").addHandler(Fail())


@pytest.fixture(scope="session")
def migrated(tmp_path_factory):
    path = tmp_path_factory.mktemp("migrated") / "kostyor.db"
    database.Database(path).close()
    return path


@pytest.fixture(scope="session")
def _shortcuts():
    # It imports aiogram, which `load_aiogram` must do first.
    from tests.backend import shortcuts

    with pytest.MonkeyPatch.context() as patch:
        for shortcut in (shortcuts.no_tls, shortcuts.no_niceness, shortcuts.lasting):
            shortcut(patch)
        yield


@pytest.fixture
def newcomers():
    """Without this, everyone has played before, and gets no tips on their first turn."""


@pytest.fixture
def quick_database(request, tmp_path, monkeypatch, migrated, _shortcuts):
    """The path of an empty one, for a server inside the test's process. No such test cuts the power."""
    monkeypatch.setattr(database, "_PRAGMAS", (*database._PRAGMAS, "synchronous = OFF"))
    if "newcomers" not in request.fixturenames:
        monkeypatch.setattr("backend.table.members.tips.is_due", lambda *_: False)
    return shutil.copy(migrated, tmp_path / "kostyor.db")


def pytest_collection_finish():
    """Otherwise every full collection walks all of aiogram's models, and every test's parameters."""
    gc.freeze()


def pytest_collection_modifyitems(items):
    """The slow browser tests go first, so that neither worker is left with them at the end."""
    items.sort(key=lambda item: item.path.parent.name != "browser")
