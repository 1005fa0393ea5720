"""The server's part of an export or an import. The file passes to and from the worker on the disk."""

import logging
from pathlib import Path

from backend.store.database import Database
from backend.table.export import importer
from backend.worker import BACKGROUND, Interrupted
from rules.engine.language.phrases import Phrase, say

logger = logging.getLogger(__name__)


async def bring_in(db: Database, file: Path, sender: int) -> importer.Arrival | Phrase:
    try:
        return await BACKGROUND.run(importer.in_the_worker, db.path, file, sender)
    except Exception as error:
        return trouble(error, "import-failed")


def trouble(error: Exception, otherwise: str) -> Phrase:
    if isinstance(error, Interrupted):
        return error.phrase
    logger.error("An export or an import failed", exc_info=error)
    return say(otherwise)
