"""A sheet's numbers for a formula. Most formulas name none, so each is worked out on demand."""

from collections.abc import Callable, Iterator, Mapping
from typing import Generic, TypeVar

Key = TypeVar("Key")


class LazyValues(Mapping[str, int], Generic[Key]):
    """Each name stands for a key, whose number is worked out only if it is asked for."""

    def __init__(self, keys: Mapping[str, Key], work_out: Callable[[Key], int]) -> None:
        self._keys, self._work_out = keys, work_out

    def __getitem__(self, name: str) -> int:
        return self._work_out(self._keys[name])

    def __iter__(self) -> Iterator[str]:
        return iter(self._keys)

    def __len__(self) -> int:
        return len(self._keys)
