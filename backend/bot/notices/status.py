"""The status message: one pinned message for each campaign, edited to say where things stand."""

import zlib
from collections.abc import Mapping

from backend.bot.menus.keyboards import press_button
from backend.bot.menus.links import Links
from backend.bot.notices import texts
from backend.bot.notices.moments import moment
from backend.bot.outgoing.messages import Outbox, OutgoingMessage, bold, pages, plain
from backend.store.campaign import timers
from backend.store.campaign.campaigns import CampaignRow
from backend.store.chat import tracked_messages
from backend.table.campaign import Campaign
from backend.table.deadlines import waits
from backend.table.deadlines.hours import Hours
from backend.table.members import split_party
from backend.table.table import Change
from rules.engine.gear import heaps
from rules.engine.sight import AnySight, Viewer
from rules.features.trade import shops

#: Each of these keys ends with the thread. They hold the message, the same once pinned, and its checksum.
_MESSAGE, _PINNED, _SHOWN = "status", "status-pinned", "status-shown"
_LONGEST_LIST = 200


class StatusMessages:
    def __init__(self, outbox: Outbox, links: Links) -> None:
        self.db = outbox.db
        self.outbox = outbox
        self.links = links

    def announce(self, change: Change) -> None:
        if change.after.row.is_open:
            self.show(change.after)
        elif change.before.row.is_open:
            self.take_down(change.before)

    def show(self, campaign: Campaign, *, always: bool = False) -> None:
        """Edit the message if it has news. `always` finds out whether it was deleted or can be pinned."""
        row, read = campaign.row, campaign.group_reader
        if row.settings.bot_absent:
            return
        timed = timers.of_campaign(self.db, campaign.id)
        deadlines = {key: timer.due_at for key, timer in timed.items() if timer.due_at}
        text = campaign.once(("status", *deadlines.items()), lambda: pages(_lines(campaign, deadlines))[0])
        # Negative, so that it matches no message's id.
        checksum = -2 - zlib.crc32(text.encode(errors="replace"))
        if not always and tracked_messages.message(self.db, row.chat_id, _key(_SHOWN, row)) == checksum:
            return
        tracked_messages.put(self.db, row.chat_id, _key(_SHOWN, row), checksum)
        to_turn = press_button(read.say("button-my-turn"), "turn", campaign.id)
        buttons = [[*self.links.to_app(campaign.id, read), to_turn]]
        outgoing = OutgoingMessage(text=text, buttons=buttons, tracking_key=_key(_MESSAGE, row), pin=True)
        self.outbox.post_to_group(row, outgoing, story=True)

    def take_down(self, campaign: Campaign) -> None:
        """The campaign has ended, or leaves this place. A message too old to delete says so."""
        row, text = campaign.row, plain(campaign.group_reader.say("status-gone"))
        tracked_messages.drop(self.db, row.chat_id, _key(_SHOWN, row))
        outgoing = OutgoingMessage(text=text, tracking_key=_key(_MESSAGE, row), pin=True, delete=True)
        self.outbox.post_to_group(row, outgoing, story=True)

    def is_pinned(self, chat_id: int, message_id: int | None) -> bool:
        """Whether it has ever been. What an admin has unpinned is left so."""
        return bool(message_id and tracked_messages.named(self.db, chat_id, message_id, _PINNED))

    def note_pin(self, chat_id: int, message_id: int) -> bool:
        """The bot or an admin has pinned a message. Gives whether that is a status message."""
        thread = tracked_messages.named(self.db, chat_id, message_id, _MESSAGE)
        if thread:
            tracked_messages.put(self.db, chat_id, f"{_PINNED}:{thread}", message_id)
        return bool(thread)


def _lines(campaign: Campaign, deadlines: Mapping[str, float]) -> list[str]:
    """A client's bar shows only the opening of a pinned message, so the title comes last."""
    read, lines = campaign.group_reader, []
    for group in split_party.in_view(campaign):
        viewer = Viewer(scene=group)
        lines += [*texts.group_line(campaign, viewer), *_waiting(campaign, viewer, deadlines)]
        lines += [*_on_offer(campaign, campaign.sight(viewer)), ""]
    if campaign.row.settings.paused:
        lines.insert(0, f"⏸ {plain(read.say('pace-paused'))}")
    return [*lines, f"🔥 {bold(campaign.row.title)}"]


def _waiting(campaign: Campaign, viewer: Viewer, deadlines: Mapping[str, float]) -> list[str]:
    """Names are not mentions, since the cards and the reminders call people."""
    read, awaited = campaign.group_reader, waits.of(campaign, viewer)
    if not awaited and _is_exploring(campaign.sight(viewer)):
        return [plain(read.say("status-exploring"))]
    people = [member for wait in awaited for member in wait.people(campaign)] if awaited else campaign.gms
    names = ", ".join(dict.fromkeys(member.name for member in people))
    line = plain(f"{read.say('waiting-for')} {names}" if names else read.say("no-gm-left"), _LONGEST_LIST)
    if due := [deadlines[wait.key] for wait in awaited if wait.key in deadlines]:
        line += f" · {moment(read, 'wait-due', min(due), Hours.of(None, campaign.members.values()))}"
    if campaign.sight(viewer).in_fight:
        return [line, texts.heading(campaign, viewer, read), *texts.who_is_ready(campaign, viewer, read)]
    kinds = {wait.kind for wait in awaited}
    what = read.say("status-scene") if "scene" in kinds else read(awaited[0].what) if awaited else ""
    return [line, plain(what or read.say("status-no-scene"), _LONGEST_LIST)]


def _key(kind: str, row: CampaignRow) -> str:
    return f"{kind}:{row.thread_id}"


def _is_exploring(sight: AnySight) -> bool:
    """Whether the players are free to walk a map that has something to find without the GM."""
    if sight.in_fight or sight.scene.hold or sight.scene.sits_out or sight.map.awaits_party:
        return False
    return bool(sight.world.settings.sight and sight.companions and (sight.map.fog or sight.map.doors))


def _on_offer(campaign: Campaign, sight: AnySight) -> list[str]:
    """Loot and shops are laid out with no announcement, so this is where the group sees them."""
    read, lines = campaign.group_reader, []
    if any(heap.items or heap.money for heap in heaps.lying(sight)):
        lines.append(read.say("status-loot"))
    if names := sorted(read(shop.name) for shop in shops.open_here(sight)):
        lines.append(read.say("status-shops", shops=", ".join(names)[:_LONGEST_LIST]))
    return [plain(line) for line in lines]
