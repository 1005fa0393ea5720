"""A person's campaigns as a list. Titles repeat, so each goes with its group and the day that it began."""

from collections.abc import Sequence

from backend.bot.menus import shortened
from backend.bot.visit import Visit
from backend.store import campaigns
from backend.store.campaigns import CampaignRow
from backend.table.hours import Hours

MOST_LISTED = 20


def run_here(visit: Visit) -> list[CampaignRow]:
    """The campaigns whose GM this is: all of them in private, and in a group its own."""
    own = campaigns.of_user(visit.host.table.db, visit.person.id)
    return [row for row, role in own if role == "gm" and (visit.private or row.chat_id == visit.chat_id)]


def whereabouts(visit: Visit, row: CampaignRow) -> str:
    members = campaigns.members(visit.host.table.db, row.id)
    hours = Hours.of(members.get(visit.person.id) if visit.private else None, members.values())
    return " · ".join(filter(None, (row.chat_title, visit.read(hours.show(row.started_at)))))


def listed(visit: Visit, rows: Sequence[CampaignRow], mark: str = "") -> tuple[list[str], list[str]]:
    """Numbered lines, and the text of each one's button, which a phone may cut short."""
    lines = [f"{number}. {row.title} · {whereabouts(visit, row)}" for number, row in enumerate(rows, 1)]
    return lines, [shortened(f"{mark}{line}") for line in lines]
