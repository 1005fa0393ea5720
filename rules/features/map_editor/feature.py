from rules.engine.feature import Feature
from rules.features.map_editor.actions import Backdrop, Enter, Fog, NewMap, NewMapOffStage, Paint, Resize

MAP_EDITOR = Feature(
    actions=(Paint, Fog, NewMap, NewMapOffStage, Enter, Resize, Backdrop),
)
