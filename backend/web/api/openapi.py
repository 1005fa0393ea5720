"""The API's description. Pydantic derives each schema from an action's class or a response's type."""

import re
from functools import cache
from typing import Any, NamedTuple

from pydantic import TypeAdapter

from backend.packs.problems import LARGEST_MIB
from backend.pictures import copies, uploads
from backend.table import games
from backend.table.campaign import action_types
from backend.table.history import chronicle_file
from backend.table.members.templates import TEMPLATES
from backend.view_types.campaign import CampaignView
from backend.view_types.log import CatchUpView, LogPageView, LuckView, SheetHistoryView
from backend.view_types.offers import ChoiceView
from backend.web.api import responses
from backend.web.api.routes import ActionRequest, ChoiceRequest, WithdrawalRequest
from backend.web.mini_app.sockets import LONGEST_PLAIN
from rules.engine.action import Action
from rules.engine.state.frozen import Frozen

Schema = dict[str, Any]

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
    "q": {"description": "Words to look for", "schema": _TEXT},
    "format": {"schema": {"enum": list(chronicle_file.FORMATS), "default": "html"}},
    "size": {"schema": {"enum": list(copies.SIZES), "default": "full"}},
}
_SOCKET = (
    'A WebSocket. Send {"auth": initData, "campaign": id} first. A JSON frame with `revision` comes at '
    "once, and after each change that the caller may see. A refusal is an Error and closes the socket. "
    f'With "deflate": true in the first message, a frame over {LONGEST_PLAIN} bytes comes as zlib data.'
)


class _Route(NamedTuple):
    summary: str
    #: The type of the JSON response, or the content types of a file.
    gives: Any
    #: The names of its parameters in `_QUERIES`, with spaces between.
    query: str = "as"
    #: The model of the JSON body, or the content type of a file.
    takes: type[Frozen] | str | None = None


#: By method and path under `/api/campaigns`.
_ROUTES = {
    "get ": _Route("The caller's campaigns", list[responses.ListedCampaign], ""),
    "get /{id}": _Route("The caller's view", CampaignView),
    "delete /{id}": _Route("For a GM: delete the campaign for good", responses.Deleted, "confirm"),
    "get /{id}/log": _Route(
        "A page of the caller's log, newest first. Pass `next` as `before` for the page after it",
        LogPageView,
        "before q as",
    ),
    "get /{id}/catchup": _Route(
        "What has happened since the caller last caught up, oldest first", CatchUpView, "as peek"
    ),
    "get /{id}/chronicle": _Route(
        "The caller's log as a story", tuple(chronicle_file.FORMATS.values()), "format as"
    ),
    "get /{id}/creatures/{creature}/history": _Route(
        "Who changed what on a sheet, newest first. A page may be empty and still have a `next`",
        SheetHistoryView,
        "before as",
    ),
    "get /{id}/luck": _Route("How often each face has come up", LuckView),
    "post /{id}/packs": _Route(
        f"Read a file of up to {LARGEST_MIB} MiB, as the whole body. `pack_apply` then adds it",
        responses.PackPreview,
        "name",
        takes="application/octet-stream",
    ),
    "get /{id}/templates/{template}": _Route(
        f"A file for the GM to fill in: {', '.join(TEMPLATES)}", ("*/*",)
    ),
    "post /{id}/pictures": _Route(
        f"Upload a picture of up to {uploads.LARGEST_MIB} MiB, as the whole body",
        responses.UploadedPicture,
        "",
        takes="image/*",
    ),
    "get /{id}/pictures/{picture}": _Route(
        "As much of a picture as the caller may see now", ("image/jpeg",), "size as"
    ),
    "get /{id}/rules": _Route("Rules by name", list[responses.FoundRule], "q as"),
    "post /{id}/choices": _Route("A draft's next step. It changes nothing", ChoiceView, takes=ChoiceRequest),
    "post /{id}/actions": _Route("Do an action, once", responses.Saved, "", takes=ActionRequest),
    "post /{id}/withdrawals": _Route(
        "Whether the action with this key was saved. If not, it never will be",
        responses.Withdrawal,
        "",
        takes=WithdrawalRequest,
    ),
}


def _json(description: str, shape: Any, schemas: dict[str, Schema]) -> Schema:
    """A JSON body of this type. The types that it names are added to `schemas`."""
    # Within a list, pydantic refers to the type by name as well.
    schema = TypeAdapter(list[shape]).json_schema(ref_template=_REFERENCE)
    schemas.update(schema["$defs"])
    return {"description": description, "content": {"application/json": {"schema": schema["items"]}}}


def _operation(path: str, route: _Route, schemas: dict[str, Schema]) -> Schema:
    names = re.findall(r"{(\w+)}", path)
    parameters = [{"name": name, "in": "path", "required": True, "schema": _TEXT} for name in names]
    parameters += [{"name": name, "in": "query", **_QUERIES[name]} for name in route.query.split()]
    if isinstance(route.gives, tuple):
        answer: Schema = {"description": route.summary, "content": {kind: {} for kind in route.gives}}
    else:
        answer = _json(route.summary, route.gives, schemas)
    error = _json("", responses.Error, schemas)
    operation = {
        "summary": route.summary,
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
        name = (
            action.type_name() if len(used_by) == len(games.GAMES) else f"{used_by[0]}.{action.type_name()}"
        )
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
    for address, route in _ROUTES.items():
        method, _, path = address.partition(" ")
        paths.setdefault(f"/api/campaigns{path}", {})[method] = _operation(path, route, schemas)
    actions = _actions()
    references = [{"$ref": _REFERENCE.format(model=name)} for name in actions]
    schemas["ActionRequest"]["properties"]["action"] = {"anyOf": references}
    for name in ("CampaignView", "ListedCampaign"):
        schemas[name]["properties"]["ruleset"]["enum"] = list(games.GAMES)
    return {
        "openapi": "3.1.0",
        "info": {"title": "Kostyor", "version": "1"},
        "paths": paths,
        "components": {
            "securitySchemes": {
                "tma": {
                    "type": "apiKey",
                    "in": "header",
                    "name": "Authorization",
                    "description": "`tma <initData>`",
                }
            },
            "schemas": schemas | actions,
        },
    }
