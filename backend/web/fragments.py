"""The pieces of HTML that fill the shell, rendered from views alone.

A fragment is a tuple of rows, so that a phone can be sent only those that changed. Only an open tab is
drawn, what an audience shares is drawn once, and what a change left alone is not drawn again.
"""

import re
from collections.abc import Callable, Hashable, Set
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from backend.table import apart, views
from backend.table.campaign import Campaign
from backend.table.table import Table
from backend.table.views import View, choices, pages, sheets
from backend.web.templates import template
from content.wording import Reader
from rules.core.phrases import Language
from rules.core.sight import Viewer

Rows = tuple[str, ...]
Fragments = dict[str, Rows]

_ROW = re.compile(r"(?=\n<[^\n>]* data-key=)")


@dataclass(frozen=True)
class Screen:
    """One member's phone at one moment."""

    table: Table
    campaign: Campaign
    user_id: int
    language: Language
    #: The creature whose sheet and gear are shown.
    watched: str | None
    page: str

    def fragments(self, tabs: Set[str]) -> Fragments:
        drawn = dict(self.campaign.once(("map", self._audience), self._map))
        switches = apart.switches(self.campaign, self.user_id, self.read)
        drawn |= self._draw("groups", self.user_id, groups=switches)
        for tab in tabs:
            drawn |= _TABS[tab](self)
        return drawn

    @cached_property
    def viewer(self) -> Viewer:
        return self.campaign.viewer(self.user_id)

    @cached_property
    def read(self) -> Reader:
        return self.campaign.reader(self.user_id, self.language)

    @property
    def _audience(self) -> Hashable:
        return views.audience(self.campaign, self.viewer, self.language)

    @property
    def _scene(self) -> View:
        return views.scene(self.campaign, self.viewer, self.language)

    def _html(self, name: str, view: View) -> str:
        common = {"say": self.read.say, "gm": self.viewer.knows_secrets, "game": self.campaign.row.ruleset}
        return template(name).render(common | view).strip()

    def _draw(self, name: str, owner: Hashable = None, /, **view: Any) -> Fragments:
        """`owner` tells apart the views of this name that an audience holds at one time."""
        key = ("html", name, owner, self._audience)
        return {name: self.campaign.lasting(key, view, lambda: tuple(_ROW.split(self._html(name, view))))}

    def _map(self) -> Fragments:
        """Always sent: the header and every creature's card draw on it."""
        scene, audience = self._scene, self._audience
        fight, creatures = scene["fight"], {creature["id"]: creature for creature in scene["creatures"]}
        current = fight and fight["current"]

        def row(name: str, creature: View) -> str:
            view = {"creature": creature, "is_up": creature["id"] == current}
            key = ("html", name, creature["id"], audience)
            return self.campaign.lasting(key, view, lambda: self._html(name, view))

        # The fallen lie under those who stand.
        layers = sorted(creatures.values(), key=lambda creature: creature["health"] > 0)
        up = creatures[current]["name"] if current else None
        return {
            "tokens": tuple(row("token", creature) for creature in layers),
            "order": tuple(
                row("order", creatures[name]) for name in (fight["order"] if fight else creatures)
            ),
            **self._draw(
                "banner", round=fight and fight["round"], current=current, up=up, clock=scene["clock"]
            ),
            **self._draw("ground", map=scene["map"], scene=scene["scene"]),
            **self._draw("legend", map=scene["map"]),
            **self._draw("tray", fight=fight, questions=scene["questions"]),
        }

    def _atlas(self) -> Fragments:
        if self._scene["fight"]:
            return {}
        atlas = views.atlas(self.campaign, self.viewer, self.language)
        return self._draw("atlas", atlas=atlas) | self._draw("journey", self.user_id, atlas=atlas)

    def _cast(self) -> Fragments:
        return self._draw("cast", self.watched, creatures=self._scene["creatures"], watched=self.watched)

    def _of_watched(self, name: str) -> Fragments:
        sheet = views.sheet(self.campaign, self.viewer, self.language, self.watched) if self.watched else None
        controls = bool(self.watched and self.viewer.controls(self.watched))
        return self._cast() | self._draw(name, self.user_id, sheet=sheet, controls=controls)

    def _gear(self) -> Fragments:
        heaps = sheets.heaps(self.campaign.sight(self.viewer), self.read, self.watched)
        return self._of_watched("gear") | self._draw("heaps", self.user_id, heaps=heaps)

    @cached_property
    def links(self) -> list[View]:
        return pages.links(self.table, self.campaign, self.user_id, self.read, self.watched)

    def _party(self) -> Fragments:
        drawn = self._draw("party", creatures=self._scene["creatures"])
        if self.viewer.gm:
            drawn |= self._draw("tools", tools=choices.shelved(self.campaign, self.viewer, self.read))
        return drawn | self._draw("waiting", self.user_id, links=self.links)

    def _page(self) -> Fragments:
        page = pages.page(self.table, self.campaign, self.user_id, self.read, self.watched, self.page)
        return self._draw("page", self.user_id, page=page)


_TABS: dict[str, Callable[[Screen], Fragments]] = {
    "map": Screen._atlas,
    "sheet": lambda screen: screen._of_watched("sheet"),
    "gear": Screen._gear,
    "party": Screen._party,
    "game": lambda screen: screen._cast() | screen._draw("links", screen.user_id, links=screen.links),
    "page": Screen._page,
    "log": lambda screen: {},
}
TABS = frozenset(_TABS)
