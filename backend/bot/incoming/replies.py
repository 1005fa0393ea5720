"""What a message in the group answers: a scene, a post or a turn."""

from typing import NamedTuple

from backend.bot.incoming.context import ChatContext
from backend.bot.incoming.messages import IncomingMessage
from backend.store.campaign import log
from backend.store.chat import card_turns, cards, quotes, tracked_messages
from backend.store.chat.card_turns import Turn
from backend.table.campaign import Campaign
from backend.table.history.post_edits import POSTS
from backend.table.history.undo import headline
from rules.engine.sight import Viewer


class Answered(NamedTuple):
    #: The id of the scene of the group that it belongs to, where that is known.
    scene: str = ""
    turn: Turn | None = None


def answered(context: ChatContext, campaign: Campaign | None, incoming: IncomingMessage) -> Answered | None:
    """None unless the message is a reply to a part of the story."""
    db, reply = context.db, incoming.reply
    if context.private or reply is None:
        return None
    if turn := _turn(context, campaign, reply.message_id):
        creature = campaign.world.creatures.get(turn.creature) if campaign else None
        return Answered(creature.scene if creature else "", turn if creature else None)
    post, echo, scene = (
        tracked_messages.named(db, context.chat_id, reply.message_id, kind) or ""
        for kind in ("post", "echo", "scene")
    )
    if campaign is None:
        return Answered() if post or echo or scene else None
    entry_id = post.partition(":")[2] or echo.partition(":")[0]
    if scene and not entry_id:
        entry_id = log.scene_entry(db, campaign.id, scene.partition(":")[0]) or ""
    if not entry_id and not reply.text:
        # A post's pictures are sent without a text, and a page that quotes a post has one.
        entry_id = next((name for _, name in quotes.shown_in(db, context.chat_id, reply.message_id)), "")
    entry = log.find(db, campaign.row, entry_id) if entry_id else None
    if entry and entry.action in POSTS:
        told = headline(entry)
        return Answered(told.scene if told else "")
    return Answered() if post or echo or scene else None


def is_to_scene(context: ChatContext, campaign: Campaign, token: str) -> bool:
    """Whether the message is a reply to this posted scene, or to its card."""
    db, reply = context.db, context.incoming.reply
    entry_id = log.scene_entry(db, campaign.id, token)
    keys = (f"scene:{token}", f"scene:{entry_id}", f"echo:{entry_id}")
    return bool(
        reply and reply.message_id in (tracked_messages.message(db, context.chat_id, k) for k in keys)
    )


def _turn(context: ChatContext, campaign: Campaign | None, message_id: int) -> Turn | None:
    if turn := card_turns.find(context.db, context.chat_id, message_id):
        return turn
    # A live card that was sent again, after a move or a deletion, is about the turn that is on.
    if campaign and (card := cards.live_in(context.db, campaign.id, message_id)):
        return Turn.of(campaign.sight(Viewer(scene=card.scene)))
    return None
