from rules.engine.feature import Feature, PageRoute
from rules.engine.scene.saved_maps import SavedMap
from rules.features.split_party import pages
from rules.features.split_party.actions import EditGroup, MergeGroups, Regroup, SplitParty
from rules.features.split_party.skirmish import JoinFight, StartSkirmish

SPLIT_PARTY = Feature(
    actions=(SplitParty, Regroup, MergeGroups, EditGroup, StartSkirmish, JoinFight),
    pages=(PageRoute(pages.KEY, pages.page, pages.links, section="desk"),),
    records=(SavedMap,),
)
