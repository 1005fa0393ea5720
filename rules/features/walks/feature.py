from rules.engine.feature import Feature
from rules.features.walks.actions import Follow, HoldParty, Lead, ReleaseParty, Walk
from rules.features.walks.beats import SetBeat

WALKS = Feature(actions=(Walk, Lead, Follow, HoldParty, ReleaseParty, SetBeat))
