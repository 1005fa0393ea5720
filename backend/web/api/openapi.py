"""The API's description, with each action's schema taken from its class."""

from functools import cache
from typing import Any

from backend.packs.problems import LARGEST_MIB
from backend.pictures import copies, uploads
from backend.table import games
from backend.table.campaign import action_types
from backend.table.history import chronicle_file
from backend.table.members.templates import TEMPLATES
from backend.web.api.routes import ActionRequest, ChoiceRequest
from backend.web.api.withdrawals import WithdrawalRequest
from backend.web.mini_app.sockets import LONGEST_PLAIN
from rules.engine.action import Action

Schema = dict[str, Any]

_TEXT: Schema = {"type": "string"}
_NUMBER: Schema = {"type": "integer"}
_FLAG: Schema = {"type": "boolean"}
_ANY_OBJECT: Schema = {"type": "object"}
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
    return {"$ref": f"#/components/schemas/{name}"}


def _list(items: Schema) -> Schema:
    return {"type": "array", "items": items}


def _object(**properties: Schema) -> Schema:
    return {"type": "object", "properties": properties, "required": list(properties)}


def _json(description: str, schema: Schema) -> Schema:
    return {"description": description, "content": {"application/json": {"schema": schema}}}


def _files(*content_types: str) -> Schema:
    return {"content": {content_type: {} for content_type in content_types}}


def _route(summary: str, gives: Schema, *, takes: str = "", query: str = "as", path: str = "id") -> Schema:
    """`query` and `path` name the parameters, with spaces between. `gives` is a schema or `_files`."""
    parameters = [{"name": name, "in": "path", "required": True, "schema": _TEXT} for name in path.split()]
    parameters += [{"name": name, "in": "query", **_QUERIES[name]} for name in query.split()]
    return {
        "summary": summary,
        "security": [{"tma": []}],
        "parameters": parameters,
        "responses": {
            "200": {"description": summary, **gives} if "content" in gives else _json(summary, gives)
        }
        | {code: _json(why, _ref("Error")) for code, why in _ERRORS.items()},
    } | ({"requestBody": _json(takes, _ref(takes)) | {"required": True}} if takes else {})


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
    option = _object(value={}, label=_TEXT, hint=_TEXT, refusal=_TEXT, also=_ANY_OBJECT) | {
        "required": ["value"]
    }
    accepts = {"enum": ["option", "cell", "text", "number", "picture"]}
    step = _object(
        field=_TEXT,
        prompt=_TEXT,
        readers=_TEXT,
        accepts=accepts,
        many=_FLAG,
        noun=_TEXT,
        options=_list(option),
    ) | {"required": ["field"]}
    choice: Schema = {
        "draft": _ANY_OBJECT,
        "action": _ANY_OBJECT,
        "step": {"anyOf": [step, {"type": "null"}]},
    }
    maybe_text: Schema = {"type": ["string", "null"]}
    campaign: Schema = {
        "id": _TEXT,
        "title": _TEXT,
        "ruleset": {"enum": list(games.GAMES)},
        "role": {"enum": ["gm", "player", "watcher"]},
    }
    offer = _object(type=_TEXT, label=_TEXT, refusal=maybe_text, **choice)
    entry = _object(id=_TEXT, at=_NUMBER, author=_TEXT, lines=_list(_TEXT), undone=_FLAG)
    change = _object(id=_TEXT, at=_NUMBER, author=_TEXT, what=_TEXT, changes=_list(_TEXT), undone=_FLAG)
    die = _object(faces=_NUMBER, rolls=_NUMBER, counts=_list(_NUMBER), expected={"type": "number"})
    base = "/api/campaigns/{id}"
    return {
        "openapi": "3.1.0",
        "info": {"title": "Kostyor", "version": "1"},
        "paths": {
            "/": _open_route("The Mini App's shell"),
            "/healthz": _open_route("200 once serving"),
            "/ws": _open_route(_SOCKET, "101"),
            "/api/openapi.json": _open_route("This description"),
            "/api/campaigns": {
                "get": _route(
                    "The caller's campaigns",
                    _list(_object(**campaign, group=_TEXT, started_at=_NUMBER, open=_FLAG)),
                    query="",
                    path="",
                )
            },
            base: {
                "get": _route(
                    "The caller's view",
                    _object(**campaign, open=_FLAG, revision=_NUMBER, actions=_list(offer)),
                ),
                "delete": _route("For a GM: delete the campaign for good", _ANY_OBJECT, query="confirm"),
            },
            f"{base}/log": {
                "get": _route(
                    "A page of the caller's log, newest first. Pass `next` as `before` for the page after it",
                    _object(entries=_list(entry), next=maybe_text),
                    query="before q as",
                )
            },
            f"{base}/catchup": {
                "get": _route(
                    "What has happened since the caller last caught up, oldest first",
                    _object(
                        entries=_list(entry),
                        earlier=_NUMBER,
                        characters=_list(_object(id=_TEXT, name=_TEXT, changes=_list(_TEXT))),
                    ),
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
                    _object(entries=_list(change), next=maybe_text),
                    query="before as",
                    path="id creature",
                )
            },
            f"{base}/luck": {"get": _route("How often each face has come up", _object(dice=_list(die)))},
            f"{base}/packs": {
                "post": _route(
                    f"Read a file of up to {LARGEST_MIB} MiB, as the whole body. `pack_apply` then adds it",
                    _object(
                        token=_TEXT,
                        entries=_list(_object(kind=_TEXT, name=_TEXT, summary=_TEXT)),
                        warnings=_list(_TEXT),
                        revision=_NUMBER,
                    ),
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
                    _object(id=_TEXT, width=_NUMBER, height=_NUMBER),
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
            f"{base}/rules": {
                "get": _route(
                    "Rules by name",
                    _list(_object(title=_TEXT, body=_TEXT, source=_TEXT, ruled=_TEXT)),
                    query="q as",
                )
            },
            f"{base}/choices": {
                "post": _route(
                    "A draft's next step. It changes nothing", _object(**choice), takes="ChoiceRequest"
                )
            },
            f"{base}/actions": {
                "post": _route(
                    "Do an action, once", _object(revision=_NUMBER), takes="ActionRequest", query=""
                )
            },
            f"{base}/withdrawals": {
                "post": _route(
                    "Whether the action with this key was saved. If not, it never will be",
                    _object(saved=_FLAG, revision=_NUMBER),
                    takes="WithdrawalRequest",
                    query="",
                )
            },
        },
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
                "Error": _object(
                    error=_object(code=_TEXT, message=_TEXT, field=_TEXT) | {"required": ["code", "message"]}
                ),
                "ActionRequest": action_request,
                "ChoiceRequest": ChoiceRequest.model_json_schema(),
                "WithdrawalRequest": WithdrawalRequest.model_json_schema(),
                **actions,
            },
        },
    }
