"""The actions of this package. They lead the menus, so that «Другое…» is the first under «Ещё»."""

from rules.core.action import Action
from rules.core.overruling.allowing import Allow, AnswerPlea, Plead
from rules.core.overruling.bonuses import AddBonus
from rules.core.overruling.improvising import Improvise, RuleOnIt
from rules.core.phrases import say
from rules.core.requests.actions import DropRequest, Topic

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
