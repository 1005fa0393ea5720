"""The sight that pages are drawn from: it adds the member who looks, and the table's own pages."""

from collections.abc import Callable, Mapping
from typing import cast

from backend.table.campaign import Campaign
from backend.table.table import Table
from backend.table.table_action import TableSight
from rules.engine.display.pages import Page, PageLink
from rules.engine.feature import Access, LinkSection, PageRoute
from rules.engine.sight import AnySight


class MemberSight(TableSight):
    """Made for each drawing and never cached, since the clock, timers and forecasts move between commits."""

    def __init__(
        self, table: Table, campaign: Campaign, user_id: int, in_public: bool, routes: Mapping[str, PageRoute]
    ) -> None:
        # This shares the filtered world of the campaign's cached sight, and all that was derived from it.
        vars(self).update(vars(campaign.sight(campaign.viewer(user_id, in_public=in_public))))
        self.table = table
        self.campaign = campaign
        self.member = campaign.members[user_id]
        self.now = table.clock()
        self._routes = routes

    @property
    def routes(self) -> Mapping[str, PageRoute]:
        return self._routes


def member_route(
    key: str,
    draw: Callable[[MemberSight], Page],
    link: Callable[[MemberSight], PageLink | None] = lambda sight: None,
    access: Access = "everyone",
    section: LinkSection = "table",
) -> PageRoute:
    """The route of a single page that depends on the member, and not on a chosen creature."""

    def page(sight: AnySight, creature: object, path: str) -> Page | None:
        return None if path else draw(cast("MemberSight", sight))

    def links(sight: AnySight, creature: object) -> list[PageLink]:
        found = link(cast("MemberSight", sight))
        return [found] if found else []

    return PageRoute(key, page, links, access, section)
