"""What happens to a group itself: the bot comes and goes, people leave, it becomes a supergroup."""

from functools import partial

from backend.bot.letters import Letter, plain
from backend.bot.stories import cues
from backend.bot.visit import Host
from backend.store import campaigns, cards, log, outbox, receipts
from backend.table import apart, membership
from backend.table.campaign import Campaign
from backend.table.house.sitting import Sitting
from content.wording import Reader
from rules.core.phrases import Language


def move_chat(host: Host, old: int, new: int) -> None:
    """Telegram says so several times, in any order."""
    db = host.table.db
    with db.transaction():
        moved = campaigns.move_chat(db, old, new)
        outbox.move_chat(db, old, new)
        for campaign_id in moved:
            cards.forget_messages(db, campaign_id)
            db.after_commit(partial(host.table.forget, campaign_id))
        db.after_commit(lambda: host.postbox.wake(new))
    with db.transaction():
        for campaign in map(host.table.campaign, moved):
            for group in apart.in_view(campaign):
                if card := cards.live(db, campaign.id, group):
                    host.cards.show(campaign, card)
            for cue in cues(campaign).values() if campaign.row.is_open else ():
                host.stories.show(campaign, cue)


def bot_added(host: Host, chat_id: int, language: Language, at: int) -> None:
    db = host.table.db
    with db.transaction():
        if not receipts.claim(db, f"added:{chat_id}:{at}"):
            return
        here = _open_here(host, chat_id)
        if not here:
            host.postbox.post(chat_id, Letter(text=plain(Reader(language).say("how-to-begin"))))
        for campaign in here:
            if campaign.row.customs.bot_absent:
                back = plain(campaign.group_reader.say("bot-is-back", title=campaign.row.title))
                host.postbox.post(chat_id, Letter(thread_id=campaign.row.thread_id, text=back))
                campaign = _set_absent(host, campaign, absent=False)
                host.cards.move_down(campaign)
                for cue in cues(campaign).values():
                    host.stories.move_down(campaign, cue)


def bot_removed(host: Host, chat_id: int) -> None:
    """Its campaigns wait, with their clocks stopped, and can still be read and played in the app."""
    with host.table.db.transaction():
        for campaign in _open_here(host, chat_id):
            if not campaign.row.customs.bot_absent:
                _set_absent(host, campaign, absent=True)


def topic_shut(host: Host, chat_id: int, thread_id: int) -> None:
    """Its messages are dropped, or they would hold up the group's other topics. The GM hears once a day."""
    db, day = host.table.db, int(host.table.clock() // (24 * 3600))
    campaign_id = campaigns.open_in_chat(db, chat_id, thread_id)
    if campaign_id and receipts.claim(db, f"topic-shut:{campaign_id}:{day}"):
        campaign = host.table.campaign(campaign_id)
        for gm in campaign.gms:
            text = Reader(campaign.language_of(gm)).say("topic-shut")
            host.alerts.tell(campaign, gm, [("gm", plain(text))], asked_for=True)


def person_left(host: Host, chat_id: int, message_id: int, user_id: int) -> None:
    with host.table.db.transaction():
        if receipts.claim(host.table.db, f"message:{chat_id}:{message_id}"):
            for campaign in _open_here(host, chat_id):
                membership.left_group(host.table, campaign, user_id)


def _open_here(host: Host, chat_id: int) -> list[Campaign]:
    return [host.table.campaign(name) for name in campaigns.all_open_in_chat(host.table.db, chat_id)]


def _set_absent(host: Host, campaign: Campaign, *, absent: bool) -> Campaign:
    def arrange(sitting: Sitting) -> None:
        sitting.change_customs(bot_absent=absent)

    return host.table.sit(campaign, log.THE_CLOCK, "bot_absent", arrange, "clock").after
