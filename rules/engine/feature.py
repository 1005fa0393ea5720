"""How a feature plugs into a game: the actions, records, pages and hooks that it brings."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal

if TYPE_CHECKING:
    from rules.engine.action import Action, DeskSection
    from rules.engine.display.pages import Page, PageLink
    from rules.engine.play import AnyPlay
    from rules.engine.ruleset import AnyRuleset
    from rules.engine.sight import AnySight
    from rules.engine.state.world import Record

#: Who may open a page. The group chat gets only the title of a `personal` page, and nothing of one that is
#: `gm_in_private`.
Access = Literal["everyone", "personal", "gm", "gm_in_private"]
#: The part of the list that a link stands in: the game's own, the GM's desk, or the table's settings.
LinkSection = Literal["game", "desk", "table"]
SECTIONS: tuple[LinkSection, ...] = ("game", "desk", "table")


class Hooks:
    """Questions that the engine or a feature asks a game, each with a default answer.

    A game answers them in a subclass, and lists that in one of its features. `Sight.hooks` finds it.
    """

    def __init__(self, ruleset: AnyRuleset) -> None:
        self.ruleset = ruleset


@dataclass(frozen=True)
class PageRoute:
    """The pages whose keys are `NAME` or `NAME/PATH`.

    Both functions take the viewer's sight and their chosen creature, which may be None.
    """

    name: str
    #: Draws a page from the sight, the creature and the path, which is untrusted. None for no such page.
    draw: Callable[[AnySight, Any, str], Page | None]
    #: The route's entries in the list of pages. Without it, only other pages lead here.
    links: Callable[[AnySight, Any], Iterable[PageLink]] | None = None
    access: Access = "everyone"
    section: LinkSection = "game"
    #: Within a section, a higher rank stands later.
    rank: int = 0
    #: The group of the GM's desk that has the route's links too, among the tools that they go with.
    shelf: DeskSection | None = None


@dataclass(frozen=True)
class Feature:
    #: Menus keep this order, and that of the game's features, among actions of one `menu_rank`.
    actions: tuple[type[Action], ...] = ()
    records: tuple[type[Record], ...] = ()
    pages: tuple[PageRoute, ...] = ()
    hooks: tuple[type[Hooks], ...] = ()
    #: What this feature adds to another, such as a topic of requests. `Ruleset.extensions` finds them.
    extensions: tuple[object, ...] = ()
    #: Runs after every action that has changed the world, once the turn has been settled.
    after_action: Callable[[AnyPlay], None] | None = None
