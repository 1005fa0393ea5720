"""The Mini App's shell and its static files. They are public, and hold no game data."""

import gzip
import hashlib
import re
from collections.abc import Iterable, Mapping, Set
from functools import cache
from importlib.resources import files

import orjson
from aiohttp import web

from backend.pictures import icons
from backend.table.games import GAMES
from backend.web.mini_app import bundle
from backend.web.mini_app.templates import template
from content.wording import Reader, codes
from rules.engine.language.phrases import LANGUAGES, Language

_CONTENT_TYPES = {"css": "text/css", "js": "text/javascript", "svg": "image/svg+xml", "html": "text/html"}
_CACHE_FOR_EVER = {"Cache-Control": "max-age=31536000, immutable"}
#: Telegram's web clients. Desktop on Linux frames the app under the first.
_HOSTS = " ".join(f"https://{name}.telegram.org" for name in ("web", "weba", "webk", "webz"))
#: Safari 15 does not count the page's own socket as 'self'.
_POLICY = (
    "default-src 'self'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' blob: data:; "
    "connect-src 'self' wss:; object-src 'none'; base-uri 'none'; form-action 'none'; "
    f"media-src blob:; frame-ancestors 'self' {_HOSTS}"
)
#: The icons of a fight's first screen go in the page, since a request's headers outweigh an icon.
#: The last three show only when they can no longer be fetched.
_FIRST_ICONS = """
    backpack biceps-flexed book-open-text brain chevron-down chevron-right ellipsis footprints info map
    message-circle refresh-cw search shield skip-forward sparkles sword swords tent-tree user-round
    users-round x zoom-in circle-alert hourglass wifi-off
"""
#: The styles that only the modules of `extras.js` need.
_EXTRA_STYLES = ("composer.css", "media.css", "story.css")


class _File:
    def __init__(self, name: str, text: str) -> None:
        self.body = text.encode()
        self._zipped = gzip.compress(self.body)
        self._type = _CONTENT_TYPES[name.rpartition(".")[2]]

    def reply(self, request: web.Request, headers: dict[str, str]) -> web.Response:
        is_zipped = "gzip" in request.headers.get("Accept-Encoding", "")
        headers = headers | {"Vary": "Accept-Encoding"} | ({"Content-Encoding": "gzip"} if is_zipped else {})
        body = self._zipped if is_zipped else self.body
        return web.Response(body=body, content_type=self._type, charset="utf-8", headers=headers)


@cache
def _icon(name: str) -> _File:
    if not name.endswith(".svg"):
        raise KeyError(name)
    # A token's `<use>` needs an id to point at.
    return _File(name, icons.svg(name.removesuffix(".svg")).replace("<svg", '<svg id="icon"', 1))


class Shell:
    def __init__(self, *, sandbox: bool) -> None:
        folder = sorted((files("webapp") / "static").iterdir(), key=str)

        def sources(suffix: str, *, laptop: bool = False) -> dict[str, str]:
            """The files named `laptop…` make a bundle, which phones never load."""
            own = (file for file in folder if file.name.startswith("laptop") == laptop)
            return {file.name: file.read_text("utf-8") for file in own if file.name.endswith(suffix)}

        modules = sources(".js")
        old_browser, first = modules.pop("old-browser.js"), bundle.needed_by(modules, "main.js")
        extras = {name: source for name, source in modules.items() if name not in first}
        words = {language: _app_words(language) for language in LANGUAGES}
        markup = (files("webapp") / "templates" / "shell.html").read_text("utf-8")
        others = (markup, *first.values(), *sources(".js", laptop=True).values())
        keys = words[LANGUAGES[0]]
        extra_words = _take_words(words, _named_in(extras.values(), keys) - _named_in(others, keys))
        extra_script = extra_words + bundle.script(extras, "extras.js", first.keys())
        styles = sources(".css")
        extra_styles = {name: styles.pop(name) for name in _EXTRA_STYLES}
        joined = {
            "old-browser.js": old_browser,
            "app.js": f"if (window.canRunApp) {{\n{bundle.script(first, 'main.js')}}}\n",
            # Not a module: a browser never fetches one again after it has failed to arrive.
            "extras.js": f'"use strict";{{\n{extra_script}}}\n',
            "app.css": bundle.styles(styles),
            "extras.css": bundle.styles(extra_styles),
            "laptop.js": bundle.script(sources(".js", laptop=True), "laptop.js", first.keys()),
            "laptop.css": bundle.styles(sources(".css", laptop=True)),
        }
        self._static = {name: _File(name, text) for name, text in (sources(".svg") | joined).items()}
        # Webviews cling to old files, so each version has its own address.
        self._version = hashlib.sha256(b"".join(file.body for file in self._static.values())).hexdigest()[:12]
        page = template("shell").render(
            static=f"static/{self._version}",
            hosts=_HOSTS,
            sandbox=sandbox,
            icons={name: icons.svg(name) for name in _FIRST_ICONS.split()},
            words=words,
        )
        self._page = _File("shell.html", page)

    async def page(self, request: web.Request) -> web.Response:
        headers = {"Cache-Control": "no-store", "Content-Security-Policy": _POLICY}
        return self._page.reply(request, headers)

    async def static(self, request: web.Request) -> web.Response:
        name = request.match_info["name"]
        if name not in self._static or request.match_info["version"] != self._version:
            raise web.HTTPNotFound
        return self._static[name].reply(request, _CACHE_FOR_EVER)

    async def icon(self, request: web.Request) -> web.Response:
        """Served under any version: an app that stays open through an upgrade still asks for new icons."""
        try:
            return _icon(request.match_info["name"]).reply(request, _CACHE_FOR_EVER)
        except KeyError:
            raise web.HTTPNotFound from None


def _named_in(sources: Iterable[str], keys: Iterable[str]) -> set[str]:
    """The keys that these may use: quoted, after `words.`, or with an ending that is filled in."""
    text = "".join(sources)
    names = set(re.findall(r'(?:"|words\.)([\w-]+)', text))
    stems = tuple(re.findall(r"words\[`([\w-]*)", text))
    return {key for key in keys if key in names or key.startswith(stems)}


def _take_words(words: Mapping[Language, dict[str, str]], keys: Set[str]) -> str:
    """Takes these words out of the page's, and gives the script that puts them back."""
    taken = {
        language: {key: own.pop(key) for key in sorted(keys & own.keys())} for language, own in words.items()
    }
    script = 'const app = window.appModules["telegram.js"]; Object.assign(app.words, TAKEN[app.language]);\n'
    return script.replace("TAKEN", orjson.dumps(taken).decode())


def _app_words(language: Language) -> dict[str, str]:
    read = Reader(language)
    own = (code for code in codes(language) if code.startswith("app-ui-"))
    titles = {f"game-{game}": read.say(game) for game in GAMES}
    return titles | {code.removeprefix("app-ui-"): read.say(code) for code in own}
