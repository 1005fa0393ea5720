"""The public address, tried as a phone would try it."""

import aiohttp

from backend import bot_api
from backend.doctor.finding import Finding
from backend.settings import Settings

_SUBJECT = "Public address"
_HTTPS = (
    "Put a tunnel or an HTTPS proxy in front of PORT and give its address; "
    "docs/hosting/going-live.md shows how."
)


async def examine(settings: Settings, *, is_serving: bool) -> list[Finding]:
    url = settings.public_url
    if url is None:
        return [Finding("note", _SUBJECT, "PUBLIC_URL is not set, so there is no Mini App.", _HTTPS)]
    insecure = Finding("problem", _SUBJECT, "Telegram opens only an https:// PUBLIC_URL.", _HTTPS)
    # Not through TELEGRAM_PROXY, which no phone uses.
    async with aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(ssl=bot_api.trust()),
        timeout=aiohttp.ClientTimeout(bot_api.PATIENCE_SECONDS),
    ) as client:
        return [*([] if url.scheme == "https" else [insecure]), await _reach(client, settings, is_serving)]


async def _reach(client: aiohttp.ClientSession, settings: Settings, is_serving: bool) -> Finding:
    base = str(settings.public_url).rstrip("/")
    remedy = f"Check that the tunnel or proxy is running, and that it leads to port {settings.port}."
    remedy = remedy if is_serving else "Kostyor is not running on this database. Start it, and ask again."
    try:
        async with client.get(f"{base}/healthz", allow_redirects=False) as response:
            if 300 <= response.status < 400:
                remedy = (
                    "Set PUBLIC_URL to the final address: a Mini App must stay on the one that it opened."
                )
                return Finding("problem", _SUBJECT, f"{base} redirects elsewhere.", remedy)
            if response.status != 200 or await response.content.read(10) != b"ok":
                text = f"{base} answers ({response.status}), but it is not Kostyor."
                return Finding("problem", _SUBJECT, text, remedy)
    except aiohttp.ClientSSLError:
        remedy = (
            "Telegram needs a certificate that browsers trust. Caddy and the tunnels get one by themselves."
        )
        return Finding("problem", _SUBJECT, f"{base} has no valid certificate.", remedy)
    except (aiohttp.ClientError, TimeoutError) as error:
        return Finding("problem", _SUBJECT, f"{base} does not answer ({type(error).__name__}).", remedy)
    try:
        async with client.ws_connect(f"{base}/ws"):
            return Finding("ok", _SUBJECT, f"{base} reaches Kostyor, and passes WebSockets.")
    except (aiohttp.ClientError, TimeoutError):
        remedy = "Let the proxy pass the Upgrade and Connection headers for /ws."
        return Finding("problem", _SUBJECT, f"{base} reaches Kostyor, but passes no WebSocket.", remedy)
