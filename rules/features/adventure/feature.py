from rules.engine.feature import Feature, PageRoute
from rules.features.adventure import pages

ADVENTURE = Feature(
    pages=(PageRoute(pages.KEY, pages.page, pages.links, access="gm_in_private", section="desk", rank=1),),
)
