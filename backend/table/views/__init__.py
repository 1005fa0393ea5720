"""Builds each viewer's views. They are an allow-list: what `backend.view_types` lacks stays on the server."""

from backend.table.campaign import Campaign
from backend.table.views.choices import actions, choice
from backend.table.views.entries import entry, lines, prose_lines
from backend.table.views.scenes import atlas, audience, knows_numbers, own, scene
from backend.table.views.sheets import sheet
from backend.view_types.campaign import CampaignView
from rules.engine.language.phrases import Language

__all__ = [
    "atlas",
    "audience",
    "choice",
    "entry",
    "knows_numbers",
    "lines",
    "own",
    "prose_lines",
    "scene",
    "sheet",
    "whole",
]


def whole(campaign: Campaign, user_id: int, language: Language) -> CampaignView:
    member, viewer = campaign.members[user_id], campaign.viewer(user_id)
    return {
        "id": campaign.id,
        "title": campaign.row.title,
        "ruleset": campaign.row.ruleset,
        "role": member.role,
        "open": bool(campaign.row.is_open),
        "revision": member.revision,
        **scene(campaign, viewer, language),
        "characters": [sheet(campaign, viewer, language, creature.id) for creature in own(campaign, viewer)],
        "actions": actions(campaign, viewer, language),
    }
