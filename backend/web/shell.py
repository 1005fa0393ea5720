"""The Mini App's shell and its static files. They are public, and hold no game data."""

import hashlib
import io
from functools import cache
from importlib.resources import files
from zipfile import ZipFile

from aiohttp import web
from yarl import URL

from backend.table.games import GAMES
from backend.web.templates import template
from content.wording import Reader, codes
from rules.core.phrases import LANGUAGES, Language

_CONTENT_TYPES = {"css": "text/css", "js": "text/javascript", "svg": "image/svg+xml"}


@cache
def icons() -> ZipFile:
    """Lucide's icons, each as `NAME.svg`."""
    return ZipFile(io.BytesIO((files("lucide") / "lucide.zip").read_bytes()))


class Shell:
    def __init__(self, script_url: str, *, sandbox: bool) -> None:
        folder = files("webapp") / "static"
        self._static = {file.name: file.read_bytes() for file in sorted(folder.iterdir(), key=str)}
        # Webviews cling to old files, so each version has its own address.
        self._version = hashlib.sha256(b"".join(self._static.values())).hexdigest()[:12]
        self._page = template("shell").render(
            static=f"static/{self._version}",
            styles=[name for name in self._static if name.endswith(".css")],
            modules=[name for name in self._static if name.endswith(".js")],
            script_url=script_url,
            sandbox=sandbox,
            words={language: _app_words(language) for language in LANGUAGES},
        )
        telegram = str(URL(script_url).origin()) if script_url else ""
        self._policy = (
            f"default-src 'self'; script-src 'self' {telegram}; style-src 'self' 'unsafe-inline'; "
            "img-src 'self' blob:; connect-src 'self' ws: wss:; base-uri 'none'; form-action 'none'; "
            "frame-ancestors 'self' https://web.telegram.org"
        )

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/", self.page),
            web.get("/static/{version}/{name}", self.static),
            web.get("/static/{version}/icons/{name}", self.icon),
        ]

    async def page(self, request: web.Request) -> web.Response:
        headers = {"Cache-Control": "no-store", "Content-Security-Policy": self._policy}
        return _compressed(web.Response(text=self._page, content_type="text/html", headers=headers))

    async def static(self, request: web.Request) -> web.Response:
        name = request.match_info["name"]
        if name not in self._static or request.match_info["version"] != self._version:
            raise web.HTTPNotFound
        return _compressed(_for_good(name, self._static[name]))

    async def icon(self, request: web.Request) -> web.Response:
        """Under any version: an app that stays open through an upgrade still asks for new icons."""
        try:
            return _for_good("icon.svg", icons().read(request.match_info["name"]))
        except KeyError:
            raise web.HTTPNotFound from None


def _app_words(language: Language) -> dict[str, str]:
    read = Reader(language)
    own = (code for code in codes(language) if code.startswith("app-ui-"))
    titles = {f"game-{game}": read.say(game) for game in GAMES}
    return titles | {code.removeprefix("app-ui-"): read.say(code) for code in own}


def _for_good(name: str, body: bytes) -> web.Response:
    headers = {"Cache-Control": "max-age=31536000, immutable"}
    content_type = _CONTENT_TYPES[name.rpartition(".")[2]]
    return web.Response(body=body, content_type=content_type, charset="utf-8", headers=headers)


def _compressed(response: web.Response) -> web.Response:
    response.enable_compression()
    return response
