"""`kill -9` at random moments, under load from the chat and the app, with an audit after each kill."""

import asyncio
import itertools
import json
import random
import re
import shutil
import sqlite3
from collections import Counter
from contextlib import closing, suppress

import aiohttp

from backend.store import packing
from backend.store.campaign.campaigns import EntityRow
from backend.store.files import backups
from tests.backend.process.site import ANYA, BORIS, GM, until

LABEL = re.compile(r"метка\d+я")
COINS = "жетон"
#: One life in so many is killed as it starts, while it may be recovering from the last kill.
CRADLE = 5


class Crashes:
    """Rolls with unique labels show each action's fate. A gift to two creatures would show half of one."""

    def __init__(self, site, seed):
        self.site, self.rng = site, random.Random(seed)
        self.numbers = itertools.count()
        #: By key: what the app has sent and not heard back about, and what it has heard back about.
        self.unanswered, self.answered = {}, {}
        self.typed = {}
        self.figures = Counter()

    async def run(self, kills):
        site = self.site
        await site.start()
        await site.gather()
        self.heroes = [creature["id"] for creature in (await site.get(GM))["creatures"]]
        for number in range(1, kills + 1):
            await self._play_until_killed()
            self._audit()
            if number % CRADLE == 0:
                newborn = site.launch()
                await asyncio.sleep(self.rng.uniform(0, 0.3))
                await newborn.kill()
                self.figures["kills during start-up"] += 1
            await site.start()
        await self._finish()
        return self.figures

    async def _play_until_killed(self):
        goal = len(self.answered) + 3
        waiting, self.unanswered = list(self.unanswered.items()), {}
        load = [asyncio.create_task(self._tap(waiting[n::3])) for n in range(3)]
        typing = asyncio.create_task(self._type())
        await until(lambda: len(self.answered) >= goal or any(task.done() for task in load))
        await asyncio.sleep(self.rng.uniform(0, 0.25))
        await self.site.life.kill()
        typing.cancel()
        await asyncio.gather(*load)
        self.figures["kills under load"] += 1

    async def _tap(self, again):
        """As the app does: what got no answer is sent again under the same key."""
        self.unanswered.update(again)
        with suppress(aiohttp.ClientError):
            for key, action in itertools.chain(again, iter(self._new_action, None)):
                await self._send(key, action)

    async def _send(self, key, action):
        self.unanswered[key] = action
        status, body = await self.site.post(GM if action["type"] == "each" else ANYA, action, key)
        assert status == 200, body
        self.answered[key] = self.unanswered.pop(key)

    def _new_action(self):
        key = f"метка{next(self.numbers)}я"
        if self.rng.random() < 0.6:
            return key, {"type": "roll", "expression": f"1d1000 {key}"}
        return key, {"type": "each", "action": "give", "creatures": " ".join(self.heroes), "item": COINS}

    async def _type(self):
        telegram = self.site.telegram
        while True:
            await until(lambda: telegram.pending < 5)
            label = f"метка{next(self.numbers)}я"
            self.typed[label] = telegram.say(BORIS, self.site.group, f"/r 1d1000 {label}")
            if self.rng.random() < 0.2:
                telegram.redeliver(self.rng.choice(list(self.typed.values())[-50:]))
                self.figures["updates redelivered"] += 1
            await asyncio.sleep(self.rng.uniform(0, 0.02))

    def _audit(self):
        """Reads a copy of the files, so that recovering the real ones is left to the program."""
        scratch = self.site.folder / "audit"
        shutil.rmtree(scratch, ignore_errors=True)
        shutil.copytree(self.site.path.parent, scratch)
        with closing(sqlite3.connect(scratch / self.site.path.name)) as db:
            assert backups.damage(db) is None
            rolled = Counter(
                label
                for (events,) in db.execute("SELECT events FROM entries WHERE action = 'roll'")
                for label in set(LABEL.findall(packing.text(events)))
            )
            (gifts,) = db.execute("SELECT count(*) FROM entries WHERE action = 'each'").fetchone()
            receipts = {key.split(":")[-1] for (key,) in db.execute("SELECT key FROM receipts")}
            creatures = db.execute(
                "SELECT key, version, body, checksum FROM entities WHERE key LIKE 'creature:%'"
            ).fetchall()
            unsent = " ".join(body for (body,) in db.execute("SELECT body FROM outbox"))
            set_aside = " ".join(body for (body,) in db.execute("SELECT body FROM inbox"))
        sent = self.answered | self.unanswered
        applied = {key: action for key, action in sent.items() if key in receipts}
        unread = set(LABEL.findall(json.dumps(self.site.telegram.updates.waiting(), ensure_ascii=False)))
        unread |= set(LABEL.findall(set_aside))
        told = set(LABEL.findall(" ".join(self.site.texts())))
        assert self.answered.keys() <= applied.keys(), "an acknowledged action is lost"
        assert self.typed.keys() - unread <= rolled.keys(), "a confirmed update is lost"
        assert set(rolled.values()) <= {1}, "a roll is applied twice"
        assert rolled.keys() - self.typed.keys() == {k for k, a in applied.items() if a["type"] == "roll"}
        assert gifts == sum(action["type"] == "each" for action in applied.values())
        assert [_coins(EntityRow(*row).body) for row in creatures] == [gifts, gifts], "a gift is half applied"
        assert rolled.keys() == told | set(LABEL.findall(unsent)), "the chat and the log disagree"
        self.figures["applied but unanswered at a kill"] += len(applied) - len(self.answered)
        return unsent

    async def _finish(self):
        for key, action in list(self.unanswered.items()):
            await self._send(key, action)
        await until(lambda: not self.site.telegram.pending)
        await self.site.say(GM, "/r 1d4 конец", "конец")
        await self.site.stop()
        assert not LABEL.search(self._audit())
        told = [text for text in self.site.texts() if LABEL.search(text)]
        labels = LABEL.findall(" ".join(set(told)))
        assert len(labels) == len(set(labels)), "a roll is told again in other words"
        repeats = len(told) - len(set(told))
        assert repeats <= len(self.site.lives), "a kill repeats more than the message that was on its way"
        assert [life.said for life in self.site.lives if "Traceback" in life.said] == []
        self.figures["actions from the app"] = len(self.answered)
        self.figures["actions from the chat"] = len(self.typed)
        self.figures["messages sent again"] = repeats


def _coins(body):
    return sum(item["count"] for item in json.loads(body)["items"] if item["name"]["ru"] == COINS)
