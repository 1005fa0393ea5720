"""Work that no test is about, and that would cost more than most of them."""

import io
import ssl
from functools import cache
from types import SimpleNamespace

from aiogram.client.session import aiohttp as client
from PIL import Image

from backend import bot_api
from backend.bot.notices import picture
from backend.web import app
from backend.worker import BACKGROUND, PICTURES

_CONTEXT = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


def no_tls(patch):
    """For each bot aiogram reads every root certificate, and waits 250 ms for TLS to close. Here is none."""

    async def close(session):
        if session._session:
            await session._session.close()

    patch.setattr(client.AiohttpSession, "close", close)
    patch.setattr(client, "ssl", SimpleNamespace(create_default_context=lambda cafile: _CONTEXT))
    patch.setattr(bot_api, "trust", lambda: _CONTEXT)


def blank_maps(patch, unless=lambda: False):
    async def paint_no_map(db, view, paint=picture.paint):
        if "map" not in view or unless():
            return await paint(db, view)
        Image.new("RGB", (8, 8)).save(blank := io.BytesIO(), "PNG")
        return blank.getvalue()

    patch.setattr(picture, "paint", paint_no_map)


def no_niceness(patch):
    """On a machine that tests keep busy, a polite worker would starve, and its test with it."""
    patch.setattr(BACKGROUND, "_niceness", 0)


def lasting(patch):
    """For servers inside the test's process, which would each start workers and bundle the app anew."""
    patch.setattr(PICTURES, "stop", lambda: None)
    patch.setattr(BACKGROUND, "stop", lambda: None)
    patch.setattr(app, "Shell", cache(app.Shell))
