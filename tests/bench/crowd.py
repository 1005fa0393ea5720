"""Many tables at once."""

import asyncio
import gc
import itertools
import random
import time

from backend.table.games import GAMES
from tests.bench.figures import Figure, percentile
from tests.bench.players import Players, Refused
from tests.bench.rig import Rig

CAMPAIGNS, RATE = 1000, 100
#: Half the actions are rolls. The rest move a fight on: attacks, ends of turns and answers.
_ROLLS = 0.5
_HEARTBEAT_SECONDS = 15
_numbers = itertools.count()


async def _seated(rig, battles):
    tables = [await Players(rig, stocked).connect() for stocked in battles]
    # This process must not stall on its own garbage while it times the other.
    gc.freeze()
    return tables


async def _keep_beating(tables):
    """Each phone asks for a frame every so often, as the app does."""
    seats, started = [seat for players in tables for seat in players.seats], time.perf_counter()
    for number, seat in enumerate(itertools.cycle(seats)):
        await asyncio.sleep(started + number * _HEARTBEAT_SECONDS / len(seats) - time.perf_counter())
        await seat.socket.send_str("{}")


async def _play(tables, rate, seconds, seed=1):
    """Starts actions at a steady rate, even if earlier ones lag. Gives their times, and the lost.

    An action is timed until the new offers have come too.
    """
    idle, dice, times, lost = list(tables), random.Random(seed), [], []

    async def one(players):
        try:
            played = await (players.roll() if dice.random() < _ROLLS else players.fight_on())
            times.append(played.until_offers)
            idle.append(players)
        except (Refused, OSError) as error:
            lost.append(error)

    started, beating = time.perf_counter(), asyncio.create_task(_keep_beating(tables))
    async with asyncio.TaskGroup() as group:
        for number in range(rate * seconds):
            await asyncio.sleep(started + number / rate - time.perf_counter())
            if idle:
                group.create_task(one(idle.pop(dice.randrange(len(idle)))))
            else:
                lost.append("every table was still waiting")
    beating.cancel()
    return times, lost


def _spread(times):
    return f"median {1000 * percentile(times, 0.5):.0f} ms; n = {len(times)}"


async def load(folder):
    rig, figures = Rig(folder), []
    battles = rig.battles(list(GAMES) * (CAMPAIGNS // len(GAMES)))
    async with rig.running():
        tables = await _seated(rig, battles)
        for rate, seconds, target in ((RATE // 4, 20, None), (RATE, 60, 100)):
            times, lost = await _play(tables, rate, seconds, seed=rate)
            name = f"p99 at {rate} actions a second, with 1,000 campaigns and 6,000 sockets"
            figures.append(Figure(name, 1000 * percentile(times, 0.99), "ms", target, _spread(times)))
        return [
            *figures,
            Figure("Actions lost in that minute", len(lost), "", 0, str(lost[0])[:80] if lost else ""),
            Figure("The server's memory after it", rig.megabytes(), "MB", 450),
        ]


async def soak(folder):
    rig, sizes, times, lost = Rig(folder), [], [], []
    battles = rig.battles(list(GAMES) * (CAMPAIGNS // len(GAMES)))
    async with rig.running():
        tables = await _seated(rig, battles)
        for minute in range(10):
            played = await _play(tables, RATE // 2, 60, seed=minute)
            times, lost = times + played[0], lost + played[1]
            sizes.append(rig.megabytes())
    minutes = " ".join(f"{size:.0f}" for size in sizes)
    slowest = f"{_spread(times)}; the slowest {1000 * max(times):.0f} ms"
    return [
        Figure("Growth of memory from minute 3 to minute 10", sizes[-1] - sizes[2], "MB", None, minutes),
        Figure(
            f"p99 over ten minutes at {RATE // 2} actions a second",
            1000 * percentile(times, 0.99),
            "ms",
            None,
            slowest,
        ),
        Figure("Actions lost in them", len(lost), "", 0, str(lost[0])[:80] if lost else ""),
    ]


async def _draw_maps(rig, players):
    stocked = players.stocked
    before = len(rig.telegram.messages(stocked.chat))
    rig.telegram.say(rig.person(stocked.users[0]), stocked.chat, "/map")
    while len(rig.telegram.messages(stocked.chat)) < before + 2:  # noqa: ASYNC110
        await asyncio.sleep(0.05)


async def _import_file(rig, players):
    """A list of 500 items, read and then added."""
    rows = "".join(f"Вещь {next(_numbers)};1,5\n" for _ in range(500))
    read = await players.request(players.gm, "packs?name=items.csv", f"название;вес\n{rows}".encode())
    await players.send(players.gm, {"type": "pack_apply", "token": read["token"]})


async def _forecast(rig, players):
    await players.send(players.gm, {"type": "forecast", "runs": 200})
    await asyncio.sleep(60)


CHORES = {"a map is drawn": _draw_maps, "a file is imported": _import_file, "a forecast runs": _forecast}


async def chores(folder):
    """Twenty tables roll 50 times a second, while others take turns to keep a worker busy."""
    rig, figures = Rig(folder), []
    battles = rig.battles(list(GAMES) * 20)

    async def keep_busy(chore, tables):
        for players in tables * 2:
            await chore(rig, players)
            await asyncio.sleep(0.3)

    async with rig.running():
        tables = await _seated(rig, battles)
        for name, chore in CHORES.items():
            busy = asyncio.create_task(keep_busy(chore, tables[20:]))
            times = []
            for number in range(500):
                times.append((await tables[number % 20].roll()).seconds)
                await asyncio.sleep(0.015)
            assert not busy.done(), busy.exception()
            busy.cancel()
            p99 = 1000 * percentile(times, 0.99)
            figures.append(Figure(f"Other tables' p99 while {name}", p99, "ms", 50, _spread(times)))
    return figures
