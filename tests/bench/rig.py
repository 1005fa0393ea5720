"""The real program in a process of its own, with the stand-in for Telegram in this one."""

import asyncio
import socket
import sys
import time
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from pathlib import Path

import aiohttp
from aiohttp import web

from backend.sandbox import Person, StandIn
from backend.store.database import Database
from backend.table.table import Table
from tests.bench import stock
from tests.program import environment


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@asynccontextmanager
async def process(*arguments, cwd=None, **settings):
    # An installed program has its bytecode.
    variables = environment(PYTHONDONTWRITEBYTECODE="", **settings)
    child = await asyncio.create_subprocess_exec(
        sys.executable, *arguments, cwd=cwd, env=variables, stdout=asyncio.subprocess.DEVNULL
    )
    try:
        yield child
    finally:
        child.terminate()
        await child.wait()


async def await_health(session):
    async with asyncio.timeout(120):
        while True:
            try:
                async with session.get("/healthz"):
                    return
            except aiohttp.ClientError:
                await asyncio.sleep(0.01)


class Rig:
    def __init__(self, folder, name="bench"):
        self.folder, self.path = folder, folder / f"{name}.db"
        self.telegram = StandIn()
        #: Set whenever the bot answers a button press.
        self.answered = asyncio.Event()

    @contextmanager
    def stocking(self):
        """Gives a table to fill before the program starts."""
        db = Database(self.path)
        db.run("PRAGMA synchronous = OFF")
        yield Table(db)
        db.close()

    def battles(self, games, **how):
        with self.stocking() as table:
            return [stock.battle(table, game, chat=self.telegram.add_group("Стол"), **how) for game in games]

    @staticmethod
    def person(user):
        return Person(user, f"Игрок {user}", "ru")

    def launch_data(self, user):
        return self.telegram.init_data(self.person(user), auth_date=int(time.time()))

    def megabytes(self):
        """Resident memory of the server's own process."""
        status = Path(f"/proc/{self.child.pid}/status").read_text()
        return int(status.split("VmRSS:")[1].split()[0]) * 1024 / 1e6

    @asynccontextmanager
    async def running(self, *, with_bot=True):
        """The app is served before the bot has loaded. `with_bot` waits for that too."""
        polled = asyncio.Event()

        @web.middleware
        async def note_answers(request, handler):
            if request.path.lower().endswith("answercallbackquery"):
                self.answered.set()
            if request.path.lower().endswith("getupdates"):
                polled.set()
            return await handler(request)

        api, api_port, port = web.Application(middlewares=[note_answers]), free_port(), free_port()
        api.add_routes(self.telegram.routes())
        self.address = f"http://127.0.0.1:{port}"
        settings = {
            "BOT_TOKEN": self.telegram.token,
            "TELEGRAM_API_URL": f"http://127.0.0.1:{api_port}",
            "PUBLIC_URL": "https://kostyor.example",
            "DATABASE_PATH": str(self.path),
            "PORT": str(port),
        }
        async with AsyncExitStack() as stack:
            runner = web.AppRunner(api, access_log=None, shutdown_timeout=0.1)
            await runner.setup()
            stack.push_async_callback(runner.cleanup)
            await web.TCPSite(runner, "127.0.0.1", api_port).start()
            started = time.perf_counter()
            self.child = await stack.enter_async_context(
                process("-m", "backend", cwd=self.folder, **settings)
            )
            connector = aiohttp.TCPConnector(limit=0)
            self.session = await stack.enter_async_context(
                aiohttp.ClientSession(self.address, connector=connector)
            )
            await await_health(self.session)
            self.start_up = time.perf_counter() - started
            if with_bot:
                await asyncio.wait_for(polled.wait(), 120)
            yield self
