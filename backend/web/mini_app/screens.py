"""Menus that the app fetches when they are opened. These routes are the app's own, and not public."""

from aiohttp import web

from backend.store.campaign import log
from backend.table.history import post_edits
from backend.table.views import choices
from backend.web.caller import TABLE, caller
from backend.web.replies import READER, json_object, reply
from rules.engine.steps.choices import Forbidden
from rules.features.overruling.waivers import waiver_for

ROUTES = web.RouteTableDef()

_BASE = "/api/campaigns/{id}/screens"


@ROUTES.get(_BASE + "/menu/{name}")
async def menu(request: web.Request) -> web.Response:
    person, campaign = caller(request)
    viewer, name = campaign.viewer(person.id), request.match_info["name"]
    return reply(choices.menu(campaign, viewer, request[READER], name))


@ROUTES.get(_BASE + "/creatures/{creature}")
async def creature_menu(request: web.Request) -> web.Response:
    person, campaign = caller(request)
    viewer, creature = campaign.viewer(person.id), request.match_info["creature"]
    return reply(choices.of_creature(campaign, viewer, request[READER], creature))


@ROUTES.get(_BASE + "/creatures/{creature}/items/{item}")
async def item_menu(request: web.Request) -> web.Response:
    person, campaign = caller(request)
    viewer, named = campaign.viewer(person.id), request.match_info
    return reply(choices.of_item(campaign, viewer, request[READER], named["creature"], named["item"]))


@ROUTES.get(_BASE + "/posts/{entry}")
async def post_source(request: web.Request) -> web.Response:
    """One's own post as it was typed, to start an edit from."""
    person, campaign = caller(request)
    entry = log.find(request.app[TABLE].db, campaign.row, request.match_info["entry"])
    if entry is None or entry.user_id != person.id or entry.action not in post_edits.POSTS:
        raise Forbidden("not-your-post")
    return reply({"text": post_edits.source(entry, request[READER])})


@ROUTES.post(_BASE + "/waiver")
async def waiver(request: web.Request) -> web.Response:
    """The action that asks the GM to allow a refused draft, or with which the GM allows it. Or null."""
    raw = await request.read()
    person, campaign = caller(request)
    refused = json_object(raw).get("draft")
    viewer = campaign.viewer(person.id)
    draft = isinstance(refused, dict) and waiver_for(campaign.ruleset, campaign.world, viewer, refused)
    if not draft:
        return reply(None)
    action_type = campaign.action_type(draft["type"])
    return reply({"label": request[READER].say(action_type.label), "icon": action_type.icon, "draft": draft})
