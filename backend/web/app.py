"""The aiohttp application."""

import asyncio

from aiohttp import web
from aiohttp.typedefs import Handler, Middleware

from backend.table.input.throttle import Throttle
from backend.table.table import Table
from backend.web.api import openapi
from backend.web.caller import ALLOWED_GMS, TABLE, THROTTLE, TOKEN, routes_of
from backend.web.mini_app import screens
from backend.web.mini_app.live import Live
from backend.web.mini_app.shell import Shell
from backend.web.replies import LARGEST_REQUEST_KIB, errors, reply
from backend.worker import BACKGROUND, PICTURES


def create_app(
    table: Table, bot_token: str, *, sandbox: bool = False, allowed_gms: frozenset[str] = frozenset()
) -> web.Application:
    app = web.Application(middlewares=[errors], client_max_size=LARGEST_REQUEST_KIB * 1024)
    app[TABLE], app[TOKEN], app[THROTTLE] = table, bot_token, Throttle()
    app[ALLOWED_GMS] = allowed_gms
    live = Live(table, bot_token, app[THROTTLE])
    shell = Shell(sandbox=sandbox)
    app.router.add_get("/", shell.page)
    app.router.add_get("/static/{version}/{name}", shell.static)
    app.router.add_get("/static/{version}/icons/{name}", shell.icon)
    for route in (*openapi.ROUTES, *routes_of(screens)):
        app.add_routes([web.route(route.method, f"/api/campaigns{route.path}", route.answer)])
    app.router.add_get("/ws", live.connect)
    app.router.add_get("/healthz", _health)
    app.router.add_get("/api/openapi.json", _describe)
    app.on_response_prepare.append(_no_sniffing)
    app.on_shutdown.append(live.sockets.close_all)
    app.on_cleanup.append(_stop_worker)
    return app


def held_until(ready: asyncio.Event) -> Middleware:
    """While the games load, only the app's files are served. Any other request waits."""

    @web.middleware
    async def hold(request: web.Request, handler: Handler) -> web.StreamResponse:
        if not (ready.is_set() or request.path in ("/", "/healthz") or request.path.startswith("/static/")):
            await ready.wait()
        return await handler(request)

    return hold


async def _health(request: web.Request) -> web.Response:
    return web.Response(text="ok")


async def _describe(request: web.Request) -> web.Response:
    return reply(openapi.description())


async def _no_sniffing(request: web.Request, response: web.StreamResponse) -> None:
    response.headers["X-Content-Type-Options"] = "nosniff"


async def _stop_worker(app: web.Application) -> None:
    app[TABLE].forecasts.stop()
    PICTURES.stop()
    BACKGROUND.stop()
