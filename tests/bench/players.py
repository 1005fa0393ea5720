"""Six phones at one table, which play through the public routes as the app does."""

import asyncio
import itertools
import random
import time
import zlib
from dataclasses import dataclass
from typing import NamedTuple

import orjson

_keys = itertools.count()


class Refused(Exception):
    pass


class Size(NamedTuple):
    sent: int
    unpacked: int


@dataclass
class Played:
    kind: str
    #: Until all six phones have the change, and until they have their new offers too.
    seconds: float
    until_offers: float
    #: The frames of whoever acted, together, and of the member with no character.
    to_actor: Size
    to_onlooker: Size


class Seat:
    def __init__(self, rig, user):
        self.auth = rig.launch_data(user)
        self.offers, self.size, self.arrived_at, self.revision = [], None, 0, None
        self.offered_at, self._awaits_offers = 0, False
        #: Set once a change and its offers have both come.
        self.fresh = asyncio.Event()

    async def connect(self, session, campaign):
        self.socket = await session.ws_connect("/ws")
        greeting = {"auth": self.auth, "campaign": campaign, "deflate": True, "offers_apart": True}
        await self.socket.send_json(greeting)
        self._reading = asyncio.create_task(self._read())
        await self.fresh.wait()

    async def _read(self):
        async for message in self.socket:
            is_packed = isinstance(message.data, bytes)
            text = zlib.decompress(message.data) if is_packed else message.data.encode()
            at, frame = time.perf_counter(), orjson.loads(text)
            if frame["revision"] != self.revision:
                self.arrived_at, self.revision, self.size = at, frame["revision"], Size(0, 0)
            elif not self._awaits_offers:
                # The answer to a heartbeat is no news.
                continue
            sent = len(message.data if is_packed else text)
            self.size = Size(self.size.sent + sent, self.size.unpacked + len(text))
            if "actions" in frame:
                self.offers = [self.offers[o] if isinstance(o, int) else o for o in frame["actions"]]
            self.offered_at, self._awaits_offers = at, "offers_follow" in frame
            if not self._awaits_offers:
                self.fresh.set()

    def offer(self, kind):
        return next((o for o in self.offers if o.get("type") == kind and not o["refusal"]), None)


class Players:
    def __init__(self, rig, stocked):
        self.rig, self.stocked = rig, stocked
        self.seats = [Seat(rig, user) for user in stocked.users]
        self.gm, self.onlooker = self.seats[0], self.seats[-1]
        self.random = random.Random(stocked.users[0])

    async def connect(self):
        for seat in self.seats:
            await seat.connect(self.rig.session, self.stocked.id)
        return self

    async def request(self, seat, route, body=None):
        path, headers = f"/api/campaigns/{self.stocked.id}/{route}", {"Authorization": f"tma {seat.auth}"}
        method, given = "POST" if body else "GET", {"data" if isinstance(body, bytes) else "json": body}
        async with self.rig.session.request(method, path, headers=headers, **given) as reply:
            answer = orjson.loads(await reply.read())
        if reply.status != 200:
            raise Refused(answer)
        return answer

    async def send(self, seat, action):
        await self.request(seat, "actions", {"key": str(next(_keys)), "action": action})

    async def act(self, seat, action):
        """Timed from before the request until the last of the six phones has its frame."""
        for each in self.seats:
            each.fresh.clear()
        started = time.perf_counter()
        await self.send(seat, action)
        async with asyncio.timeout(60):
            for each in self.seats:
                await each.fresh.wait()
        took = max(each.arrived_at for each in self.seats) - started
        until_offers = max(each.offered_at for each in self.seats) - started
        return Played(action["type"], took, until_offers, seat.size, self.onlooker.size)

    async def roll(self):
        return await self.act(self.random.choice(self.seats[1:5]), {"type": "roll", "expression": "d20+3"})

    @property
    def is_fighting(self):
        return not self.gm.offer("fight")

    async def step_aside(self):
        """Whoever is up moves to a cell that costs least, as a tap on the map does."""
        seat = next(seat for seat in reversed(self.seats) if seat.offer("move"))
        choice = seat.offer("move")
        nearest = choice["step"]["packed"][0]
        cell = self.random.choice(nearest["cells"].split()).partition("<")[0]
        draft = {**nearest.get("also", {}), **choice["draft"], choice["step"]["field"]: cell}
        choice = await self.request(seat, "choices", {"draft": draft})
        return await self.act(seat, await self._whole(seat, choice))

    async def fight_on(self, kinds=("answer", "attack", "end", "next_round", "fight")):
        """Answers a question, or attacks if whoever is up can, or else ends their turn."""
        for kind in kinds:
            for seat in reversed(self.seats):
                if choice := seat.offer(kind):
                    return await self.act(seat, await self._whole(seat, choice))
        raise Refused("nothing is offered")

    async def _whole(self, seat, choice):
        while step := choice["step"]:
            draft = choice["draft"]
            if "options" in step:
                option = next(option for option in step["options"] if "refusal" not in option)
                draft = {**option.get("also", {}), **draft, step["field"]: option["value"]}
            choice = await self.request(seat, "choices", {"draft": draft})
        return choice["action"]
