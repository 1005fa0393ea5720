"""The sight that pages are drawn from: it adds the member who looks, and the table's own pages."""

from collections.abc import Callable, Hashable, Mapping
from functools import partial
from typing import TypeVar, cast

from backend.table import long_work
from backend.table.campaign import Campaign
from backend.table.table import Table
from backend.table.table_action import TableSight
from rules.engine.display.pages import Page, PageLink
from rules.engine.feature import Access, LinkSection, PageRoute
from rules.engine.memo import Memo
from rules.engine.sight import AnySight

T = TypeVar("T")

#: With no more, any page is drawn quickly, and must not queue for a thread behind other tables' work.
FEW_RECORDS = 200
_MOST_RECENT = 16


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

    def recent(self, key: Hashable, work_out: Callable[[], T]) -> T:
        """As `at_length`, for a key that people choose freely, so only a few results are kept."""
        campaign = self.campaign
        key = (key, self.member.user_id, self.viewer, campaign.stamp)
        if len(campaign.world.records) > FEW_RECORDS:
            work_out = partial(long_work.result_of, key, campaign.world, work_out)
        return campaign.once("recent", lambda: Memo[T](_MOST_RECENT)).get(key, None, work_out)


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
