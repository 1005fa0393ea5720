"""Who is ready for their turn, as the card, the status message and the page of plans tell it."""

from dataclasses import replace

from backend.table.campaign import Campaign
from backend.table.deadlines.actions import Remind
from rules.engine.display.pages import Block, Page
from rules.engine.language.phrases import Value, joined, say
from rules.engine.sight import AnySight, Viewer
from rules.engine.steps.buttons import button
from rules.features.plans import readiness
from rules.features.plans.autoplay import SetAutoplay
from rules.features.plans.records import is_gms

_MOST_NAMED = 6


def plans(campaign: Campaign, sight: AnySight) -> dict[str, Value]:
    """The plans that this viewer may read, by creature."""
    whole = campaign.whole(sight.scene_id)
    ready = whole.derived(readiness.ready)
    if sight.viewer.knows_secrets:
        return ready
    return {name: plan for name, plan in ready.items() if not is_gms(whole.creature(name))}


def line(campaign: Campaign, viewer: Viewer) -> Value:
    """The same for everyone. It is empty until someone is ready, so a table without plans never sees it."""
    whole = campaign.whole(campaign.sight(viewer).scene_id)
    party = (whole.creature(name) for name in whole.derived(readiness.ready))
    ready: list[Value] = [creature.name for creature in party if not is_gms(creature)]
    if readiness.is_gm_ready(whole):
        ready.append(say("roll-call-gm"))
    if not ready:
        return ""
    late = readiness.unplanned(whole)
    rest: list[Value] = [creature.name for creature in late if not is_gms(creature)]
    if any(map(is_gms, late)):
        rest.append(say("roll-call-gm"))
    lacking = say("roll-call-unplanned", who=_named(rest)) if rest else ""
    return joined(say("roll-call-ready", who=_named(ready)), lacking, separator=" · ")


def added_to(page: Page, campaign: Campaign, viewer: Viewer) -> Page:
    """The page of plans with what the rules' own page cannot know: the GM's readiness, and the members."""
    buttons = [button(SetAutoplay)] if viewer.gm and campaign.has_action(SetAutoplay) else []
    if viewer.gm or viewer.creatures:
        buttons.append(button(Remind))
    block = Block(note=line(campaign, viewer), buttons=buttons)
    return replace(page, blocks=[*page.blocks, block]) if block.note or buttons else page


def _named(names: list[Value]) -> Value:
    more = say("and-more", count=len(names) - _MOST_NAMED) if names[_MOST_NAMED:] else ""
    return joined(joined(*names[:_MOST_NAMED]), more, separator=" ")
