from rules.engine.feature import Feature, PageRoute
from rules.features.house_rules import pages
from rules.features.house_rules.option_actions import SetOption
from rules.features.house_rules.table_rulings import RecordRule, TableRule

HOUSE_RULES = Feature(
    actions=(SetOption, RecordRule),
    records=(TableRule,),
    pages=(PageRoute(pages.KEY, pages.page, pages.links, section="desk", rank=4),),
)
