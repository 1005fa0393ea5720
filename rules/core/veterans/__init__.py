"""Bringing a running game over: its finished characters, its date and its map."""

from rules.core.action import Action
from rules.core.veterans.actions import BringOver, CloseForm, FillForm, ListGear, SetDate, StrikeGear

VETERAN_ACTIONS: tuple[type[Action], ...] = (BringOver, FillForm, ListGear, StrikeGear, CloseForm, SetDate)
