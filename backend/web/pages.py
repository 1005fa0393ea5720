"""The shell, its static files, and the fragments that fill it."""

import hashlib
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any

import jinja2
from aiohttp import web
from yarl import URL

from backend.table import views
from backend.table.campaign import Campaign
from content.wording import Reader, codes
from rules.core.grid import DIRECTIONS, column_label
from rules.core.phrases import LANGUAGES, Language
from rules.core.sight import Viewer

_CONTENT_TYPES = {"css": "text/css", "js": "text/javascript", "svg": "image/svg+xml"}
_SCENE_FRAGMENTS = ("banner", "order", "ground", "tokens", "tray", "legend", "party")
_SHEET_FRAGMENTS = ("sheet", "gear")

_templates = jinja2.Environment(
    loader=jinja2.PackageLoader("webapp", "."),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_templates.globals.update(column_label=column_label, angles={way: 45 * n for n, way in enumerate(DIRECTIONS)})


class Pages:
    def __init__(self, script_url: str, *, sandbox: bool) -> None:
        self._static = dict(_read_all(files("webapp") / "static"))
        # Webviews cling to old files, so each version has its own address.
        self._version = hashlib.sha256(
            b"".join(body for _, body in sorted(self._static.items()))
        ).hexdigest()[:12]
        self._shell = _templates.get_template("templates/shell.html").render(
            static=f"static/{self._version}",
            modules=[name for name in self._static if name.endswith(".js")],
            script_url=script_url,
            sandbox=sandbox,
            words={language: _app_words(language) for language in LANGUAGES},
        )
        telegram = str(URL(script_url).origin()) if script_url else ""
        self._policy = (
            f"default-src 'self'; script-src 'self' {telegram}; style-src 'self' 'unsafe-inline'; "
            "connect-src 'self' ws: wss:; base-uri 'none'; form-action 'none'; frame-ancestors 'self' https://web.telegram.org"
        )

    def routes(self) -> list[web.RouteDef]:
        return [web.get("/", self.shell), web.get("/static/{version}/{name}", self.static)]

    async def shell(self, request: web.Request) -> web.Response:

        headers = {"Cache-Control": "no-store", "Content-Security-Policy": self._policy}
        return _compressed(web.Response(text=self._shell, content_type="text/html", headers=headers))

    async def static(self, request: web.Request) -> web.Response:
        name = request.match_info["name"]
        if name not in self._static or request.match_info["version"] != self._version:
            raise web.HTTPNotFound
        headers = {"Cache-Control": "max-age=31536000, immutable"}
        content_type = _CONTENT_TYPES[name.rpartition(".")[2]]
        return _compressed(
            web.Response(body=self._static[name], content_type=content_type, charset="utf-8", headers=headers)
        )


def fragments(campaign: Campaign, viewer: Viewer, language: Language, watched: str | None) -> dict[str, str]:
    """Rendered from views alone, once for each audience and language."""

    def render(names: tuple[str, ...], **view: Any) -> dict[str, str]:
        common = {"say": Reader(language).say, "gm": viewer.knows_secrets, "game": campaign.row.ruleset}
        return {name: _template(name).render(common | view).strip() for name in names}

    audience = views.audience(campaign, viewer, language)
    scene = campaign.once(
        ("html", audience), lambda: render(_SCENE_FRAGMENTS, **views.scene(campaign, viewer, language))
    )
    sheet = views.sheet(campaign, viewer, language, watched) if watched else None
    return scene | campaign.once(
        ("html", viewer, language, watched), lambda: render(_SHEET_FRAGMENTS, sheet=sheet)
    )


@cache
def _template(name: str) -> jinja2.Template:
    return _templates.get_template(f"templates/{name}.html")


def _app_words(language: Language) -> dict[str, str]:
    read = Reader(language)
    return {
        code.removeprefix("app-ui-"): read.say(code) for code in codes(language) if code.startswith("app-ui-")
    }


def _read_all(folder: Traversable) -> Iterator[tuple[str, bytes]]:
    return ((file.name, file.read_bytes()) for file in folder.iterdir() if file.is_file())


def _compressed(response: web.Response) -> web.Response:
    response.enable_compression()
    return response
