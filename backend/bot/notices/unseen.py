"""Turns and secrets that came while their member was watching the app.

A touch shows that they were seen. If the app is closed or goes quiet first, they are sent in private.
"""

import logging
from collections.abc import Callable, Sequence

from backend.bot.notices import private_news
from backend.bot.outgoing.messages import OutgoingMessage
from backend.store.campaign.campaigns import Member
from backend.store.chat import private_messages
from backend.store.chat.private_messages import Line
from backend.store.database import DiskFull
from backend.table.campaign import Campaign
from backend.table.table import Table

logger = logging.getLogger(__name__)

Sender = Callable[[Campaign, Member, Sequence[Line], Sequence[OutgoingMessage]], None]


class Unseen:
    def __init__(self, table: Table, sender: Sender) -> None:
        self._table, self._db, self._sender = table, table.db, sender

    def hold(
        self, campaign: Campaign, member: Member, lines: Sequence[Line], pictures: Sequence[OutgoingMessage]
    ) -> None:
        place = (self._db, campaign.id, member.user_id, self._table.clock())
        if lines:
            private_messages.add(*place, tuple(lines), "unseen")
        for each in pictures:
            rest = each.model_dump_json(include={"attachment", "blurred"})
            held: tuple[Line, ...] = (("secret", each.photo), ("secret", each.text), ("secret", rest))
            private_messages.add(*place, held, "unseen-picture")

    def send(self, campaign: Campaign, member: Member) -> None:
        """Send what is held for the member. Call it inside a transaction."""
        held = private_messages.unseen(self._db, campaign.id, member.user_id)
        if not held:
            return
        private_messages.drop_unseen(self._db, campaign.id, member.user_id)
        lines = [line for message in held if message.state == "unseen" for line in message.lines]
        pictures = [_picture(b.lines) for b in held if b.state == "unseen-picture" and b.lines]
        self._sender(campaign, member, private_news.brought_up_to_date(campaign, member, lines), pictures)

    def send_due(self) -> None:
        """Send what is held for those who no longer watch. Only at a tick, so an app can reconnect."""
        for campaign_id, user_id in private_messages.owed_unseen(self._db):
            if self._table.is_watching(campaign_id, user_id):
                continue
            try:
                campaign = self._table.campaign(campaign_id)
                if member := campaign.members.get(user_id):
                    with self._db.transaction():
                        self.send(campaign, member)
            except DiskFull:
                raise
            except Exception:
                logger.exception("The unseen news of campaign %s failed", campaign_id)
            # What failed would fail at every tick, and the log still has it.
            private_messages.drop_unseen(self._db, campaign_id, user_id)


def _picture(lines: Sequence[Line]) -> OutgoingMessage:
    photo, mark, *rest = (text for _, text in lines)
    return OutgoingMessage.model_validate_json(rest[0] if rest else "{}").but(photo=photo, text=mark)
