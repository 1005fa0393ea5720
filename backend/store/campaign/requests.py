"""What an entry keeps of the request behind it, so that a correction can decide it afresh."""

from collections.abc import Mapping
from typing import Any

from pydantic import Field

from rules.engine.play import Die
from rules.engine.sight import Viewer
from rules.engine.state.frozen import Frozen
from rules.engine.state.rulings import RollRecord, Verdict

#: The sizes and faces of dice, by the key of their `RollRecord`.
DiceByCast = Mapping[str, tuple[tuple[int, int], ...]]


class Request(Frozen):
    """An entry that rolled nothing and could change no creature has none, unless it is a correction."""

    action: Mapping[str, Any] = Field(default_factory=dict)
    viewer: Viewer = Viewer()
    casts: tuple[RollRecord, ...] = ()
    #: The ids that it gave out, so that playing it again names the same things.
    ids: tuple[str, ...] = ()

    #: For a correction: the entry that it corrects. The other fields then describe that entry as corrected.
    amends: str = ""
    verdicts: Mapping[str, Verdict] = Field(default_factory=dict)
    #: By their keys, the right sizes of its damage and healing, and the right changes of other numbers.
    amounts: Mapping[str, int] = Field(default_factory=dict)
    changes: Mapping[str, int] = Field(default_factory=dict)
    cancelled: bool = False
    #: By entry: the rolls for which the correction has thrown dice that they never had.
    rolls: Mapping[str, DiceByCast] = Field(default_factory=dict)
    #: The other entries that the correction has worked through. It goes if one of them is undone.
    passed: tuple[str, ...] = ()

    #: An earlier version's correction kept its result instead: the entry's dice, and the entities that it
    #: should have left otherwise, with None for one that should not exist.
    dice: tuple[Die, ...] = ()
    after: Mapping[str, Any] = Field(default_factory=dict)
