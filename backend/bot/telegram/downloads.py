"""Fetching a file, from Telegram or from the disk of a self-hosted Bot API server."""

import asyncio
import io
import logging
from contextlib import aclosing
from pathlib import Path
from typing import Any

from aiogram import Bot
from aiohttp import ClientResponseError

from backend.store.campaign.shares import MIB
from backend.table.export.layout import FETCHED_MIB
from rules.engine.language.phrases import Refusal

logger = logging.getLogger(__name__)

#: Telegram's own limit, which a self-hosted server or a relay need not keep.
_LARGEST = FETCHED_MIB * MIB


class DownloadingBot(Bot):
    async def download_file(self, file_path: str | Path, *_: Any, **how: Any) -> io.BytesIO:
        """Always into memory."""
        body = await asyncio.to_thread(_read_local, Path(file_path or ""), self.token)
        if body is None:
            body = await self._fetch(file_path, how["timeout"])
        if len(body) > _LARGEST:
            raise Refusal("download-too-large", limit=_LARGEST // MIB)
        return io.BytesIO(body)

    async def _fetch(self, file_path: str | Path, seconds: int) -> bytes:
        url, body = self.session.api.file_url(self.token, file_path), bytearray()
        try:
            async with aclosing(self.session.stream_content(url, timeout=seconds)) as chunks:
                async for chunk in chunks:
                    body += chunk
                    if len(body) > _LARGEST:
                        break
        except ClientResponseError as error:
            if error.status == 404:
                logger.warning(
                    "TELEGRAM_API_URL did not serve a file. A relay must pass /file/ too. A self-hosted "
                    "server needs --local, and Kostyor must be able to read its folder at the same path"
                )
            raise
        return bytes(body)


def _read_local(named: Path, token: str) -> bytes | None:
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
        with path.open("rb") as file:
            return file.read(_LARGEST + 1)
    except (OSError, ValueError, RuntimeError):
        return None
