"""Refusals for too many requests or a full disk. The same request may succeed later."""

import logging

from aiohttp import web
from aiohttp.typedefs import Handler

from backend.store.database import DiskFull
from backend.table.input.throttle import TooFast
from backend.web.replies import READER, error, reply
from rules.engine.language.phrases import Refusal

logger = logging.getLogger(__name__)


@web.middleware
async def overload(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except TooFast as refusal:
        response = reply(error(refusal, request[READER]), 429)
        response.headers["Retry-After"] = "1"
        return response
    except DiskFull as trouble:
        logger.error("A request failed: %s", trouble)
        return reply(error(Refusal("disk-full"), request[READER]), 507)
