"""Lines that a reader opens with a tap: Telegram's expandable quote."""

from collections.abc import Sequence

from backend.bot.outgoing.messages import length, pages

#: Leaves the rest of a message for what the fold stands under.
LONGEST_FOLD = 3400
#: The room that `above` leaves for the other lines.
_LEAST_LINES = 100


def folded(
    lines: Sequence[str], longest: int = LONGEST_FOLD, cut: str = "…", above: Sequence[str] = ()
) -> list[str]:
    """`above` and `lines` as one folded line of HTML, or none. The earliest `lines` give way to `cut`."""
    if length([*above, *lines]) > longest:
        above = pages(above, longest - _LEAST_LINES)[:1]
        room, first = longest - length([*above, cut]), len(lines)
        while first and (room := room - length([lines[first - 1]])) >= 0:
            first -= 1
        lines = [cut, *lines[first:]]
    text = "\n".join((*above, *lines)).strip()
    return [f"<blockquote expandable>{text}</blockquote>"] if text else []
