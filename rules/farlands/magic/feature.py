"""What the chapter on magic brings to the game. `COMBAT` lists the actions on cards, among its own."""

from rules.engine.feature import Feature, PageRoute
from rules.engine.language.phrases import say
from rules.farlands.magic import pages
from rules.farlands.magic.miracles import GrantMiracle, Pray, faith
from rules.farlands.magic.spellbook import Study, Teach
from rules.features.requests.actions import Decline
from rules.features.requests.topics import Topic

MAGIC = Feature(
    actions=(Pray, GrantMiracle, Study, Teach),
    pages=(PageRoute("spellbook", pages.page, pages.links),),
    extensions=(
        Topic(
            "miracle",
            say("farlands-topic-miracle"),
            (GrantMiracle, Decline),
            "everyone",
            needs_life=True,
            note=faith,
        ),
        Topic("spell", say("farlands-topic-spell"), (Teach, Decline), "everyone", needs_life=True),
    ),
)
