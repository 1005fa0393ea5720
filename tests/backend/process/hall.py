"""The real program in its own process, with a token, and the club's people reaching it only over the wire.

The stand-in keeps Telegram's rate limits, on a clock that skips ahead. The test reads the database file to
know what is true, and never writes to it while the program runs.
"""

import multiprocessing
import shutil
import time
from contextlib import AsyncExitStack

import aiohttp

from backend.store.database import Database
from backend.table.table import Table
from tests.backend.club import GM, OWNER, Guests, serving
from tests.backend.process import arranging
from tests.backend.process.arranging import Arrangement, Levers, SharedClock
from tests.backend.process.site import Life
from tests.program import environment

#: No answer in this time is a hang.
PATIENCE = aiohttp.ClientTimeout(total=30)
_ALWAYS = (arranging.skipping_clock, arranging.seeded_dice, arranging.shortcut)
_STATE = """SELECT key, body FROM entities WHERE campaign_id = ?1
            UNION ALL SELECT user_id, revision FROM members WHERE campaign_id = ?1
            UNION ALL SELECT id, chat_id FROM campaigns WHERE id = ?1"""


class Hall(Guests):
    def __init__(self, folder, migrated, steps=(), lowered=(), **settings):
        self.levers = multiprocessing.RawValue(Levers, time.time(), 7)
        super().__init__(folder / "kostyor.db", SharedClock(self.levers))
        shutil.copy(migrated, self.path)
        self.arrangement, self.settings = (
            Arrangement((*_ALWAYS, *steps), dict(lowered), self.levers),
            settings,
        )
        #: Whether the log may hold anything but the line that says where it serves.
        self.expects_trouble = False
        self.on_settled = None
        self.lives, self._seen = [], (None, None)
        self._stack = AsyncExitStack()

    async def __aenter__(self):
        self.api_url = await self._stack.enter_async_context(serving(self.telegram))
        self.db = Database(self.path)
        self._stack.callback(self.db.close)
        self._stack.push_async_callback(self.kill)
        try:
            await self.start()
        except BaseException:
            await self._stack.aclose()
            raise
        return self

    async def __aexit__(self, *error):
        async with self._stack:
            await self.stop()
        assert self.telegram.token.partition(":")[2] not in self.said
        assert self.expects_trouble or not self.trouble, self.said

    @property
    def trouble(self):
        """The log's lines, but for where it serves, and for the worker's word on a spoiled file's event."""
        usual = ("Kostyor is playing as", "The ru message", "The en message")
        return [line for line in self.said.splitlines() if not line.startswith(usual)]

    async def start(self):
        settings = environment(
            BOT_TOKEN=self.telegram.token,
            TELEGRAM_API_URL=self.api_url,
            PUBLIC_URL="https://kostyor.example",
            DATABASE_PATH=self.path.name,
            **self.settings,
        )
        folder = self.path.parent
        self.lives.append(Life(folder, settings, folder / f"{len(self.lives)}.log", (), self.arrangement))
        self.web = aiohttp.ClientSession(await self.lives[-1].address(), timeout=PATIENCE)
        self._stack.push_async_callback(self.web.close)

    async def stop(self):
        await self.web.close()
        await self.lives[-1].stop()

    async def kill(self):
        await self.lives[-1].kill()

    async def settle(self):
        await super().settle()
        if self.on_settled:
            self.on_settled()

    @property
    def said(self):
        return "".join(life.said for life in self.lives)

    @property
    def table(self):
        """The test's own, for reading."""
        return Table(self.db, clock=self.clock)

    @property
    def campaign(self):
        campaign_id = self.campaign_id
        if (state := self.db.run(_STATE, campaign_id).fetchall()) != self._seen[0]:
            self._seen = state, self.table.campaign(campaign_id)
        return self._seen[1]

    async def fix_dice(self, *faces):
        await self.act(GM, "dice", faces=faces)

    async def erase(self, person=GM):
        return await self.request(person, "DELETE", f"?confirm={self.campaign_id}")

    async def clear(self):
        """For a process that serves several tests: deletes the campaign, and moves to a new group."""
        self.levers.armed = self.levers.real_maps = False
        self.on_settled = None
        await self.erase()
        await self.settle()
        self.telegram.calls.clear()
        self.group = self.telegram.add_group("Костёр", owner=OWNER)
