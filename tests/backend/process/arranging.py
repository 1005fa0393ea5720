"""All that a test may change in the program, which is done in its process before `main` runs."""

import asyncio
import ctypes
import pkgutil
import resource
import socket
import time
from dataclasses import dataclass, field
from functools import partial, partialmethod

import pytest
from aiogram.dispatcher.dispatcher import DEFAULT_BACKOFF_CONFIG

from backend import server
from backend.bot.incoming import commands, reception
from backend.bot.outgoing.send_limiter import SendLimiter
from backend.bot.telegram import session
from backend.store.files import server_lock
from backend.table.chance import SystemChance
from backend.table.forecast.jobs import Forecasts
from backend.table.table import Table
from rules.engine.language.phrases import Refusal
from tests.backend import shortcuts
from tests.backend.club import GM, Clock
from tests.rules.harness import Dice

#: Telegram's pace is kept, but on a fast clock: at 20 messages a minute the outbox would take hours to empty.
HASTE = 200
#: What a rehearsal answers for a change that it has rolled back. No action is otherwise refused with it.
REHEARSED = "server-full"
#: These change who is entitled to what, and the last two start work in another process.
UNSEATING = (
    "seat",
    "role",
    "handover",
    "remove_member",
    "leave_table",
    "forecast",
    "pack_template",
    "export",
)


class Levers(ctypes.Structure):
    """Memory that the test shares with the program. A planted fault strikes only while `armed`."""

    _fields_ = (
        ("now", ctypes.c_double),
        ("seed", ctypes.c_int),
        ("armed", ctypes.c_bool),
        ("real_maps", ctypes.c_bool),
    )


class SharedClock(Clock):
    def __init__(self, levers):
        self._levers = levers

    now = property(lambda self: self._levers.now, lambda self, now: setattr(self._levers, "now", now))


@dataclass
class Arrangement:
    #: Functions of this module.
    steps: tuple = ()
    #: New values for constants, by their dotted names.
    lowered: dict = field(default_factory=dict)
    levers: Levers | None = None

    def apply(self):
        for name, value in self.lowered.items():
            module, _, constant = name.rpartition(".")
            pytest.MonkeyPatch().setattr(pkgutil.resolve_name(module), constant, value)
        for step in self.steps:
            step(self.levers)


# Time and chance


def fast_clock(levers):
    server.SendLimiter = lambda: SendLimiter(
        lambda: time.monotonic() * HASTE, lambda wait: asyncio.sleep(wait / HASTE)
    )


def skipping_clock(levers):
    clock = SharedClock(levers)
    server.SendLimiter = lambda: SendLimiter(clock, clock.sleep)
    Table.__init__ = partialmethod(Table.__init__, clock=clock)


def seeded_dice(levers):
    by_seed = {}

    def roll(chance, faces):
        if levers.seed not in by_seed:
            by_seed.clear()
            by_seed[levers.seed] = Dice(levers.seed)
        dice = by_seed[levers.seed]
        # The highest face is what makes dice explode, and the lowest what has them rolled again.
        return dice.random.choice([1, faces]) if levers.seed < 0 else dice.roll(faces)

    SystemChance.roll = roll


# Lowered limits and spared work


def shortcut(levers):
    shortcuts.no_tls(patch := pytest.MonkeyPatch())
    shortcuts.no_niceness(patch)
    shortcuts.blank_maps(patch, unless=lambda: levers.real_maps)


def impatience(levers):
    """A call to Telegram times out after a second, and a failed poll is repeated at once."""
    session.Session.__init__ = partialmethod(session.Session.__init__, timeout=1)
    vars(DEFAULT_BACKOFF_CONFIG).update(min_delay=0.01, jitter=0)


def no_patience(levers):
    """A second copy gives the first no time to stop."""
    server_lock.sole_use = partial(server_lock.sole_use, patience=0)


def small_buffers(levers):
    """Otherwise the system would take megabytes for a phone that does not read."""
    listen = server._listen

    def with_little_room(*where):
        (listener := listen(*where)).setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
        return listener

    server._listen = with_little_room


def few_open_files(levers):
    resource.setrlimit(resource.RLIMIT_NOFILE, (1024, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))


# Planted faults


def _after(owner, name, levers, fault):
    usual = getattr(owner, name)

    def then_fail(*given, **named):
        result = usual(*given, **named)
        if levers.armed:
            fault(result)
        return result

    setattr(owner, name, then_fail)


def _divide_by_zero(result):
    return 1 / 0


def _refuse(change):
    raise Refusal(REHEARSED)


def bug_in_a_command(levers):
    def broken(context, words):
        context.services.table.act(context.campaign(), GM.id, {"type": "npc", "name": "Призрак"})
        return 1 / 0

    commands.OWN["log"] = broken


def bug_before_any_handler(levers):
    _after(reception, "_recognise", levers, _divide_by_zero)


def bug_before_the_commit(levers):
    _after(Table, "commit", levers, _divide_by_zero)


def bug_after_the_commit(levers):
    _after(Table, "_publish", levers, _divide_by_zero)


def rehearsal(levers):
    """Each change is made in full and then refused, so that the next try meets the same table."""
    _after(Table, "commit", levers, _refuse)
    Forecasts.start = lambda *given, **named: None


def kept_seats(levers):
    """A random button may lead to one of those actions."""
    _after(Table, "commit", levers, lambda change: change.entry.action in UNSEATING and _refuse(change))
