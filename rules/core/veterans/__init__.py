"""Bringing a running game over: its finished characters, its date and its map."""

from rules.core.action import Action
from rules.core.veterans.actions import BringOver, CloseForm, FillForm, ListGear, SetDate, StrikeGear
from rules.core.veterans.lists import ListKnown, WriteIn

VETERAN_ACTIONS: tuple[type[Action], ...] = (
    BringOver,
    FillForm,
    ListGear,
    StrikeGear,
    WriteIn,
    CloseForm,
    SetDate,
    ListKnown,
)
