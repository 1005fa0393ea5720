"""The base of everything that is stored."""

from functools import cache
from typing import Any, Self

from pydantic import BaseModel, ConfigDict

# Past `BaseModel.__setattr__`, straight to the slots.
_set_fields, _set_given, _set_extra, _set_private = (
    vars(BaseModel)[name].__set__
    for name in ("__dict__", "__pydantic_fields_set__", "__pydantic_extra__", "__pydantic_private__")
)


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    @classmethod
    def unchecked(cls, /, **fields: Any) -> Self:
        """From every field, with nothing validated. Several times quicker than `model_construct`."""
        made = object.__new__(cls)
        _set_fields(made, fields)
        _set_given(made, _every_field(cls))
        _set_extra(made, None)
        _set_private(made, None)
        return made

    def but(self, **changes: Any) -> Self:
        """A copy with these fields replaced. Nothing is validated: pass tuples, not lists."""
        made, given = object.__new__(type(self)), self.__pydantic_fields_set__
        _set_fields(made, self.__dict__ | changes)
        _set_given(made, given if given.issuperset(changes) else given.union(changes))
        _set_extra(made, self.__pydantic_extra__)
        _set_private(made, None)
        return made


@cache
def _every_field(model: type[BaseModel]) -> set[str]:
    """One for all instances: such a set weighs more than the fields themselves."""
    return set(model.model_fields)
