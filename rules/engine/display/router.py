"""Finds every page and lists the links to them, for the chat and the app alike."""

from rules.engine.display.pages import Page, PageLink
from rules.engine.feature import PageRoute
from rules.engine.sight import AnySight
from rules.engine.state.world import Creature


def page(sight: AnySight, creature: Creature | None, key: str) -> Page | None:
    """None unless the key names a page that this viewer may open."""
    name, _, path = key.partition("/")
    route = sight.routes.get(name)
    if route is None or not _may_open(sight, route):
        return None
    return route.draw(sight, creature, path)


def links(sight: AnySight, creature: Creature | None, section: str) -> list[PageLink]:
    found: list[PageLink] = []
    for route in sight.routes.values():
        if route.links and route.section == section and _may_open(sight, route):
            found += route.links(sight, creature)
    if section == "game":
        found.sort(key=lambda link: not link.waiting)
    return found


def _may_open(sight: AnySight, route: PageRoute) -> bool:
    if route.access == "gm_in_private":
        return sight.viewer.knows_secrets
    return route.access == "everyone" or sight.viewer.gm
