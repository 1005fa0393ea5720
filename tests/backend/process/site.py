"""The real program in a process of its own, with a token, against the stand-in in this one."""

import asyncio
import itertools
import multiprocessing
import re
import time
from importlib import import_module

from backend.sandbox import Person
from tests.backend.club import is_status
from tests.backend.process.arranging import Arrangement, fast_clock, no_patience
from tests.program import environment

GM, ANYA, BORIS = Person(11, "Мастер"), Person(12, "Аня"), Person(13, "Борис")
_LIFE = "tests.backend.process.life"
_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload([_LIFE])


def _live(*given):
    import_module(_LIFE).live(*given)


async def until(condition, seconds=90):
    async with asyncio.timeout(seconds):
        while not (found := condition()):  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    return found


class Life:
    def __init__(self, folder, settings, output, arguments, arrangement):
        output.touch()
        self._output = output
        self.process = _FORKS.Process(target=_live, args=(folder, settings, output, arguments, arrangement))
        self.process.start()

    @property
    def said(self):
        return self._output.read_text(errors="replace")

    async def address(self):
        """Waits until it serves."""
        await until(lambda: "Mini App address" in self.said or not self.process.is_alive())
        assert self.process.is_alive(), self.said
        return re.search(r"serving (\S+)\. ", self.said)[1]

    async def stop(self):
        self.process.terminate()
        assert await self.ended() == 0, self.said

    async def ended(self):
        await until(lambda: not self.process.is_alive())
        return self.process.exitcode

    async def kill(self):
        self.process.kill()
        await self.ended()


class Site:
    def __init__(self, folder, telegram, api, client):
        self.folder, self.path = folder, folder / "data" / "kostyor.db"
        self.telegram, self.api, self.client = telegram, api, client
        self.group = self.telegram.add_group("Костёр")
        self.lives = []
        self._keys = itertools.count()

    def launch(self, *arguments, lowered=(), **changed):
        given = {"BOT_TOKEN": self.telegram.token, "TELEGRAM_API_URL": str(self.api.make_url(""))}
        output = self.folder / f"{len(self.lives)}.log"
        arrangement = Arrangement(
            (fast_clock, no_patience), {"backend.maintenance.FIRST_SECONDS": 3600, **dict(lowered)}
        )
        self.lives.append(Life(self.folder, environment(**given | changed), output, arguments, arrangement))
        return self.lives[-1]

    async def command(self, *arguments, **changed):
        """Run `kostyor` to its end, and give its status and all that it printed."""
        life = self.launch(*map(str, arguments), **changed)
        return await life.ended(), life.said

    async def start(self, **changed):
        self.life = self.launch(**changed)
        self.address = await self.life.address()

    async def stop(self):
        await self.life.stop()

    def texts(self):
        return [
            message.text
            for message in self.telegram.messages(self.group)
            if message.from_bot and not is_status(message)
        ]

    async def say(self, person, text, expected):
        """Wait until the bot has answered with the expected words."""
        before = len(self.texts())
        self.telegram.say(person, self.group, text)
        await until(lambda: any(expected in said for said in self.texts()[before:]))

    async def gather(self):
        await self.say(GM, "/newgame farlands", "/join")
        await self.say(ANYA, "/join Ира", "играет: Ира")
        await self.say(BORIS, "/join Глеб", "играет: Глеб")
        self.campaign = (await self.request(GM, "GET", "/api/campaigns"))[1][0]["id"]

    def init_data(self, person):
        return self.telegram.init_data(person, auth_date=int(time.time()))

    async def request(self, person, method, path, **given):
        headers = {"Authorization": f"tma {self.init_data(person)}"}
        async with self.client.request(method, self.address + path, headers=headers, **given) as response:
            return response.status, await response.json()

    async def get(self, person, path=""):
        status, body = await self.request(person, "GET", f"/api/campaigns/{self.campaign}{path}")
        assert status == 200, body
        return body

    async def post(self, person, action, key=None):
        body = {"key": key or f"key{next(self._keys)}", "action": action}
        return await self.request(person, "POST", f"/api/campaigns/{self.campaign}/actions", json=body)

    async def roll(self, label):
        return await self.post(ANYA, {"type": "roll", "expression": f"1d20 {label}"})
