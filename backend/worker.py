"""Processes for heavy work, which in a thread would hold the interpreter and slow every campaign."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from ctypes import c_uint64
from itertools import count
from typing import Any, NamedTuple, TypeVar

from rules.engine.language.phrases import Refusal

logger = logging.getLogger(__name__)

T = TypeVar("T")

#: Processes that may die before a job's turn comes. Past that, none is likely to start at all.
_ATTEMPTS = 4
#: In the worker: its side of `_Process.latest`.
_latest = c_uint64()


class Interrupted(Refusal):
    """The process died in mid-job, as when the system runs short of memory."""


class _Process(NamedTuple):
    pool: ProcessPoolExecutor
    #: The number of the job that the process began last, in shared memory.
    latest: c_uint64


class Worker:
    def __init__(self, niceness: int = 0) -> None:
        self._niceness = niceness
        self._process: _Process | None = None
        self._numbers = count(1)

    async def run(self, job: Callable[..., T], *arguments: Any) -> T:
        """The process starts with the first job. Its death costs only the job that it had begun."""
        loop, number = asyncio.get_running_loop(), next(self._numbers)
        for _ in range(_ATTEMPTS):
            process = self._process = self._process or self._start()
            try:
                return await loop.run_in_executor(process.pool, _begin, number, job, *arguments)
            except BrokenExecutor:
                if self._process is process:
                    self._process = None
                if process.latest.value == number:
                    break
        logger.error("A worker process died during %s. The machine may be short of memory", job.__name__)
        raise Interrupted("work-interrupted")

    def stop(self) -> None:
        if self._process:
            self._process.pool.shutdown(cancel_futures=True)
        self._process = None

    def _start(self) -> _Process:
        context = multiprocessing.get_context("spawn")
        latest = context.RawValue(c_uint64)
        return _Process(ProcessPoolExecutor(1, context, _follow_parent, (self._niceness, latest)), latest)


#: For forecasts and files, which take seconds. Pictures have a process of their own, and never wait for it.
BACKGROUND = Worker(niceness=10)
PICTURES = Worker()


def _begin(number: int, job: Callable[..., T], *arguments: Any) -> T:
    _latest.value = number
    return job(*arguments)


def _follow_parent(niceness: int, latest: c_uint64) -> None:
    """The worker leaves Ctrl+C to the server, and ends with it even if that is killed."""
    global _latest
    _latest = latest
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=watch, daemon=True).start()
