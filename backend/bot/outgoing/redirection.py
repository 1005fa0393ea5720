"""Takes a campaign's messages along when it moves, when its group is upgraded, or when the bot is replaced.

A message id means nothing in another chat or to another bot, where an edit would rewrite some other message.
"""

from backend.bot.incoming.context import BotServices
from backend.bot.incoming.messages import IncomingMessage
from backend.bot.notices.story_cards import cues
from backend.bot.outgoing.messages import OutgoingMessage, opened
from backend.store.chat import cards, outbox, tracked_messages
from backend.store.chat.cards import Card
from backend.table.campaign import Campaign
from backend.table.members import split_party


def leave_place(host: BotServices, campaign: Campaign, chat_id: int, thread_id: int) -> None:
    """The old cards lose their buttons. Letters about old messages stay, and the rest go along."""
    db, row = host.table.db, campaign.row
    shown = {card.id: card for card in _live_cards(host, campaign)}
    for cue in cues(campaign).values():
        host.stories.retire(campaign, cue)
    shown_anew = {f"card:{name}" for name in shown} | {f"scene:{token}" for token in cues(campaign)}
    for queued in outbox.waiting(db, row.chat_id):
        outgoing = opened(queued)
        if outgoing.thread_id != row.thread_id or outgoing.errand or outgoing.edit or _is_touch(outgoing):
            continue
        if outgoing.slot and tracked_messages.message(db, row.chat_id, outgoing.slot):
            continue
        outbox.done(db, queued)
        if outgoing.card and (card := cards.find(db, outgoing.card)):
            shown[card.id] = card
        if outgoing.merge_key not in shown_anew:
            host.postbox.post(chat_id, outgoing.but(thread_id=thread_id, reply_to=None))
    for card in shown.values():
        if card.message_id:
            bare = OutgoingMessage(thread_id=row.thread_id, text="\n".join(card.lines), edit=card.message_id)
            host.postbox.post(row.chat_id, bare)
    cards.forget_messages(db, campaign.id)


def send_afresh(host: BotServices, old: int, new: int) -> None:
    """What waits for a chat whose messages are out of reach goes as new messages."""
    db = host.table.db
    for queued in outbox.waiting(db, old):
        outgoing = opened(queued)
        outbox.done(db, queued)
        if outgoing.errand:
            outgoing = outgoing.but(
                errand=outgoing.errand.but(heard=_without_ids(outgoing.errand.heard, old))
            )
        if not _is_touch(outgoing):
            host.postbox.post(new, outgoing.but(edit=None, reply_to=None))


def _without_ids(heard: IncomingMessage, chat_id: int) -> IncomingMessage:
    """A group's message that only its place made a post, as a reply or in an album, becomes a command."""
    reply = heard.reply and heard.reply.but(message_id=0)
    answers_menu = reply and any(data.startswith("type:") for data in reply.buttons)
    if chat_id < 0 and not (heard.command or answers_menu):
        heard = heard.but(text=f"/say {heard.text}")
    return heard.but(message_id=0, reply=reply)


def show_cards(host: BotServices, campaign: Campaign) -> None:
    """Post the turn's and the scene's cards where their messages have been forgotten."""
    for card in _live_cards(host, campaign):
        host.cards.show(campaign, card)
    for cue in cues(campaign).values() if campaign.row.is_open else ():
        host.stories.show(campaign, cue)


def _live_cards(host: BotServices, campaign: Campaign) -> list[Card]:
    found = (cards.live(host.table.db, campaign.id, group) for group in split_party.in_view(campaign))
    return [card for card in found if card]


def _is_touch(outgoing: OutgoingMessage) -> bool:
    """Whether it only marks or takes down a message, and has no news of its own."""
    return bool(outgoing.reaction or outgoing.review or outgoing.delete or outgoing.buttons_only)
