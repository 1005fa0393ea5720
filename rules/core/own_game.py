"""The actions and records with which a GM makes the game their own."""

from rules.core.action import Action
from rules.core.homebrew.actions import AddToBrew, DeleteBrew, DropFromBrew, NewBrew, RestoreBrew, SetBrew
from rules.core.homebrew.entries import Brew
from rules.core.homebrew.parcels import ApplyParcel, DiscardParcel, Parcel
from rules.core.table_rules import RecordRule, TableRule
from rules.core.world import Record

OWN_GAME_ACTIONS: tuple[type[Action], ...] = (
    *(NewBrew, SetBrew, AddToBrew, DropFromBrew, DeleteBrew, RestoreBrew),
    *(ApplyParcel, DiscardParcel, RecordRule),
)
OWN_GAME_RECORDS: tuple[type[Record], ...] = (Brew, Parcel, TableRule)
