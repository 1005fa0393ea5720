from rules.engine.feature import Feature, PageRoute
from rules.features.encounters import pages
from rules.features.encounters.actions import DeleteEncounter, LoadEncounter, SaveEncounter
from rules.features.encounters.encounters import Encounter

ENCOUNTERS = Feature(
    actions=(SaveEncounter, LoadEncounter, DeleteEncounter),
    records=(Encounter,),
    pages=(PageRoute(pages.KEY, pages.page, pages.links, section="desk", access="gm_in_private", rank=2),),
)
