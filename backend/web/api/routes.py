"""The routes that list, show and delete campaigns, and act in them."""

import asyncio
import hashlib
from contextlib import suppress
from functools import partial
from typing import Any

import orjson
from pydantic import Field, StrictBool, StrictInt, StrictStr

from backend.store import receipts
from backend.store.campaign import campaigns
from backend.table import deletion, long_work, views
from backend.table.input import edit_conflicts, lone_steps, long_steps, terms
from backend.table.input.answers import Doubt, read_answer
from backend.table.member_sight import FEW_RECORDS
from backend.table.views import choices, reference
from backend.view_types.campaign import CampaignView
from backend.view_types.offers import ChoiceView
from backend.web.api.responses import Deleted, FoundRule, ListedCampaign, Saved, Withdrawal
from backend.web.caller import Caller, Route
from backend.web.replies import body_as
from content.wording import Reader
from rules.engine.action import Action
from rules.engine.language.names import LONGEST_NAME
from rules.engine.language.phrases import Refusal
from rules.engine.sight import AnySight
from rules.engine.state.frozen import Frozen
from rules.engine.steps.choices import Draft, Stale
from rules.engine.steps.offers import Progress, nested, walk
from rules.features.house_rules.pages import KEY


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


@Route("GET", "", "", members_only=False)
async def list_campaigns(caller: Caller) -> list[ListedCampaign]:
    """The caller's campaigns."""
    return [_listed(row, role) for row, role in campaigns.of_user(caller.db, caller.person.id)]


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


@Route("GET", "/{id}")
async def view(caller: Caller) -> CampaignView:
    """The caller's view."""
    await choices.prepare(caller.campaign, caller.viewer)
    return views.whole(caller.campaign, caller.person.id, caller.person.language)


@Route("DELETE", "/{id}", "confirm")
async def delete(caller: Caller) -> Deleted:
    """For a GM: delete the campaign for good."""
    caller.campaign.need_gm(caller.person.id)
    if caller.query.get("confirm") != caller.campaign.id:
        raise Refusal("delete-unconfirmed")
    deletion.erase(caller.table, caller.campaign, caller.person.id, "app")
    return {}


@Route("GET", "/{id}/rules", "q as")
async def look_up(caller: Caller) -> list[FoundRule]:
    """Rules by name."""
    find = partial(reference.find, caller.query.get("q", ""), caller.campaign.sight(caller.viewer))
    # The first search indexes the campaign's homebrew.
    found = await long_work.in_thread(find) if len(caller.campaign.world.records) > FEW_RECORDS else find()
    may_rule = caller.viewer.gm and caller.campaign.row.is_open
    return [_article(each, caller.read, may_rule=may_rule) for each in found]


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


@Route("POST", "/{id}/choices", takes=ChoiceRequest)
async def choose(caller: Caller) -> ChoiceView:
    """A draft's next step. It changes nothing."""
    return await caller.patiently(_next_step)


def _next_step(caller: Caller) -> ChoiceView:
    body = body_as(ChoiceRequest, caller.body)
    draft = dict(body.draft)
    action_type = caller.campaign.action_type(draft.pop("type", None))
    sight, read = caller.campaign.sight(caller.viewer), caller.read
    go_on = partial(_onward, sight, action_type, draft, body.typed, read)
    at_length = partial(long_work.result_of, (_onward, sight.viewer), caller.campaign.world)
    if action_type.takes_long:
        return at_length(lambda: views.choice(go_on(), read))
    progress = go_on()
    show = partial(views.choice, progress, read)
    return at_length(show) if long_steps.has_long_list(progress) else show()


def _onward(
    sight: AnySight, action_type: type[Action], draft: Draft, typed: str | None, read: Reader
) -> Progress:
    progress = walk(sight, action_type, draft)
    if typed is not None and (step := progress.step):
        try:
            option = read_answer(sight, progress, typed)
        except Doubt as doubt:
            return doubt.question
        progress = walk(sight, action_type, {**option.also, **progress.draft, step.field: option.value})
    progress = lone_steps.skipped(sight, progress)
    if progress.step is None:
        terms.refuse_changed(sight, progress)
    return terms.reviewed(sight, progress, read)


@Route("POST", "/{id}/actions", "", takes=ActionRequest)
async def act(caller: Caller) -> Saved:
    """Do an action, once."""
    saved = await caller.patiently(_act_once)
    # Let the sockets send their frames first: every open app waits for those, the caller's too.
    await asyncio.sleep(0)
    return saved


def _act_once(caller: Caller) -> Saved:
    table, campaign, person = caller.table, caller.campaign, caller.person
    body = body_as(ActionRequest, caller.body)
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
    return Saved(revision=receipt.revision)


@Route("POST", "/{id}/withdrawals", "", takes=WithdrawalRequest, members_only=False)
async def withdraw(caller: Caller) -> Withdrawal:
    """Whether the action with this key was saved. If not, it never will be."""
    # Before the seat is checked, since the action may have been to leave the table.
    with suppress(Refusal):
        if receipt := receipts.find(caller.db, _withdrawn_key(caller)):
            return Withdrawal(saved=receipt != receipts.WITHDRAWN, revision=receipt.revision)
    caller.enter()
    with caller.db.transaction():
        receipts.add(caller.db, _withdrawn_key(caller), receipts.WITHDRAWN)
    return Withdrawal(saved=False, revision=receipts.WITHDRAWN.revision)


def _withdrawn_key(caller: Caller) -> str:
    return receipts.of_action(
        caller.path["id"], caller.person.id, body_as(WithdrawalRequest, caller.body).key
    )
