"""A person's campaigns as a list. Titles repeat, so each goes with its group and the day that it began."""

from collections.abc import Sequence

from backend.bot.incoming.context import ChatContext
from backend.bot.menus.keyboards import press_button, shortened
from backend.bot.outgoing.messages import Button
from backend.store.campaign import campaigns
from backend.store.campaign.campaigns import CampaignRow
from backend.table.deadlines.hours import Hours

MOST_LISTED = 20


def run_here(context: ChatContext) -> list[CampaignRow]:
    """The campaigns whose GM this is: all of them in private, and in a group its own."""
    own = campaigns.of_user(context.db, context.person.id)
    return [row for row, role in own if role == "gm" and (context.private or row.chat_id == context.chat_id)]


def whereabouts(context: ChatContext, row: CampaignRow) -> str:
    members = campaigns.members(context.db, row.id)
    hours = Hours.of(members.get(context.person.id) if context.private else None, members.values())
    return " · ".join(filter(None, (row.chat_title, context.read(hours.show(row.started_at)))))


def listed(
    context: ChatContext, rows: Sequence[CampaignRow], operation: str, *arguments: str, mark: str = ""
) -> tuple[list[str], list[list[Button]]]:
    """A numbered line for each campaign, and its button, whose text a phone may cut short."""
    rows = rows[:MOST_LISTED]
    lines = [f"{number}. {row.title} · {whereabouts(context, row)}" for number, row in enumerate(rows, 1)]
    return lines, [
        [press_button(shortened(mark + line), operation, row.id, *arguments)]
        for row, line in zip(rows, lines, strict=True)
    ]
