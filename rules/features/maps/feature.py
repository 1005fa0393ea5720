from rules.engine.feature import Feature, PageRoute
from rules.engine.scene.saved_maps import SavedMap
from rules.features.maps import pages
from rules.features.maps.actions import CloseMap, CopyMap, DeleteMap, GoToMap, PrepareMap, RenameMap, SaveMap
from rules.features.maps.stairs import Climb, PlaceStairs, RemoveStairs, Stairs

MAPS = Feature(
    actions=(
        SaveMap,
        GoToMap,
        PrepareMap,
        CloseMap,
        RenameMap,
        CopyMap,
        DeleteMap,
        PlaceStairs,
        RemoveStairs,
        Climb,
    ),
    records=(SavedMap, Stairs),
    pages=(
        PageRoute(
            pages.KEY, pages.page, pages.links, section="desk", access="gm_in_private", rank=2, shelf="maps"
        ),
    ),
)
