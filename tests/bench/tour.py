"""Finds every action, step, page, tab, route and command of one campaign, and times each."""

import asyncio
import random
import re
from collections import Counter, defaultdict
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from functools import partial
from itertools import islice

import orjson

from backend.bot.handlers import help_command
from backend.bot.incoming import commands
from backend.store.campaign import log
from backend.table.campaign import action_types
from backend.table.members.templates import TEMPLATES
from backend.table.table import Change
from backend.table.views import pages
from backend.web.api import openapi
from backend.web.caller import routes_of
from backend.web.mini_app import live, screens
from backend.web.mini_app.fragments import TABS
from rules.engine.action import GmAction
from rules.engine.state.grid import STRAIGHT
from rules.features.split_party.actions import SplitParty
from tests.backend.club import ANYA, GM, Club, Person
from tests.backend.packs.map_files import vtt
from tests.backend.random_play import dicts_in
from tests.backend.web.test_pictures import RED
from tests.bench.meter import as_server, metered
from tests.bench.scout import TEXTS, Scout

_TRIES, _MOST_STEPS, _PRESSES, _PAGES_ALIKE = 3, 12, 3, 3
#: How many actions may come before one that they open.
_DEPTH = 3
_UPLOADS = {
    "picture": ("/pictures", RED),
    "list": ("/packs?name=items.csv", "название;вес\nВещица;1\n".encode()),
    "map": ("/packs?name=keep.dd2vtt", vtt()),
}
#: In seconds. What takes longer at its first run may be loading something for good.
_SUSPECT = 0.01
_NOWHERE = "жужелица"


class MeteredClub(Club):
    async def restart(self, **changed):
        with as_server():
            await super().restart(**changed)

    def is_busy(self):
        """Also while an app's frame waits for its slice."""
        running = {task.get_coro().__qualname__ for task in asyncio.all_tasks()}
        return live._Connection._send.__qualname__ in running or super().is_busy()

    async def settle(self):
        """With no time limit: an export of the old campaign outlasts a test's."""
        while self.is_busy():  # noqa: ASYNC110
            await asyncio.sleep(0.002)


class Tour:
    """`only` is a pattern for the subjects to time. With `warming`, a slow one is run twice.

    `openers` are the types that may open others, as an earlier tour has found. Without them all are tried.
    """

    def __init__(self, club, only="", *, warming=False, profile=None, openers=None):
        self.club, self.only, self.warming, self.profile = club, only, warming, profile
        #: By the operation's name.
        self.costs = {}
        #: The types of the actions that were done, and the drafts that were seen on offer.
        self.done, self._drafts = set(), defaultdict(list)
        self._phones, self._listening, self._received, self._stage = {}, {}, 0, ""
        self._is_suspect, self._shown = False, {}
        self._id = club.campaign_id
        self._known_openers, self.openers, self._failures, self._starts = openers, set(), Counter(), {}
        self._scout = Scout(club.table, (ANYA, GM), self._hero().id)

    @property
    def campaign(self):
        return self.club.table.campaign(self._id)

    @property
    def actions(self):
        return [kind for kind in action_types(self.campaign.row.ruleset) if self.wants(f"action {kind}")]

    def wants(self, subject):
        return bool(re.search(self.only, subject))

    async def run(self):
        # The bot learns the group's title and this player's name, which makes it read the campaign anew.
        await self.club.say(ANYA, "/help")
        await self.club.whisper(GM, "/start")
        await self._first_request()
        await self._open_phones()
        for part in (self._extremes, self._routes, self._tabs, self._pages, self._actions, self._commands):
            await part()
        needs_fight = self.wants("fight") or not self.done.issuperset(self.actions)
        async with self._restoring():
            if needs_fight and await self._start_fight():
                for part in (self._routes, self._tabs, self._actions, self._commands, self._opened):
                    await part()
        self._stage = ""
        for part in (self._uploads, self._opened, self._split):
            await part()
        for listening in self._listening.values():
            listening.cancel()
        await asyncio.wait(self._listening.values())

    # Timing

    async def _timed(self, name, work):
        """Gives what `work` gave. The time runs until the chat and every phone have heard."""
        with metered(self.profile) as cost:
            self._received = 0
            # The meter sees the loop's passes from the next one on.
            await asyncio.sleep(0)
            result = await work()
            await self._settle()
        cost.size = self._received
        name = f"{name}{self._stage}"
        known = self.costs.get(name, cost)
        self.costs[name] = (min if self.warming else max)(known, cost, key=lambda each: each.hold)
        self._is_suspect = self.warming and cost.hold > _SUSPECT
        return result

    async def _read(self, name, work):
        """Nothing that an earlier reading has built is left to help this one."""
        campaign = self.campaign
        built = dict(campaign._derived.built)
        for _ in range(2):
            campaign.forget_views()
            for user in (GM.id, ANYA.id):
                campaign.sight(campaign.viewer(user))
            result = await self._timed(name, work)
            if not self._is_suspect:
                break
        # The next action finds what the open phones had built, as it would in play.
        campaign._derived.built.update(built | campaign._derived.built)
        return result

    async def _settle(self):
        await self.club.settle()
        # A frame is drawn, sent and read in a few passes.
        for _ in range(5):
            await asyncio.sleep(0)

    async def _call(self, person, method, path, **given):
        response = await self.club.call(person, method, path, **given)
        body = await response.read()
        assert response.status < 500, (path, given)
        self._received += len(body)
        return orjson.loads(body) if response.ok and response.content_type == "application/json" else None

    def _send(self, person, action):
        return self._call(person, "POST", "/actions", json={"key": str(random.random()), "action": action})

    async def _open_phones(self):
        """One for each member. The server closes that of somebody who has left the table."""
        for user in self.campaign.members:
            if user not in self._listening or self._listening[user].done():
                await self._open_phone(Person(user, f"Игрок {user}", "ru"))

    async def _open_phone(self, person):
        socket, arrived = await self.club.socket(person), asyncio.Event()

        async def listen():
            async with socket:
                async for frame in socket:
                    self._received += len(frame.data)
                    arrived.set()

        async def turn_to(**asked):
            arrived.clear()
            await socket.send_json(asked)
            await asyncio.wait_for(arrived.wait(), 60)

        self._phones[person.id], self._listening[person.id] = turn_to, asyncio.create_task(listen())
        await arrived.wait()

    @asynccontextmanager
    async def _restoring(self):
        """Puts back even what no undo does, so that each operation meets the same campaign."""
        was, table = self.campaign, self.club.table
        yield
        now = self.campaign
        members = {
            user: replace(member, revision=now.members.get(user, member).revision)
            for user, member in was.members.items()
        }
        if (now.row, now.members, now.world) != (was.row, members, was.world):
            back = replace(now, row=was.row, members=members, world=was.world)
            table.commit(Change(now, back, table.new_entry(members[GM.id], "stage", ()), "app"))
            await self._settle()
            await self._open_phones()

    # Reading

    def _each_reader(self):
        return ((GM, "GM"), (ANYA, "player"))

    def _hero(self):
        (name,) = self.campaign.members[ANYA.id].creatures
        return self.campaign.world.creatures[name]

    def _newest_entry(self, where="TRUE"):
        sql = f"SELECT id FROM entries WHERE {where} ORDER BY seq DESC LIMIT 1"
        return self.club.db.value(sql)

    async def _first_request(self):
        if self.wants("cold"):
            self.club.table.forget(self._id)
            await self._timed("cold: the first request", partial(self._call, ANYA, "GET", "/screens/voices"))

    async def _routes(self):
        hero = self._hero()
        fillers = {
            "creature": [hero.id],
            "item": [hero.items[0].id],
            "entry": [self._newest_entry()],
            "template": [next(iter(TEMPLATES))],
            "name": sorted({action.menu for action in self.campaign.offered_types}),
        }
        for route in (*openapi.ROUTES, *routes_of(screens)):
            if route.method != "GET" or not route.members_only:
                continue
            shown = route.path.removeprefix("/{id}")
            paths = {shown or "/": shown}
            for blank in re.findall(r"\{(\w+)\}", shown):
                values, mark = fillers.get(blank, ["none"]), f"{{{blank}}}"
                paths = {
                    name.replace(mark, value) if len(values) > 1 else name: path.replace(mark, value)
                    for name, path in paths.items()
                    for value in values
                }
            if "q" in route.query.split():
                paths |= {f"{name}?q": f"{path}?q={_NOWHERE}" for name, path in paths.items()}
            for name, path in paths.items():
                # A fight changes only the offers, and those also give the actions their drafts.
                has_offers = not path or "/menu/" in path or path.startswith("/screens/creatures")
                for person, who in self._each_reader():
                    get = partial(self._call, person, "GET", path)
                    if self.wants(f"route {name}") and (has_offers or not self._stage):
                        self._note_drafts(person, await self._read(f"route {name}, {who}", get))

    async def _tabs(self):
        for person, who in self._each_reader():
            turn_to = self._phones[person.id]
            for tab in sorted(TABS - {"page"}):
                if self.wants(f"tab {tab}"):
                    await self._read(f"tab {tab}, {who}", partial(turn_to, tab=tab, watch=self._hero().id))
            await turn_to(tab="map")

    async def _pages(self):
        table, hero = self.club.table, self._hero().id
        for person, who in self._each_reader():
            turn_to, met = self._phones[person.id], Counter()
            seen = (table, self.campaign, person.id, self.campaign.reader(person.id, "ru"), hero)
            keys = [link["key"] for link in pages.links(*seen)] + [f"find/{_NOWHERE}", "find/а"]
            for key in keys:
                shape = re.sub(r"(?<=/)[^/]*[0-9][^/]*", "…", key)
                family = (key.partition("/")[0], key.count("/"))
                if met[shape] or met[family] == _PAGES_ALIKE or not self.wants(f"page {family[0]}"):
                    continue
                met.update((shape, family))
                await self._read(f"page {shape}, {who}", partial(turn_to, tab="page", page=key, watch=hero))
                page = pages.page(*seen, key)
                keys += [key for part in dicts_in(page) if (key := part.get("page") or part.get("opens"))]
                self._note_drafts(person, page)
            await turn_to(tab="map")

    # Acting

    def _note_drafts(self, person, view):
        for part in dicts_in(view):
            if "type" in part.get("draft", ()) and not part.get("refusal"):
                self._drafts[part["draft"]["type"]].append((person, part["draft"]))

    async def _actions(self):
        entry = self._newest_entry("can_undo AND undone_by IS NULL")
        for kind in (kind for kind in self.actions if kind not in self.done):
            bare = {"type": kind}
            if "entry" in self.campaign.action_type(kind).model_fields and not self._drafts[kind]:
                bare["entry"] = entry
            starts = [*self._drafts.pop(kind, ())[-1:], (ANYA, bare), (GM, bare)]
            await self._try_each(kind, starts)
        self._drafts.clear()

    async def _try_each(self, kind, starts):
        for person, draft in starts:
            if await self._try(person, draft):
                self.done.add(kind)
                self._starts[kind] = person, draft
                return
        self._failures[kind] += 1

    def _wanted(self):
        return [kind for kind in self.actions if kind not in self.done and self._failures[kind] <= _TRIES]

    async def _opened(self, starts=None, depth=_DEPTH):
        """Times the actions that only others open, such as those of a camp."""
        if starts is None:
            kinds = action_types(self.campaign.row.ruleset)
            starts = [self._starts.get(kind, (GM, {"type": kind})) for kind in kinds]
        for person, draft in starts:
            is_useless = self._known_openers is not None and draft["type"] not in self._known_openers
            if is_useless or not self._wanted():
                continue
            for action in self._scout.ways(self.campaign, person, draft):
                if self._scout.opens(self.campaign, person, action, self._wanted()):
                    self.openers.add(draft["type"])
                    await self._after(partial(self._send, person, action), depth)

    async def _after(self, change, depth):
        async with self._restoring():
            before = self.campaign
            await change()
            await self._settle()
            found = list(self._scout.openings(before, self.campaign, self._wanted()))
            for person, draft in found:
                if draft["type"] not in self.done:
                    await self._try_each(draft["type"], [(person, draft)])
            if depth > 1:
                kinds = dict.fromkeys(draft["type"] for _, draft in found)
                await self._opened([self._starts[kind] for kind in kinds if kind in self._starts], depth - 1)

    async def _uploads(self):
        """Only the server's share is timed, and not the worker's."""
        for name, (path, body) in _UPLOADS.items():
            if self.wants(f"upload {name}"):
                await self._after(partial(self._upload, name, path, body), 1)

    async def _upload(self, name, path, body):
        found = await self._timed(f"upload {name}", partial(self._call, GM, "POST", path, data=body))
        assert found, name
        self._scout.picture = found.get("id", self._scout.picture)

    async def _split(self):
        """The views, and what players do on the map, while the player's hero is in a group apart."""
        if not self.wants("split"):
            return
        async with self._restoring():
            (action, *_) = self._scout.ways(self.campaign, GM, SplitParty.draft())
            assert await self._send(GM, action)
            await self._settle()
            self._stage = ", split"
            await self._routes()
            await self._tabs()
            for kind, (person, draft) in self._starts.items():
                action_type = self.campaign.action_type(kind)
                if action_type.explores or action_type.is_speech or action_type.is_free_roll:
                    await self._try(person, draft)
            self._stage = ""

    async def _try(self, person, draft):
        for attempt in range(_TRIES):
            action, steps = await self._walk(person, draft, attempt)
            if action and await self._do(draft["type"], person, action):
                return True
            if not steps:
                break
        # The scout knows better answers, but its walk is not timed.
        for action in self._scout.ways(self.campaign, person, draft)[:_TRIES]:
            if await self._do(draft["type"], person, action):
                return True
        return False

    async def _walk(self, person, draft, attempt):
        """The finished action if there is one, and the number of answers given."""
        rng, name = random.Random(attempt), f"step {draft['type']}"
        for answers in range(_MOST_STEPS):
            ask = partial(self._call, person, "POST", "/choices", json={"draft": draft})
            choice = await self._read(name, ask)
            if not choice or not (step := choice["step"]):
                return choice and choice["action"], answers
            if not (option := self._answer(step, attempt, rng)):
                break
            draft = {**option.get("also", {}), **choice["draft"], step["field"]: option["value"]}
            name = f"step {draft['type']} after {step['field']}"
        return None, answers

    @staticmethod
    def _answer(step, attempt, rng):
        """At first the farthest cell or the first option, which is a crowd where there is one."""
        if options := [option for option in step["options"] if "refusal" not in option]:
            return rng.choice(options) if attempt else options[-1 if step["accepts"] == "cell" else 0]
        text = rng.choice(TEXTS) if attempt else TEXTS[0]
        typed = {"text": text, "number": 1 + attempt, "cell": f"{'HCE'[attempt]}{2 + attempt}"}
        return {"value": typed[step["accepts"]]} if step["accepts"] in typed else None

    async def _do(self, name, person, action):
        """Times an action and its undo."""
        for _ in range(2):
            async with self._restoring():
                before = self._newest_entry()
                if not await self._timed(f"action {name}", partial(self._send, person, action)):
                    return False
                is_suspect = self._is_suspect
                if (entry := self._newest_entry()) != before:
                    undo = {"type": "undo", "entry": entry}
                    await self._timed(f"undo {name}", partial(self._send, GM, undo))
            if not is_suspect:
                break
        return True

    async def _extremes(self):
        """The largest requests, which no step offers."""
        sight = self.campaign.sight(self.campaign.viewer(GM.id))
        sql = "SELECT id FROM entries WHERE action = 'set' AND seq > (SELECT max(seq) - ? FROM entries)"
        deep = self.club.db.value(f"{sql} ORDER BY seq", log.DEPTH - 10) or self._newest_entry()
        everyone = " ".join(creature.id for creature in sight.creatures)
        cases = {
            "amend deep": {"type": "amend", "entry": deep, "how": "correct", "amount": 3},
            "amend rollback": {"type": "amend", "entry": deep, "how": "rollback"},
            "time 30d": {"type": "time", "span": "30d"},
            "each give": {"type": "each", "action": "give", "creatures": everyone, "item": "money"},
            "travel far": {"type": "travel", "stretch": "whole"},
        }
        for name, draft in cases.items():
            if self.wants(f"action {name}"):
                self._stage = f" ({name.partition(' ')[2]})"
                await self._try(GM, draft)
        self._stage = ""

    async def _commands(self):
        actions = help_command.by_command([self.campaign.row.ruleset])
        named = {action: command for command, action in reversed(actions.items())}
        for command in dict.fromkeys((*commands.OWN, *named.values())):
            action = actions.get(command)
            is_for_fight = (action and action.menu in ("main", "more")) or command in ("turn", "menu", "map")
            if not self.wants(f"command /{command}") or (self._stage and not is_for_fight):
                continue
            is_gms = not action or issubclass(action, GmAction)
            person, chat = (GM, GM.id) if is_gms else (ANYA, self.club.group)
            async with self._restoring():
                await self._read(f"command /{command}", partial(self._say, person, f"/{command}", chat))
                # Another command's first button may close or move the campaign.
                for _ in range(_PRESSES if action or command == "pages" else 0):
                    await self._press(f"press in /{command}", person, chat)

    async def _say(self, person, text, chat):
        self._shown = self.club.texts(chat)
        self._received += len((await self.club.say(person, text, chat)).encode())

    async def _press(self, name, person, chat):
        """The first button of whatever the bot has just shown."""
        messages = self.club.bot_messages(chat)
        shown = [m for m in messages if m.buttons and self._shown.get(m.id) != m.text]
        self._shown = self.club.texts(chat)
        if shown and (button := shown[-1].buttons[0][0]).data:
            # The menu may be another person's.
            with suppress(ValueError):
                await self._timed(name, partial(self.club.press, person, button, shown[-1]))

    async def _start_fight(self):
        """Puts an enemy beside the player's hero, and plays on until that hero is up and can attack."""
        self._stage = ", in a fight"
        enemies = (c for c in self.campaign.world.creatures.values() if c.side == "enemy" and not c.hidden)
        for enemy in islice(enemies, 1):
            for cell in (cell for cell in self._hero().cell.around(STRAIGHT) if min(cell) >= 0):
                if await self._send(GM, {"type": "place", "creature": enemy.id, "cell": cell.label}):
                    break
        await self._send(GM, {"type": "fight"})
        for _ in range(4 * len(self.campaign.world.creatures)):
            sight = self.campaign.sight(self.campaign.viewer(GM.id))
            attacks = self.campaign.offers_of(
                self.campaign.viewer(ANYA.id), self.campaign.action_type("attack")
            )
            if not sight.in_fight or any(not offer.refusal for offer in attacks):
                break
            offers = self.campaign.offers(sight.viewer, "question")
            kind = "answer" if any(not offer.refusal for offer in offers) else "end"
            if not await self._send(GM, {"type": kind, "turn": sight.fight.turn}):
                await self._send(GM, {"type": "next_round"})
        await self._settle()
        return sight.in_fight
