"""What an entry keeps of the request behind it, so that the GM can overrule one of its rolls."""

from collections.abc import Mapping
from typing import Any

from pydantic import Field

from rules.core.frozen import Frozen
from rules.core.play import Die
from rules.core.rulings import Cast, Verdict
from rules.core.sight import Viewer


class Request(Frozen):
    """An entry that neither rolled nor struck has none, unless it is a correction."""

    action: Mapping[str, Any] = Field(default_factory=dict)
    viewer: Viewer = Viewer()
    casts: tuple[Cast, ...] = ()
    #: The ids that it gave out, so that playing it again names the same things.
    ids: tuple[str, ...] = ()

    #: For a correction: the entry that it corrects. The other fields then describe that entry as corrected.
    amends: str = ""
    dice: tuple[Die, ...] = ()
    verdicts: Mapping[str, Verdict] = Field(default_factory=dict)
    #: The entities that it should have left otherwise; None for one that should not exist.
    after: Mapping[str, Any] = Field(default_factory=dict)
    cancelled: bool = False
