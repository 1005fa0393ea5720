"""The base of everything that is stored."""

from typing import Any, Self

from pydantic import BaseModel, ConfigDict

_set = object.__setattr__


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    @classmethod
    def unchecked(cls, /, **fields: Any) -> Self:
        """From every field, with nothing validated. Several times quicker than `model_construct`."""
        made = object.__new__(cls)
        _set(made, "__dict__", fields)
        _set(made, "__pydantic_fields_set__", set(fields))
        _set(made, "__pydantic_extra__", None)
        _set(made, "__pydantic_private__", None)
        return made

    def but(self, **changes: Any) -> Self:
        """A copy with these fields replaced. Nothing is validated: pass tuples, not lists."""
        return self.model_copy(update=changes)
