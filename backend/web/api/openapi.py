"""The API's description. Pydantic derives each schema from an action's class or a response's type."""

import re
from functools import cache
from typing import Any, get_type_hints

from pydantic import TypeAdapter

from backend.packs.problems import LARGEST_MAP_MIB, LARGEST_MIB
from backend.pictures import copies, uploads
from backend.table import games
from backend.table.campaign import action_types
from backend.table.export import layout
from backend.table.history import chronicle_file
from backend.table.members.templates import TEMPLATES
from backend.web.api import files, log_routes, responses, routes
from backend.web.caller import Route, routes_of
from backend.web.mini_app.sockets import LONGEST_PLAIN
from rules.engine.action import Action

Schema = dict[str, Any]

ROUTES = routes_of(routes, files, log_routes)

_REFERENCE = "#/components/schemas/{model}"
_TEXT: Schema = {"type": "string"}
_ERRORS = {
    "401": "No launch data, or bad or expired data",
    "404": "No such campaign, or the caller is not in it",
    "409": "The key was withdrawn or used for another action, or the turn or question has passed",
    "429": "The caller asks too fast. Nothing has changed",
    "507": "The server's disk is full. Nothing has changed",
    "4XX": "Any other refusal. Nothing has changed",
}
_QUERIES: dict[str, Schema] = {
    "name": {"schema": _TEXT, "description": "The file's name, for messages."},
    "as": {"description": "For a GM: a member's user id, to see what that member sees", "schema": _TEXT},
    "before": {"description": "The `next` of the page before", "schema": _TEXT},
    "confirm": {"description": "The campaign's id again", "required": True, "schema": _TEXT},
    "peek": {"description": "With any value, nothing is marked as read", "schema": _TEXT},
    "since": {"description": "The id of the oldest entry that is wanted", "schema": _TEXT},
    "q": {"description": "Words to look for", "schema": _TEXT},
    "format": {"schema": {"enum": list(chronicle_file.FORMATS), "default": "html"}},
    "dice": {"description": "Whether a book shows the rolls", "schema": {"type": "boolean", "default": True}},
    "size": {"schema": {"enum": list(copies.SIZES), "default": "full"}},
}
#: What the routes' docstrings name in braces.
_FACTS = {
    "pack_mib": LARGEST_MIB,
    "map_mib": LARGEST_MAP_MIB,
    "export_mib": layout.FETCHED_MIB,
    "picture_mib": uploads.LARGEST_MIB,
    "templates": ", ".join(TEMPLATES),
}
_SOCKET = (
    'A WebSocket. Send {"auth": initData, "campaign": id} first. A JSON frame with `revision` comes at '
    "once, and after each change that the caller may see. A refusal is an Error and closes the socket. "
    f'With "deflate": true in the first message, a frame over {LONGEST_PLAIN} bytes comes as zlib data.'
)


def _json(description: str, shape: Any, schemas: dict[str, Schema]) -> Schema:
    """A JSON body of this type. The types that it names are added to `schemas`."""
    # Within a list, pydantic refers to the type by name as well.
    schema = TypeAdapter(list[shape]).json_schema(ref_template=_REFERENCE)
    schemas.update(schema["$defs"])
    return {"description": description, "content": {"application/json": {"schema": schema["items"]}}}


def _operation(route: Route, schemas: dict[str, Schema]) -> Schema:
    summary = str(route.handler.__doc__).removesuffix(".").format(**_FACTS)
    names = re.findall(r"{(\w+)}", route.path)
    parameters = [{"name": name, "in": "path", "required": True, "schema": _TEXT} for name in names]
    parameters += [{"name": name, "in": "query", **_QUERIES[name]} for name in route.query.split()]
    if route.files:
        answer: Schema = {"description": summary, "content": {kind: {} for kind in route.files}}
    else:
        answer = _json(summary, get_type_hints(route.handler)["return"], schemas)
    error = _json("", responses.Error, schemas)
    operation = {
        "summary": summary,
        "security": [{"tma": []}],
        "parameters": parameters,
        "responses": {"200": answer} | {code: error | {"description": why} for code, why in _ERRORS.items()},
    }
    if isinstance(route.takes, str):
        operation["requestBody"] = {"content": {route.takes: {}}, "required": True}
    elif route.takes:
        operation["requestBody"] = _json(route.takes.__name__, route.takes, schemas) | {"required": True}
    return operation


def _open_route(summary: str, status: str = "200") -> Schema:
    return {"get": {"summary": summary, "responses": {status: {"description": summary}}}}


def _actions() -> dict[str, Schema]:
    """One schema for an action that every game has, and `GAME.TYPE` for a game's own."""
    users: dict[type[Action], list[str]] = {}
    for game in games.GAMES:
        for action in action_types(game).values():
            users.setdefault(action, []).append(game)
    schemas: dict[str, Schema] = {}
    for action, used_by in users.items():
        prefix = "" if len(used_by) == len(games.GAMES) else f"{used_by[0]}."
        name = prefix + action.type_name()
        schema = action.model_json_schema(ref_template=f"#/components/schemas/{name}/$defs/{{model}}")
        schemas[name] = schema | {"required": ["type", *schema.get("required", ())]}
    return schemas


@cache
def description() -> Schema:
    schemas: dict[str, Schema] = {}
    paths = {
        "/": _open_route("The Mini App's shell"),
        "/healthz": _open_route("200 once serving"),
        "/ws": _open_route(_SOCKET, "101"),
        "/api/openapi.json": _open_route("This description"),
    }
    for route in ROUTES:
        paths.setdefault(f"/api/campaigns{route.path}", {})[route.method.lower()] = _operation(route, schemas)
    actions = _actions()
    references = [{"$ref": _REFERENCE.format(model=name)} for name in actions]
    schemas["ActionRequest"]["properties"]["action"] = {"anyOf": references}
    for name in ("CampaignView", "ListedCampaign"):
        schemas[name]["properties"]["ruleset"]["enum"] = list(games.GAMES)
    sign_in = {"type": "apiKey", "in": "header", "name": "Authorization", "description": "`tma <initData>`"}
    return {
        "openapi": "3.1.0",
        "info": {"title": "Kostyor", "version": "1"},
        "paths": paths,
        "components": {"securitySchemes": {"tma": sign_in}, "schemas": schemas | actions},
    }
