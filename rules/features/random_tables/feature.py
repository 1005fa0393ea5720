from rules.engine.feature import Feature, PageRoute
from rules.features.random_tables import pages
from rules.features.random_tables.actions import (
    RaiseEvent,
    RollTable,
    SetEventChance,
    SwitchTable,
    WriteTable,
)
from rules.features.random_tables.decisions import DECISIONS, EVENT
from rules.features.random_tables.records import EventSettings, Rolled

#: A game that lists this also lists `kind.RandomTables` among its kinds of homebrew.
RANDOM_TABLES = Feature(
    actions=(RollTable, WriteTable, RaiseEvent, SetEventChance, SwitchTable, *DECISIONS),
    records=(EventSettings, Rolled),
    pages=(PageRoute(pages.KEY, pages.page, pages.links, section="desk", access="gm_in_private", rank=2),),
    extensions=(EVENT,),
)
