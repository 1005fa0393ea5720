"""The actions and records with which a GM makes the game their own."""

from rules.engine.action import Action
from rules.engine.state.world import Record
from rules.features.homebrew.actions import AddToBrew, DeleteBrew, DropFromBrew, NewBrew, RestoreBrew, SetBrew
from rules.features.homebrew.entries import HomebrewEntry
from rules.features.homebrew.imports import ApplyParcel, DiscardParcel, PendingImport
from rules.features.house_rules.table_rulings import RecordRule, TableRule

OWN_GAME_ACTIONS: tuple[type[Action], ...] = (
    *(NewBrew, SetBrew, AddToBrew, DropFromBrew, DeleteBrew, RestoreBrew),
    *(ApplyParcel, DiscardParcel, RecordRule),
)
OWN_GAME_RECORDS: tuple[type[Record], ...] = (HomebrewEntry, PendingImport, TableRule)
