"""What the chapter brings to the game."""

from rules.engine.feature import Feature
from rules.trepet.origin import pages, quick_start
from rules.trepet.origin.character_import import TrepetImportHooks
from rules.trepet.origin.form import Fill, Send, judge
from rules.trepet.origin.periods import Choose, Prepare
from rules.trepet.origin.questionnaire import Profile
from rules.trepet.origin.trait_actions import GiveTrait, TakeTrait
from rules.trepet.requests.actions import topic

ORIGIN = Feature(
    actions=(Fill, Send, quick_start.QuickStart, Prepare, Choose, GiveTrait, TakeTrait),
    records=(Profile,),
    pages=(pages.FORM.route(rank=1), pages.LIFE.route(rank=1)),
    hooks=(TrepetImportHooks,),
    extensions=(topic("form", judge, page="form/{creature}"), quick_start.APPROVALS),
)
