"""Finds every page and lists the links to them, for the chat and the app alike.

A page that exists only for one creature, such as a questionnaire, is as private as a `personal` one.
"""

from dataclasses import replace

from rules.engine.display.pages import Page, PageLink
from rules.engine.feature import PageRoute
from rules.engine.sight import AnySight
from rules.engine.state.world import Creature


def page(sight: AnySight, creature: Creature | None, key: str) -> Page | None:
    """None unless the key names a page that this viewer may open."""
    name, _, path = key.partition("/")
    route = sight.routes.get(name)
    if route is None or not _is_listed(sight, route):
        return None
    if sight.viewer.in_public and (
        route.access == "personal" or (creature and route.draw(sight, None, path) is None)
    ):
        return None
    return route.draw(sight, creature, path)


def links(sight: AnySight, creature: Creature | None, section: str) -> list[PageLink]:
    found: list[PageLink] = []
    for route in sight.routes.values():
        if not (route.links and route.section == section and _is_listed(sight, route)):
            continue
        listed = route.links(sight, creature)
        if sight.viewer.in_public and (creature or route.access == "personal"):
            shared = () if route.access == "personal" else {link.key for link in route.links(sight, None)}
            listed = [
                link if link.key in shared else replace(link, summary="", waiting=False) for link in listed
            ]
        found += listed
    if section == "game":
        found.sort(key=lambda link: not link.waiting)
    return found


def _is_listed(sight: AnySight, route: PageRoute) -> bool:
    if route.access == "gm_in_private":
        return sight.viewer.knows_secrets
    return route.access != "gm" or sight.viewer.gm
