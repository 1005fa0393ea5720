from rules.engine.feature import Feature, PageRoute
from rules.features.bestiary import knowledge, pages
from rules.features.bestiary.actions import Examine, GiveFact, RevealFact

BESTIARY = Feature(
    actions=(Examine, RevealFact, GiveFact),
    records=(knowledge.Bestiary,),
    pages=(PageRoute(knowledge.PAGE, pages.page, pages.links, rank=2),),
    after_action=knowledge.learn_companions,
)
