"""Rules that take long, such as a month of days, run in a thread while other tables play.

A request is plain code inside a transaction, so it cannot wait. It is broken off where it meets such work,
and run again from the start once the result is there. Only the rules run in the thread, on a snapshot.
"""

import asyncio
import sys
import threading
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar

T = TypeVar("T")

#: A request whose campaign keeps changing under it does its work on the loop at last.
_MOST_WAITS = 8
#: In seconds. The loop waits this long for the interpreter after each query and each write to a socket.
_SWITCH_INTERVAL = 0.0002

_threads = ThreadPoolExecutor(2, "rules", sys.setswitchinterval, (_SWITCH_INTERVAL,))


class _Request(threading.local):
    #: By key, each with the state that it was worked out from. None unless the running code can wait.
    results: dict[Hashable, tuple[object, Future[Any]]] | None = None


_request = _Request()


class _NotReady(BaseException):
    """No `Exception`, or whatever contains a bug would stop it."""

    def __init__(self, result: Future[Any]) -> None:
        self.result = result


async def patiently(request: Callable[[], T]) -> T:
    """Run a request that can be run again, since all its effects are in a transaction."""
    results: dict[Hashable, tuple[object, Future[Any]]] = {}
    for _ in range(_MOST_WAITS):
        _request.results = results
        try:
            return request()
        except _NotReady as pause:
            awaited = pause.result
        finally:
            _request.results = None
        # The next run meets the error where the work was asked for.
        with suppress(Exception):
            await asyncio.wrap_future(awaited)
    return request()


async def in_thread(work: Callable[[], T]) -> T:
    """For a caller that is in no transaction, and so can simply wait."""
    return await asyncio.wrap_future(_threads.submit(work))


def result_of(key: Hashable, state: object, work: Callable[[], T]) -> T:
    """`work()`, which may depend only on the key and this very `state`, and may not use the database."""
    if (results := _request.results) is None:
        return work()
    if key not in results or results[key][0] is not state:
        results[key] = state, _threads.submit(work)
        raise _NotReady(results[key][1])
    result: T = results[key][1].result()
    return result


def kept(key: Hashable, state: object, work: Callable[[], T]) -> T:
    """As `result_of`, for quick work. It is done on the spot, but not again when the request is run again."""
    results = _request.results
    if results is not None and (key not in results or results[key][0] is not state):
        done: Future[T] = Future()
        done.set_result(work())
        results[key] = state, done
    return result_of(key, state, work)


def can_wait() -> bool:
    return _request.results is not None


def stop_waiting() -> None:
    """The request has changed the campaign. Run again, it would make a new state that no result fits."""
    _request.results = None
