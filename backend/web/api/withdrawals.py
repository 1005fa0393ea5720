"""The route that tells what became of an action whose answer was lost."""

from contextlib import suppress

from aiohttp import web
from pydantic import Field

from backend.store import receipts
from backend.web.api.responses import Withdrawal
from backend.web.caller import TABLE, author, person_of
from backend.web.replies import body_as, reply
from rules.engine.language.phrases import Refusal
from rules.engine.state.frozen import Frozen

ROUTES = web.RouteTableDef()


class WithdrawalRequest(Frozen):
    key: str = Field(min_length=1, max_length=200, description="The key of an action that got no answer.")


@ROUTES.post("/api/campaigns/{id}/withdrawals")
async def withdraw(request: web.Request) -> web.Response:
    person_of(request)
    raw, db = await request.read(), request.app[TABLE].db
    # Before the seat is checked, since the action may have been to leave the table.
    with suppress(Refusal):
        if receipt := receipts.find(db, _key(request, raw)):
            return _outcome(receipt)
    author(request)
    with db.transaction():
        receipts.add(db, _key(request, raw), receipts.WITHDRAWN)
    return _outcome(receipts.WITHDRAWN)


def _key(request: web.Request, raw: bytes) -> str:
    body = body_as(WithdrawalRequest, raw)
    return receipts.of_action(request.match_info["id"], person_of(request).id, body.key)


def _outcome(receipt: receipts.Receipt) -> web.Response:
    return reply(Withdrawal(saved=receipt != receipts.WITHDRAWN, revision=receipt.revision))
