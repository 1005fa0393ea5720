"""The main routes. Handlers read the body first, so that nothing can change between a check and its use."""

import asyncio
import hashlib
from contextlib import suppress
from typing import Any

import orjson
from aiohttp import web
from pydantic import Field, StrictBool, StrictInt, StrictStr

from backend.store import receipts
from backend.store.campaign import campaigns
from backend.table import deletion, views
from backend.table.input import edit_conflicts, terms
from backend.table.input.answers import Doubt, read_answer
from backend.table.views import reference
from backend.web.api.responses import Deleted, FoundRule, ListedCampaign, Saved, Withdrawal
from backend.web.caller import TABLE, author, caller, person_of
from backend.web.replies import READER, body_as, reply
from content.wording import Reader
from rules.engine.language.names import LONGEST_NAME
from rules.engine.language.phrases import Refusal
from rules.engine.state.frozen import Frozen
from rules.engine.steps.choices import Stale
from rules.engine.steps.offers import nested, walk
from rules.features.house_rules.pages import KEY

ROUTES = web.RouteTableDef()


class ActionRequest(Frozen):
    key: str = Field(min_length=1, max_length=200, description="Unique to this action; reuse it to retry.")
    action: dict[str, Any]


class ChoiceRequest(Frozen):
    draft: dict[str, StrictBool | StrictInt | StrictStr] = Field(max_length=200)
    typed: str | None = Field(
        None, max_length=1000, description="Answers the draft's next step as the chat reads it: `3 torches`."
    )


class WithdrawalRequest(Frozen):
    key: str = Field(min_length=1, max_length=200, description="The key of an action that got no answer.")


@ROUTES.get("/api/campaigns")
async def list_campaigns(request: web.Request) -> web.Response:
    own = campaigns.of_user(request.app[TABLE].db, person_of(request).id)
    return reply([_listed(row, role) for row, role in own])


def _listed(row: campaigns.CampaignRow, role: campaigns.Role) -> ListedCampaign:
    return {
        "id": row.id,
        "title": row.title,
        "ruleset": row.ruleset,
        "role": role,
        "open": bool(row.is_open),
        "group": row.chat_title,
        "started_at": int(row.started_at),
    }


@ROUTES.get("/api/campaigns/{id}")
async def view(request: web.Request) -> web.Response:
    person, campaign = caller(request)
    return reply(views.whole(campaign, person.id, person.language))


@ROUTES.delete("/api/campaigns/{id}")
async def delete(request: web.Request) -> web.Response:
    person, campaign = author(request)
    deletion.authorise(campaign, person.id)
    if request.query.get("confirm") != campaign.id:
        raise Refusal("delete-unconfirmed")
    deletion.erase(request.app[TABLE], campaign, person.id, "app")
    return reply(Deleted())


@ROUTES.get("/api/campaigns/{id}/rules")
async def look_up(request: web.Request) -> web.Response:
    (person, campaign), read = caller(request), request[READER]
    sight = campaign.sight(campaign.viewer(person.id))
    found = reference.find(request.query.get("q", ""), sight)
    return reply([_article(each, read, may_rule=sight.viewer.gm and campaign.row.is_open) for each in found])


def _article(found: reference.Found, read: Reader, *, may_rule: bool) -> FoundRule:
    article, title = found.article, read(found.article.title)
    view: FoundRule = {
        "title": title,
        "body": read(article.body),
        "source": article.source,
        "origin": read(found.origin),
        "ruled": read(found.ruled),
    }
    if may_rule:
        topic, text = title[:LONGEST_NAME], ""
        if found.rulings:
            topic, text = found.rulings[0].topic, found.rulings[0].text
        draft = {"type": "table_rule", "topic": topic, **edit_conflicts.of_text(text, KEY, read)}
        view["record"] = {"label": read.say("action-table-rule"), "draft": draft, "text": text}
    return view


@ROUTES.post("/api/campaigns/{id}/choices")
async def choose(request: web.Request) -> web.Response:
    person_of(request)
    raw = await request.read()
    (person, campaign), body = caller(request), body_as(ChoiceRequest, raw)
    draft = dict(body.draft)
    action_type = campaign.action_type(draft.pop("type", None))
    sight, read = campaign.sight(campaign.viewer(person.id)), request[READER]
    progress = walk(sight, action_type, draft)
    if body.typed is not None and (step := progress.step):
        try:
            option = read_answer(sight, progress, body.typed)
        except Doubt as doubt:
            return reply(views.choice(doubt.question, read))
        progress = walk(sight, action_type, {**option.also, **progress.draft, step.field: option.value})
    if progress.step is None:
        terms.refuse_changed(sight, progress)
    return reply(views.choice(terms.reviewed(sight, progress, read), read))


@ROUTES.post("/api/campaigns/{id}/actions")
async def act(request: web.Request) -> web.Response:
    person_of(request)
    raw, table = await request.read(), request.app[TABLE]
    (person, campaign), body = author(request), body_as(ActionRequest, raw)
    key = receipts.of_action(campaign.id, person.id, body.key)
    try:
        fingerprint = hashlib.sha256(orjson.dumps(body.action, option=orjson.OPT_SORT_KEYS)).hexdigest()
    except orjson.JSONEncodeError:
        raise Refusal("request-not-json") from None
    with table.db.transaction():
        receipt = receipts.find(table.db, key)
        if receipt is None:
            change = table.act(campaign, person.id, nested(body.action))
            receipt = receipts.Receipt(fingerprint, change.revision_of(person.id))
            receipts.add(table.db, key, receipt)
    if receipt == receipts.WITHDRAWN:
        raise Stale("key-withdrawn")
    if receipt.fingerprint != fingerprint:
        raise Stale("key-reused")
    # Let the sockets send their frames first: every open app waits for those, the caller's too.
    await asyncio.sleep(0)
    return reply(Saved(revision=receipt.revision))


@ROUTES.post("/api/campaigns/{id}/withdrawals")
async def withdraw(request: web.Request) -> web.Response:
    """Tells what became of an action whose answer was lost."""
    person_of(request)
    raw, db = await request.read(), request.app[TABLE].db
    # Before the seat is checked, since the action may have been to leave the table.
    with suppress(Refusal):
        if receipt := receipts.find(db, _withdrawn_key(request, raw)):
            return _outcome(receipt)
    author(request)
    with db.transaction():
        receipts.add(db, _withdrawn_key(request, raw), receipts.WITHDRAWN)
    return _outcome(receipts.WITHDRAWN)


def _withdrawn_key(request: web.Request, raw: bytes) -> str:
    body = body_as(WithdrawalRequest, raw)
    return receipts.of_action(request.match_info["id"], person_of(request).id, body.key)


def _outcome(receipt: receipts.Receipt) -> web.Response:
    return reply(Withdrawal(saved=receipt != receipts.WITHDRAWN, revision=receipt.revision))
