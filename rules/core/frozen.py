"""The base of everything that is stored."""

from typing import Any, Self

from pydantic import BaseModel, ConfigDict


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    def but(self, **changes: Any) -> Self:
        """A copy with these fields replaced. Nothing is validated: pass tuples, not lists."""
        return self.model_copy(update=changes)
