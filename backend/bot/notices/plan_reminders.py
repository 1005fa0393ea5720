"""One reminder for all whose plans the round lacks, sent by the clock or by hand."""

from collections.abc import Sequence

from backend.bot.incoming.context import BotServices
from backend.bot.menus.keyboards import press_button
from backend.bot.notices import texts
from backend.bot.outgoing.messages import Button, plain
from backend.store.campaign.campaigns import Member
from backend.table.campaign import PARTY, Campaign
from backend.table.deadlines import waits
from backend.table.deadlines.actions import Remind
from backend.table.deadlines.hours import Hours
from backend.table.deadlines.waits import Wait
from backend.table.table import Change
from rules.engine.scene import groups
from rules.features.plans.actions import MakePlan


def for_group(campaign: Campaign, called: Sequence[Member], now: float) -> tuple[str, Button]:
    """A mention would ring, so whoever has quiet hours is only named."""
    read, members = campaign.group_reader, campaign.members.values()
    names = (
        plain(member.name) if Hours.of(member, members).is_quiet(now) else texts.mentions([member])
        for member in dict.fromkeys(called)
    )
    line = f"⏰ {', '.join(names)} — {plain(read.say('remind-to-plan'))}"
    return line, press_button(read.say(MakePlan.label), "plan", campaign.id)


def called_openly(campaign: Campaign, late: Sequence[Wait], now: float) -> list[Member]:
    """The people of these waits, less those who are away or in a hidden group."""
    in_view = {creature.id for group in groups.each(campaign.sight(PARTY)) for creature in group.creatures}
    people = (member for wait in late if wait.creature in in_view for member in wait.people(campaign))
    return [member for member in people if not member.is_away(now)]


def announce(services: BotServices, change: Change) -> None:
    if not isinstance(change.action, Remind):
        return
    campaign, now, sender = change.after, change.entry.at, change.entry.user_id
    viewer = campaign.viewer(sender, in_public=change.via.startswith("group"))
    late = waits.for_plans(campaign, campaign.sight(viewer).scene_id)
    if called := [member for member in called_openly(campaign, late, now) if member.user_id != sender]:
        line, button = for_group(campaign, called, now)
        is_night = all(Hours.of(member, campaign.members.values()).is_quiet(now) for member in called)
        services.outbox.post_lines_to_group(campaign.row, [line], [[button]], silent=is_night)
    for wait in late:
        for member in wait.people(campaign):
            if member.user_id != sender and not member.is_away(now):
                read = campaign.reader(member.user_id, campaign.language_of(member))
                services.alerts.notify(campaign, member, [("reminder", f"⏰ {plain(read(wait.what), 500)}")])
