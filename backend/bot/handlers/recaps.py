"""The recap with the map, for a member who comes back to a fight in private."""

from backend.bot.incoming.context import ChatContext
from backend.bot.outgoing.messages import OutgoingMessage, bold, length, plain
from backend.store.campaign import bookmarks
from backend.table import views
from backend.table.campaign import Campaign
from backend.table.history import recap

#: Telegram's limit is 1024, and the count of what is left out needs a line.
_LONGEST_CAPTION = 940
_LONGEST_LINE, _LONGEST_CHANGES, _MOST_CHARACTERS = 240, 160, 2


def send_if_due(context: ChatContext, campaign: Campaign) -> None:
    read, user_id, now = context.read, context.person.id, context.table.clock()
    told = recap.for_return(context.db, campaign, user_id, read, now) if context.private else None
    if told is None:
        return
    bookmarks.note_recap(context.db, campaign.id, user_id, now)
    head = [bold(read.say("recap-title"))]
    foot = [
        plain(f"🩹 {character['name']}: {' · '.join(character['changes'])}", _LONGEST_CHANGES)
        for character in told["characters"][:_MOST_CHARACTERS]
    ]
    if told["posts"]:
        foot.append(plain(read.say("recap-posts", count=told["posts"])))
    lines = [plain(line, _LONGEST_LINE) for line in told["lines"]]
    while lines[1:] and length([*head, *lines, *foot]) > _LONGEST_CAPTION:
        del lines[0]
    if told["earlier"] or len(lines) < len(told["lines"]):
        head.append(f"<i>{plain(read.say('recap-earlier'))}</i>")
    picture = views.scene(campaign, context.viewer(campaign), read.language)
    context.send(OutgoingMessage(text="\n".join([*head, *lines, *foot]), picture=picture))
