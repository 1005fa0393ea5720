from rules.engine.feature import Feature, PageRoute
from rules.features.requests import pages
from rules.features.requests.actions import Decline, DropRequest
from rules.features.requests.gm_requests import GmRequest, close_lapsed

REQUESTS = Feature(
    actions=(DropRequest, Decline),
    records=(GmRequest,),
    pages=(PageRoute(pages.KEY, pages.page, pages.links, rank=-1),),
    after_action=close_lapsed,
)
