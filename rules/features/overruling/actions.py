"""The actions of this package. They lead the menus, so that «Другое…» is the first under «Ещё»."""

from rules.engine.action import Action
from rules.engine.language.phrases import say
from rules.features.overruling.bonuses import AddBonus
from rules.features.overruling.improvisation import Improvise, RuleOnIt
from rules.features.overruling.waivers import Allow, AnswerPlea, Plead
from rules.features.requests.actions import DropRequest, Topic

OVERRULING_ACTIONS: tuple[type[Action], ...] = (
    Improvise,
    RuleOnIt,
    AnswerPlea,
    DropRequest,
    Plead,
    AddBonus,
    Allow,
)

OVERRULING_TOPICS = (
    Topic("improvised", say("topic-improvised"), (RuleOnIt,), lapses=True, holds_the_turn=True),
    Topic("plea", say("topic-plea"), (AnswerPlea,), lapses=True),
)
