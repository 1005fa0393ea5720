"""Menus that the app fetches when they are opened. These routes are the app's own, and not public."""

from aiohttp import web

from backend.table.views import choices
from backend.web.caller import caller
from backend.web.replies import READER, reply

_BASE = "/api/campaigns/{id}/screens"


async def menu(request: web.Request) -> web.Response:
    person, campaign = caller(request)
    viewer, name = campaign.viewer(person.id), request.match_info["name"]
    return reply(choices.menu(campaign, viewer, request[READER], name))


async def creature_menu(request: web.Request) -> web.Response:
    person, campaign = caller(request)
    viewer, creature = campaign.viewer(person.id), request.match_info["creature"]
    return reply(choices.of_creature(campaign, viewer, request[READER], creature))


async def item_menu(request: web.Request) -> web.Response:
    person, campaign = caller(request)
    viewer, named = campaign.viewer(person.id), request.match_info
    return reply(choices.of_item(campaign, viewer, request[READER], named["creature"], named["item"]))


ROUTES = [
    web.get(_BASE + "/menu/{name}", menu),
    web.get(_BASE + "/creatures/{creature}", creature_menu),
    web.get(_BASE + "/creatures/{creature}/items/{item}", item_menu),
]
