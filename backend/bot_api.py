"""The way to the Bot API, for the bot and the doctor alike: the proxy, the certificates and the token."""

import re
import ssl
from functools import cache
from typing import Any
from urllib.parse import unquote, urlsplit

import aiohttp
import certifi
import orjson
from aiohttp.connector import Connection
from aiohttp_socks import ProxyConnectionError, ProxyConnector, ProxyError, ProxyTimeoutError, ProxyType

from backend.settings import CannotStart, Settings

PATIENCE_SECONDS = 10
REJECTED = "Telegram rejected BOT_TOKEN."
_DNS_SECONDS = 3600
_BLOCKED = "Check the network and TELEGRAM_API_URL. Where Telegram is blocked, set TELEGRAM_PROXY."


class BadToken(CannotStart):
    remedy = "Copy it whole from @BotFather (/newbot, or /token) into BOT_TOKEN; it looks like 123456:ABC."

    def __init__(self, cause: str) -> None:
        self.cause = cause
        super().__init__(f"{cause} {self.remedy}")


class Unreachable(Exception):
    """A fault that may pass. Its words hold neither the token nor a password."""

    def __init__(self, settings: Settings, how: str, remedy: str = "") -> None:
        url = settings.telegram_api_url
        self.cause = f"the Bot API at {url.scheme}://{url.host}:{url.port} {how}."
        self.remedy = remedy or (
            "Check TELEGRAM_PROXY and TELEGRAM_API_URL." if settings.telegram_proxy else _BLOCKED
        )
        super().__init__(f"{self.cause} {self.remedy}")


class _ProxyFailed(aiohttp.ClientConnectionError):
    pass


class _Proxy(ProxyConnector):
    async def connect(self, *given: Any, **named: Any) -> Connection:
        """Raises only aiohttp's errors, since aiogram takes no other for a fault of the network."""
        try:
            return await super().connect(*given, **named)
        except (ProxyConnectionError, ProxyTimeoutError):
            raise _ProxyFailed("the proxy does not answer") from None
        except ProxyError as error:
            raise _ProxyFailed(f"the proxy refused: {str(error)[:80]!r}") from None
        except ssl.SSLCertVerificationError as error:
            raise aiohttp.ClientConnectorCertificateError(given[0].connection_key, error) from None
        except (EOFError, ValueError):
            raise _ProxyFailed("the proxy hung up, or speaks another protocol") from None


@cache
def trust() -> ssl.SSLContext:
    """The system's authorities, which an antivirus adds to, and certifi's, for a Python that has none."""
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    return context


def client(settings: Settings) -> aiohttp.ClientSession:
    if settings.telegram_proxy is None:
        return aiohttp.ClientSession(connector=aiohttp.TCPConnector(ssl=trust(), ttl_dns_cache=_DNS_SECONDS))
    proxy = urlsplit(settings.telegram_proxy.get_secret_value())
    kind, usual_port = (ProxyType.HTTP, 80) if proxy.scheme == "http" else (ProxyType.SOCKS5, 1080)
    connector = _Proxy(
        proxy.hostname or "",
        proxy.port or usual_port,
        kind,
        unquote(proxy.username or ""),
        unquote(proxy.password or ""),
        # The proxy looks up Telegram's name, since a block may begin with DNS.
        rdns=True,
        ssl=trust(),
    )
    return aiohttp.ClientSession(connector=connector)


def check_token(settings: Settings) -> None:
    if not settings.token:
        raise BadToken("BOT_TOKEN is not set, so only the sandbox can start.")
    if not re.fullmatch(r"[0-9]+:[A-Za-z0-9_-]+", settings.token):
        raise BadToken("BOT_TOKEN is not a token.")


async def ask(session: aiohttp.ClientSession, settings: Settings, method: str) -> dict[str, Any]:
    """Call a method that takes nothing and gives an object. Raises `BadToken` or `Unreachable`."""
    url = f"{str(settings.telegram_api_url).rstrip('/')}/bot{settings.token}/{method}"
    try:
        async with session.get(url, timeout=aiohttp.ClientTimeout(PATIENCE_SECONDS)) as response:
            body = await response.read()
    except _ProxyFailed as error:
        remedy = "Check the address and the password in TELEGRAM_PROXY, and that the proxy is running."
        raise Unreachable(settings, f"is out of reach ({error})", remedy) from None
    except aiohttp.ClientConnectorCertificateError:
        remedy = "Check this machine's clock. If a provider intercepts Telegram, set TELEGRAM_PROXY."
        raise Unreachable(settings, "has no certificate that this machine trusts", remedy) from None
    except (aiohttp.ClientError, TimeoutError) as error:
        # Only the error's class is named: its text may quote the address, which holds the token.
        raise Unreachable(settings, f"does not answer ({type(error).__name__})") from None
    try:
        answer = orjson.loads(body)
    except ValueError:
        answer = None
    if not isinstance(answer, dict) or "ok" not in answer:
        # Such as the page of a provider that blocks Telegram.
        how = f"does not answer: another server's page ({response.status}) came instead"
        raise Unreachable(settings, how)
    if answer["ok"] and isinstance(answer.get("result"), dict):
        return dict(answer["result"])
    if answer.get("error_code") == 401:
        raise BadToken(REJECTED)
    said = str(answer.get("description")).replace(settings.token, "<token>")[:80]
    raise Unreachable(settings, f"does not answer ({response.status} {said!r})")
