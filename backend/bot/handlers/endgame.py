"""`/endgame`: closing a campaign, or deleting one for good."""

from backend.bot.incoming.context import BotServices, ChatContext
from backend.bot.menus import campaign_list
from backend.bot.menus.keyboards import press_button
from backend.bot.outgoing.messages import plain
from backend.store.campaign import campaigns
from backend.table import deletion
from backend.table.members import membership
from backend.table.table import Change
from rules.engine.steps.choices import Forbidden, Stale


def end_game(context: ChatContext, words: list[str]) -> None:
    if not context.pressed:
        _ask(context)
    elif words:
        _delete(context, words[0])
    else:
        context.say("done")
        membership.close(context.table, context.campaign(), context.person.id)


def tell_of_deletion(services: BotServices, change: Change) -> None:
    """In the group itself, the answer to the button says so."""
    row = change.before.row
    if row.is_open:
        services.status.take_down(change.before)
    if row.is_open and change.via != "group-button":
        services.outbox.tell_group(change.before, "campaign-deleted", title=row.title)


def _ask(context: ChatContext) -> None:
    read, campaign = context.read, context.find_campaign()
    closed = [row for row in campaign_list.run_here(context) if not row.is_open]
    lines, rows = [], []
    if not closed or (campaign and campaign.members.get(context.person.id) in campaign.gms):
        campaign = context.campaign()
        if not context.viewer(campaign).gm:
            raise Forbidden("gm-only")
        lines.append(read.say("ask-end-game", title=campaign.row.title))
        lines += [campaign_list.whereabouts(context, campaign.row)] if context.private else []
        close = press_button(read.say("button-end-game"), "endgame", campaign.id, style="danger")
        rows.append([close, context.menus(campaign).back(to_turn=False)])
        rows.append([press_button(read.say("button-delete-game"), "endgame", campaign.id, "ask")])
    if closed:
        lines.append(read.say("ask-delete-closed"))
        rows = rows or [[press_button(read.say("button-cancel"), "endgame", closed[0].id, "keep")]]
        listed, buttons = campaign_list.listed(context, closed, "endgame", "ask", mark="🗑 ")
        lines += listed
        rows += buttons
    context.answer(map(plain, lines), rows)


def _delete(context: ChatContext, step: str) -> None:
    table, read = context.table, context.read
    row = next((row for row in campaign_list.run_here(context) if row.id == context.campaign_id), None)
    if row is None:
        raise Forbidden("gm-only") if campaigns.find(table.db, context.campaign_id) else Stale("button-stale")
    if step == "ask":
        sure = press_button(read.say("button-delete-for-good"), "endgame", row.id, "delete", style="danger")
        keep = press_button(read.say("button-cancel"), "endgame", row.id, "keep")
        save = press_button(read.say("button-export-first"), "export", row.id)
        # No button that leads here is in the first row, so a double tap deletes nothing.
        lines = read.say("ask-delete-game", title=row.title), campaign_list.whereabouts(context, row)
        context.answer(map(plain, lines), [[sure], [keep], [save]])
    elif step == "delete":
        campaign = table.campaign(row.id)
        context.answer([plain(read.say("campaign-deleted", title=row.title))], to_all=True)
        deletion.erase(table, campaign, context.person.id, "private" if context.private else "group-button")
    else:
        context.say("cancelled")
