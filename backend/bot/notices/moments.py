"""A time in a chat message, which each reader's client shows in its own zone."""

from backend.bot.outgoing.messages import plain
from backend.table.deadlines.hours import Hours
from content.wording import Reader


def moment(read: Reader, code: str, at: float, hours: Hours) -> str:
    """The message with this `moment`, as HTML. An old client shows it by `hours`."""
    shown = plain(read(hours.show(at)))
    local = f'<tg-time unix="{int(at)}" format="wdt">{shown}</tg-time>'
    return plain(read.say(code, moment=hours.show(at))).replace(shown, local)
