from rules.engine.feature import Feature, PageRoute
from rules.features.rolls import pages
from rules.features.rolls.actions import EnterDice, ForgetRoll, Roll, SaveRoll
from rules.features.rolls.saved_rolls import SavedRolls

ROLLS = Feature(
    actions=(Roll, SaveRoll, ForgetRoll, EnterDice),
    records=(SavedRolls,),
    pages=(PageRoute(pages.KEY, pages.page, pages.links, section="desk", rank=5),),
)
