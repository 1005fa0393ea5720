import logging

import pytest

from tests.backend import shortcuts
from tests.backend.club import Club


@pytest.fixture
def real_maps():
    """Without this, the chat's battle maps are blank: painting one costs as much as the rest of a test."""


@pytest.fixture
async def club(request, quick_database, aiohttp_client, caplog, monkeypatch):
    if "real_maps" not in request.fixturenames:
        shortcuts.blank_maps(monkeypatch)
    async with Club(quick_database, aiohttp_client) as running:
        running.expects_trouble = False
        yield running
    # A handler's bug or a message that Telegram refused is only logged, so the log is checked here.
    trouble = [
        record.getMessage() for record in caplog.get_records("call") if record.levelno >= logging.WARNING
    ]
    assert running.expects_trouble or not trouble
