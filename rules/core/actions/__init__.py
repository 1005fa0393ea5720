"""The actions that every game has."""

from rules.core.action import Action
from rules.core.actions.creatures import AddNpc, Give, Hide, Place, Remove
from rules.core.actions.each import Each
from rules.core.actions.fields import Set
from rules.core.actions.fight import EndFight, Enlist, NextRound, Reply, StartFight
from rules.core.actions.handing import Hand, Pay, Show, Split, Stash
from rules.core.actions.looting import Loot, Take
from rules.core.actions.mapping import Backdrop, Enter, Fog, NewMap, Paint, Resize
from rules.core.actions.portraits import Portrait
from rules.core.actions.preparing import DeleteEncounter, LoadEncounter, SaveEncounter
from rules.core.actions.rolls import EnterDice, ForgetRoll, Roll, SaveRoll
from rules.core.actions.setting import SetOption
from rules.core.actions.time import PassTime
from rules.core.saved_rolls import SavedRolls
from rules.core.world import Record

COMMON_RECORDS: tuple[type[Record], ...] = (SavedRolls,)

COMMON_ACTIONS: tuple[type[Action], ...] = (
    Reply,
    Roll,
    SaveRoll,
    ForgetRoll,
    Take,
    Hand,
    Stash,
    Split,
    Show,
    Pay,
    Portrait,
    StartFight,
    NextRound,
    Enlist,
    EndFight,
    Set,
    Give,
    Each,
    Loot,
    AddNpc,
    Place,
    Hide,
    Remove,
    Paint,
    Fog,
    NewMap,
    Enter,
    Resize,
    Backdrop,
    SaveEncounter,
    LoadEncounter,
    DeleteEncounter,
    PassTime,
    EnterDice,
    SetOption,
)
