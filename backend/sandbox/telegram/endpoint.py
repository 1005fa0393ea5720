"""The Bot API over HTTP: the token, the parameters and the envelope of an answer."""

import hmac
import re
from dataclasses import dataclass, field
from typing import Any, NamedTuple
from urllib.parse import unquote

import orjson
from aiohttp import web

from backend.sandbox.telegram.errors import ApiError, Json, bad_request
from backend.sandbox.telegram.methods import Methods

MAX_CALLS = 5000
MAX_REQUEST_BYTES = 50 * 2**20

_NUMBERS = {
    "chat_id",
    "message_id",
    "message_thread_id",
    "user_id",
    "receiver_user_id",
    "ephemeral_message_id",
    "offset",
    "limit",
    "timeout",
}
_FLAGS = {"disable_notification", "has_spoiler", "drop_pending_updates"}
_NESTED = {
    "allowed_updates",
    "commands",
    "link_preview_options",
    "ephemeral_message_parameters",
    "menu_button",
    "reaction",
    "reply_markup",
    "reply_parameters",
    "rights",
    "scope",
}


class Call(NamedTuple):
    method: str
    params: Json
    ok: bool


@dataclass
class Link:
    """What may stand between a bot and Telegram: a relay, or a Bot API server of an older version."""

    #: In bytes, of the files in one request. The relay answers a larger one with its own 413 page.
    largest_upload: int = MAX_REQUEST_BYTES
    #: The relay answers every request with its own page, of this status.
    page: int | None = None
    #: The same for downloads alone, as a relay that does not pass /file/ does.
    file_page: int | None = None
    #: Fields that the server leaves out of all that it writes.
    unknown_fields: set[str] = field(default_factory=set)


class Endpoint:
    def __init__(self, token: str, methods: Methods) -> None:
        self.token = token
        self._methods = methods
        self.link = Link()
        self.calls: list[Call] = []
        self.failures: dict[str, list[ApiError]] = {}

    async def handle(self, request: web.Request) -> web.Response:
        if not self._is_authorised(request):
            return _respond(ApiError(401, "Unauthorized").body())
        method, params = request.match_info["method"], {}
        try:
            params = await _read(request.clone(client_max_size=MAX_REQUEST_BYTES))
            uploaded = sum(len(value) for value in params.values() if isinstance(value, bytes))
            if status := 413 if uploaded > self.link.largest_upload else self.link.page:
                self._note(Call(method, params, False))
                return _page(status)
            if planned := self.failures.get(method.lower()):
                raise planned.pop(0)
            body: Json = {"ok": True, "result": await self._methods.call(method, params)}
        except ApiError as error:
            body = error.body()
        # A stopped bot leaves its poll behind, and the 409 that later ends it refuses nobody.
        if request.transport or body.get("error_code") != 409:
            self._note(Call(method, params, body["ok"]))
        return _respond(_without(body, self.link.unknown_fields) if self.link.unknown_fields else body)

    def _note(self, call: Call) -> None:
        self.calls.append(call)
        del self.calls[:-MAX_CALLS]

    async def download(self, request: web.Request) -> web.Response:
        if self.link.file_page:
            return _page(self.link.file_page)
        body = self._methods.file(request.match_info["id"]) if self._is_authorised(request) else None
        return web.Response(body=body) if body else _respond(ApiError(404, "Not Found").body())

    def _is_authorised(self, request: web.Request) -> bool:
        return hmac.compare_digest(request.match_info["token"].encode(errors="replace"), self.token.encode())


async def _read(request: web.Request) -> Json:
    fields: Json = dict(request.query)
    try:
        if request.content_type == "application/json":
            fields |= dict(orjson.loads(await request.read()))
        else:
            for name, value in (await request.post()).items():
                if isinstance(value, web.FileField):
                    with value.file as file:
                        fields[name] = file.read()
                    fields[f"{name}.name"] = unquote(value.filename)
                else:
                    fields[name] = value if isinstance(value, str) else bytes(value)
    except (ValueError, TypeError, ConnectionError):
        raise bad_request("can't parse the request") from None
    return {name: _decode(name, value) for name, value in fields.items() if value is not None}


def _decode(name: str, value: object) -> object:
    """A form carries every value as text."""
    if not isinstance(value, str):
        return value
    if name in _NUMBERS and re.fullmatch(r"-?[0-9]{1,18}", value):
        return int(value)
    if name in _FLAGS:
        return value.lower() in ("true", "yes", "1")
    if name in _NESTED:
        try:
            return orjson.loads(value)
        except ValueError:
            raise bad_request(f"can't parse {name} JSON object") from None
    return value


def _without(value: Any, names: set[str]) -> Any:
    if isinstance(value, dict):
        return {name: _without(each, names) for name, each in value.items() if name not in names}
    return [_without(each, names) for each in value] if isinstance(value, list) else value


def _page(status: int) -> web.Response:
    return web.Response(text=f"<h1>{status}</h1>", status=status, content_type="text/html")


def _respond(body: Json) -> web.Response:
    status = body.get("error_code", 200)
    return web.Response(body=orjson.dumps(body), status=status, content_type="application/json")
