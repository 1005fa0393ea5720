"""A run of small entries shares one message, which moves down the chat with each of them.

A run is the rolls that one scene asks for, or the party's walks between two things worth reading.
"""

from collections.abc import Sequence
from contextlib import suppress
from itertools import takewhile

from backend.bot.menus.keyboards import press_button
from backend.bot.menus.ways_on import ways_on
from backend.bot.notices import accounts, texts
from backend.bot.outgoing.messages import Button, Outbox, OutgoingMessage
from backend.store.campaign import log
from backend.store.campaign.log import Entry
from backend.store.chat import tracked_messages
from backend.store.database import Database
from backend.table.campaign import Campaign
from backend.table.history import withdrawal
from backend.table.table import Change
from rules.engine.language.phrases import Refusal
from rules.engine.scene import locks
from rules.engine.sight import Viewer
from rules.features.doors.actions import Open
from rules.features.story.scenes import Respond

_LONGEST_RUN = 8
#: Telegram deletes a message only within two days of it.
_FRESH_SECONDS = 24 * 3600


def so_far(db: Database, change: Change) -> list[Entry]:
    """The run that ends with this change, if it is part of one."""
    if isinstance(change.action, Respond):
        return _rolls(db, change, change.action.scene)
    return _walks(db, change) if change.action and change.action.explores else []


def show(outbox: Outbox, campaign: Campaign, run: Sequence[Entry]) -> None:
    lines = accounts.of_entries(campaign, run, campaign.group_reader).lines(campaign.group_reader)
    if len(run) > 1:
        outbox.post_to_group(campaign.row, OutgoingMessage(tracking_key=f"run:{run[-2].id}", delete=True))
    heading = texts.group_line_of(campaign, run[-1].events)
    buttons = [] if _is_roll(run[-1]) else [_buttons(outbox.db, campaign, run[-1])]
    outbox.post_lines_to_group(campaign.row, [*heading, *lines], buttons, f"run:{run[-1].id}")


def _rolls(db: Database, change: Change, token: str) -> list[Entry]:
    """A roll that was undone begins the list anew."""
    campaign, rolls = change.after, list[Entry]()
    scene = log.scene_entry(db, campaign.id, token) or ""
    # A damaged entry only leaves this roll with a message of its own.
    with suppress(Refusal):
        for entry in (kept.entry for kept in log.since(db, campaign.row, scene, log.DEPTH)):
            if _is_roll(entry) and entry.events[0].scene == change.entry.events[0].scene:
                rolls = [] if entry.undone_by else [*rolls[: len(rolls) % _LONGEST_RUN], entry]
    return rolls if rolls and rolls[-1].id == change.entry.id else []


def _is_roll(entry: Entry) -> bool:
    is_answer = all(event.phrase.code in ("scene-chosen", "scene-passed") for event in entry.events)
    return entry.action == Respond.type_name() and entry.is_public and not is_answer


def _walks(db: Database, change: Change) -> list[Entry]:
    campaign, now = change.after, change.entry
    if campaign.world.scenes[now.events[0].scene or campaign.world.settings.scene].fight:
        return []

    def goes_on(entry: Entry) -> bool:
        action_type = campaign.ruleset.actions.get(entry.action)
        is_near = entry.events[0].scene == now.events[0].scene and now.at - entry.at < _FRESH_SECONDS
        has_words = withdrawal.has_words(campaign.group_reader.heard(entry.events))
        return bool(action_type and action_type.explores and is_near and not has_words)

    # A note of the open run's length says how little of the log needs reading.
    chat_id, kind, length = campaign.row.chat_id, f"walks:{campaign.id}", 0
    for key in tracked_messages.under(db, chat_id, kind):
        tracked_messages.drop(db, chat_id, f"walks:{key}")
        length = int(key.rpartition(":")[2]) % _LONGEST_RUN
    _, *before = (length and log.page(db, campaign.row, public=True, most=length + 1)) or [now]
    run = [now, *takewhile(goes_on, before)][::-1]
    tracked_messages.put(db, chat_id, f"{kind}:{len(run)}", tracked_messages.NO_MESSAGE)
    return run


def _buttons(db: Database, campaign: Campaign, last: Entry) -> list[Button]:
    """The ways on for any of the heroes, with another try at a lock, and the map."""
    read, scene = campaign.group_reader, last.events[0].scene
    heroes = frozenset(creature.id for creature in campaign.sight(Viewer(scene=scene)).companions)
    party = Viewer(creatures=heroes, in_public=True, scene=scene)
    is_stuck = any(event.phrase.code in locks.HELD_FAST for event in read.heard(last.events))
    buttons = ways_on(db, campaign, party, read, *([Open] if is_stuck else []))
    return [*buttons, press_button(read.say("button-map"), "map", campaign.id, "battle")]
