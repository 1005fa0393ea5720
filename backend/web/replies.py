"""JSON in and out, and every failure as `{"error": {"code", "message"}}`."""

import logging
from typing import Any, TypeVar

import orjson
from aiohttp import web
from aiohttp.typedefs import Handler
from pydantic import ValidationError

from backend.pictures.codec import TooLarge
from backend.store.database import DiskFull
from backend.table.campaign import NotFound
from backend.table.history.chronicle_file import Document
from backend.table.input.throttle import TooFast
from backend.web.api.responses import Error
from backend.web.sign_in import Unauthorised
from content.wording import Reader, language_of
from rules.engine.language import field_errors
from rules.engine.language.phrases import Refusal
from rules.engine.state.frozen import Frozen
from rules.engine.steps.choices import Forbidden, Stale

logger = logging.getLogger(__name__)

Body = TypeVar("Body", bound=Frozen)

#: Room for the longest post, even if its Cyrillic is escaped.
LARGEST_REQUEST_KIB = 256
#: In bytes. A smaller answer fits one packet, and packing a larger one would hold the loop.
_WORTH_PACKING = range(1400, 200_000)
_NO_STORE = {"Cache-Control": "no-store"}
#: Words the answer or the refusal. A request has it once its sender has signed in.
READER = web.RequestKey("reader", Reader)


class Malformed(Refusal):
    pass


_STATUSES = {
    Malformed: 400,
    Unauthorised: 401,
    Forbidden: 403,
    NotFound: 404,
    Stale: 409,
    TooLarge: 413,
    TooFast: 429,
}


def reply(data: object, status: int = 200) -> web.Response:
    body = orjson.dumps(data)
    response = web.Response(body=body, status=status, content_type="application/json", headers=_NO_STORE)
    if len(body) in _WORTH_PACKING:
        response.enable_compression()
    return response


def attachment(file: Document, charset: str | None = None) -> web.Response:
    headers = _NO_STORE | {"Content-Disposition": f'attachment; filename="{file.name}"'}
    return web.Response(body=file.body, content_type=file.content_type, charset=charset, headers=headers)


def error(refusal: Refusal, read: Reader) -> Error:
    body: Error = {"error": {"code": refusal.code, "message": read(refusal.phrase)}}
    if refusal.field:
        body["error"]["field"] = refusal.field
    return body


def json_object(text: str | bytes) -> dict[str, Any]:
    try:
        data = orjson.loads(text)
    except orjson.JSONDecodeError:
        data = None
    if not isinstance(data, dict):
        raise Malformed("request-not-json")
    return data


def body_as(model: type[Body], raw: bytes) -> Body:
    try:
        return model.model_validate(json_object(raw))
    except ValidationError as invalid:
        raise field_errors.refusal(invalid) from None


@web.middleware
async def errors(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except Refusal as refused:
        refusal = refused
        status = next((status for kind, status in _STATUSES.items() if isinstance(refused, kind)), 422)
    except DiskFull as trouble:
        logger.error("A request failed: %s", trouble)
        refusal, status = Refusal("disk-full"), 507
    except web.HTTPRequestEntityTooLarge:
        refusal, status = Refusal("request-too-large", limit=LARGEST_REQUEST_KIB), 413
    except web.RequestPayloadError:
        refusal, status = Refusal("request-not-json"), 400
    except web.HTTPException as answer:
        if not request.path.startswith("/api/"):
            raise
        refusal, status = Refusal("route-unknown"), answer.status
    except Exception:
        # Not the path: the sandbox's Bot API has its token there.
        logger.exception("A request to %s failed", request.match_info.route.resource)
        refusal, status = Refusal("internal-error"), 500
    read = request.get(READER) or Reader(language_of(request.headers.get("Accept-Language", "")[:2]))
    response = reply(error(refusal, read), status)
    if isinstance(refusal, TooFast):
        response.headers["Retry-After"] = "1"
    return response
