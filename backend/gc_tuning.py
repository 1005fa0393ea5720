"""Keeps the garbage collector's pauses short and rare: one that looks at everything stops every table."""

import asyncio
import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager

#: On a busy server most views are gone by then, and so are never looked at.
_YOUNG_EVERY_SECONDS = 2
#: Looking at this many new objects takes a few milliseconds.
_YOUNG_AT_ONCE = 3000
_WHOLE_AT_MOST_EVERY_SECONDS = 300
#: Snapshots are freed by their counts, so cycles are worth a search only once memory has grown this much.
_GROWTH = 1.25
_NEVER = 2**30


@contextmanager
def seldom_collecting() -> Iterator[None]:
    """For reading much JSON. That has no cycles, and looking for them takes two fifths of the time."""
    before = gc.get_threshold()
    gc.set_threshold(200_000)
    try:
        yield
    finally:
        gc.set_threshold(*before)


async def keep_collecting() -> None:
    # What start-up has made, the rulebooks and aiogram's models, is never garbage.
    gc.freeze()
    gc.set_threshold(_YOUNG_AT_ONCE, 0, _NEVER)
    gc.enable()
    least = sys.getallocatedblocks()
    while True:
        # The collector counts new objects less freed ones, so on a busy server young ones would pile up.
        for _ in range(round(_WHOLE_AT_MOST_EVERY_SECONDS / _YOUNG_EVERY_SECONDS)):
            await asyncio.sleep(_YOUNG_EVERY_SECONDS)
            gc.collect(1)
        least = min(least, sys.getallocatedblocks())
        if sys.getallocatedblocks() > _GROWTH * least:
            gc.collect()
            least = sys.getallocatedblocks()
