"""Opens what waits for a member in their private chat."""

from dataclasses import replace

from backend.bot.handlers import show_commands
from backend.bot.incoming.context import ChatContext
from backend.bot.menus import pages
from backend.store.campaign import campaigns
from backend.table import tasks
from backend.table.campaign import Campaign
from rules.engine.display.tasks import SCENE


def show_next(context: ChatContext, campaign: Campaign) -> None:
    """A page comes before a turn here, since the button that leads here has named one."""
    if waiting := tasks.from_pages(context.table, campaign, context.person.id):
        pages.show(context, campaign, pages.address(waiting[0].page))
    elif tasks.from_waits(campaign, context.person.id):
        show_commands.turn(context, [])
    else:
        pages.show(context, campaign, pages.address(SCENE))


def task_pressed(context: ChatContext, arguments: list[str]) -> None:
    """The button's own message is left unedited. Makes this the current campaign."""
    campaign, context = context.campaign(), replace(context, pressed=False)
    key = context.menus(campaign).stored("".join(arguments)).get("@page", pages.INDEX)
    campaigns.choose(context.db, campaign.id, context.person.id)
    pages.show(context, campaign, pages.address(key))
