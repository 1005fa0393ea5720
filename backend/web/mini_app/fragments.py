"""The pieces of HTML that fill the shell, rendered from views alone.

A fragment is identified by its template and view, so it is rendered only when some open app lacks it, and
then once for them all. Each is a list of rows, so that an app can be sent only those that changed.
"""

import re
from collections.abc import Callable, Iterable, Mapping, Set
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

import orjson

from backend.table import search, views
from backend.table.campaign import Campaign
from backend.table.members import split_party
from backend.table.pages import sight_of
from backend.table.table import Table
from backend.table.views import desk, pages, sheets
from backend.table.views.open_scene import open_scene
from backend.table.views.scenes import acting
from backend.view_types.pages import LinkView
from backend.view_types.scene import PoolDieView, SceneView
from backend.web.mini_app.templates import template
from content.wording import Reader
from rules.engine.language.phrases import Language, joined, say

_ROW = re.compile(r"(?=\n<(?:path|[^\n>]* data-key=))")
#: The templates that render alike for the GM and the players, and so only once.
_ALIKE_FOR_ALL = ("banner", "tray")


class WholeFragment(NamedTuple):
    """A template and its view, as JSON. Its HTML is cut into rows before each `data-key` and path."""

    name: str
    view: bytes

    @property
    def row_hashes(self) -> tuple[int, ...]:
        return tuple(map(hash, _rows(self)))

    def row(self, number: int) -> str:
        return _rows(self)[number]


class RowFragment(NamedTuple):
    """A template of one row, and the view of each row, as JSON."""

    name: str
    views: tuple[bytes, ...]

    @property
    def row_hashes(self) -> tuple[int, ...]:
        return tuple(map(hash, self.views))

    def row(self, number: int) -> str:
        return _row(self.name, self.views[number])


Fragment = WholeFragment | RowFragment
Fragments = dict[str, Fragment]


@lru_cache(maxsize=32)
def _rows(fragment: WholeFragment) -> list[str]:
    view = orjson.loads(fragment.view)
    html = template(fragment.name).render(view, say=Reader(view["language"], view["gm"]).say)
    return _ROW.split(html.strip())


@lru_cache(maxsize=1024)
def _row(name: str, view: bytes) -> str:
    return template(name).render(orjson.loads(view)).strip()


def _encoded(view: Mapping[str, object]) -> bytes:
    """The view as JSON. The bytes are copied, because orjson's own bytes keep kilobytes of room to spare."""
    return bytes(memoryview(orjson.dumps(view)))


def _die(language: Language, die: PoolDieView) -> bytes:
    return _encoded({**die, "title": _die_title(language, die["state"], die["needs"])})


@lru_cache(maxsize=128)
def _die_title(language: Language, state: str, needs: str) -> str:
    read = Reader(language)
    return read(joined(say(f"app-die-{state}"), say("die-needs", faces=needs) if needs else ""))


def _creature_rows(name: str, creatures: Iterable[Mapping[str, object]], current: str | None) -> RowFragment:
    return RowFragment(name, tuple(_encoded({"creature": c, "is_up": c["id"] == current}) for c in creatures))


def _badge(creature: Mapping[str, Any], plan: str) -> Mapping[str, object]:
    """Only what the turn order shows of a creature, so that a move or a wound does not send its row again."""
    shown = {key: creature[key] for key in ("id", "name", "side", "emblem", "initials", "portrait")}
    return shown | {"health": creature["health"] > 0, "plan": plan}


@dataclass
class Screen:
    """The fragments of one member's app at one moment. `watched` is the creature whose sheet is open."""

    table: Table
    campaign: Campaign
    user_id: int
    language: Language
    watched: str | None
    page: str

    def __post_init__(self) -> None:
        self.viewer = self.campaign.viewer(self.user_id)
        self.read = self.campaign.reader(self.user_id, self.language)

    def fragments(self, tabs: Set[str]) -> Fragments:
        audience = views.audience(self.campaign, self.viewer, self.language)
        switches = split_party.switches(self.campaign, self.user_id, self.read)
        drawn = self.campaign.once(("map", audience), self._map) | self._draw("groups", groups=switches)
        for tab in tabs:
            drawn |= _TABS[tab](self)
        return drawn

    @property
    def _scene(self) -> SceneView:
        return views.scene(self.campaign, self.viewer, self.language)

    def _draw(self, name: str, /, **view: object) -> Fragments:
        gm = self.viewer.knows_secrets and name not in _ALIKE_FOR_ALL
        view |= {"language": self.language, "gm": gm, "game": self.campaign.row.ruleset}
        return {name: WholeFragment(name, _encoded(view))}

    def _map(self) -> Fragments:
        """The map tab's fragments. They are always sent, since the header and creatures' cards use them."""
        scene = self._scene
        fight, creatures = scene["fight"], {creature["id"]: creature for creature in scene["creatures"]}
        current = fight["current"] if fight else None
        dice, plans = (fight["dice"], fight["plans"]) if fight else ([], {})
        in_order = map(creatures.__getitem__, fight["order"] if fight else creatures)
        able = (fight["may_act"] or [current]) if fight and current else []
        up = ", ".join(creatures[name]["name"] for name in able)
        # The fallen lie under those who stand.
        layered = sorted(creatures.values(), key=lambda creature: creature["health"] > 0)
        number = fight["round"] if fight else None
        # The templates draw the fog from its few rectangles, which are among the shades.
        ground: dict[str, Any] = {**scene["map"], "fog": ()}
        # The legend only names the shades, so a step, which shifts them, does not draw it again.
        listed = {**ground, "rows": (), "shades": list(ground["shades"])}
        hold = self.campaign.sight(self.viewer).scene.hold if self.viewer.knows_secrets else None
        call = self.read(hold.call) if hold else ""
        return {
            "tokens": _creature_rows("token", layered, current),
            "order": _creature_rows("order", (_badge(c, plans.get(c["id"], "")) for c in in_order), current),
            **self._draw("banner", round=number, current=current, up=up, clock=scene["clock"]),
            **self._draw("ground", map=ground, scene=scene["scene"]),
            **self._draw("legend", map=listed),
            "dice": RowFragment("die", tuple(_die(self.language, die) for die in dice)),
            **self._draw(
                "tray", lines=fight["tray"] if fight else [], questions=scene["questions"], call=call
            ),
        }

    def _atlas(self) -> Fragments:
        if self._scene["fight"]:
            return {}
        atlas = views.atlas(self.campaign, self.viewer, self.language)
        return self._draw("atlas", atlas=atlas) | self._draw("journey", atlas=atlas)

    def _creature_list(self) -> Fragments:
        return self._draw("cast", creatures=self._scene["creatures"], watched=self.watched)

    def _of_watched(self, name: str) -> Fragments:
        sheet = views.sheet(self.campaign, self.viewer, self.language, self.watched) if self.watched else None
        controls = bool(self.watched and self.viewer.controls(self.watched))
        return self._creature_list() | self._draw(name, sheet=sheet, controls=controls)

    def _gear(self) -> Fragments:
        heaps = sheets.heap_views(self.campaign.sight(self.viewer), self.read, self.watched)
        return self._of_watched("gear") | self._draw("heaps", heaps=heaps)

    @cached_property
    def links(self) -> list[LinkView]:
        return pages.links(self.table, self.campaign, self.user_id, self.read, self.watched)

    def _party(self) -> Fragments:
        drawn = self._draw("party", creatures=self._scene["creatures"])
        if self.viewer.gm:
            tools = desk.view(self.campaign, self.viewer, self.read)
            drawn |= self._draw("fitting", moment=tools["moment"], tools=tools["fitting"])
            drawn |= self._draw(
                "tools", shelves=tools["shelves"], links=[x for x in self.links if x["shelf"]]
            )
        return drawn | self._draw("waiting", links=self.links)

    def _story(self) -> Fragments:
        """The app fetches the passages itself, since they are read from the log."""
        return self._draw("open-scene", scene=open_scene(self.campaign, self.viewer, self.read))

    def prepare_page(self) -> None:
        """Does the open page's long work."""
        if search.is_key(self.page):
            sight = sight_of(self.table, self.campaign, self.user_id)
            search.prepare(sight, acting(sight, self.watched), self.page)
        elif self._is_games_page:
            self._page()

    @property
    def _is_games_page(self) -> bool:
        """The table's own pages follow the clock and read the database, so they are drawn each time."""
        return self.page.partition("/")[0] in self.campaign.ruleset.routes

    def _page(self) -> Fragments:
        def draw() -> Fragments:
            page = pages.page(self.table, self.campaign, self.user_id, self.read, self.watched, self.page)
            return self._draw("page", page=page)

        def render() -> Fragments:
            drawn = draw()
            # The HTML takes as long as the view, and is kept for the frame.
            drawn["page"].row(0)
            return drawn

        if not self._is_games_page:
            return draw()
        sight = sight_of(self.table, self.campaign, self.user_id)
        return sight.recent(("page", self.page, self.watched, self.language), render)


_TABS: dict[str, Callable[[Screen], Fragments]] = {
    "map": Screen._atlas,
    "sheet": lambda screen: screen._of_watched("sheet"),
    "gear": Screen._gear,
    "party": Screen._party,
    "game": lambda screen: screen._creature_list() | screen._draw("links", links=screen.links),
    "page": Screen._page,
    "log": Screen._story,
}
TABS = frozenset(_TABS)
#: The tabs that can change while the campaign does not, since they show the log, the time or a forecast.
VOLATILE_TABS = frozenset(("party", "game", "page"))
