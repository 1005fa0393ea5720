"""The routes that take a file of content, and give a template for one."""

from functools import partial

from aiohttp import web

from backend.packs import intake
from backend.table.campaign import NotFound
from backend.table.members.templates import TEMPLATES
from backend.web.api.responses import PackPreview
from backend.web.caller import TABLE, author, caller
from backend.web.replies import READER, reply, uploaded_body
from rules.engine.language.phrases import Refusal, joined
from rules.engine.steps.choices import Forbidden
from rules.features.homebrew import pages

ROUTES = web.RouteTableDef()

_UPLOAD_SECONDS = 90
#: The users with an upload under way. Each holds its whole body in memory until the worker is free.
_uploading: set[int] = set()


@ROUTES.post("/api/campaigns/{id}/packs")
async def upload(request: web.Request) -> web.Response:
    (person, campaign), file = author(request), request.query.get("name", "file")
    intake.check(campaign, person.id, file, request.content_length or 0)
    if person.id in _uploading:
        raise Refusal("pack-one-at-a-time")
    _uploading.add(person.id)
    try:
        raw = await uploaded_body(request, _UPLOAD_SECONDS, partial(intake.check, campaign, person.id, file))
        if raw is None:
            raise Refusal("pack-cut-short")
        pending = await intake.read(campaign, file, raw)
    finally:
        _uploading.discard(person.id)
    change, read = intake.hold(request.app[TABLE], campaign.id, person.id, pending, "app"), request[READER]
    preview: PackPreview = {
        "token": pending.token,
        "entries": [
            {"kind": entry.sort, "name": read(entry.name), "summary": read(summary)}
            for entry, summary in zip(pending.entries, pending.summaries, strict=True)
        ],
        "warnings": [read(each) for each in pending.warnings],
        "page": pages.PREVIEW,
        "revision": change.revision_of(person.id),
    }
    return reply(preview)


@ROUTES.get("/api/campaigns/{id}/templates/{template}")
async def template(request: web.Request) -> web.Response:
    (person, campaign), name = caller(request), request.match_info["template"]
    if not campaign.viewer(person.id).gm:
        raise Forbidden("gm-only")
    if name not in TEMPLATES:
        raise NotFound("choice-needed", field="template", choices=joined(*TEMPLATES))
    file = await intake.template(campaign, name, person.language)
    headers = {"Cache-Control": "no-store", "Content-Disposition": f'attachment; filename="{file.name}"'}
    return web.Response(body=file.body, content_type=file.content_type, headers=headers)
