"""Takes a campaign's messages along when it moves, when its group is upgraded, or when the bot is replaced.

A message id means nothing in another chat or to another bot, where an edit would rewrite some other message.
"""

from backend.bot.heard import Heard
from backend.bot.letters import Letter, opened
from backend.bot.stories import cues
from backend.bot.visit import Host
from backend.store import cards, outbox, slots
from backend.store.cards import Card
from backend.table import apart
from backend.table.campaign import Campaign


def leave_place(host: Host, campaign: Campaign, chat_id: int, thread_id: int) -> None:
    """The old cards lose their buttons. Letters about old messages stay, and the rest go along."""
    db, row = host.table.db, campaign.row
    shown = {card.id: card for card in _live_cards(host, campaign)}
    for cue in cues(campaign).values():
        host.stories.retire(campaign, cue)
    shown_anew = {f"card:{name}" for name in shown} | {f"scene:{token}" for token in cues(campaign)}
    for parcel in outbox.waiting(db, row.chat_id):
        letter = opened(parcel)
        if letter.thread_id != row.thread_id or letter.errand or letter.edit or _is_touch(letter):
            continue
        if letter.slot and slots.message(db, row.chat_id, letter.slot):
            continue
        outbox.done(db, parcel)
        if letter.card and (card := cards.find(db, letter.card)):
            shown[card.id] = card
        if letter.merge_key not in shown_anew:
            host.postbox.post(chat_id, letter.but(thread_id=thread_id, reply_to=None))
    for card in shown.values():
        if card.message_id:
            bare = Letter(thread_id=row.thread_id, text="\n".join(card.lines), edit=card.message_id)
            host.postbox.post(row.chat_id, bare)
    cards.forget_messages(db, campaign.id)


def send_afresh(host: Host, old: int, new: int) -> None:
    """What waits for a chat whose messages are out of reach goes as new messages."""
    db = host.table.db
    for parcel in outbox.waiting(db, old):
        letter = opened(parcel)
        outbox.done(db, parcel)
        if letter.errand:
            letter = letter.but(errand=letter.errand.but(heard=_without_ids(letter.errand.heard, old)))
        if not _is_touch(letter):
            host.postbox.post(new, letter.but(edit=None, reply_to=None))


def _without_ids(heard: Heard, chat_id: int) -> Heard:
    """A group's message that only its place made a post, as a reply or in an album, becomes a command."""
    reply = heard.reply and heard.reply.but(message_id=0)
    answers_menu = reply and any(data.startswith("type:") for data in reply.buttons)
    if chat_id < 0 and not (heard.command or answers_menu):
        heard = heard.but(text=f"/say {heard.text}")
    return heard.but(message_id=0, reply=reply)


def show_cards(host: Host, campaign: Campaign) -> None:
    """Post the turn's and the scene's cards where their messages have been forgotten."""
    for card in _live_cards(host, campaign):
        host.cards.show(campaign, card)
    for cue in cues(campaign).values() if campaign.row.is_open else ():
        host.stories.show(campaign, cue)


def _live_cards(host: Host, campaign: Campaign) -> list[Card]:
    found = (cards.live(host.table.db, campaign.id, group) for group in apart.in_view(campaign))
    return [card for card in found if card]


def _is_touch(letter: Letter) -> bool:
    """Whether it only marks or takes down a message, and has no news of its own."""
    return bool(letter.reaction or letter.review or letter.delete or letter.buttons_only)
