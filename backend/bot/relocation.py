"""`/movehere`: a GM brings a running campaign to another topic or group."""

from backend.bot import redirection, shelf
from backend.bot.heard import Errand, Heard
from backend.bot.letters import Button, Letter, plain
from backend.bot.menus import keep, press_data
from backend.bot.visit import Host, Visit
from backend.store import campaigns, drafts
from backend.store.campaigns import CampaignRow
from backend.table import membership
from backend.table.campaign import Campaign
from content.wording import Reader
from rules.core.choices import Forbidden, Stale
from rules.core.phrases import Refusal, joined

_COMMAND = "movehere"
#: The answers to the question: with every member, without those who are not in the new group, or not at all.
_ALL, _PRESENT, _CANCEL = "all", "present", "cancel"


def offer(host: Host, user_id: int, read: Reader) -> list[Button]:
    """For a place with no campaign: the button, if this person has a campaign to bring."""
    return [_offer(read)] if _movable(host, user_id) else []


def answer_no_campaign(visit: Visit) -> None:
    """The group may well have one, in a topic that is gone."""
    db, read = visit.host.table.db, visit.read
    nearby = [campaigns.find(db, name) for name in campaigns.all_open_in_chat(db, visit.chat_id)]
    if titles := [read.say("campaign-title", title=row.title) for row in nearby[: shelf.MOST_LISTED] if row]:
        visit.answer([plain(read.say("campaign-nearby", titles=joined(*titles)))], [[_offer(read)]])
    else:
        visit.answer([plain(read.say("no-campaign"))], [offer(visit.host, visit.person.id, read)])


def move_here(visit: Visit, words: list[str]) -> None:
    """A button names its campaign, and the question's buttons carry an answer too."""
    if visit.private:
        raise Refusal("move-in-group")
    if visit.heard.anonymous:
        visit.answer([plain(visit.read.say("ask-move-which"))], [[_offer(visit.read)]])
        return
    own = _movable(visit.host, visit.person.id)
    rows = [row for row in own if visit.campaign_id in ("", row.id)]
    if not rows:
        raise Forbidden("gm-only" if visit.campaign_id else "move-gm-only")
    if visit.pressed and words == [_CANCEL]:
        visit.answer([plain(visit.read.say("cancelled"))])
        return
    membership.need_free_place(visit.host.table, visit.chat_id, visit.thread_id)
    if len(rows) > 1:
        _ask_which(visit, rows[: shelf.MOST_LISTED])
        return
    campaign = visit.host.table.campaign(rows[0].id)
    if visit.pressed and len(words) == 2:
        _move(visit, campaign, *words)
    elif visit.found or campaign.row.chat_id == visit.chat_id:
        _ask(visit, campaign, visit.found.gone if visit.found else ())
    else:
        _look_for_members(visit, campaign)


def _movable(host: Host, user_id: int) -> list[CampaignRow]:
    return [row for row, role in campaigns.of_user(host.table.db, user_id) if role == "gm" and row.is_open]


def _offer(read: Reader) -> Button:
    return Button(text=read.say("button-move-offer"), data=press_data(_COMMAND))


def _ask_which(visit: Visit, rows: list[CampaignRow]) -> None:
    lines, labels = shelf.listed(visit, rows)
    buttons = [
        [Button(text=text, data=press_data(_COMMAND, row.id))] for row, text in zip(rows, labels, strict=True)
    ]
    visit.answer(map(plain, [visit.read.say("ask-move-which"), *lines]), buttons, anew=True)


def _look_for_members(visit: Visit, campaign: Campaign) -> None:
    """The command is handled again once Telegram has said who is in this group."""
    person = visit.person
    errand = Errand(
        heard=Heard(message_id=visit.message_id, sender_id=person.id, text=f"/{_COMMAND}"),
        name=person.name,
        language=person.language,
        campaign_id=campaign.id,
        members=tuple(campaign.members),
    )
    visit.host.postbox.post(visit.chat_id, Letter(thread_id=visit.thread_id, errand=errand))


def _ask(visit: Visit, campaign: Campaign, gone: tuple[int, ...]) -> None:
    read, row = visit.read, campaign.row
    absent = [
        member
        for member in campaign.members.values()
        if member.user_id in gone and member.user_id != visit.person.id
    ]
    terms = {"from": row.chat_id, "absent": [member.user_id for member in absent]}
    draft_id = keep(visit.host.table.db, row.id, terms)

    def button(code: str, *answer: str) -> list[Button]:
        return [Button(text=read.say(code), data=press_data(_COMMAND, row.id, *answer))]

    lines = [read.say("ask-move-within" if row.chat_id == visit.chat_id else "ask-move", title=row.title)]
    if absent:
        lines += ["", read.say("move-absent", names=joined(*(member.name for member in absent)))]
        rows = [button("button-move-all", _ALL, draft_id), button("button-move-present", _PRESENT, draft_id)]
    else:
        rows = [button("button-move", _ALL, draft_id)]
    visit.answer(map(plain, lines), [*rows, button("button-cancel", _CANCEL)], anew=True)


def _move(visit: Visit, campaign: Campaign, answer: str, draft_id: str) -> None:
    host, row = visit.host, campaign.row
    terms = drafts.find(host.table.db, draft_id, row.id) or {}
    if terms.get("from") != row.chat_id or answer not in (_ALL, _PRESENT):
        raise Stale("button-stale")
    visit.answer([plain(visit.read.say("done"))])
    if row.customs.bot_absent:
        campaign = membership.set_bot_absent(host.table, campaign, absent=False)
    for user_id in terms["absent"] if answer == _PRESENT else ():
        campaign = membership.left_group(host.table, campaign, user_id)
    redirection.leave_place(host, campaign, visit.chat_id, visit.thread_id)
    code = "campaign-left-topic" if row.chat_id == visit.chat_id else "campaign-left-group"
    farewell = plain(campaign.group_reader.say(code, title=row.title))
    host.postbox.post(row.chat_id, Letter(thread_id=row.thread_id, text=farewell))
    place = (visit.chat_id, visit.thread_id, visit.heard.chat_title)
    campaign = membership.relocate(host.table, campaign, visit.person.id, *place)
    redirection.show_cards(host, campaign)
