"""What the feature brings to a game, which must also list `REQUESTS`."""

from rules.engine.feature import Feature
from rules.engine.language.phrases import say
from rules.features.overruling.bonuses import AddBonus
from rules.features.overruling.improvisation import Improvise, RuleOnIt
from rules.features.overruling.waivers import Allow, AnswerPlea, Plead
from rules.features.requests.topics import Topic

OVERRULING = Feature(
    actions=(Improvise, RuleOnIt, AnswerPlea, Plead, AddBonus, Allow),
    extensions=(
        Topic("improvised", say("topic-improvised"), (RuleOnIt,), lapses=True, holds_the_turn=True),
        Topic("plea", say("topic-plea"), (AnswerPlea,), lapses=True),
    ),
)
