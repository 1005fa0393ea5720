"""The actions that the table adds to a game. Its pages are in `pages.py`."""

from backend.table.corrections.actions import Amend, TakeBack
from backend.table.deadlines.actions import Pause, Remind, SetPace
from backend.table.forecast.actions import AskForecast
from backend.table.history.actions import Reword, Undo
from backend.table.integrity.actions import Mend
from backend.table.members import file_actions, member_actions, seat_actions, topics
from backend.table.members.templates import SendTemplate
from rules.engine.action import Action
from rules.engine.ruleset import AnyRuleset
from rules.features.homebrew.feature import HOMEBREW
from rules.features.plans.feature import PLANS
from rules.features.tactics.feature import TACTICS

_ACTIONS = (
    Reword,
    Amend,
    TakeBack,
    seat_actions.Seat,
    seat_actions.Admit,
    seat_actions.SetRole,
    seat_actions.HandOver,
    seat_actions.RemoveMember,
    seat_actions.Leave,
    seat_actions.SetJoining,
    seat_actions.SetSeatCount,
    seat_actions.RenameCampaign,
    Mend,
    SetPace,
    Pause,
    topics.SetStoryPlace,
    topics.SetMechanicsTopic,
    member_actions.TurnTo,
    member_actions.Away,
    member_actions.StandingOrder,
    member_actions.SetZone,
    member_actions.SetQuietHours,
    member_actions.Mute,
    member_actions.SendChronicle,
    file_actions.SendExport,
)
#: Each of these is added only to a game that lists the feature beside it.
_OPTIONAL = ((SendTemplate, HOMEBREW), (AskForecast, TACTICS), (Remind, PLANS))


def actions_of(game: AnyRuleset) -> list[type[Action]]:
    """The game's actions and the table's, in the order of the menus."""
    optional = [action for action, needed in _OPTIONAL if needed in game.features]
    return [Undo, *game.actions.values(), *_ACTIONS, *optional]
