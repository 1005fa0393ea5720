"""Remembers what was last worked out, since one action asks the same of the rules many times."""

from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

T = TypeVar("T")


class Memo(Generic[T]):
    def __init__(self, size: int) -> None:
        self._size = size
        self._kept: dict[Hashable, tuple[object, T]] = {}

    def get(self, key: Hashable, inputs: object, work_out: Callable[[], T]) -> T:
        """The cached result, unless `inputs` (all that it depends on) have changed. Each key keeps one."""
        kept = self._kept.get(key)
        if kept is None or kept[0] != inputs:
            if kept is None and len(self._kept) >= self._size:
                self._kept.clear()
            kept = self._kept[key] = inputs, work_out()
        else:
            # After an undo the inputs are equal copies, which would be compared field by field each time.
            self._kept[key] = inputs, kept[1]
        return kept[1]
