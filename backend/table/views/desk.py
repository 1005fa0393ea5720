"""The GM's desk: the few tools that fit the moment, and all of them in groups."""

from collections.abc import Iterable
from typing import get_args

from backend.table.campaign import Campaign
from backend.table.views import choices
from backend.view_types.offers import DeskView
from content.wording import Reader
from rules.engine.action import Action, DeskSection
from rules.engine.places import Moment
from rules.engine.sight import AnySight, Viewer
from rules.features.story.posted_scenes import posted_scene_of
from rules.features.travel.world_map import Realm

MOST_AT_HAND = 6


def moment(sight: AnySight) -> Moment:
    if sight.in_fight:
        return "fight"
    if sight.scene.off_stage or not any(creature.hero for creature in sight.creatures):
        return "preparing"
    if posted_scene_of(sight):
        return "talk"
    realm = sight.record(Realm)
    return "road" if realm and realm.route else "exploring"


def at_hand(now: Moment, offered: Iterable[type[Action]]) -> list[type[Action]]:
    """A tool that is made for this moment goes before one that also fits it."""
    fitting = (each for each in offered if now in each.moments)
    return sorted(fitting, key=lambda each: each.moments.index(now))[:MOST_AT_HAND]


def view(campaign: Campaign, viewer: Viewer, read: Reader) -> DeskView:
    now, tools = moment(campaign.sight(viewer)), choices.desk_tools(campaign, viewer, read)
    usable = {campaign.action_type(tool["type"]): tool for tool in tools if not tool["refusal"]}
    shelves = {shelf: [t for t in tools if t.get("shelf") == shelf] for shelf in get_args(DeskSection)}
    return {"moment": now, "fitting": [usable[each] for each in at_hand(now, usable)], "shelves": shelves}
