"""What the chapter brings to the game."""

from rules.engine.feature import Feature, PageRoute
from rules.trepet.people import pages
from rules.trepet.people.cards import Person
from rules.trepet.people.gm_actions import AddPerson, EditPerson
from rules.trepet.people.talks import EndTalk, Note, Talk, judge
from rules.trepet.requests.actions import topic

PEOPLE = Feature(
    actions=(Talk, EndTalk, Note, AddPerson, EditPerson),
    records=(Person,),
    pages=(PageRoute("people", pages.page, pages.links, rank=1),),
    extensions=(topic("talk", judge),),
)
