"""Fetching a file, from Telegram or from the disk of a self-hosted Bot API server."""

import asyncio
import logging
from collections.abc import AsyncGenerator
from contextlib import aclosing
from pathlib import Path
from typing import Any, BinaryIO

from aiogram import Bot
from aiohttp import ClientTimeout

from backend import worker
from backend.bot.telegram.session import Session
from backend.store.campaign.shares import MIB
from backend.table.export.layout import FETCHED_MIB
from rules.engine.language.phrases import Refusal

logger = logging.getLogger(__name__)

#: Telegram's own limit, which a self-hosted server or a relay need not keep.
_LARGEST = FETCHED_MIB * MIB
#: Telegram has just named the file, so these come from a relay or a server that is set up wrongly.
_NOT_SERVED = (400, 403, 404, 413)


class DownloadingBot(Bot):
    session: Session

    async def download_file(self, file_path: str | Path, *_: Any, **how: Any) -> None:
        """Adds the file to the end of `destination`. Held whole, it would crowd a large picture or import."""
        local = await asyncio.to_thread(_open_local, Path(file_path or ""), self.token)
        chunks = _read(local) if local else self._fetch(file_path, how["timeout"])
        async with aclosing(chunks):
            await worker.append_all(how["destination"], chunks, _check_size)

    async def _fetch(self, file_path: str | Path, seconds: int) -> AsyncGenerator[bytes, None]:
        url = self.session.api.file_url(self.token, file_path)
        client = await self.session.create_session()
        async with client.get(url, timeout=ClientTimeout(seconds)) as response:
            if response.status in _NOT_SERVED or (response.ok and response.content_type == "text/html"):
                logger.warning(
                    "TELEGRAM_API_URL did not serve a file, but HTTP %s, %s. A relay must pass /file/ too. A "
                    "self-hosted server needs --local, and Kostyor must be able to read its folder at the "
                    "same path",
                    response.status,
                    response.content_type,
                )
                raise Refusal("download-not-served")
            response.raise_for_status()
            async for chunk in response.content.iter_any():
                yield chunk


def _check_size(size: int) -> None:
    if size > _LARGEST:
        raise Refusal("download-too-large", limit=_LARGEST // MIB)


async def _read(file: BinaryIO) -> AsyncGenerator[bytes, None]:
    with file:
        while chunk := await asyncio.to_thread(file.read, MIB):
            yield chunk


def _open_local(named: Path, token: str) -> BinaryIO | None:
    """A server run with --local names a file on its disk, as FOLDER/TOKEN/photos/file_0.jpg.

    Nothing of another shape is read, or a relay could have any file of ours taken for a player's upload.
    """
    # Merely looking up a Windows share would sign in to its host.
    if not named.is_absolute() or named.drive.startswith("\\\\"):
        return None
    try:
        path = named.resolve()
        # The server writes ~ where the file system allows no colon.
        if path.parent.parent.name not in (token, token.replace(":", "~")) or not path.is_file():
            return None
        return path.open("rb")
    except (OSError, ValueError, RuntimeError):
        return None
