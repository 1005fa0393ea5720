"""Actions on the table itself and not on the game: seats, pace and each member's habits. Never undone."""

from backend.table.house import damage, forecasting, habits, pace, seats, templates, title, turning
from backend.table.house.sitting import HouseAction

HOUSE_ACTIONS: tuple[type[HouseAction], ...] = (
    seats.Seat,
    seats.Admit,
    seats.SetRole,
    seats.HandOver,
    seats.RemoveMember,
    seats.Leave,
    seats.SetJoining,
    seats.SetSeatCount,
    title.RenameCampaign,
    damage.Mend,
    pace.SetPace,
    pace.Pause,
    turning.TurnTo,
    habits.Away,
    habits.StandingOrder,
    habits.SetZone,
    habits.SetQuietHours,
    habits.Mute,
    habits.SendChronicle,
    templates.SendTemplate,
    forecasting.AskForecast,
)
