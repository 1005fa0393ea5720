"""The GM's desk: the few tools that fit the moment, and all of them in groups."""

from typing import get_args

from backend.table.campaign import Campaign
from backend.table.views import choices
from backend.view_types.offers import DeskView, OfferView
from content.wording import Reader
from rules.engine.action import DeskSection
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


def view(campaign: Campaign, viewer: Viewer, read: Reader) -> DeskView:
    now, tools = moment(campaign.sight(viewer)), choices.desk_tools(campaign, viewer, read)

    def place(tool: OfferView) -> int:
        """A tool that is made for this moment goes before one that also fits it."""
        return campaign.action_type(tool["type"]).moments.index(now)

    fitting = [t for t in tools if not t["refusal"] and now in campaign.action_type(t["type"]).moments]
    shelves = {shelf: [t for t in tools if t.get("shelf") == shelf] for shelf in get_args(DeskSection)}
    return {"moment": now, "fitting": sorted(fitting, key=place)[:MOST_AT_HAND], "shelves": shelves}
