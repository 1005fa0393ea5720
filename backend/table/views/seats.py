"""The view of a member's place at the table, which tells the app what to offer them."""

from backend.table.campaign import Campaign
from backend.table.views import choices
from backend.table.views.scenes import knows_numbers
from backend.view_types.campaign import SeatView
from content.wording import Reader
from rules.engine.language.phrases import Language


def seat(campaign: Campaign, user_id: int, language: Language, asked: str | None) -> SeatView:
    """The open sheet is the one `asked` for if the member may read it, or else their own."""
    viewer, read = campaign.viewer(user_id), Reader(language)
    readable = [c for c in campaign.sight(viewer).creatures if knows_numbers(viewer, c)]
    watched = min(
        readable, key=lambda c: (c.id != asked, c.id not in viewer.creatures, not c.hero), default=None
    )
    players = [member for member in campaign.members.values() if viewer.gm and member.role != "gm"]
    has_desk = viewer.gm and campaign.row.is_open
    return {
        "open": bool(campaign.row.is_open),
        "title": campaign.row.title,
        "user": user_id,
        "language": language,
        "role": campaign.members[user_id].role,
        "own": [creature.id for creature in readable if creature.id in viewer.creatures],
        "watched": watched.id if watched else None,
        "labels": choices.labels(campaign.row.ruleset, language, gm=viewer.gm),
        "tools": choices.for_several(campaign.row.ruleset) if has_desk else [],
        "bar": choices.desk_bar(campaign.row.ruleset) if has_desk else [],
        "players": [
            {
                "id": player.user_id,
                "name": player.name,
                "plays": ", ".join(read(c.name) for c in readable if c.id in player.creatures),
            }
            for player in players
        ],
    }
