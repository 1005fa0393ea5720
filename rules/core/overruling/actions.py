"""The actions of this package. They lead the menus, so that «Другое…» is the first under «Ещё»."""

from rules.core.action import Action
from rules.core.overruling.allowing import Allow, AnswerPlea, Plead
from rules.core.overruling.bonuses import AddBonus
from rules.core.overruling.improvising import Improvise, RuleOnIt
from rules.core.overruling.petitions import DropRequest

OVERRULING_ACTIONS: tuple[type[Action], ...] = (
    Improvise,
    RuleOnIt,
    AnswerPlea,
    DropRequest,
    Plead,
    AddBonus,
    Allow,
)
