"""Actions on the table itself and not on the game: seats, pace and each member's habits. Never undone."""

from backend.table.deadlines.actions import Pause, SetPace
from backend.table.forecast.actions import AskForecast
from backend.table.integrity.actions import Mend
from backend.table.members import group_choice, member_actions, seat_actions, templates, title
from backend.table.table_action import TableAction

TABLE_ACTIONS: tuple[type[TableAction], ...] = (
    seat_actions.Seat,
    seat_actions.Admit,
    seat_actions.SetRole,
    seat_actions.HandOver,
    seat_actions.RemoveMember,
    seat_actions.Leave,
    seat_actions.SetJoining,
    seat_actions.SetSeatCount,
    title.RenameCampaign,
    Mend,
    SetPace,
    Pause,
    group_choice.TurnTo,
    member_actions.Away,
    member_actions.StandingOrder,
    member_actions.SetZone,
    member_actions.SetQuietHours,
    member_actions.Mute,
    member_actions.SendChronicle,
    templates.SendTemplate,
    AskForecast,
)
