from contextlib import closing

import aiohttp
import pytest
from aiohttp import web

from backend.sandbox import StandIn
from tests.backend.process.site import Site


@pytest.fixture
async def site(tmp_path, aiohttp_server):
    with closing(StandIn(rate_limits=False)) as telegram:
        api = web.Application()
        api.add_routes(telegram.routes())
        async with await aiohttp_server(api) as server, aiohttp.ClientSession() as client:
            site = Site(tmp_path, telegram, server, client)
            yield site
            for life in site.lives:
                await life.kill()
            telegram.release()
