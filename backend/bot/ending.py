"""`/endgame`: closing a campaign, or deleting one for good."""

from backend.bot import shelf
from backend.bot.letters import Button, Letter, Postbox, plain
from backend.bot.menus import press_data, shortened
from backend.bot.visit import Visit
from backend.store import campaigns
from backend.table import erasing, membership
from backend.table.table import Change
from rules.core.choices import Forbidden, Stale


def end_game(visit: Visit, words: list[str]) -> None:
    if not visit.pressed:
        _ask(visit)
    elif words:
        _delete(visit, words[0])
    else:
        visit.answer([plain(visit.read.say("done"))])
        membership.close(visit.host.table, visit.campaign(), visit.person.id)


def tell_of_deletion(postbox: Postbox, change: Change) -> None:
    """In the group itself, the answer to the button says so."""
    row = change.before.row
    if row.is_open and change.via != "group-button":
        told = plain(change.before.group_reader.say("campaign-deleted", title=row.title))
        postbox.post(row.chat_id, Letter(thread_id=row.thread_id, text=told))


def _ask(visit: Visit) -> None:
    read, campaign = visit.read, visit.find_campaign()
    closed = [row for row in shelf.run_here(visit) if not row.is_open][: shelf.MOST_LISTED]
    lines, rows = [], []
    if not closed or (campaign and campaign.members.get(visit.person.id) in campaign.gms):
        campaign = visit.campaign()
        if not visit.viewer(campaign).gm:
            raise Forbidden("gm-only")
        lines.append(read.say("ask-end-game", title=campaign.row.title))
        lines += [shelf.whereabouts(visit, campaign.row)] if visit.private else []
        close = Button(
            text=read.say("button-end-game"), data=press_data("endgame", campaign.id), style="danger"
        )
        rows.append([close, visit.menus(campaign).back(to_turn=False)])
        rows.append([_button(read.say("button-delete-game"), campaign.id, "ask")])
    if closed:
        lines.append(read.say("ask-delete-closed"))
        rows = rows or [[_button(read.say("button-cancel"), closed[0].id, "keep")]]
        listed, labels = shelf.listed(visit, closed, "🗑 ")
        lines += listed
        rows += [[_button(text, row.id, "ask")] for row, text in zip(closed, labels, strict=True)]
    visit.answer(map(plain, lines), rows)


def _delete(visit: Visit, step: str) -> None:
    table, read = visit.host.table, visit.read
    row = next((row for row in shelf.run_here(visit) if row.id == visit.campaign_id), None)
    if row is None:
        raise Forbidden("gm-only") if campaigns.find(table.db, visit.campaign_id) else Stale("button-stale")
    if step == "ask":
        sure = _button(read.say("button-delete-for-good"), row.id, "delete").but(style="danger")
        keep = _button(read.say("button-cancel"), row.id, "keep")
        save = Button(text=read.say("button-export-first"), data=press_data("export", row.id))
        # No button that leads here is in the first row, so a double tap deletes nothing.
        lines = read.say("ask-delete-game", title=row.title), shelf.whereabouts(visit, row)
        visit.answer(map(plain, lines), [[sure], [keep], [save]])
    elif step == "delete":
        campaign = table.campaign(row.id)
        visit.answer([plain(read.say("campaign-deleted", title=row.title))])
        erasing.erase(table, campaign, visit.person.id, "private" if visit.private else "group-button")
    else:
        visit.answer([plain(read.say("cancelled"))])


def _button(text: str, campaign_id: str, step: str) -> Button:
    return Button(text=shortened(text), data=press_data("endgame", campaign_id, step))
