from rules.engine.feature import Feature
from rules.engine.scene.approaches import Approach
from rules.features.walks import approach
from rules.features.walks.actions import Follow, HoldParty, Lead, ReleaseParty, Walk
from rules.features.walks.beats import SetBeat

WALKS = Feature(
    actions=(Walk, Lead, Follow, HoldParty, ReleaseParty, SetBeat), extensions=(Approach(approach.plan),)
)
