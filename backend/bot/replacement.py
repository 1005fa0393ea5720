"""A new bot that is started on the database of an old one."""

from backend.bot import redirection
from backend.bot.visit import Host
from backend.store import campaigns, identity, outbox


def note_bot(host: Host, bot_id: int) -> None:
    """Its message ids start again, and would meet the old bot's receipts and stored messages."""
    db = host.table.db
    if (former := identity.bot_id(db)) == bot_id:
        return
    with db.transaction():
        identity.put_bot_id(db, bot_id)
        if former is None:
            return
        identity.forget_messages(db)
        for chat_id in outbox.waiting_chats(db):
            redirection.send_afresh(host, chat_id, chat_id)
        for campaign_id in campaigns.all_open(db):
            redirection.show_cards(host, host.table.campaign(campaign_id))
