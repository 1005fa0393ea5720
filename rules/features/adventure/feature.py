from rules.engine.feature import Feature, PageRoute
from rules.features.adventure import pages
from rules.features.adventure.prepared import PreparedScene, PreparedSceneHooks

ADVENTURE = Feature(
    records=(PreparedScene,),
    hooks=(PreparedSceneHooks,),
    pages=(PageRoute(pages.KEY, pages.page, pages.links, access="gm_in_private", section="desk", rank=1),),
)
