"""Which group a message in the group chat is about. With one group in view, it goes without saying."""

from collections.abc import Iterable

from backend.bot.outgoing.messages import plain
from backend.table.campaign import PARTY, Campaign
from rules.engine.language.phrases import Value
from rules.engine.play import Event
from rules.engine.sight import Viewer


def group_line(campaign: Campaign, viewer: Viewer) -> list[str]:
    sight = campaign.sight(viewer)
    return _line(campaign, sight.group_name) if sight.is_split else []


def whose(campaign: Campaign, events: Iterable[Event]) -> list[str]:
    name = next((event.group for event in events if not event.gm_only), "")
    return _line(campaign, name) if name and campaign.sight(PARTY).is_split else []


def _line(campaign: Campaign, name: Value) -> list[str]:
    return [f"📍 <i>{plain(campaign.group_reader(name), 120)}</i>"]
