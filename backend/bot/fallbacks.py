"""What goes in place of a message that Telegram will not take, and how the GM hears of it."""

import re

from backend.bot import backlog
from backend.bot.failures import Failure
from backend.bot.letters import Letter, plain
from backend.bot.visit import Host
from backend.store import bulletins, campaigns, log, receipts
from backend.table.campaign import Campaign
from backend.table.house.sitting import Sitting
from content.wording import Reader
from rules.core.phrases import Phrase, say

#: Nothing at all can be sent there.
_CLOSED = ("shut-out", "topic", "muted")
#: The marks of `quotes` stay, so that an undo still finds the words.
_FORMATTING = re.compile(r"<(?!/?q\b)[^>]*>")
_DAY = 24 * 3600


def simpler(letter: Letter, failure: Failure, read: Reader) -> Letter | None:
    """The letter without its likeliest fault. The last resort is a notice, and after that there is none."""
    if failure.cause in _CLOSED:
        return None
    if letter.buttons_only:
        return Letter()
    if letter.delete or letter.reaction:
        return letter.but(delete=False, reaction="")
    unformatted = _FORMATTING.sub("", letter.text)
    if failure.cause == "markup" and unformatted != letter.text:
        return letter.but(text=unformatted)
    if failure.cause == "buttons" and letter.buttons:
        rows = [kept for row in letter.buttons if (kept := [button for button in row if button.data])]
        if sum(map(len, rows)) < sum(map(len, letter.buttons)):
            return letter.but(buttons=rows)
        return _with_note(letter.but(buttons=()), read.say("unsent-buttons"))
    if letter.picture or letter.photo:
        note = read.say("unsent-picture-forbidden" if failure.cause == "photos" else "unsent-picture")
        return _with_note(letter.but(picture=None, photo=""), note)
    if letter.export:
        notes = {"files": "unsent-file-forbidden", "size": "unsent-file-too-large"}
        return _with_note(letter.but(export=None), read.say(notes.get(failure.cause, "unsent-file")))
    if letter.edit:
        return letter.but(edit=None)
    if letter.buttons:
        return _with_note(letter.but(text=unformatted, buttons=()), read.say("unsent-buttons"))
    if unformatted != letter.text:
        return letter.but(text=unformatted)
    last = notice(letter, read)
    return None if last == letter else last


def notice(letter: Letter, read: Reader) -> Letter:
    """Says only that a message is missing. A later edit of its card or slot takes its place."""
    text = plain(read.say("unsent-message"))
    return Letter(thread_id=letter.thread_id, text=text, card=letter.card, slot=letter.slot)


def _with_note(letter: Letter, note: str) -> Letter:
    has_words = re.sub(r"<[^>]*>", "", letter.text).strip()
    return letter.but(text=letter.text + ("\n" if has_words else "") + plain(note))


def report(host: Host, chat_id: int, letter: Letter, failure: Failure, *, is_lost: bool) -> None:
    """`is_lost` says that no simpler letter got through either."""
    if chat_id > 0 and is_lost:
        _keep_for_later(host, chat_id, letter)
    elif campaign := _campaign(host, chat_id, letter):
        member = campaign.members.get(chat_id)
        if chat_id < 0:
            _tell_gms(host, campaign, _of_group(failure), daily=is_lost)
        elif member and member.role != "gm":
            told = say("unsent-to-player", player=member.name, reason=failure.reason[:200])
            _tell_gms(host, campaign, told, daily=True)


def _keep_for_later(host: Host, user_id: int, letter: Letter) -> None:
    """Secrets wait for their reader. Whoever asked for a file is told in the group why none came."""
    host.alerts.failed(user_id, letter.slot)
    campaign = _campaign(host, user_id, letter) if letter.export else None
    if campaign and campaign.row.is_open and (member := campaign.members.get(user_id)):
        told = campaign.group_reader.say("unsent-file-private", who=member.name, bot=host.links.bot_username)
        host.postbox.post(campaign.row.chat_id, Letter(thread_id=campaign.row.thread_id, text=plain(told)))


def _campaign(host: Host, chat_id: int, letter: Letter) -> Campaign | None:
    db = host.table.db
    named = [each.campaign_id for each in bulletins.of_user(db, chat_id) if each.slot == letter.slot]
    if letter.export:
        named = [letter.export.campaign_id]
    row = campaigns.find(db, named[0]) if named else backlog.campaign_of(db, chat_id, letter.thread_id)
    return host.table.campaign(row.id) if row else None


def _of_group(failure: Failure) -> Phrase:
    codes = {
        "photos": "group-forbids-photos",
        "files": "group-forbids-files",
        "topic": "topic-shut",
        "muted": "group-forbids-messages",
        "shut-out": "group-without-bot",
    }
    if failure.cause in codes:
        return say(codes[failure.cause])
    return say("unsent-to-group", reason=failure.reason[:200])


def _tell_gms(host: Host, campaign: Campaign, told: Phrase, *, daily: bool) -> None:
    """Once for each cause, and in the log too, since a GM's private chat may be closed."""
    # Numbers in a reason, such as an offset, differ from message to message.
    cause = re.sub(r"\d", "", " ".join((told.code, *map(str, told.values.values()))))
    day = int(host.table.clock() // _DAY) if daily else ""
    if not campaign.row.is_open or not receipts.claim(host.table.db, f"unsent:{campaign.id}:{day}:{cause}"):
        return

    def arrange(sitting: Sitting) -> None:
        with sitting.play.secretly():
            sitting.play.tell(told.code, **told.values)

    after = host.table.sit(campaign, log.THE_CLOCK, "undelivered", arrange, "clock").after
    for gm in after.gms:
        host.alerts.tell(after, gm, [("gm", plain(Reader(after.language_of(gm))(told)))], asked_for=True)
