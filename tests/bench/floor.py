"""The yardstick: bare aiohttp, one durable SQLite transaction, and a frame to each of six sockets."""

import asyncio
import os
import sqlite3
import sys
import time
from contextlib import asynccontextmanager

import aiohttp
from aiohttp import web

from tests.bench.rig import await_health, free_port, process
from tests.bench.stock import SEATS


def serve(path, port):
    db = sqlite3.connect(path, isolation_level=None)
    db.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
        "CREATE TABLE entries (body); CREATE TABLE entity (body); INSERT INTO entity VALUES ('')"
    )
    listeners = []

    async def change(request):
        entry = await request.text()
        db.execute("BEGIN IMMEDIATE")
        db.execute("INSERT INTO entries VALUES (?)", [entry])
        db.execute("UPDATE entity SET body = ?", [os.urandom(1024).hex()])
        db.execute("COMMIT")
        for listener in listeners:
            await listener.send_str(entry)
        return web.Response()

    async def listen(request):
        listeners.append(socket := web.WebSocketResponse(compress=False))
        await socket.prepare(request)
        await socket.receive()
        return socket

    async def health(request):
        return web.Response()

    app = web.Application()
    app.add_routes([web.post("/change", change), web.get("/ws", listen), web.get("/healthz", health)])
    web.run_app(app, host="127.0.0.1", port=port, print=None, access_log=None, shutdown_timeout=0.1)


@asynccontextmanager
async def floor(folder):
    """Gives a function that times one change. Call it between real ones, so both meet the same noise."""
    port = free_port()
    async with (
        process("-m", "tests.bench.floor", str(folder / "floor.db"), str(port)),
        aiohttp.ClientSession(f"http://127.0.0.1:{port}") as session,
    ):
        await await_health(session)
        sockets = [await session.ws_connect("/ws") for _ in range(SEATS)]

        async def post():
            async with session.post("/change", data="e" * 300, raise_for_status=True):
                pass

        async def change():
            started = time.perf_counter()
            posting = asyncio.create_task(post())
            for socket in sockets:
                await socket.receive_str()
            took = time.perf_counter() - started
            await posting
            return took

        async def warm_change():
            # A process that has been asleep answers its first request slowly, which would flatter us.
            await change()
            return await change()

        yield warm_change


if __name__ == "__main__":
    serve(sys.argv[1], int(sys.argv[2]))
