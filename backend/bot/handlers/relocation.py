"""`/movehere`: a GM brings a running campaign to another topic or group."""

from backend.bot.incoming.context import BotServices, ChatContext
from backend.bot.incoming.messages import IncomingMessage
from backend.bot.menus import campaign_list
from backend.bot.menus.keyboards import keep, press_button
from backend.bot.outgoing import redirection
from backend.bot.outgoing.messages import Button, plain
from backend.store.campaign import campaigns
from backend.store.campaign.campaigns import CampaignRow
from backend.store.chat import drafts, places
from backend.table.campaign import Campaign
from backend.table.members import membership
from content.wording import Reader
from rules.engine.language.phrases import Refusal, joined
from rules.engine.steps.choices import Forbidden, Stale

_COMMAND = "movehere"
#: The answers to the question: with every member, without those who are not in the new group, or not at all.
_ALL, _PRESENT, _CANCEL = "all", "present", "cancel"


def offer(services: BotServices, user_id: int, read: Reader) -> list[Button]:
    """For a place with no campaign: the button, if this person has a campaign to bring."""
    return [_offer(read)] if _movable(services, user_id) else []


def answer_no_campaign(context: ChatContext) -> None:
    """Say that no campaign runs here. One may have moved away, or run in a topic that is gone."""
    db, read = context.db, context.read
    nearby = [campaigns.find(db, name) for name in campaigns.all_open_in_chat(db, context.chat_id)]
    titles = [
        read.say("campaign-title", title=row.title) for row in nearby[: campaign_list.MOST_LISTED] if row
    ]
    if places.has(db, context.chat_id, context.thread_id, "vacated"):
        context.say("campaign-moved-away", [offer(context.services, context.person.id, read)])
    elif titles:
        context.say("campaign-nearby", [[_offer(read)]], titles=joined(*titles))
    else:
        context.say("no-campaign", [offer(context.services, context.person.id, read)])


def move_here(context: ChatContext, words: list[str]) -> None:
    """A button names its campaign, and the question's buttons carry an answer too."""
    if context.private:
        raise Refusal("move-in-group")
    if context.incoming.anonymous:
        context.say("ask-move-which", [[_offer(context.read)]])
        return
    own = _movable(context.services, context.person.id)
    rows = [row for row in own if context.campaign_id in ("", row.id)]
    if not rows:
        raise Forbidden("gm-only" if context.campaign_id else "move-gm-only")
    if context.pressed and words == [_CANCEL]:
        context.say("cancelled")
        return
    if here := [row for row in rows if (row.chat_id, row.thread_id) == (context.chat_id, context.thread_id)]:
        raise Refusal("campaign-already-here", title=here[0].title)
    holder = campaigns.open_in_chat(context.db, context.chat_id, context.thread_id)
    if beside := [row for row in rows if row.id == holder]:
        # A campaign may move into its own mechanics topic.
        rows = beside
    else:
        membership.need_free_place(context.table, context.chat_id, context.thread_id)
    if len(rows) > 1:
        lines, buttons = campaign_list.listed(context, rows, _COMMAND)
        context.answer(map(plain, [context.read.say("ask-move-which"), *lines]), buttons, anew=True)
        return
    campaign = context.table.campaign(rows[0].id)
    if context.pressed and len(words) == 2:
        _move(context, campaign, *words)
    elif context.found or campaign.row.chat_id == context.chat_id:
        _ask(context, campaign, context.found.gone if context.found else ())
    else:
        # The command is handled again once Telegram has said who is in this group.
        typed = IncomingMessage(
            message_id=context.message_id, sender_id=context.person.id, text=f"/{_COMMAND}"
        )
        context.fetch(typed, campaign_id=campaign.id, members=tuple(campaign.members))


def _movable(services: BotServices, user_id: int) -> list[CampaignRow]:
    own = campaigns.of_user(services.table.db, user_id)
    return [row for row, role in own if role == "gm" and row.is_open]


def _offer(read: Reader) -> Button:
    return press_button(read.say("button-move-offer"), _COMMAND)


def _ask(context: ChatContext, campaign: Campaign, gone: tuple[int, ...]) -> None:
    read, row = context.read, campaign.row
    absent = [m for m in campaign.members.values() if m.user_id in gone and m.user_id != context.person.id]
    terms = {"from": row.chat_id, "absent": [member.user_id for member in absent]}
    draft_id = keep(context.db, row.id, terms)

    def button(code: str, *answer: str) -> list[Button]:
        return [press_button(read.say(code), _COMMAND, row.id, *answer)]

    lines = [read.say("ask-move-within" if row.chat_id == context.chat_id else "ask-move", title=row.title)]
    if absent:
        lines += ["", read.say("move-absent", names=joined(*(member.name for member in absent)))]
        rows = [button("button-move-all", _ALL, draft_id), button("button-move-present", _PRESENT, draft_id)]
    else:
        rows = [button("button-move", _ALL, draft_id)]
    context.answer(map(plain, lines), [*rows, button("button-cancel", _CANCEL)], anew=True)


def _move(context: ChatContext, campaign: Campaign, answer: str, draft_id: str) -> None:
    services, row = context.services, campaign.row
    terms = drafts.find(services.table.db, draft_id, row.id) or {}
    if terms.get("from") != row.chat_id or answer not in (_ALL, _PRESENT):
        raise Stale("button-stale")
    context.say("done")
    if row.settings.bot_absent:
        campaign = membership.set_bot_absent(services.table, campaign, absent=False)
    if answer == _PRESENT:
        for user_id in terms["absent"]:
            campaign = membership.left_group(services.table, campaign, user_id)
    redirection.leave_place(services, campaign, context.chat_id, context.thread_id)
    code = "campaign-left-topic" if row.chat_id == context.chat_id else "campaign-left-group"
    services.outbox.tell_group(campaign, code, title=row.title)
    places.put(services.table.db, row.chat_id, row.thread_id, "vacated", True)
    places.put(services.table.db, context.chat_id, context.thread_id, "vacated", False)
    place = (context.chat_id, context.thread_id, context.incoming.chat_title)
    campaign = membership.relocate(services.table, campaign, context.person.id, *place)
    redirection.show_cards(services, campaign)
