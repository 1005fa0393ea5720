"""Takes a campaign's messages along when it moves, when its group is upgraded, or when the bot is replaced.

A message id means nothing in another chat or to another bot, where an edit would rewrite some other message.
"""

from backend.bot.incoming.context import BotServices
from backend.bot.incoming.messages import IncomingMessage
from backend.bot.notices.story_cards import scenes_in_view
from backend.bot.outgoing.messages import OutgoingMessage, from_row
from backend.store.campaign import campaigns
from backend.store.chat import bot_identity, cards, outbox, tracked_messages
from backend.store.chat.cards import Card
from backend.table.campaign import Campaign
from backend.table.members import split_party


def leave_place(services: BotServices, campaign: Campaign, chat_id: int, thread_id: int) -> None:
    """The old cards lose their buttons. Messages about old messages stay, and the rest go along."""
    db, row = services.table.db, campaign.row
    services.status.take_down(campaign)
    shown = {card.id: card for card in _live_cards(services, campaign)}
    for posted in scenes_in_view(campaign).values():
        services.stories.leave(campaign, posted)
    shown_anew = {f"card:{name}" for name in shown} | {f"scene:{token}" for token in scenes_in_view(campaign)}
    for queued in outbox.waiting(db, row.chat_id):
        outgoing = from_row(queued)
        is_own = outgoing.thread_id in (row.thread_id, row.mechanics_thread_id)
        if not is_own or outgoing.fetch or outgoing.edit or _is_touch(outgoing):
            continue
        if outgoing.tracking_key and tracked_messages.message(db, row.chat_id, outgoing.tracking_key):
            continue
        outbox.done(db, queued)
        if outgoing.card and (card := cards.find(db, outgoing.card)):
            shown[card.id] = card
        if outgoing.merge_key not in shown_anew:
            services.outbox.post(chat_id, _detached(outgoing).but(thread_id=thread_id))
    for card in shown.values():
        if card.message_id:
            text = "\n".join(services.cards.as_closed(campaign, card))
            bare = OutgoingMessage(text=text, edit=card.message_id)
            services.outbox.post_to_group(row, bare)
    cards.forget_messages(db, campaign.id)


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
            send_afresh(services, chat_id, chat_id)
        for campaign_id in campaigns.all_open(db):
            show_cards(services, services.table.campaign(campaign_id))


def send_afresh(services: BotServices, old: int, new: int) -> None:
    """What waits for a chat whose messages are out of reach goes as new messages."""
    db = services.table.db
    for queued in outbox.waiting(db, old):
        outgoing = from_row(queued)
        outbox.done(db, queued)
        if fetch := outgoing.fetch:
            outgoing = outgoing.but(fetch=fetch.but(incoming=_without_ids(fetch.incoming, old)))
        if not _is_touch(outgoing):
            services.outbox.post(new, _detached(outgoing))


def _detached(outgoing: OutgoingMessage) -> OutgoingMessage:
    """The message without what it edits or answers, which is a message or a press in the old place."""
    asker = outgoing.only_for and outgoing.only_for.but(query_id="", message_id=0)
    return outgoing.but(edit=None, reply_to=None, only_for=asker)


def _without_ids(incoming: IncomingMessage, chat_id: int) -> IncomingMessage:
    """A group's message that only its place made a post, as a reply or in an album, becomes a command."""
    reply = incoming.reply and incoming.reply.but(message_id=0)
    answers_menu = reply and reply.typing_button
    if chat_id < 0 and not (incoming.command or answers_menu):
        incoming = incoming.but(text=f"/say {incoming.text}")
    return incoming.but(message_id=0, reply=reply)


def show_cards(services: BotServices, campaign: Campaign) -> None:
    """Post the status message and the live cards where their messages have been forgotten."""
    for card in _live_cards(services, campaign):
        services.cards.show(campaign, card)
    if campaign.row.is_open:
        services.status.show(campaign, always=True)
        for posted in scenes_in_view(campaign).values():
            services.stories.show(campaign, posted)


def _live_cards(services: BotServices, campaign: Campaign) -> list[Card]:
    found = (cards.live(services.table.db, campaign.id, group) for group in split_party.in_view(campaign))
    return [card for card in found if card]


def _is_touch(outgoing: OutgoingMessage) -> bool:
    """Whether this only reacts to, edits or deletes an earlier message, and has no news of its own."""
    return bool(outgoing.reaction or outgoing.review or outgoing.delete or outgoing.buttons_only)
