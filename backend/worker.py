"""Processes for heavy work, which in a thread would hold the interpreter and slow every campaign."""

import asyncio
import logging
import mmap
import multiprocessing
import os
import signal
import sys
import tempfile
import threading
from collections.abc import AsyncIterable, AsyncIterator, Callable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import asynccontextmanager, contextmanager, suppress
from ctypes import CDLL, Structure, c_uint64
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from rules.engine.language.phrases import Refusal

logger = logging.getLogger(__name__)

T = TypeVar("T")

#: Processes that may die before a job's turn comes. Past that, none is likely to start at all.
_ATTEMPTS = 4
#: A process seldom gives memory back. One that a job has left so large ends as soon as it is idle.
LARGE_BYTES, _LARGE_IDLE_SECONDS = 100 * 1024 * 1024, 0.2
_PART_BYTES = 1024 * 1024


class _Report(Structure):
    """What a process tells the server, in shared memory."""

    #: The number of the job that it began last, and the bytes that it held when that ended.
    _fields_ = (("job", c_uint64), ("size", c_uint64))


#: In the worker: its side of `_Process.report`.
_report = _Report()
#: In the worker: whether another may be running beside it.
_has_company = False
#: In the worker: whether `BACKGROUND` may be running beside the present job.
_beside_background = False


class _NoRoom(BaseException):
    """No `Exception`, or a job would take it for a damaged file."""


class _LittleRoom(BaseException):
    """As `_NoRoom`, but only `BACKGROUND` is in the way."""


class Interrupted(Refusal):
    """The process died in mid-job, as when the system runs short of memory."""


class _Process(NamedTuple):
    pool: ProcessPoolExecutor
    report: _Report


class Worker:
    def __init__(self, niceness: int = 0, idle_seconds: float = 600, *, is_alone: bool = False) -> None:
        self._niceness, self._idle_seconds, self._is_alone = niceness, idle_seconds, is_alone
        #: While the worker is `closed`, set when that ends.
        self._opened: asyncio.Event | None = None
        self._process: _Process | None = None
        #: Waits for the last process that was told to end. That keeps its memory until it has.
        self._leaving: threading.Thread | None = None
        self._numbers = count(1)
        self._jobs = 0
        self._ending: asyncio.TimerHandle | None = None

    async def run(self, job: Callable[..., T], *arguments: Any) -> T:
        """The process starts with a job, and ends when idle. Its death costs only a job that it had begun."""
        with suppress(_NoRoom):
            with suppress(_LittleRoom):
                return await self._run_in_turn(job, arguments, beside_background=self is PICTURES)
            async with BACKGROUND.closed():
                return await self._run_in_turn(job, arguments, beside_background=False)
        # Pictures are still drawn while a long export is waited for.
        async with BACKGROUND.closed(), PICTURES.closed():
            await asyncio.to_thread(_return_freed_memory)
            try:
                return await _ALONE.run(job, *arguments)
            finally:
                await _ALONE._finish()

    @asynccontextmanager
    async def closed(self) -> AsyncIterator[None]:
        """The process does the jobs that it has, and ends. New ones wait until the block ends."""
        await self._wait_until_open()
        opened = self._opened = asyncio.Event()
        try:
            await self._finish()
            yield
        finally:
            self._opened = None
            opened.set()

    async def _wait_until_open(self) -> None:
        while self._opened:
            await self._opened.wait()

    async def _finish(self) -> None:
        self._end()
        await self._wait_until_gone()

    async def _wait_until_gone(self) -> None:
        while self._leaving and self._leaving.is_alive():
            await asyncio.to_thread(self._leaving.join)

    async def _run_in_turn(self, job: Callable[..., T], arguments: Any, *, beside_background: bool) -> T:
        while self._opened or (self._leaving and self._leaving.is_alive()):
            await self._wait_until_open()
            await self._wait_until_gone()
        if self._ending:
            self._ending.cancel()
        self._jobs += 1
        try:
            return await self._run(job, arguments, beside_background)
        finally:
            self._jobs -= 1
            if self._process and not self._jobs:
                is_large = self._process.report.size > LARGE_BYTES
                seconds = _LARGE_IDLE_SECONDS if is_large else self._idle_seconds
                self._ending = asyncio.get_running_loop().call_later(seconds, self._end)

    def stop(self) -> None:
        if self._process:
            self._process.pool.shutdown(cancel_futures=True)
        self._process = None

    async def _run(self, job: Callable[..., T], arguments: Any, beside_background: bool) -> T:
        loop, number = asyncio.get_running_loop(), next(self._numbers)
        for _ in range(_ATTEMPTS):
            process = self._process = self._process or self._start()
            try:
                return await loop.run_in_executor(
                    process.pool, _begin, number, job, arguments, beside_background
                )
            except BrokenExecutor:
                if self._process is process:
                    self._process = None
                if process.report.job == number:
                    break
        logger.error("A worker process died during %s. The machine may be short of memory", job.__name__)
        raise Interrupted("work-interrupted")

    def _start(self) -> _Process:
        context = multiprocessing.get_context("spawn")
        report = context.RawValue(_Report)
        settings = (self._niceness, self._is_alone, report)
        return _Process(ProcessPoolExecutor(1, context, _follow_parent, settings), report)

    def _end(self) -> None:
        if self._process:
            self._leaving = threading.Thread(target=self._process.pool.shutdown)
            self._leaving.start()
        self._process = None


#: For forecasts, content files and exports, which take seconds.
BACKGROUND = Worker(niceness=10, idle_seconds=10)
#: Pictures do not wait for those, unless they `need_room` or `need_some_room`.
PICTURES = Worker()
_ALONE = Worker(is_alone=True)


def need_room() -> None:
    """For a job that is about to take much memory. It is run afresh, once the workers have ended."""
    if _has_company:
        raise _NoRoom


def need_some_room() -> None:
    """For a picture job of about 150 MB. It is run afresh in its process, once `BACKGROUND` has ended."""
    if _beside_background:
        raise _LittleRoom


@asynccontextmanager
async def as_file(raw: bytes) -> AsyncIterator[Path]:
    """As a job's argument, an upload would be copied in both processes, and stay there for the whole job."""
    with scratch_file() as path:
        await _append(path, raw)
        del raw
        yield path


async def append_all(path: Path, chunks: AsyncIterable[bytes], check_size: Callable[[int], None]) -> None:
    """Writes a file as it arrives, so that the server never holds it whole."""
    size, part = 0, bytearray()
    async for chunk in chunks:
        check_size(size := size + len(chunk))
        part += chunk
        if len(part) >= _PART_BYTES:
            await _append(path, part)
            part = bytearray()
    await _append(path, part)


async def _append(path: Path, part: bytes | bytearray) -> None:
    def write() -> None:
        with path.open("ab") as file:
            file.write(part)

    try:
        await asyncio.to_thread(write)
    except OSError:
        raise Refusal("disk-nearly-full") from None


@contextmanager
def scratch_file() -> Iterator[Path]:
    """The path for a temporary file, in a folder that only this user can open."""
    with tempfile.TemporaryDirectory(prefix="kostyor-") as folder:
        yield Path(folder, "file")


def _return_freed_memory() -> None:
    """glibc keeps what the server has freed, such as an export's parts, until it is told otherwise."""
    if sys.platform == "linux" and (trim := getattr(CDLL(None), "malloc_trim", None)):
        trim(0)


def _begin(number: int, job: Callable[..., T], arguments: Any, beside_background: bool) -> T:
    global _beside_background
    _report.job, _beside_background = number, beside_background
    try:
        return job(*arguments)
    finally:
        # Only Linux tells, and elsewhere a process is taken to be small.
        with suppress(OSError):
            _report.size = int(Path("/proc/self/statm").read_bytes().split()[1]) * mmap.PAGESIZE


def _follow_parent(niceness: int, is_alone: bool, report: _Report) -> None:
    """The worker leaves Ctrl+C to the server, and ends with it even if that is killed."""
    global _report, _has_company
    _report, _has_company = report, not is_alone
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=watch, daemon=True).start()
