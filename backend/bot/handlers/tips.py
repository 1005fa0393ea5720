"""The button that puts the first turn's tips away."""

from backend.bot.incoming.context import ChatContext
from backend.bot.outgoing.messages import OutgoingMessage
from backend.table.members import tips
from rules.engine.steps.choices import Forbidden


def dismiss_pressed(context: ChatContext, arguments: list[str]) -> None:
    """Only those who have had the tips may, so that a bystander cannot take them from a newcomer."""
    game, user_id = context.campaign().row.ruleset, context.person.id
    if tips.is_due(context.db, user_id, game, "chat"):
        raise Forbidden("tips-not-yours")
    tips.note_told(context.db, user_id, game, *tips.PLACES)
    context.send(OutgoingMessage(edit=context.message_id, delete=True))
