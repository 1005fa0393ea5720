from rules.engine.feature import Feature
from rules.features.game_time.actions import PassTime

GAME_TIME = Feature(
    actions=(PassTime,),
)
