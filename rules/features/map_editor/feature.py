from rules.engine.feature import Feature
from rules.engine.scene.saved_maps import SavedMap
from rules.features.map_editor.actions import (
    Backdrop,
    Enter,
    FitGrid,
    Fog,
    NewMap,
    NewMapOffStage,
    Paint,
    Resize,
)
from rules.features.map_editor.lighting import PlaceLamp, SetLight, SetSight

MAP_EDITOR = Feature(
    actions=(
        Paint,
        Fog,
        NewMap,
        NewMapOffStage,
        Enter,
        Resize,
        Backdrop,
        FitGrid,
        SetLight,
        PlaceLamp,
        SetSight,
    ),
    records=(SavedMap,),
)
