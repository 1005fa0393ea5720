"""What goes in place of a message that Telegram will not take, and how the GM hears of it."""

import re

from backend.bot.incoming.context import BotServices
from backend.bot.outgoing import backlog
from backend.bot.outgoing.failures import Failure
from backend.bot.outgoing.messages import OutgoingMessage, plain
from backend.store import receipts
from backend.store.campaign import campaigns
from backend.store.chat import places, private_messages
from backend.table.campaign import Campaign
from backend.table.members import membership
from content.wording import Reader
from rules.engine.language.phrases import Phrase, say

#: The causes that are a chat's own settings, and how its GM is told of each.
OF_THE_CHAT = {
    "photos": "group-forbids-photos",
    "files": "group-forbids-files",
    "media": "group-forbids-media",
    "topic": "topic-shut",
    "muted": "group-forbids-messages",
    "shut-out": "group-without-bot",
}
#: With these causes, nothing at all can be sent to the chat.
_CLOSED = ("shut-out", "topic", "muted")
#: The marks of `quotes` stay, so that an undo still finds the words. So do spoilers, or they would be bare.
_FORMATTING = re.compile(r"<(?!/?(?:q|span)\b)[^>]*>")
_DAY = 24 * 3600


def simpler(outgoing: OutgoingMessage, failure: Failure, read: Reader) -> OutgoingMessage | None:
    """The message without its likeliest fault. The last resort is a notice, and after that there is none."""
    if failure.cause in _CLOSED:
        return None
    if outgoing.buttons_only:
        return OutgoingMessage()
    if outgoing.delete or outgoing.reaction:
        return outgoing.but(delete=False, reaction="")
    unformatted = _FORMATTING.sub("", outgoing.text)
    if failure.cause == "markup" and unformatted != outgoing.text:
        return outgoing.but(text=unformatted)
    if failure.cause == "buttons" and outgoing.buttons:
        rows = [kept for row in outgoing.buttons if (kept := [button for button in row if button.data])]
        if sum(map(len, rows)) < sum(map(len, outgoing.buttons)):
            return outgoing.but(buttons=rows)
        return _with_note(outgoing.but(buttons=()), read.say("unsent-buttons"))
    if outgoing.picture or outgoing.photo:
        note = read.say("unsent-picture-forbidden" if failure.cause == "photos" else "unsent-picture")
        return _with_note(outgoing.but(picture=None, photo=""), note)
    if outgoing.attachment:
        return _with_note(outgoing.but(attachment=None), read.say("unsent-attachment"))
    if outgoing.export:
        notes = {"files": "unsent-file-forbidden", "size": "unsent-file-too-large"}
        return _with_note(outgoing.but(export=None), read.say(notes.get(failure.cause, "unsent-file")))
    if outgoing.edit:
        return outgoing.but(edit=None)
    if outgoing.buttons:
        return _with_note(outgoing.but(text=unformatted, buttons=()), read.say("unsent-buttons"))
    if unformatted != outgoing.text:
        return outgoing.but(text=unformatted)
    last = notice(outgoing, read)
    return None if last == outgoing else last


def notice(outgoing: OutgoingMessage, read: Reader) -> OutgoingMessage:
    """A note that a message is missing. A later edit of the same card or tracked message replaces it."""
    text = plain(read.say("unsent-message"))
    return OutgoingMessage(
        thread_id=outgoing.thread_id, text=text, card=outgoing.card, tracking_key=outgoing.tracking_key
    )


def _with_note(outgoing: OutgoingMessage, note: str) -> OutgoingMessage:
    has_words = re.sub(r"<[^>]*>", "", outgoing.text).strip()
    return outgoing.but(text=outgoing.text + ("\n" if has_words else "") + plain(note))


def report(
    services: BotServices, chat_id: int, outgoing: OutgoingMessage, failure: Failure, *, is_lost: bool
) -> None:
    """Tell the GM of a refused message. `is_lost` says that no simpler one got through either."""
    if failure.cause == "topic" and _leave_mechanics_topic(services, chat_id, outgoing):
        return
    if chat_id < 0 and failure.cause in _CLOSED:
        places.put(services.table.db, chat_id, outgoing.thread_id, "muted", True)
    if chat_id > 0 and is_lost:
        _keep_for_later(services, chat_id, outgoing)
    elif campaign := _campaign(services, chat_id, outgoing):
        member = campaign.members.get(chat_id)
        if chat_id < 0:
            code = OF_THE_CHAT.get(failure.cause)
            told = say(code) if code else say("unsent-to-group", reason=failure.reason[:200])
            _tell_gms(services, campaign, told, daily=is_lost)
        elif member and member.role != "gm":
            told = say("unsent-to-player", player=member.name, reason=failure.reason[:200])
            _tell_gms(services, campaign, told, daily=True)


def _leave_mechanics_topic(services: BotServices, chat_id: int, outgoing: OutgoingMessage) -> bool:
    """If the topic that is shut held a campaign's mechanics, send them to its story. Gives whether it did."""
    found = campaigns.open_in_chat(services.table.db, chat_id, outgoing.thread_id)
    campaign = services.table.campaign(found) if found else None
    if campaign is None or campaign.row.settings.mechanics_topic != outgoing.thread_id:
        return False
    services.outbox.post(chat_id, outgoing)
    membership.lose_mechanics_topic(services.table, campaign)
    return True


def _keep_for_later(services: BotServices, user_id: int, outgoing: OutgoingMessage) -> None:
    """Secrets wait for their reader. Whoever asked for a file is told in the group why none came."""
    services.alerts.failed(user_id, outgoing.tracking_key)
    campaign = _campaign(services, user_id, outgoing) if outgoing.export else None
    if campaign and campaign.row.is_open and (member := campaign.members.get(user_id)):
        services.outbox.tell_group(
            campaign, "unsent-file-private", who=member.name, bot=services.links.bot_username
        )


def _campaign(services: BotServices, chat_id: int, outgoing: OutgoingMessage) -> Campaign | None:
    db = services.table.db
    tracked = private_messages.of_user(db, chat_id)
    named = [each.campaign_id for each in tracked if each.tracking_key == outgoing.tracking_key]
    if outgoing.export:
        named = [outgoing.export.campaign_id]
    row = campaigns.find(db, named[0]) if named else backlog.campaign_of(db, chat_id, outgoing.thread_id)
    return services.table.campaign(row.id) if row else None


def _tell_gms(services: BotServices, campaign: Campaign, told: Phrase, *, daily: bool) -> None:
    """Warn the GMs once for each cause."""
    # Numbers in a reason, such as an offset, differ from message to message.
    cause = re.sub(r"\d", "", " ".join((told.code, *map(str, told.values.values()))))
    day = int(services.table.clock() // _DAY) if daily else ""
    receipt = f"unsent:{campaign.id}:{day}:{cause}"
    if not campaign.row.is_open or not receipts.claim(services.table.db, receipt):
        return
    after = services.alerts.log_undelivered(campaign, told)
    for gm in after.gms:
        services.alerts.tell(after, gm, [("gm", plain(Reader(after.language_of(gm))(told)))], asked_for=True)
