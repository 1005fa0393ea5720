"""What became of an action whose answer was lost."""

from aiohttp import web
from pydantic import Field

from backend.store import receipts
from backend.web.caller import TABLE, author, person_of
from backend.web.replies import body_as, reply
from rules.core.frozen import Frozen

ROUTES = web.RouteTableDef()


class WithdrawalRequest(Frozen):
    key: str = Field(min_length=1, max_length=200, description="The key of an action that got no answer.")


@ROUTES.post("/api/campaigns/{id}/withdrawals")
async def withdraw(request: web.Request) -> web.Response:
    person, db = person_of(request), request.app[TABLE].db
    body = body_as(WithdrawalRequest, await request.read())
    key = receipts.of_action(request.match_info["id"], person.id, body.key)
    # Before the seat is checked, since the action may have been to leave the table.
    receipt = receipts.find(db, key)
    if receipt is None:
        author(request)
        with db.transaction():
            receipts.add(db, key, receipt := receipts.WITHDRAWN)
    return reply({"saved": receipt != receipts.WITHDRAWN, "revision": receipt.revision})
