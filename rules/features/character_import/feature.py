from rules.engine.feature import Feature, PageRoute
from rules.features.character_import import pages
from rules.features.character_import.actions import (
    CloseForm,
    FillForm,
    ImportCharacter,
    ListGear,
    SetDate,
    StrikeGear,
)
from rules.features.character_import.forms import OpenForm
from rules.features.character_import.lists import ListKnown, WriteIn

CHARACTER_IMPORT = Feature(
    actions=(ImportCharacter, FillForm, ListGear, StrikeGear, WriteIn, CloseForm, SetDate, ListKnown),
    records=(OpenForm,),
    pages=(PageRoute(pages.KEY, pages.page, pages.links, section="desk"),),
)
