"""A long list in a stored entity, which is parsed only once a rule reads it."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import Annotated, Any, TypeAlias, TypeVar

from pydantic import AfterValidator, PlainSerializer, SerializationInfo

T = TypeVar("T")


class Deferred(Sequence[T]):
    """Stands for the tuple that `parse` gives. Its length is known without that."""

    def __init__(self, length: int, parse: Callable[[], tuple[T, ...]]) -> None:
        self._length, self._parse = length, parse

    @cached_property
    def _parsed(self) -> tuple[T, ...]:
        return self._parse()

    def __len__(self) -> int:
        return self._length

    def __getitem__(self, index: Any) -> Any:
        return self._parsed[index]

    def __iter__(self) -> Iterator[T]:
        return iter(self._parsed)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, tuple | Deferred):
            return NotImplemented
        return self is other or (len(self) == len(other) and self._parsed == tuple(other))

    def __hash__(self) -> int:
        return hash(self._parsed)


def _written(items: Sequence[Any], info: SerializationInfo) -> Any:
    """JSON is written from a generator, since pydantic lets no other thread run until Python code does."""
    return (item for item in items) if info.mode_is_json() else tuple(items)


#: A field that holds a tuple or a `Deferred`. Each item is written out by its own type.
Deferrable: TypeAlias = Annotated[Sequence[T], AfterValidator(tuple), PlainSerializer(_written)]
