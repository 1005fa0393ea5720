"""A new bot that is started on the database of an old one."""

from backend.bot.incoming.context import BotServices
from backend.bot.outgoing import redirection
from backend.store.campaign import campaigns
from backend.store.chat import bot_identity, outbox


def note_bot(host: BotServices, bot_id: int) -> None:
    """Its message ids start again, and would meet the old bot's receipts and stored messages."""
    db = host.table.db
    if (former := bot_identity.bot_id(db)) == bot_id:
        return
    with db.transaction():
        bot_identity.put_bot_id(db, bot_id)
        if former is None:
            return
        bot_identity.forget_messages(db)
        for chat_id in outbox.waiting_chats(db):
            redirection.send_afresh(host, chat_id, chat_id)
        for campaign_id in campaigns.all_open(db):
            redirection.show_cards(host, host.table.campaign(campaign_id))
