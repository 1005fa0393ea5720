"""What happens to a group itself: the bot comes and goes, people leave, it becomes a supergroup."""

from functools import partial

from backend.bot.handlers import relocation
from backend.bot.incoming.context import BotServices
from backend.bot.notices.story_cards import cues
from backend.bot.outgoing import redirection
from backend.bot.outgoing.messages import Keyboard, OutgoingMessage, plain
from backend.store import receipts
from backend.store.campaign import campaigns
from backend.store.chat import cards, places
from backend.table.campaign import Campaign
from backend.table.members import membership
from backend.table.members.membership import Person
from content.wording import Reader


def move_chat(host: BotServices, old: int, new: int) -> None:
    """Telegram says so several times, in any order."""
    db = host.table.db
    with db.transaction():
        moved = campaigns.move_chat(db, old, new)
        redirection.send_afresh(host, old, new)
        for campaign_id in moved:
            cards.forget_messages(db, campaign_id)
            db.after_commit(partial(host.table.forget, campaign_id))
    with db.transaction():
        for campaign in map(host.table.campaign, moved):
            redirection.show_cards(host, campaign)


def greet(host: BotServices, chat_id: int, message_id: int, adder: Person) -> None:
    """On the message that the bot has joined, since an upgrade to a supergroup changes its status too."""
    db = host.table.db
    with db.transaction():
        if receipts.claim(db, f"message:{chat_id}:{message_id}") and not _open_here(host, chat_id):
            receipts.claim(db, f"greeted:{chat_id}")
            lines, buttons = greeting(host, adder)
            host.postbox.post_lines(chat_id, OutgoingMessage(buttons=buttons), lines)


def was_greeted(host: BotServices, chat_id: int) -> bool:
    return receipts.find(host.table.db, f"greeted:{chat_id}") is not None


def greeting(host: BotServices, person: Person) -> tuple[list[str], Keyboard]:
    read = Reader(person.language)
    offer = relocation.offer(host, person.id, read)
    return [plain(read.say("how-to-begin"))], [offer] if offer else []


def bot_added(host: BotServices, chat_id: int, at: int) -> None:
    db = host.table.db
    with db.transaction():
        if not receipts.claim(db, f"added:{chat_id}:{at}"):
            return
        for campaign in _open_here(host, chat_id):
            if campaign.row.settings.bot_absent:
                back = plain(campaign.group_reader.say("bot-is-back", title=campaign.row.title))
                host.postbox.post(chat_id, OutgoingMessage(thread_id=campaign.row.thread_id, text=back))
                campaign = membership.set_bot_absent(host.table, campaign, absent=False)
                host.cards.move_down(campaign)
                for cue in cues(campaign).values():
                    host.stories.move_down(campaign, cue)
            else:
                # A bot that replaces another may be started before it is added.
                redirection.show_cards(host, campaign)


def bot_removed(host: BotServices, chat_id: int) -> None:
    """Its campaigns wait, with their clocks stopped, and can still be read and played in the app."""
    with host.table.db.transaction():
        for campaign in _open_here(host, chat_id):
            if not campaign.row.settings.bot_absent:
                membership.set_bot_absent(host.table, campaign, absent=True)


def bot_muted(host: BotServices, chat_id: int, is_muted: bool) -> None:
    with host.table.db.transaction():
        for campaign in _open_here(host, chat_id):
            places.put(host.table.db, chat_id, campaign.row.thread_id, "muted", is_muted)


def person_left(host: BotServices, chat_id: int, user_id: int, receipt: str) -> None:
    """A large group has no message about it, and an admin bot may hear of it twice."""
    with host.table.db.transaction():
        if receipts.claim(host.table.db, receipt):
            for campaign in _open_here(host, chat_id):
                membership.left_group(host.table, campaign, user_id)


def _open_here(host: BotServices, chat_id: int) -> list[Campaign]:
    return [host.table.campaign(name) for name in campaigns.all_open_in_chat(host.table.db, chat_id)]
