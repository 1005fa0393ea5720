"""Where the chat and the app get every page and link: the game's, the GM's desk's and the table's."""

from functools import partial

from backend.table.campaign import Campaign
from backend.table.faults import contained
from backend.table.forecast.actions import AskForecast
from backend.table.forecast.pages import FORECAST_ROUTE
from backend.table.input import page_terms
from backend.table.member_sight import MemberSight
from backend.table.members.chat_page import CHAT_ROUTE
from backend.table.members.files_page import FILES_ROUTE
from backend.table.members.help_page import HELP_ROUTE
from backend.table.members.pages import TABLE_ROUTES
from backend.table.search import SEARCH_ROUTE
from backend.table.table import Table
from backend.table.views import roll_call
from content.wording import Reader
from rules.engine.display import router
from rules.engine.display.pages import Page, PageLink
from rules.engine.feature import SECTIONS, LinkSection
from rules.engine.state.world import Creature
from rules.features.plans.pages import KEY as PLANS_PAGE


def sight_of(table: Table, campaign: Campaign, user_id: int, *, in_public: bool = False) -> MemberSight:
    own = (FORECAST_ROUTE, *TABLE_ROUTES) if campaign.has_action(AskForecast) else TABLE_ROUTES
    routes = campaign.ruleset.routes | {
        route.name: route for route in (*own, CHAT_ROUTE, FILES_ROUTE, HELP_ROUTE, SEARCH_ROUTE)
    }
    return MemberSight(table, campaign, user_id, in_public, routes)


def page(sight: MemberSight, creature: Creature | None, key: str, read: Reader) -> Page | None:
    """None unless the key names a page that this member may open here."""
    found = router.page(sight, creature, key)
    # Stamps are checked on the campaign's cached sight, which can draw only the game's routes.
    if found and key.partition("/")[0] in sight.ruleset.routes:
        found = page_terms.stamped(found, creature, key, read)
    if found and key == PLANS_PAGE:
        return roll_call.added_to(found, sight.campaign, sight.viewer)
    return found


def links(sight: MemberSight, creature: Creature | None) -> list[tuple[LinkSection, PageLink]]:
    """Every link in order, with its section. Only the game's section depends on the chosen creature."""
    found: list[tuple[LinkSection, PageLink]] = []
    for section in SECTIONS:
        listing = partial(router.links, sight, creature if section == "game" else None, section)
        found += [(section, link) for link in contained(f"the {section} pages", listing, list[PageLink])]
    return found
