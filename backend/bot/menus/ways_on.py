"""The buttons with which the party goes on outside a fight."""

from backend.bot.menus.keyboards import keep, press_button
from backend.bot.outgoing.messages import Button
from backend.store.database import Database
from backend.table.campaign import Campaign
from content.wording import Reader
from rules.engine.action import Action
from rules.engine.sight import Viewer


def ways_on(
    db: Database, campaign: Campaign, viewer: Viewer, read: Reader, *more: type[Action]
) -> list[Button]:
    """To walk, to take the stairs that a hero has come to, and for the GM to end a hold."""
    is_held = campaign.sight(viewer).scene.hold is not None
    wanted = (
        each
        for each in campaign.offered_types
        if each.shortcut in ("on_cell", "at_hand")
        or (is_held and (each.shortcut, each.emphasis) == ("under_map", "primary"))
    )
    offered = (each for each in wanted if any(not o.refusal for o in campaign.offers_of(viewer, each)))
    return [
        press_button(read.say(each.label), "begin", campaign.id, keep(db, campaign.id, each.draft()))
        for each in (*offered, *more)
    ]
