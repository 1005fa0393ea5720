from rules.engine.feature import Feature, PageRoute
from rules.features.journal import pages
from rules.features.journal.actions import AddNote, EditNote, RevealNote
from rules.features.journal.notes import PAGE, Note
from rules.features.journal.quests import AddQuest, FinishQuest

JOURNAL = Feature(
    actions=(AddQuest, FinishQuest, AddNote, EditNote, RevealNote),
    records=(Note,),
    pages=(PageRoute(PAGE, pages.page, pages.links, section="desk"),),
)
