"""The pieces of HTML that fill the shell, rendered from views alone.

A fragment is known by the view that it is drawn from, so it is written only when some phone lacks it, and
then once for them all. It is a list of rows, so that a phone can be sent only those that changed.
"""

import re
from collections.abc import Callable, Set
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

import orjson

from backend.table import views
from backend.table.campaign import Campaign
from backend.table.members import split_party
from backend.table.table import Table
from backend.table.views import View, choices, pages, sheets
from backend.web.mini_app.templates import template
from content.wording import Reader
from rules.engine.language.phrases import Language

_ROW = re.compile(r"(?=\n<[^\n>]* data-key=)")
_ALIKE_FOR_ALL = ("banner", "tray")
_ON_BADGE = ("id", "name", "side", "initials", "portrait")


class Whole(NamedTuple):
    """A template and its view, as JSON. The rows are cut from what it writes."""

    name: str
    view: bytes

    @property
    def marks(self) -> tuple[int, ...]:
        """One for each row, which changes when the row does."""
        return tuple(map(hash, _rows(self)))

    def row(self, number: int) -> str:
        return _rows(self)[number]


class Listed(NamedTuple):
    """A template that writes one row, and the view of each."""

    name: str
    views: tuple[bytes, ...]

    @property
    def marks(self) -> tuple[int, ...]:
        return tuple(map(hash, self.views))

    def row(self, number: int) -> str:
        return _row(self.name, self.views[number])


Fragment = Whole | Listed
Fragments = dict[str, Fragment]


@lru_cache(maxsize=32)
def _rows(fragment: Whole) -> list[str]:
    view = orjson.loads(fragment.view)
    html = template(fragment.name).render(view, say=Reader(view["language"], view["gm"]).say)
    return _ROW.split(html.strip())


@lru_cache(maxsize=1024)
def _row(name: str, view: bytes) -> str:
    return template(name).render(orjson.loads(view)).strip()


def _encoded(view: View) -> bytes:
    """Copied, because orjson's own bytes keep kilobytes of room to spare."""
    return bytes(memoryview(orjson.dumps(view)))


@lru_cache(maxsize=512)
def _die(language: Language, **die: Any) -> bytes:
    return _encoded(die | {"title": Reader(language).say(f"app-die-{die['state']}")})


class Screen:
    """One member's phone at one moment. `watched` is the creature whose sheet and gear are shown."""

    def __init__(
        self,
        table: Table,
        campaign: Campaign,
        user_id: int,
        language: Language,
        watched: str | None,
        page: str,
    ) -> None:
        self.table, self.campaign, self.user_id, self.language = table, campaign, user_id, language
        self.watched, self.page = watched, page
        self.viewer = campaign.viewer(user_id)

    def fragments(self, tabs: Set[str]) -> Fragments:
        audience = views.audience(self.campaign, self.viewer, self.language)
        switches = split_party.switches(self.campaign, self.user_id, self.read)
        drawn = self.campaign.once(("map", audience), self._map) | self._draw("groups", groups=switches)
        for tab in tabs:
            drawn |= _TABS[tab](self)
        return drawn

    @property
    def read(self) -> Reader:
        return self.campaign.reader(self.user_id, self.language)

    @property
    def _scene(self) -> View:
        return views.scene(self.campaign, self.viewer, self.language)

    def _draw(self, name: str, /, **view: Any) -> Fragments:
        # A view that is the same for the GM and the players is then written once.
        gm = self.viewer.knows_secrets and name not in _ALIKE_FOR_ALL
        view |= {"language": self.language, "gm": gm, "game": self.campaign.row.ruleset}
        return {name: Whole(name, _encoded(view))}

    def _map(self) -> Fragments:
        """Always sent: the header and every creature's card draw on it."""
        scene = self._scene
        fight, creatures = scene["fight"], {creature["id"]: creature for creature in scene["creatures"]}
        current = fight and fight["current"]

        def listed(name: str, figures: list[View]) -> Listed:
            return Listed(
                name, tuple(_encoded({"creature": c, "is_up": c["id"] == current}) for c in figures)
            )

        in_order = map(creatures.__getitem__, fight["order"] if fight else creatures)
        up = creatures[current]["name"] if current else None
        return {
            # The fallen lie under those who stand.
            "tokens": listed("token", sorted(creatures.values(), key=lambda c: c["health"] > 0)),
            "order": listed(
                "order", [{k: c[k] for k in _ON_BADGE} | {"health": c["health"] > 0} for c in in_order]
            ),
            **self._draw(
                "banner", round=fight and fight["round"], current=current, up=up, clock=scene["clock"]
            ),
            **self._draw("ground", map=scene["map"], scene=scene["scene"]),
            **self._draw("legend", map=scene["map"]),
            "dice": Listed(
                "die", tuple(_die(self.language, **die) for die in (fight["dice"] if fight else ()))
            ),
            **self._draw("tray", lines=fight["tray"] if fight else [], questions=scene["questions"]),
        }

    def _atlas(self) -> Fragments:
        if self._scene["fight"]:
            return {}
        atlas = views.atlas(self.campaign, self.viewer, self.language)
        return self._draw("atlas", atlas=atlas) | self._draw("journey", atlas=atlas)

    def _cast(self) -> Fragments:
        return self._draw("cast", creatures=self._scene["creatures"], watched=self.watched)

    def _of_watched(self, name: str) -> Fragments:
        sheet = views.sheet(self.campaign, self.viewer, self.language, self.watched) if self.watched else None
        controls = bool(self.watched and self.viewer.controls(self.watched))
        return self._cast() | self._draw(name, sheet=sheet, controls=controls)

    def _gear(self) -> Fragments:
        heaps = sheets.heaps(self.campaign.sight(self.viewer), self.read, self.watched)
        return self._of_watched("gear") | self._draw("heaps", heaps=heaps)

    @cached_property
    def links(self) -> list[View]:
        return pages.links(self.table, self.campaign, self.user_id, self.read, self.watched)

    def _party(self) -> Fragments:
        drawn = self._draw("party", creatures=self._scene["creatures"])
        if self.viewer.gm:
            drawn |= self._draw("tools", tools=choices.shelved(self.campaign, self.viewer, self.read))
        return drawn | self._draw("waiting", links=self.links)

    def _page(self) -> Fragments:
        page = pages.page(self.table, self.campaign, self.user_id, self.read, self.watched, self.page)
        return self._draw("page", page=page)


_TABS: dict[str, Callable[[Screen], Fragments]] = {
    "map": Screen._atlas,
    "sheet": lambda screen: screen._of_watched("sheet"),
    "gear": Screen._gear,
    "party": Screen._party,
    "game": lambda screen: screen._cast() | screen._draw("links", links=screen.links),
    "page": Screen._page,
    "log": lambda screen: {},
}
TABS = frozenset(_TABS)
#: These show the log, the time or a forecast too, so they can change while the campaign does not.
RESTLESS_TABS = frozenset(("party", "game", "page"))
