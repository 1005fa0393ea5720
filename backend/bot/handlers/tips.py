"""The button that puts the first turn's tips away."""

from backend.bot.incoming.context import ChatContext
from backend.bot.notices import first_turn
from backend.bot.outgoing.messages import OutgoingMessage
from backend.store.chat import tracked_messages
from backend.table.members import tips
from rules.engine.steps.choices import Forbidden


def dismiss_pressed(context: ChatContext, arguments: list[str]) -> None:
    """Only those to whom the message is addressed may take it down."""
    campaign, user_id = context.campaign(), context.person.id
    context.viewer(campaign)
    readers = tracked_messages.named(context.db, context.chat_id, context.message_id, first_turn.OPERATION)
    if readers is None:
        return
    if str(user_id) not in readers.split(":"):
        raise Forbidden("tips-not-yours")
    tips.note_told(context.db, user_id, campaign.row.ruleset, *tips.PLACES)
    tracked_messages.drop(context.db, context.chat_id, f"{first_turn.OPERATION}:{readers}")
    context.send(OutgoingMessage(edit=context.message_id, delete=True))
