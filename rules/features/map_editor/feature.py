from rules.engine.feature import Feature
from rules.features.map_editor.actions import Backdrop, Enter, Fog, NewMap, Paint, Resize

MAP_EDITOR = Feature(
    actions=(Paint, Fog, NewMap, Enter, Resize, Backdrop),
)
