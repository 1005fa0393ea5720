"""The API's description. Pydantic derives each schema from an action's class or a response's type."""

from functools import cache
from typing import Any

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
from backend.web.api.routes import ActionRequest, ChoiceRequest
from backend.web.api.withdrawals import WithdrawalRequest
from backend.web.mini_app.sockets import LONGEST_PLAIN
from rules.engine.action import Action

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


def _ref(name: str) -> Schema:
    return {"$ref": _REFERENCE.format(model=name)}


def _json(description: str, schema: Schema) -> Schema:
    return {"description": description, "content": {"application/json": {"schema": schema}}}


def _files(*content_types: str) -> Schema:
    return {"content": {content_type: {} for content_type in content_types}}


def _route(summary: str, gives: Schema, *, takes: str = "", query: str = "as", path: str = "id") -> Schema:
    """`query` and `path` name the parameters, with spaces between. `gives` is a schema or `_files`."""
    parameters = [{"name": name, "in": "path", "required": True, "schema": _TEXT} for name in path.split()]
    parameters += [{"name": name, "in": "query", **_QUERIES[name]} for name in query.split()]
    answers = {"200": {"description": summary, **gives} if "content" in gives else _json(summary, gives)}
    answers |= {code: _json(why, _ref("Error")) for code, why in _ERRORS.items()}
    route = {"summary": summary, "security": [{"tma": []}], "parameters": parameters, "responses": answers}
    if takes:
        route["requestBody"] = _json(takes, _ref(takes)) | {"required": True}
    return route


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
    actions = _actions()
    action_request = ActionRequest.model_json_schema()
    action_request["properties"]["action"] = {"anyOf": [_ref(name) for name in actions]}
    shapes: dict[str, Schema] = {}

    def json_of(response: Any) -> Schema:
        """The schema of a response. The types that it names go into `shapes`."""
        schema = TypeAdapter(list[response]).json_schema(ref_template=_REFERENCE)
        shapes.update(schema["$defs"])
        return dict(schema["items"])

    # Every route refers to this one by name.
    json_of(responses.Error)
    base = "/api/campaigns/{id}"
    paths = {
        "/": _open_route("The Mini App's shell"),
        "/healthz": _open_route("200 once serving"),
        "/ws": _open_route(_SOCKET, "101"),
        "/api/openapi.json": _open_route("This description"),
        "/api/campaigns": {
            "get": _route(
                "The caller's campaigns", json_of(list[responses.ListedCampaign]), query="", path=""
            )
        },
        base: {
            "get": _route("The caller's view", json_of(CampaignView)),
            "delete": _route(
                "For a GM: delete the campaign for good", json_of(responses.Deleted), query="confirm"
            ),
        },
        f"{base}/log": {
            "get": _route(
                "A page of the caller's log, newest first. Pass `next` as `before` for the page after it",
                json_of(LogPageView),
                query="before q as",
            )
        },
        f"{base}/catchup": {
            "get": _route(
                "What has happened since the caller last caught up, oldest first",
                json_of(CatchUpView),
                query="as peek",
            )
        },
        f"{base}/chronicle": {
            "get": _route(
                "The caller's log as a story", _files(*chronicle_file.FORMATS.values()), query="format as"
            )
        },
        f"{base}/creatures/{{creature}}/history": {
            "get": _route(
                "Who changed what on a sheet, newest first. A page may be empty and still have a `next`",
                json_of(SheetHistoryView),
                query="before as",
                path="id creature",
            )
        },
        f"{base}/luck": {"get": _route("How often each face has come up", json_of(LuckView))},
        f"{base}/packs": {
            "post": _route(
                f"Read a file of up to {LARGEST_MIB} MiB, as the whole body. `pack_apply` then adds it",
                json_of(responses.PackPreview),
                query="name",
            )
            | {"requestBody": _files("application/octet-stream") | {"required": True}}
        },
        f"{base}/templates/{{template}}": {
            "get": _route(
                f"A file for the GM to fill in: {', '.join(TEMPLATES)}",
                _files("*/*"),
                path="id template",
            )
        },
        f"{base}/pictures": {
            "post": _route(
                f"Upload a picture of up to {uploads.LARGEST_MIB} MiB, as the whole body",
                json_of(responses.UploadedPicture),
                query="",
            )
            | {"requestBody": _files("image/*") | {"required": True}}
        },
        f"{base}/pictures/{{picture}}": {
            "get": _route(
                "As much of a picture as the caller may see now",
                _files("image/jpeg"),
                query="size as",
                path="id picture",
            )
        },
        f"{base}/rules": {"get": _route("Rules by name", json_of(list[responses.FoundRule]), query="q as")},
        f"{base}/choices": {
            "post": _route(
                "A draft's next step. It changes nothing", json_of(ChoiceView), takes="ChoiceRequest"
            )
        },
        f"{base}/actions": {
            "post": _route("Do an action, once", json_of(responses.Saved), takes="ActionRequest", query="")
        },
        f"{base}/withdrawals": {
            "post": _route(
                "Whether the action with this key was saved. If not, it never will be",
                json_of(responses.Withdrawal),
                takes="WithdrawalRequest",
                query="",
            )
        },
    }
    for name in ("CampaignView", "ListedCampaign"):
        shapes[name]["properties"]["ruleset"]["enum"] = list(games.GAMES)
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
            "schemas": {
                **shapes,
                "ActionRequest": action_request,
                "ChoiceRequest": ChoiceRequest.model_json_schema(),
                "WithdrawalRequest": WithdrawalRequest.model_json_schema(),
                **actions,
            },
        },
    }
