import logging

import pytest

from backend.pictures import worker
from tests.backend.club import Club


@pytest.fixture
async def club(tmp_path, caplog, monkeypatch):
    # Every fight opens with a picture, and a new process for each test would cost more than the test.
    monkeypatch.setattr(worker, "stop", lambda: None)
    async with Club(tmp_path / "kostyor.db") as running:
        running.expects_trouble = False
        yield running
    # A handler's bug or a message that Telegram refused is only logged, so the log is checked here.
    trouble = [
        record.getMessage() for record in caplog.get_records("call") if record.levelno >= logging.WARNING
    ]
    assert running.expects_trouble or not trouble
