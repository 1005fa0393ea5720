import gc
import io
import logging
import shutil
import ssl
from functools import cache
from types import SimpleNamespace

import pytest
from aiogram.client.session import aiohttp as client
from PIL import Image

from backend.bot import picture
from backend.pictures import worker
from backend.store import database
from tests.backend.club import Club


@pytest.fixture(scope="session", autouse=True)
def _no_tls():
    """For each bot aiogram reads every root certificate, and waits 250 ms for TLS to close. Here is none."""

    async def close(session):
        if session._session:
            await session._session.close()

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(client.AiohttpSession, "close", close)
        patch.setattr(
            client, "ssl", SimpleNamespace(create_default_context=cache(ssl.create_default_context))
        )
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


async def _paint_no_map(db, view, paint=picture.paint):
    if "map" not in view:
        return await paint(db, view)
    Image.new("RGB", (8, 8)).save(blank := io.BytesIO(), "PNG")
    return blank.getvalue()


@pytest.fixture
async def club(request, tmp_path, caplog, monkeypatch, migrated):
    if "real_maps" not in request.fixturenames:
        monkeypatch.setattr(picture, "paint", _paint_no_map)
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
