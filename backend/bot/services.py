"""The part of the bot that needs no aiogram, and so can fill the outbox before that has loaded."""

from functools import partial

from backend.bot.handlers import endgame, mechanics_topic
from backend.bot.incoming.context import BotServices
from backend.bot.menus.links import Links
from backend.bot.notices import damage, plan_reminders
from backend.bot.notices.alerts import Alerts
from backend.bot.notices.status import StatusMessages
from backend.bot.notices.story_cards import StoryCards
from backend.bot.notices.turn_cards import TurnCards
from backend.bot.outgoing.messages import Outbox
from backend.settings import Settings
from backend.table.table import Table


def attach(table: Table, settings: Settings) -> BotServices:
    """Build the bot's services, and have each change of a campaign announced through the outbox."""
    links = Links(str(settings.public_url) if settings.public_url else None, settings.mini_app_name)
    outbox = Outbox(table.db)
    cards, stories = TurnCards(table, outbox, links), StoryCards(table, outbox)
    status, alerts = StatusMessages(outbox, links), Alerts(table, outbox, links)
    services = BotServices(table, outbox, cards, stories, status, alerts, links, settings.gms)
    table.before_commit += [stories.announce, cards.announce, status.announce, alerts.announce]
    table.before_commit.append(partial(mechanics_topic.follow, services))
    table.before_commit.append(partial(plan_reminders.announce, services))
    table.on_delete.append(partial(endgame.tell_of_deletion, services))
    table.cache.damage_watchers.append(partial(damage.tell_soon, services))
    return services
