"""The actions that every game has."""

from rules.engine.action import Action
from rules.engine.state.world import Record
from rules.features.creatures.actions import AddNpc, Give, Hide, Place, Remove
from rules.features.creatures.each import Each
from rules.features.creatures.fields import Set
from rules.features.creatures.portraits import Portrait
from rules.features.encounters.actions import DeleteEncounter, LoadEncounter, SaveEncounter
from rules.features.fight.actions import EndFight, Enlist, NextRound, Reply, StartFight
from rules.features.game_time.actions import PassTime
from rules.features.gear.loot import Loot, Take
from rules.features.gear.transfers import Hand, Pay, Show, Split, Stash
from rules.features.house_rules.option_actions import SetOption
from rules.features.map_editor.actions import Backdrop, Enter, Fog, NewMap, Paint, Resize
from rules.features.rolls.actions import EnterDice, ForgetRoll, Roll, SaveRoll
from rules.features.rolls.saved_rolls import SavedRolls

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
