"""A player who may go ahead of an ally takes the turn by any of its commands or buttons."""

from collections.abc import Callable

from backend.bot.incoming.context import ChatContext
from backend.bot.outgoing.messages import plain
from backend.table.campaign import Campaign
from backend.table.table import Change
from rules.engine.combat import sides
from rules.engine.language.phrases import Refusal
from rules.features.fight.actions import TakeTurn

_OUT_OF_TURN = ("not-your-turn", "own-turn-only")


def in_own_turn(context: ChatContext, campaign: Campaign, act: Callable[[Campaign], None]) -> None:
    """Acts, and if that needs the player's turn, takes it first. A refusal must roll a transaction back."""
    creature = sides.taker(context.sight(campaign)) if context.person.id in campaign.members else None
    if creature is None:
        act(campaign)
        return
    try:
        with context.db.transaction():
            act(campaign)
    except Refusal as refusal:
        if refusal.code not in _OUT_OF_TURN:
            raise
        _go_on(context, context.play(campaign, TakeTurn.draft(actor=creature.id)), act)


def _go_on(context: ChatContext, change: Change, act: Callable[[Campaign], None]) -> None:
    try:
        with context.db.transaction():
            act(change.after)
    except Refusal as refusal:
        if change.entry.retractable:
            raise
        # The refusal may tell of the turn's dice, so they stand: otherwise it would be a way to reroll.
        if context.pressed:
            context.notices.append(refusal.phrase)
        elif context.private:
            context.show_turn(change.after, story=[plain(context.read(refusal.phrase))])
        else:
            context.answer([plain(context.read(refusal.phrase))])
