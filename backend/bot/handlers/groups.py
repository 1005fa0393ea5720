"""What happens to a group itself: the bot comes and goes, people leave, it becomes a supergroup."""

from functools import partial

from backend.bot.handlers import relocation
from backend.bot.incoming.context import BotServices
from backend.bot.notices.story_cards import scenes_in_view
from backend.bot.outgoing import redirection
from backend.bot.outgoing.messages import Keyboard, OutgoingMessage, plain
from backend.store import receipts
from backend.store.campaign import campaigns
from backend.store.chat import cards, places
from backend.table.campaign import Campaign
from backend.table.members import membership
from backend.table.members.membership import Person
from content.wording import Reader


def move_chat(services: BotServices, old: int, new: int) -> None:
    """Follow a group that has become a supergroup. Telegram reports that several times, in any order."""
    db = services.table.db
    with db.transaction():
        moved = campaigns.move_chat(db, old, new)
        redirection.send_afresh(services, old, new)
        for campaign_id in moved:
            cards.forget_messages(db, campaign_id)
            db.after_commit(partial(services.table.forget, campaign_id))
    with db.transaction():
        for campaign in map(services.table.campaign, moved):
            redirection.show_cards(services, campaign)


def greet(services: BotServices, chat_id: int, message_id: int, adder: Person) -> None:
    """Greet on the bot's joining message. A change of status will not do: an upgrade causes one too."""
    db = services.table.db
    with db.transaction():
        if receipts.claim(db, f"message:{chat_id}:{message_id}") and not _open_here(services, chat_id):
            receipts.claim(db, f"greeted:{chat_id}")
            lines, buttons = greeting(services, adder)
            services.outbox.post_lines(chat_id, OutgoingMessage(buttons=buttons), lines)


def was_greeted(services: BotServices, chat_id: int) -> bool:
    return receipts.find(services.table.db, f"greeted:{chat_id}") is not None


def greeting(services: BotServices, person: Person) -> tuple[list[str], Keyboard]:
    read = Reader(person.language)
    return [plain(read.say("how-to-begin"))], [relocation.offer(services, person.id, read)]


def bot_added(services: BotServices, chat_id: int, at: int) -> None:
    db = services.table.db
    with db.transaction():
        if not receipts.claim(db, f"added:{chat_id}:{at}"):
            return
        for campaign in _open_here(services, chat_id):
            if campaign.row.settings.bot_absent:
                services.outbox.tell_group(campaign, "bot-is-back", title=campaign.row.title)
                campaign = membership.set_bot_absent(services.table, campaign, absent=False)
                services.cards.move_down(campaign)
                for posted in scenes_in_view(campaign).values():
                    services.stories.move_down(campaign, posted)
            else:
                # A bot that replaces another may be started before it is added.
                redirection.show_cards(services, campaign)


def bot_removed(services: BotServices, chat_id: int) -> None:
    """The group's campaigns wait, with their clocks stopped, and can still be played in the app."""
    with services.table.db.transaction():
        for campaign in _open_here(services, chat_id):
            if not campaign.row.settings.bot_absent:
                membership.set_bot_absent(services.table, campaign, absent=True)


def bot_muted(services: BotServices, chat_id: int, is_muted: bool) -> None:
    with services.table.db.transaction():
        for campaign in _open_here(services, chat_id):
            places.put(services.table.db, chat_id, campaign.row.thread_id, "muted", is_muted)


def message_pinned(services: BotServices, chat_id: int, message_id: int) -> None:
    """A status message that an admin has pinned stops asking for that."""
    with services.table.db.transaction():
        if not services.status.is_pinned(chat_id, message_id) and services.status.note_pin(
            chat_id, message_id
        ):
            show_status(services, chat_id)


def show_status(services: BotServices, chat_id: int) -> None:
    """After a change of rights, the bot may be able to send or pin what it could not."""
    with services.table.db.transaction():
        for campaign in _open_here(services, chat_id):
            services.status.show(campaign, always=True)


def person_left(services: BotServices, chat_id: int, user_id: int, receipt: str) -> None:
    """A large group posts no message when someone leaves, and an admin bot may be told twice."""
    with services.table.db.transaction():
        if receipts.claim(services.table.db, receipt):
            for campaign in _open_here(services, chat_id):
                membership.left_group(services.table, campaign, user_id)


def _open_here(services: BotServices, chat_id: int) -> list[Campaign]:
    return [services.table.campaign(name) for name in campaigns.all_open_in_chat(services.table.db, chat_id)]
