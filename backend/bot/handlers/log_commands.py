"""Commands that look back: the log, catching up, the book, and how the dice have fallen."""

import re

from backend.bot.handlers import log_buttons
from backend.bot.incoming.context import ChatContext
from backend.bot.notices import missed_story, texts
from backend.bot.outgoing.messages import Export, OutgoingMessage, bold, in_rows, plain
from backend.store.campaign import bookmarks, log
from backend.table import views
from backend.table.deadlines.hours import Hours
from backend.table.history import luck
from backend.table.history.catch_up import missed_by
from backend.table.history.chronicle_file import FORMATS
from rules.engine.language.phrases import Refusal, joined, say

_LOG_ENTRIES = 10
#: A group is sent about one message of it, and a private chat a few.
_CATCH_UP_ROOM = {False: 3000, True: 11000}
_NO_DICE = re.compile(r"\b(?:без (?:бросков|костей|куб(?:ик)?ов)|(?:no|without)[ -]?(?:dice|rolls))\b")


def recent_log(context: ChatContext, words: list[str]) -> None:
    campaign, read = context.campaign(), context.read
    public = not context.viewer(campaign).knows_secrets
    entries = log.page(context.db, campaign.row, public=public, told=read.confidants) or []
    shown = entries[:_LOG_ENTRIES][::-1]
    buttons, lines = log_buttons.entry_buttons(context, campaign, shown), []
    for entry in shown:
        mark = f"{buttons[entry.id].text} · " if entry.id in buttons and context.viewer(campaign).gm else ""
        lines.append(f"\n{mark}{texts.log_entry(views.entry(entry, read), read)}")
    context.answer([bold(read.say("log-title")), *lines], in_rows(list(buttons.values())))


def catch_up(context: ChatContext, words: list[str]) -> None:
    campaign, read, user_id = context.campaign(), context.read, context.person.id
    viewer = context.viewer(campaign)
    table, in_public = context.table, not context.private
    missed = missed_by(table.db, campaign, user_id, read, in_public=in_public)
    bookmarks.move(table.db, campaign.id, user_id, table.clock(), in_public=in_public)
    me = campaign.members[user_id] if context.private else None
    told, left_out = missed_story.told(missed["passages"], read, _CATCH_UP_ROOM[context.private])
    earlier = missed["earlier"] + left_out
    if told and missed["since"]:
        moment = Hours.of(me, campaign.members.values()).show(missed["since"])
        lines = [bold(read.say("catchup-title", moment=moment))]
    else:
        lines = [] if missed["characters"] else [plain(read.say("catchup-nothing"))]
    if earlier:
        lines.append(f"<i>{plain(read.say('catchup-earlier', count=earlier))}</i>")
    lines += told
    for character in missed["characters"]:
        lines += ["", f"🩹 {bold(character['name'])}: {plain(' · '.join(character['changes']), 3000)}"]
    context.answer([*lines, "", *texts.waiting(context.table, campaign, viewer, read, me)])


def story(context: ChatContext, words: list[str]) -> None:
    campaign, read = context.campaign(), context.read
    context.viewer(campaign)
    typed, no_dice = _NO_DICE.subn("", " ".join(words).lower())
    form = {"": "html", "markdown": "md"}.get(typed := typed.strip(" ,"), typed)
    if form not in FORMATS:
        raise Refusal("word-unknown", text=typed[:40], choices=joined(*FORMATS, say("book-no-dice-words")))
    caption = read.say("export-own" if context.private else "export-public", title=campaign.row.title)
    if not no_dice:
        caption += "\n" + read.say("book-no-dice-hint")
    wanted = Export(campaign_id=campaign.id, form=form, language=read.language, dice=not no_dice)
    context.send(OutgoingMessage(text=plain(caption), export=wanted))


def odds(context: ChatContext, words: list[str]) -> None:
    campaign, read = context.campaign(), context.read
    context.viewer(campaign)
    view = luck.view(context.db, campaign, read)
    if not view["dice"]:
        raise Refusal("no-rolls-yet")
    caption = plain("\n".join(f"{die['title']}. {die['verdict']}" for die in view["dice"]), 1000)
    context.send(OutgoingMessage(text=caption, picture={"luck": view}))
