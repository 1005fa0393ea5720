"""The buttons that lead from a refusal to the GM, and from `/log` to an entry's menu."""

from collections.abc import Sequence

from backend.bot.letters import Button, plain
from backend.bot.menus import press_data
from backend.bot.visit import Visit
from backend.store.log import Entry
from backend.table.campaign import Campaign
from rules.core.choices import Draft
from rules.core.overruling import allowing, permits
from rules.core.phrases import Refusal


def offer_waiver(visit: Visit, campaign: Campaign, refusal: Refusal, attempt: Draft) -> bool:
    """Answer a refused command or press with a way past it. Gives whether there is one."""
    viewer = visit.viewer(campaign)
    if not permits.limits_of(campaign.sight(viewer), refusal.phrase):
        return False
    if draft := allowing.waiver_for(campaign.ruleset, campaign.world, viewer, attempt):
        label = visit.read.say(campaign.action_type(draft["type"]).label)
        visit.answer(
            [plain(visit.read(refusal.phrase))], [[_button(visit, campaign, label, draft)]], anew=True
        )
    return bool(draft)


def entry_buttons(visit: Visit, campaign: Campaign, entries: Sequence[Entry]) -> dict[str, Button]:
    """By entry, the oldest first: the GM's menu for each, or a player's taking back their last."""
    standing = [entry for entry in entries if entry.can_undo]
    if visit.viewer(campaign).gm:
        return {
            entry.id: _button(visit, campaign, f"✏️ {n}", {"type": "amend", "entry": entry.id})
            for n, entry in enumerate(standing, 1)
        }
    last = [entry for entry in standing if entry.user_id == visit.person.id][-1:]
    label = visit.read.say("action-take-back")
    return {
        entry.id: _button(visit, campaign, label, {"type": "take_back", "entry": entry.id})
        for entry in last
        if entry.retractable
    }


def _button(visit: Visit, campaign: Campaign, text: str, draft: Draft) -> Button:
    return Button(text=text, data=press_data("amend", campaign.id, visit.menus(campaign).store(draft)))
