"""The JSON API. Handlers read the body first, so that nothing can change between a check and its use."""

import hashlib
from typing import Any, TypeVar

import orjson
from aiohttp import web
from pydantic import Field, StrictBool, StrictInt, StrictStr, ValidationError

from backend.store import campaigns, log, receipts
from backend.table import reference, views
from backend.table.campaign import Campaign, field_refusal
from backend.table.membership import Person
from backend.table.table import Table
from backend.web.replies import READER, json_object, reply
from backend.web.sign_in import Unauthorised, signed_in
from content.wording import Reader
from rules.core.choices import Stale
from rules.core.frozen import Frozen
from rules.core.offers import walk
from rules.core.phrases import Refusal

Body = TypeVar("Body", bound=Frozen)


class ActionRequest(Frozen):
    key: str = Field(min_length=1, max_length=200, description="Unique to this action; reuse it to retry.")
    action: dict[str, Any]


class ChoiceRequest(Frozen):
    draft: dict[str, StrictBool | StrictInt | StrictStr] = Field(max_length=200)


class Api:
    def __init__(self, table: Table, bot_token: str) -> None:
        self._table = table
        self._bot_token = bot_token

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/api/campaigns", self.list_campaigns),
            web.get("/api/campaigns/{id}", self.view),
            web.get("/api/campaigns/{id}/log", self.read_log),
            web.get("/api/campaigns/{id}/rules", self.look_up),
            web.post("/api/campaigns/{id}/choices", self.choose),
            web.post("/api/campaigns/{id}/actions", self.act),
        ]

    async def list_campaigns(self, request: web.Request) -> web.Response:
        own = campaigns.of_user(self._table.db, self._person(request).id)
        return reply([{"id": c.id, "title": c.title, "ruleset": c.ruleset, "role": role} for c, role in own])

    async def view(self, request: web.Request) -> web.Response:
        person = self._person(request)
        return reply(views.whole(self._campaign(request, person), person.id, person.language))

    async def read_log(self, request: web.Request) -> web.Response:
        campaign, read = self._campaign(request, self._person(request)), request[READER]
        before = request.query.get("before")
        entries = log.page(
            self._table.db, campaign.row, public=not read.knows_secrets, told=read.confidants, before=before
        )
        if entries is None:
            raise Refusal("cursor-unknown")
        more = entries[-1].id if len(entries) == log.PAGE else None
        return reply({"entries": [views.entry(entry, read) for entry in entries], "next": more})

    async def look_up(self, request: web.Request) -> web.Response:
        campaign, read = self._campaign(request, self._person(request)), request[READER]
        found = reference.look_up(request.query.get("q", ""), [campaign.row.ruleset])
        return reply([{"title": read(article.title), "body": read(article.body)} for _, article in found])

    async def choose(self, request: web.Request) -> web.Response:
        person, raw = self._person(request), await request.read()
        campaign, draft = self._campaign(request, person), dict(_body(ChoiceRequest, raw).draft)
        action_type = campaign.action_type(draft.pop("type", None))
        progress = walk(campaign.sight(campaign.viewer(person.id)), action_type, draft)
        return reply(views.choice(progress, request[READER]))

    async def act(self, request: web.Request) -> web.Response:
        person, raw = self._person(request), await request.read()
        campaign, body, db = self._campaign(request, person), _body(ActionRequest, raw), self._table.db
        key = f"api:{campaign.id}:{person.id}:{body.key}"
        try:
            fingerprint = hashlib.sha256(orjson.dumps(body.action, option=orjson.OPT_SORT_KEYS)).hexdigest()
        except orjson.JSONEncodeError:
            raise Refusal("request-not-json") from None
        with db.transaction():
            receipt = receipts.find(db, key)
            if receipt is None:
                change = self._table.act(campaign, person.id, body.action)
                receipts.add(
                    db,
                    key,
                    receipt := receipts.Receipt(fingerprint, change.after.members[person.id].revision),
                )
        if receipt.fingerprint != fingerprint:
            raise Stale("key-reused")
        return reply({"revision": receipt.revision})

    def _person(self, request: web.Request) -> Person:
        scheme, _, init_data = request.headers.get("Authorization", "").partition(" ")
        if scheme.lower() != "tma":
            raise Unauthorised("sign-in-needed")
        person = signed_in(init_data.strip(), self._bot_token)
        request[READER] = Reader(person.language)
        return person

    def _campaign(self, request: web.Request, person: Person) -> Campaign:
        campaign = self._table.campaign_of(request.match_info["id"], person.id)
        request[READER] = campaign.reader(person.id, person.language)
        return campaign


def _body(model: type[Body], raw: bytes) -> Body:
    try:
        return model.model_validate(json_object(raw))
    except ValidationError as invalid:
        raise field_refusal(invalid) from None
