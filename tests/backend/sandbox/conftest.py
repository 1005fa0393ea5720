import pytest
from aiogram import Bot
from aiogram.client.default import DefaultBotProperties
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer
from aiohttp import web

from backend.sandbox import Person, StandIn


@pytest.fixture
def anna():
    return Person(11, "Anna", "en")


@pytest.fixture
def telegram():
    stand_in = StandIn(rate_limits=False)
    yield stand_in
    stand_in.close()


@pytest.fixture
def group(telegram):
    return telegram.add_group("Friends")


@pytest.fixture
async def connect(aiohttp_server):
    """Serves a stand-in and gives a real aiogram client of it."""
    opened = []

    async def connect(stand_in, token=None):
        app = web.Application()
        app.add_routes(stand_in.routes("/telegram"))
        server = await aiohttp_server(app)
        session = AiohttpSession(api=TelegramAPIServer.from_base(str(server.make_url("/telegram"))))
        opened.append((stand_in, session))
        return Bot(token or stand_in.token, session, DefaultBotProperties(parse_mode="HTML"))

    yield connect
    for stand_in, session in opened:
        stand_in.release()
        await session.close()


@pytest.fixture
async def bot(connect, telegram):
    return await connect(telegram)
