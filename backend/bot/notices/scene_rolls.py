"""The rolls that one scene asks for share a message, which moves down the chat with each of them."""

from collections.abc import Sequence
from contextlib import suppress

from backend.bot.notices import accounts, texts
from backend.bot.outgoing.messages import Outbox, OutgoingMessage
from backend.store.campaign import log
from backend.store.campaign.log import Entry
from backend.store.database import Database
from backend.table.campaign import Campaign
from backend.table.table import Change
from rules.engine.language.phrases import Refusal
from rules.features.story.scenes import Respond

_MOST_ROLLS = 8


def so_far(db: Database, change: Change) -> list[Entry]:
    """The scene's latest rolls, if this change is one. A roll that was undone begins the list anew."""
    campaign = change.after
    if not isinstance(change.action, Respond):
        return []
    rolls: list[Entry] = []
    scene = log.scene_entry(db, campaign.id, change.action.scene) or ""
    # A damaged entry only leaves this roll with a message of its own.
    with suppress(Refusal):
        for entry in (kept.entry for kept in log.since(db, campaign.row, scene, log.DEPTH)):
            if _is_roll(entry) and entry.events[0].scene == change.entry.events[0].scene:
                rolls = [] if entry.undone_by else [*(rolls if len(rolls) < _MOST_ROLLS else ()), entry]
    return rolls if rolls and rolls[-1].id == change.entry.id else []


def show(outbox: Outbox, campaign: Campaign, rolls: Sequence[Entry]) -> None:
    lines = accounts.of_entries(campaign, rolls, campaign.group_reader).lines(campaign.group_reader)
    if len(rolls) > 1:
        outbox.post_to_group(campaign.row, OutgoingMessage(tracking_key=f"rolls:{rolls[-2].id}", delete=True))
    heading = texts.group_line_of(campaign, rolls[-1].events)
    outbox.post_lines_to_group(campaign.row, [*heading, *lines], tracking_key=f"rolls:{rolls[-1].id}")


def _is_roll(entry: Entry) -> bool:
    is_answer = all(event.phrase.code in ("scene-chosen", "scene-passed") for event in entry.events)
    return entry.action == Respond.type_name() and entry.is_public and not is_answer
