"""The actions of «Трепет», in the order in which they are offered."""

from rules.core.action import Action
from rules.trepet.actions.belongings import Drop, Equip, Unpack, Use
from rules.trepet.actions.checks import Call, Check
from rules.trepet.actions.combinations import Attack, Combo, Reroll
from rules.trepet.actions.effects import Heal, Hurt, SetStatus
from rules.trepet.actions.moves import Face, Move
from rules.trepet.actions.orders import Wait, Zone
from rules.trepet.actions.recovery import Mana, Rouse, Wake
from rules.trepet.actions.tuning import Luck, TagItem

ACTIONS: tuple[type[Action], ...] = (
    Attack,
    Combo,
    Move,
    Reroll,
    Face,
    Wait,
    Rouse,
    Unpack,
    Check,
    Zone,
    Use,
    Equip,
    Drop,
    Mana,
    SetStatus,
    Hurt,
    Heal,
    Call,
    Wake,
    Luck,
    TagItem,
)
