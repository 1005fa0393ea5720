"""The CPU time that a server takes on an event loop that it shares with its callers."""

import asyncio
import time
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from unittest.mock import patch

_IS_SERVER = ContextVar("is_server", default=False)


@dataclass
class Cost:
    #: In seconds: all the server's work, its threads' too, and the most of it in one pass of the loop.
    cpu: float = 0
    hold: float = 0
    #: What the callers got, in bytes.
    size: int = 0


@contextmanager
def as_server():
    """Whatever is started here counts as the server, and so does all that it starts."""
    token = _IS_SERVER.set(True)
    try:
        yield
    finally:
        _IS_SERVER.reset(token)


@contextmanager
def metered(profile=None):
    """Gives a `Cost` that grows until the block ends. asyncio has no public hook for its callbacks."""
    loop, cost, in_pass = asyncio.get_running_loop(), Cost(), 0
    run, run_once = asyncio.Handle._run, loop._run_once

    def timed_run(handle):
        nonlocal in_pass
        if not handle._context.get(_IS_SERVER):
            run(handle)
            return
        started = time.thread_time()
        if profile:
            profile.runcall(run, handle)
        else:
            run(handle)
        took = time.thread_time() - started
        in_pass += took
        cost.cpu, cost.hold = cost.cpu + took, max(cost.hold, in_pass)

    def new_pass():
        nonlocal in_pass
        in_pass = 0
        run_once()

    elsewhere = time.process_time() - time.thread_time()
    with patch.object(asyncio.Handle, "_run", timed_run), patch.object(loop, "_run_once", new_pass):
        yield cost
    cost.cpu += max(0, time.process_time() - time.thread_time() - elsewhere)
