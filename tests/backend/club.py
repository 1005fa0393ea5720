"""The real bot, table, store and web server against the strict stand-in, with rate limits on."""

import asyncio
import itertools
import time
from contextlib import AsyncExitStack, asynccontextmanager, closing

from aiohttp import web
from aiohttp.test_utils import TestServer

from backend.bot import services
from backend.bot.notices import reminders
from backend.bot.outgoing.send_limiter import SendLimiter
from backend.bot.telegram.polling import running_bot
from backend.sandbox import Person, StandIn
from backend.sandbox.telegram.limits import RateLimits
from backend.settings import Settings
from backend.store.campaign import campaigns
from backend.store.database import Database
from backend.table import games
from backend.table.chance import SystemChance
from backend.table.table import Table
from backend.web.app import create_app
from tests.rules.harness import Dice

GM = Person(11, "Мастер", "ru")
ANYA = Person(12, "Аня", "ru")
BORIS = Person(13, "Boris", "en")
STRANGER = Person(14, "Чужой", "ru")
OWNER = Person(15, "Хозяйка", "ru")


class SeededChance(Dice):
    new_id = SystemChance.new_id


class Clock:
    """Waiting takes no real time, but both the bot and the stand-in see it pass."""

    def __init__(self):
        self.now = self._latest = time.time()
        self._put_back = 0

    def __call__(self):
        return self.now

    def monotonic(self):
        """For rate limits, which do not see the server's clock being put back."""
        self._put_back += max(0, self._latest - self.now)
        self._latest = self.now
        return self.now + self._put_back

    async def sleep(self, seconds):
        self.now += seconds + 0.001
        await asyncio.sleep(0)


def _is_aside(message):
    return (message.buttons[-1][0].data or "").startswith(("mute:", "again:", "amend:"))


def is_status(message):
    last = message.buttons[-1][-1].data if message.buttons and message.chat_id < 0 else None
    return (last or "").startswith("turn:")


@asynccontextmanager
async def serving(telegram):
    """Gives the address of the stand-in's Bot API."""
    api = web.Application()
    api.add_routes(telegram.routes())
    with closing(telegram):
        async with TestServer(api) as server:
            try:
                yield str(server.make_url(""))
            finally:
                telegram.release()


class Guests:
    """What people do in the chat and the app. A subclass gives `db`, `web`, `campaign` and `fix_dice`."""

    def __init__(self, path, clock):
        self.path, self.clock = path, clock
        self.telegram = StandIn(clock=clock)
        self.group = self.telegram.add_group("Костёр", owner=OWNER)
        self._keys = itertools.count()

    def is_busy(self):
        unsent = "SELECT 1 FROM inbox UNION ALL SELECT 1 FROM outbox"
        unsent += " UNION ALL SELECT 1 FROM timers WHERE key = 'chain'"
        return self.telegram.pending or self.telegram.open_queries or self.db.run(unsent).fetchall()

    async def settle(self):
        async with asyncio.timeout(30):
            while self.is_busy():  # noqa: ASYNC110
                await asyncio.sleep(0.002)

    # The chat

    def texts(self, chat=None):
        return {message.id: message.text for message in self.bot_messages(chat)}

    def said_since(self, before, chat=None):
        return "\n".join(m.text for m in self.bot_messages(chat) if before.get(m.id) != m.text)

    async def say(self, person, text, chat=None, **how):
        """Gives the text of all that the bot then sent to that chat or changed in it."""
        chat = chat or self.group
        before = self.texts(chat)
        self.telegram.say(person, chat, text, **how)
        await self.settle()
        return self.said_since(before, chat)

    async def whisper(self, person, text):
        return await self.say(person, text, person.id)

    async def press(self, person, button, message=None):
        """Presses on the newest message that has buttons, and gives the notice."""
        query = self.telegram.press(person, message or self.keyboard(), button)
        await self.settle()
        return self.telegram.answers[query]

    def bot_messages(self, chat=None):
        """All but the status message, which most changes edit."""
        return [m for m in self.telegram.messages(chat or self.group) if m.from_bot and not is_status(m)]

    def statuses(self, chat=None):
        return [message for message in self.telegram.messages(chat or self.group) if is_status(message)]

    def keyboard(self, chat=None):
        """The newest message with buttons, other than a roll or a private message of news."""
        return next(m for m in reversed(self.bot_messages(chat)) if m.buttons and not _is_aside(m))

    def buttons(self, chat=None):
        return [button for row in self.keyboard(chat).buttons for button in row]

    # The app

    def init_data(self, person):
        return self.telegram.init_data(person, auth_date=int(time.time()))

    def call(self, person, method, path, **given):
        headers = {"Authorization": f"tma {self.init_data(person)}"}
        return self.web.request(method, f"/api/campaigns/{self.campaign_id}{path}", headers=headers, **given)

    async def request(self, person, method, path, **given):
        response = await self.call(person, method, path, **given)
        return response.status, await response.json()

    async def get(self, person, path=""):
        status, body = await self.request(person, "GET", path)
        assert status == 200, body
        return body

    async def send(self, person, action, key=None):
        """As `post`, without waiting for the chat to hear of it."""
        body = {"key": key or str(next(self._keys)), "action": action}
        return await self.request(person, "POST", "/actions", json=body)

    async def post(self, person, action, key=None):
        answer = await self.send(person, action, key)
        await self.settle()
        return answer

    async def act(self, person, kind, /, **fields):
        status, body = await self.post(person, {"type": kind, **fields})
        assert status == 200, body
        return body

    async def socket(self, person, **asked):
        socket = await self.web.ws_connect("/ws")
        await socket.send_json({"auth": self.init_data(person), "campaign": self.campaign_id, **asked})
        return socket

    # The state

    @property
    def campaign_id(self):
        return campaigns.of_user(self.db, GM.id)[0][0].id

    def creature(self, name):
        return next(c for c in self.campaign.world.creatures.values() if c.name.ru == name)

    def log_length(self):
        return self.db.run("SELECT count(*) FROM entries").fetchone()[0]

    async def gather(self, game="farlands"):
        """A blank campaign in which Аня plays Ира and Boris plays Глеб."""
        await self.say(GM, f"/newgame {game}")
        await self.say(ANYA, "/join Ира")
        await self.say(BORIS, "/join Глеб")

    async def start_fight(self):
        """«Дальние края» in the order Ира, Глеб, Манекен, with Ира next to the dummy."""
        await self.gather()
        await self.say(GM, "/npc Манекен")
        for name, cell in (("Ира", "E6"), ("Глеб", "G6"), ("Манекен", "F5")):
            await self.act(GM, "place", creature=self.creature(name).id, cell=cell)
        await self.say(GM, "/set Манекен Ж 20")
        await self.fix_dice(8, 5, 1)
        await self.say(GM, "/fight")


class Club(Guests):
    """All in the test's own process, where a test can reach in."""

    def __init__(self, path, aiohttp_client):
        super().__init__(path, Clock())
        self.telegram.limits = RateLimits(self.clock.monotonic)
        self._client_of = aiohttp_client
        self.chance = SeededChance(seed=7)
        self._api, self._running = serving(self.telegram), AsyncExitStack()

    async def __aenter__(self):
        self.api_url = await self._api.__aenter__()
        await self.restart()
        return self

    async def __aexit__(self, *error):
        await self.stop()
        await self._api.__aexit__(*error)

    async def stop(self):
        await self._running.aclose()

    async def restart(self, **changed):
        await self.stop()
        # As the server does, so that faulty content fails here and not inside the bot's start.
        for game in games.GAMES:
            games.ruleset(game)
        given = {"public_url": "https://kostyor.example", "telegram_api_url": self.api_url}
        settings = Settings(_env_file=None, bot_token=self.telegram.token, **given | changed)
        self.db = Database(self.path)
        self._running.callback(self.db.close)
        self.table = Table(self.db, self.chance, self.clock)
        self.web = await self._client_of(
            create_app(self.table, self.telegram.token, allowed_gms=settings.gms)
        )
        self._running.push_async_callback(self.web.close)
        bot = await self._running.enter_async_context(
            running_bot(
                services.attach(self.table, settings),
                settings,
                SendLimiter(self.clock.monotonic, self.clock.sleep),
            )
        )
        await bot.tried.wait()
        self.services = bot.services

    async def wait(self, hours):
        """Let that much time pass with the bot running. Gives what it then said in the group."""
        before, end = self.texts(), self.clock.now + hours * 3600
        sql = "SELECT min(at) FROM (SELECT remind_at AS at FROM timers UNION SELECT due_at FROM timers)"
        while (at := self.db.run(sql).fetchone()[0]) is not None and at <= end:
            self.clock.now = max(at, self.clock.now + reminders.TICK_SECONDS)
            reminders.tick(self.services)
            await self.settle()
        self.clock.now = max(end, self.clock.now)
        return self.said_since(before)

    @property
    def campaign(self):
        return self.table.campaign(self.campaign_id)

    async def fix_dice(self, *faces):
        self.chance.script.extend(faces)
