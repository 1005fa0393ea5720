"""Puts the parts together in one process, and takes them apart on a signal."""

import asyncio
import errno
import signal
import socket
import sqlite3
import sys
from contextlib import AsyncExitStack, suppress
from importlib import import_module
from typing import TYPE_CHECKING

from aiohttp import web
from pydantic import HttpUrl, SecretStr

from backend import bot_api, maintenance
from backend.bot.outgoing.send_limiter import SendLimiter
from backend.bot.telegram.aiogram_import import load_aiogram
from backend.gc_tuning import keep_collecting
from backend.settings import CannotStart, Settings, beside
from backend.store.database import Database
from backend.store.files import permissions, server_lock
from backend.table import deletion, games
from backend.table.table import Table
from backend.web.app import create_app, held_until
from backend.web.mini_app.sockets import MOST as MOST_SOCKETS

if TYPE_CHECKING:
    from backend.bot.telegram.polling import RunningBot

_SHUTDOWN_SECONDS = 3
# After a restart every phone comes back at once.
_WAITING_CONNECTIONS = 1024


def run(settings: Settings) -> None:
    if sys.platform == "win32":
        asyncio.run(serve(settings))
    else:
        import uvloop

        uvloop.run(serve(settings))


async def serve(settings: Settings) -> None:
    stopping = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        # Windows has no such handlers, and stops through KeyboardInterrupt.
        with suppress(NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(number, stopping.set)
    async with AsyncExitStack() as stack:
        bot = await start(settings, stack)
        # The bot's task ends only by an error, such as a rejected token, which the stack then raises.
        bot.work.add_done_callback(lambda _: stopping.set())
        stack.callback(asyncio.create_task(keep_collecting()).cancel)
        await stopping.wait()


async def start(settings: Settings, stack: AsyncExitStack) -> "RunningBot":
    """Start serving until the stack closes. Nothing here waits for Telegram."""
    _check(settings)
    in_sandbox = settings.bot_token is None
    if in_sandbox:
        from backend import sandbox
    path = settings.database
    stack.enter_context(server_lock.sole_use(path))
    _allow_open_files(2 * MOST_SOCKETS)
    listener = stack.enter_context(_listen(settings.host, settings.port))
    host = f"[{settings.host}]" if ":" in settings.host else settings.host
    address = f"http://{host}:{listener.getsockname()[1]}"
    is_new = not path.exists()
    db = Database(path, has_lock=True)
    stack.callback(db.close)
    try:
        with db.transaction():
            # Nothing is written, but a file that cannot be is found out now.
            db.run("DELETE FROM outbox WHERE FALSE")
        if in_sandbox:
            permissions.guard(beside(path, "chat"))
        stand_in = sandbox.StandIn(beside(path, "chat"), rate_limits=False) if in_sandbox else None
    except (OSError, sqlite3.Error) as error:
        raise CannotStart(f"Cannot write the database {path}: {error}. Check DATABASE_PATH.") from None
    upkeep = maintenance.keep_doing(db, path, 0 if in_sandbox else settings.daily_backups)
    stack.callback(asyncio.create_task(upkeep).cancel)
    table = Table(db)
    if stand_in:
        stack.callback(stand_in.close)
        stand_in.app_url = f"{address}/"
        settings = settings.model_copy(
            update={
                "bot_token": SecretStr(stand_in.token),
                "public_url": HttpUrl(address),
                "telegram_api_url": HttpUrl(f"{address}/sandbox/telegram"),
                "telegram_proxy": None,
                "allowed_gms": "",
            }
        )
    app = create_app(table, settings.token, sandbox=in_sandbox, allowed_gms=settings.gms)
    if stand_in:
        sandbox.install(app, stand_in)
    ready = asyncio.Event()
    app.middlewares.append(held_until(ready))
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=_SHUTDOWN_SECONDS)
    await runner.setup()
    stack.push_async_callback(runner.cleanup)

    await web.SockSite(runner, listener, backlog=_WAITING_CONNECTIONS).start()

    # Phones fetch the app's files meanwhile. Nothing on the loop touches a game until `ready`.
    await asyncio.to_thread(_load_games)
    from backend.bot import services

    # The chat is owed news of the app's very first action.
    attached = services.attach(table, settings)
    ready.set()
    stack.callback(asyncio.create_task(deletion.keep_erasing(table)).cancel)

    await asyncio.to_thread(_load_telegram)
    from backend.bot.telegram.polling import running_bot

    limiter = None if in_sandbox else SendLimiter()
    bot = await stack.enter_async_context(running_bot(attached, settings, limiter))
    report = _report_sandbox(bot, address) if in_sandbox else _report(bot, settings, address, is_new=is_new)
    stack.callback(asyncio.create_task(report).cancel)
    return bot


def _load_games() -> None:
    for game in games.GAMES:
        games.ruleset(game)
    import_module("backend.bot.services")


def _load_telegram() -> None:
    load_aiogram()
    import_module("backend.bot.telegram.polling")


def _check(settings: Settings) -> None:
    if settings.bot_token is None:
        if settings.public_url or not settings.is_loopback:
            raise CannotStart(
                "BOT_TOKEN is not set. "
                "Set it to play in Telegram, or unset PUBLIC_URL and HOST for the sandbox."
            )
        return
    bot_api.check_token(settings)
    if settings.public_url and settings.public_url.scheme != "https":
        raise CannotStart(
            "Telegram opens only an https:// PUBLIC_URL, and refuses a message that links to another. "
            "Give the address of a tunnel or an HTTPS proxy, or unset it to play in the chat alone."
        )


async def _report_sandbox(bot: "RunningBot", address: str) -> None:
    await bot.signed_in.wait()
    print(f"Kostyor's sandbox is ready: {address}/sandbox/", flush=True)


async def _report(bot: "RunningBot", settings: Settings, address: str, *, is_new: bool) -> None:
    stored = f"{'New database' if is_new else 'Database'}: {settings.database.resolve()}."
    who = (
        "Only ALLOWED_GMS can start campaigns."
        if settings.gms
        else "Anyone can start campaigns (see ALLOWED_GMS)."
    )
    app_address = settings.public_url or "none, so the game runs in the chat alone (see PUBLIC_URL)"
    serving = f"serving {address}. {stored} {who} Mini App address: {app_address}"
    await bot.tried.wait()
    if not bot.signed_in.is_set():
        print(f"Kostyor is waiting for Telegram and {serving}", flush=True)
        await bot.signed_in.wait()
    links = bot.services.links
    adding = f"To add it to a group: {links.to_new_group}"
    print(f"Kostyor is playing as @{links.bot_username} and {serving} · {adding}", flush=True)


def _allow_open_files(wanted: int) -> None:
    """Raise the limit on open files: each phone takes one, and the usual limit is 1,024. Windows has none."""
    with suppress(ImportError, ValueError, OSError):
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        if 0 <= soft < most:
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))


def _listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CannotStart(
                f"Port {port} is busy. Stop whatever uses it, or set PORT to another."
            ) from None
        raise CannotStart(f"Cannot listen on {host}:{port}: {error.strerror}. Check HOST and PORT.") from None
