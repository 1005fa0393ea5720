"""Views of a campaign as a whole, and of a member's place in it."""

from typing import Literal

from typing_extensions import TypedDict

from backend.view_types.offers import ActionLabel, OfferView
from backend.view_types.scene import SceneView
from backend.view_types.sheet import SheetView
from rules.engine.language.phrases import Language


class CampaignHead(TypedDict):
    id: str
    title: str
    ruleset: str
    role: Literal["gm", "player", "watcher"]
    open: bool


class CampaignView(CampaignHead, SceneView):
    revision: int
    characters: list[SheetView]
    actions: list[OfferView]


class PlayerView(TypedDict):
    id: int
    name: str
    plays: str


class SeatView(TypedDict):
    open: bool
    title: str
    user: int
    language: Language
    role: str
    own: list[str]
    #: The creature whose sheet is open.
    watched: str | None
    #: By type, the actions that the app's own buttons start.
    labels: dict[str, ActionLabel]
    #: For a GM: the types of the actions that can be done to several creatures at once.
    tools: list[str]
    #: Those of the `tools` that stand on the desk's bar, in order.
    bar: list[str]
    #: For a GM: the members whose view they may look at.
    players: list[PlayerView]
