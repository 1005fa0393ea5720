"""One process for all work on pictures. In a thread it would hold the interpreter and slow every table."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import Any, TypeVar

T = TypeVar("T")

_pool: ProcessPoolExecutor | None = None


async def run(job: Callable[..., T], *arguments: Any) -> T:
    """The process starts with the first job, and anew after one that killed it."""
    global _pool
    pool = _pool = _pool or ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _follow_parent)
    try:
        return await asyncio.get_running_loop().run_in_executor(pool, job, *arguments)
    except BrokenExecutor:
        if _pool is pool:
            _pool = None
        raise


def stop() -> None:
    global _pool
    if _pool:
        _pool.shutdown(cancel_futures=True)
    _pool = None


def _follow_parent() -> None:
    """The worker leaves Ctrl+C to the server, and ends with it even if that is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=watch, daemon=True).start()
