"""The routes that read the log: the chronicle, a sheet's history and the dice."""

from contextlib import suppress

from aiohttp import web

from backend.store.campaign import bookmarks
from backend.store.database import DiskFull
from backend.table.history import catch_up, chronicle, chronicle_file, luck, sheet_history
from backend.web.caller import TABLE, caller, person_of
from backend.web.replies import READER, reply

ROUTES = web.RouteTableDef()


@ROUTES.get("/api/campaigns/{id}/log")
async def read_log(request: web.Request) -> web.Response:
    (_, campaign), db, query = caller(request), request.app[TABLE].db, request.query
    return reply(
        await chronicle.search(db, campaign, request[READER], query.get("q", ""), query.get("before"))
    )


@ROUTES.get("/api/campaigns/{id}/catchup")
async def read_missed(request: web.Request) -> web.Response:
    (person, campaign), table = caller(request), request.app[TABLE]
    missed = catch_up.missed_by(table.db, campaign, person.id, request[READER], in_public=False)
    # A GM who views as a player must not move that player's bookmark.
    if person.id == person_of(request).id and request.method == "GET" and "peek" not in request.query:
        with suppress(DiskFull):
            bookmarks.move(table.db, campaign.id, person.id, table.clock(), in_public=False)
    return reply(missed)


@ROUTES.get("/api/campaigns/{id}/chronicle")
async def export_story(request: web.Request) -> web.Response:
    (_, campaign), db = caller(request), request.app[TABLE].db
    document = await chronicle_file.story(db, campaign, request[READER], request.query.get("format", "html"))
    headers = {"Cache-Control": "no-store", "Content-Disposition": f'attachment; filename="{document.name}"'}
    return web.Response(
        body=document.body, content_type=document.content_type, charset="utf-8", headers=headers
    )


@ROUTES.get("/api/campaigns/{id}/creatures/{creature}/history")
async def read_history(request: web.Request) -> web.Response:
    (person, campaign), db = caller(request), request.app[TABLE].db
    creature, before = request.match_info["creature"], request.query.get("before")
    return reply(sheet_history.page(db, campaign, person.id, request[READER], creature, before))


@ROUTES.get("/api/campaigns/{id}/luck")
async def read_luck(request: web.Request) -> web.Response:
    _, campaign = caller(request)
    return reply(luck.view(request.app[TABLE].db, campaign, request[READER]))
