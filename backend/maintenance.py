"""What a server that runs for months must do by itself: forget what has expired, and back up each day."""

import asyncio
import logging
import time
from pathlib import Path

from backend.store import receipts
from backend.store.campaign import pictures
from backend.store.chat import drafts
from backend.store.database import Database, DiskFull
from backend.store.files import backups

logger = logging.getLogger(__name__)

#: The first round waits, since just after a start every phone is reconnecting.
FIRST_SECONDS = 300
EVERY_SECONDS = 3600
_LEAP_SECONDS = 3600


async def keep_doing(db: Database, path: Path, backups_kept: int) -> None:
    await _sleep(FIRST_SECONDS)
    while True:
        try:
            await _forget_old(db)
            # SQLite copies without holding the interpreter, so a thread delays no table.
            await asyncio.to_thread(backups.keep_daily, path, time.time(), backups_kept)
        except (backups.BackupFailed, DiskFull) as trouble:
            logger.error("There is no backup of today yet. %s", trouble)
        except Exception:
            logger.exception("The daily backup failed")
        await _sleep(EVERY_SECONDS)


async def _sleep(seconds: float) -> None:
    """Sleep, and sleep again if the clock has leapt: a false date would expire what is still in use."""
    began = time.time()
    await asyncio.sleep(seconds)
    if time.time() - began > seconds + _LEAP_SECONDS:
        logger.info("The server's clock has leapt ahead. Clearing up and the backup wait for it to settle")
        await asyncio.sleep(EVERY_SECONDS)


async def _forget_old(db: Database) -> None:
    for forget in (receipts.forget_old, drafts.forget_old, pictures.forget_unused):
        with db.transaction():
            forget(db)
        await asyncio.sleep(0)
