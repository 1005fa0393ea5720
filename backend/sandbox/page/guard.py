"""The sandbox can sign in as anyone, so nobody but this computer's user may reach it."""

import ipaddress
import re

from aiohttp import web
from aiohttp.typedefs import Handler

_HOST = re.compile(r"(?:\[([0-9a-f:]+)\]|([a-z0-9.]+))(?::[0-9]{1,5})?")
_PROXY_HEADER = re.compile(
    r"via|cdn-loop|.*forwarded.*|.*(?:real|client|connecting)-ip.*|(?:cf|tailscale|ngrok|x-original|x-envoy)-.*"
)


@web.middleware
async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
    if reason := _objection(request):
        return web.Response(status=403, text=f"{reason}\n")
    return await handler(request)


def _objection(request: web.Request) -> str | None:
    if any(_PROXY_HEADER.fullmatch(name.lower()) for name in request.headers):
        return "The sandbox refuses proxies and tunnels: set BOT_TOKEN to play over the internet."
    host = request.headers.get("Host", "").lower()
    if not _is_loopback(host):
        return "The sandbox answers on this computer only: open it at 127.0.0.1 or localhost."
    if any(origin.lower() != f"http://{host}" for origin in request.headers.getall("Origin", ())):
        return "The sandbox answers its own page only, and this request came from another site."
    return None


def _is_loopback(host: str) -> bool:
    if not (found := _HOST.fullmatch(host)):
        return False
    name = found[1] or found[2]
    try:
        return name == "localhost" or ipaddress.ip_address(name).is_loopback
    except ValueError:
        return False
