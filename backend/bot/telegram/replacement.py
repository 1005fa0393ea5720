"""A new bot that is started on the database of an old one."""

from backend.bot.incoming.context import BotServices
from backend.bot.outgoing import redirection
from backend.store.campaign import campaigns
from backend.store.chat import bot_identity, outbox


def note_bot(services: BotServices, bot_id: int) -> None:
    """Forget the old bot's message ids if the bot has changed: the new one's ids would collide with them."""
    db = services.table.db
    if (former := bot_identity.bot_id(db)) == bot_id:
        return
    with db.transaction():
        bot_identity.put_bot_id(db, bot_id)
        if former is None:
            return
        bot_identity.forget_messages(db)
        for chat_id in outbox.waiting_chats(db):
            redirection.send_afresh(services, chat_id, chat_id)
        for campaign_id in campaigns.all_open(db):
            redirection.show_cards(services, services.table.campaign(campaign_id))
