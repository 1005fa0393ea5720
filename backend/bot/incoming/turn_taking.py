"""A player who may go ahead of an ally takes the turn by any of its commands or buttons."""

from collections.abc import Callable

from backend.bot.incoming.context import ChatContext
from backend.bot.outgoing.messages import plain
from backend.table.campaign import Campaign
from rules.engine.action import Action, TurnAction
from rules.engine.combat import sides
from rules.engine.language.phrases import Refusal
from rules.features.fight.actions import TakeTurn


def is_needed(context: ChatContext, campaign: Campaign, action_type: type[Action]) -> bool:
    return issubclass(action_type, TurnAction) and sides.taker(context.sight(campaign)) is not None


def take_for(context: ChatContext, campaign: Campaign, act: Callable[[Campaign], None]) -> None:
    """Takes the turn and acts in it. Needs a transaction, which a refusal must roll back."""
    change = context.play(campaign, TakeTurn.draft(actor=sides.taker(context.sight(campaign)).id))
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
