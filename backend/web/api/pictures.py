"""The routes that take and give pictures."""

from collections import Counter

from aiohttp import web

from backend.pictures import copies, uploads
from backend.table.campaign import NotFound
from backend.table.views import picture_access
from backend.web.api.responses import UploadedPicture
from backend.web.caller import TABLE, author, caller
from backend.web.replies import reply, uploaded_body
from rules.engine.language.phrases import Refusal
from rules.engine.state.pictures import size_of

ROUTES = web.RouteTableDef()

MOST_AT_ONCE = 3
_UPLOAD_SECONDS = 180
#: Each user's uploads under way. An upload holds its whole body in memory until the worker is free.
_uploading: Counter[int] = Counter()


@ROUTES.post("/api/campaigns/{id}/pictures")
async def upload(request: web.Request) -> web.Response:
    (person, campaign), db = author(request), request.app[TABLE].db
    if not campaign.row.is_open:
        raise Refusal("campaign-closed")
    uploads.check_size(request.content_length or 0)
    uploads.check_room(db, campaign.id, person.id)
    if _uploading[person.id] >= MOST_AT_ONCE:
        raise Refusal("pictures-at-once", limit=MOST_AT_ONCE)
    _uploading[person.id] += 1
    try:
        raw = await uploaded_body(request, _UPLOAD_SECONDS, uploads.check_size)
        if raw is None:
            raise Refusal("picture-cut-short")
        picture = await uploads.add(db, campaign.id, person.id, raw)
        width, height = size_of(picture)
        return reply(UploadedPicture(id=picture, width=width, height=height))
    finally:
        _uploading[person.id] -= 1
        if not _uploading[person.id]:
            del _uploading[person.id]


@ROUTES.get("/api/campaigns/{id}/pictures/{picture}")
async def fetch(request: web.Request) -> web.Response:
    (person, campaign), db = caller(request), request.app[TABLE].db
    picture, size = request.match_info["picture"], request.query.get("size", "full")
    fogged = picture_access.fogged_map(db, campaign, person.id, picture)
    if size not in copies.SIZES:
        raise Refusal("choice-needed", field="size", choices=", ".join(copies.SIZES))
    # A browser may keep the picture, but asks each time whether it may still show it.
    headers = {"Cache-Control": "private, no-cache", "ETag": f'"{copies.version(fogged)}-{size}"'}
    if request.headers.get("If-None-Match") == headers["ETag"]:
        return web.Response(status=304, headers=headers)
    body = await copies.copy_of(db, picture, fogged, size)
    if body is None:
        raise NotFound("picture-unknown")
    return web.Response(body=body, content_type="image/jpeg", headers=headers)
