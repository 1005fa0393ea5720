"""The buttons that lead from a refusal to the GM, and from `/log` to an entry's menu."""

from collections.abc import Sequence
from functools import partial

from backend.bot.incoming.context import ChatContext
from backend.bot.outgoing.messages import Button, plain
from backend.store.campaign.log import Entry
from backend.table import long_work
from backend.table.campaign import Campaign
from backend.table.corrections.actions import Amend, TakeBack
from rules.engine.language.phrases import Refusal
from rules.engine.steps.choices import Draft
from rules.features.overruling import waivers


def offer_waiver(
    context: ChatContext, campaign: Campaign, refusal: Refusal, attempt: Draft, ways: Sequence[Button] = ()
) -> bool:
    """Answer a refused command or press with these `ways` and a way past it. Gives whether there is any."""
    may_waive = refusal.phrase.limits and waivers.Allow.type_name() in campaign.ruleset.actions
    viewer, buttons = context.viewer(campaign), list(ways)
    rehearse = partial(waivers.waiver_for, campaign.ruleset, campaign.world, viewer, attempt)
    if may_waive and (draft := long_work.result_of((offer_waiver, repr(attempt)), campaign.world, rehearse)):
        label = context.read.say(campaign.action_type(draft["type"]).label)
        buttons.append(context.menus(campaign).anew(label, draft))
    if buttons:
        context.answer([plain(context.read(refusal.phrase))], [[button] for button in buttons], anew=True)
    return bool(buttons)


def entry_buttons(context: ChatContext, campaign: Campaign, entries: Sequence[Entry]) -> dict[str, Button]:
    """By entry, the oldest first: the GM's menu for each, or a player's taking back their last."""
    standing = [entry for entry in entries if entry.can_undo]
    if context.viewer(campaign).gm:
        return {
            entry.id: context.menus(campaign).anew(f"✏️ {n}", Amend.draft(entry=entry.id))
            for n, entry in enumerate(standing, 1)
        }
    last = next((entry for entry in reversed(standing) if entry.user_id == context.person.id), None)
    if not (last and last.retractable):
        return {}
    label = context.read.say("action-take-back")
    return {last.id: context.menus(campaign).anew(label, TakeBack.draft(entry=last.id))}
