"""Bringing a running game over: its finished characters, its date and its map."""

from rules.engine.action import Action
from rules.features.character_import.actions import (
    BringOver,
    CloseForm,
    FillForm,
    ListGear,
    SetDate,
    StrikeGear,
)
from rules.features.character_import.lists import ListKnown, WriteIn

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
