"""Commands that look back: the log, catching up, the story as a file, and how the dice have fallen."""

from backend.bot import amending, texts
from backend.bot.letters import Export, Letter, bold, in_rows, length, plain
from backend.bot.visit import Visit
from backend.store import bookmarks, log
from backend.table import luck, views
from backend.table.catch_up import missed_by
from backend.table.chronicle_file import FORMATS
from backend.table.hours import Hours
from rules.core.phrases import Refusal, joined

_LOG_ENTRIES = 10
#: A group is sent about one message of it, and a private chat a few.
_CATCH_UP_ROOM = {False: 3000, True: 11000}


def recent_log(visit: Visit, words: list[str]) -> None:
    campaign, read = visit.campaign(), visit.read
    public = not visit.viewer(campaign).knows_secrets
    entries = log.page(visit.host.table.db, campaign.row, public=public, told=read.confidants) or []
    shown = entries[:_LOG_ENTRIES][::-1]
    buttons, lines = amending.entry_buttons(visit, campaign, shown), []
    for entry in shown:
        mark = f"{buttons[entry.id].text} · " if entry.id in buttons and visit.viewer(campaign).gm else ""
        lines.append(f"\n{mark}{texts.log_entry(views.entry(entry, read), read)}")
    visit.answer([bold(read.say("log-title")), *lines], in_rows(list(buttons.values())))


def catch_up(visit: Visit, words: list[str]) -> None:
    campaign, read, user_id = visit.campaign(), visit.read, visit.person.id
    viewer = visit.viewer(campaign)
    table, in_public = visit.host.table, not visit.private
    missed = missed_by(table.db, campaign, user_id, read, in_public=in_public)
    bookmarks.move(table.db, campaign.id, user_id, table.clock(), in_public=in_public)
    me = campaign.members[user_id] if visit.private else None
    told = [texts.log_entry(entry, read, 1500) for entry in missed["entries"] if entry["lines"]]
    earlier = missed["earlier"]
    while len(told) > 1 and length(told) > _CATCH_UP_ROOM[visit.private]:
        told, earlier = told[1:], earlier + 1
    if told and missed["since"]:
        moment = Hours.of(me, campaign.members.values()).show(missed["since"])
        lines = [bold(read.say("catchup-title", moment=moment))]
    else:
        lines = [] if missed["characters"] else [plain(read.say("catchup-nothing"))]
    if earlier:
        lines.append(f"<i>{plain(read.say('catchup-earlier', count=earlier))}</i>")
    lines += [f"\n{entry}" for entry in told]
    for character in missed["characters"]:
        lines += ["", f"🩹 {bold(character['name'])}: {plain(' · '.join(character['changes']), 3000)}"]
    visit.answer([*lines, "", *texts.waiting(visit.host.table, campaign, viewer, read, me)])


def story(visit: Visit, words: list[str]) -> None:
    campaign, read = visit.campaign(), visit.read
    visit.viewer(campaign)
    form = {"": "html", "markdown": "md"}.get(typed := " ".join(words).lower(), typed)
    if form not in FORMATS:
        raise Refusal("word-unknown", text=typed[:40], choices=joined(*FORMATS))
    caption = plain(read.say("export-own" if visit.private else "export-public", title=campaign.row.title))
    wanted = Export(campaign_id=campaign.id, form=form, language=read.language)
    visit.host.postbox.post(visit.chat_id, Letter(thread_id=visit.thread_id, text=caption, export=wanted))


def odds(visit: Visit, words: list[str]) -> None:
    campaign, read = visit.campaign(), visit.read
    visit.viewer(campaign)
    view = luck.view(visit.host.table.db, campaign, read)
    if not view["dice"]:
        raise Refusal("no-rolls-yet")
    caption = plain("\n".join(f"{die['title']}. {die['verdict']}" for die in view["dice"]), 1000)
    visit.host.postbox.post(
        visit.chat_id, Letter(thread_id=visit.thread_id, text=caption, picture={"luck": view})
    )
