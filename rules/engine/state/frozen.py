"""The base of everything that is stored."""

from collections.abc import Iterable
from functools import cache
from typing import Any, Self, TypeVar

from pydantic import BaseModel, ConfigDict

# Setters that write pydantic's slots directly, since `BaseModel.__setattr__` is slow.
_set_fields, _set_given, _set_extra, _set_private = (
    vars(BaseModel)[name].__set__
    for name in ("__dict__", "__pydantic_fields_set__", "__pydantic_extra__", "__pydantic_private__")
)


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    @classmethod
    def check_names(cls, names: Iterable[str]) -> None:
        """A mistyped field would otherwise be accepted and do nothing."""
        if unknown := set(names) - _every_field(cls):
            raise TypeError(f"{cls.__name__} has no field {', '.join(sorted(unknown))}")

    def but(self, **changes: Any) -> Self:
        """A copy with these fields replaced. Only their names are checked: pass tuples, not lists."""
        given = self.__pydantic_fields_set__
        if changes.keys() <= given and self.__pydantic_extra__ is self.__pydantic_private__ is None:
            # Pydantic would copy the set of given names, which outweighs the fields.
            return made_of(type(self), self.__dict__ | changes, given)
        self.check_names(changes)
        return self.model_copy(update=changes)

    def __eq__(self, other: object) -> bool:
        """The same result as pydantic's `__eq__`, without its checks of what a frozen model cannot have."""
        if self is other:
            return True
        if type(self) is not type(other):
            # `hasattr` finds another `Frozen`, and is much quicker than `isinstance` on a model.
            return hasattr(other, "check_names") and super().__eq__(other)
        mine, theirs = self.__dict__, other.__dict__
        if mine == theirs:
            return self.__pydantic_extra__ == other.__pydantic_extra__
        # A cached property is kept beside the fields, and is not one.
        return not len(mine) == len(theirs) == len(_every_field(type(self))) and super().__eq__(other)


M = TypeVar("M", bound=Frozen)


def made_of(model: type[M], fields: dict[str, Any], given: set[str] | None = None) -> M:
    """Builds a model from all its fields, unvalidated. Several times quicker than `model_construct`."""
    made = object.__new__(model)
    _set_fields(made, fields)
    _set_given(made, _every_field(model) if given is None else given)
    _set_extra(made, None)
    _set_private(made, None)
    return made


@cache
def _every_field(model: type[BaseModel]) -> set[str]:
    """A model's field names. Instances share the set, which weighs more than their fields do."""
    return set(model.model_fields)
