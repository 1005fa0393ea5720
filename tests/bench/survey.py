"""Times every operation in the demo and in the old campaign, and gives the worst."""

import asyncio
import cProfile
import gc
import pstats
import re
import shutil
import sys
import time
from contextlib import asynccontextmanager

import pytest
from aiohttp.test_utils import TestClient, TestServer

from backend import gc_tuning
from backend.table import games
from backend.table.input import throttle
from backend.table.members import membership
from tests.backend.club import ANYA, BORIS, GM
from tests.bench import memory, old_campaign
from tests.bench.figures import Figure, percentile
from tests.bench.floor import floor
from tests.bench.tour import MeteredClub, Tour

#: Targets: the longest hold in floors, a tap against the demo's, and megabytes on disk and in memory.
_HOLD, _RATIO, _DISK, _MEMORY = 40, 3, 8, 512
_WORST = 15


async def measure(folder, game=None, only="", old=None, profile=False):
    """`old` is a folder that keeps the old campaigns between runs."""
    async with floor(folder) as change:
        # The best, since it is set against CPU time, which a busy machine does not stretch.
        yardstick = 1000 * min([await change() for _ in range(100)])
    figures = [Figure("The floor", yardstick, "ms")]
    for name in [game] if game else games.GAMES:
        kept = (old or folder) / f"{name}.db"
        if not kept.exists():
            kept.parent.mkdir(parents=True, exist_ok=True)
            old_campaign.build(kept, name)
        profiler = cProfile.Profile(time.thread_time) if profile else None
        async with _club(folder / f"{name}-demo.db") as club:
            await seat_demo(club, name)
            await (demo := Tour(club, only, warming=True)).run()
        async with _club(shutil.copy(kept, folder / f"{name}-old.db")) as club:
            await (aged := Tour(club, only, profile=profiler, openers=demo.openers)).run()
            missed = [kind for kind in aged.actions if kind not in aged.done]
        if profiler:
            pstats.Stats(profiler, stream=sys.stderr).sort_stats("cumulative").print_stats(80)
        figures += _worst(name, demo.costs, aged.costs, yardstick)
        figures.append(
            Figure(f"{name}: actions that were not reached", len(missed), "", None, " ".join(missed))
        )
        figures.append(Figure(f"{name}: the old campaign on disk", kept.stat().st_size / 1e6, "MB", _DISK))
        if re.search(only, "memory"):
            peaks = await memory.peaks(folder, kept)
            detail = "; ".join(f"{stage}: {size:.0f}" for stage, size in peaks.items())
            figures.append(Figure(f"{name}: peak memory", max(peaks.values()), "MB", _MEMORY, detail))
    return figures


async def seat_demo(club, game):
    await club.say(GM, f"/newgame {game} demo")
    for player in (ANYA, BORIS):
        await club.say(player, f"/join {membership.unclaimed(club.campaign)[0].name.ru}")


@asynccontextmanager
async def _club(path):
    async def client_of(app):
        await (client := TestClient(TestServer(app))).start_server()
        return client

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(throttle, "BURST", 10**9)
        async with MeteredClub(path, client_of) as club:
            collecting = asyncio.create_task(gc_tuning.keep_collecting())
            yield club
            collecting.cancel()
    gc.unfreeze()


def _worst(game, demo, aged, yardstick):
    def detail(name):
        costs = (("old", aged.get(name)), ("demo", demo.get(name)))
        return "; ".join(
            f"{where}: holds {1000 * c.hold:.0f} of {1000 * c.cpu:.0f} ms" for where, c in costs if c
        )

    def listed(figures):
        ranked = sorted(figures, key=lambda figure: figure.value / figure.target, reverse=True)
        return ranked[:_WORST], sum(not figure.met for figure in ranked), len(ranked)

    holds, ratios = [], []
    for name in demo | aged:
        hold = max(costs[name].hold for costs in (demo, aged) if name in costs)
        holds.append(Figure(f"{game}: {name}", 1000 * hold / yardstick, "× floor", _HOLD, detail(name)))
        if name in demo and name in aged and demo[name].cpu:
            allowed = max(_RATIO, round(aged[name].size / max(demo[name].size, 1)))
            ratio = aged[name].cpu / demo[name].cpu
            ratios.append(Figure(f"{game}: {name}", ratio, "× demo", allowed, detail(name)))
    found = []
    for what, figures in (("hold the loop too long", holds), ("are too slow against the demo", ratios)):
        if figures:
            worst, misses, count = listed(figures)
            median = percentile([figure.value for figure in figures], 0.5)
            about = f"of {count}; the median is {median:.1f} {figures[0].unit}"
            found += [Figure(f"{game}: operations that {what}", misses, "", 0, about), *worst]
    return found
