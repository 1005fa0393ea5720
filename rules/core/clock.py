"""Game time. A scene counts minutes from the midnight that opens its first day."""

import re

from rules.core.names import fold
from rules.core.phrases import Refusal, Value, joined, say
from rules.core.play import AnyPlay

HOUR, DAY = 60, 24 * 60
LONGEST_DAYS = 30

_SPAN = re.compile(r"([0-9]{1,5}(?:[.,][0-9]{1,2})?) ?([a-zа-я]*)\.?,? ?")
_UNITS = {"m": 1, "м": 1, "h": HOUR, "ч": HOUR, "": HOUR, "d": DAY, "д": DAY}


def advance(play: AnyPlay, minutes: int) -> None:
    """Let time pass, with all that the game makes of it."""
    play.ruleset.pass_time(play, minutes)
    tick(play, minutes)


def tick(play: AnyPlay, minutes: int) -> None:
    """Move the hands only, for a rule that has itself applied what the time does."""
    play.change_scene(clock=play.scene.clock + minutes)


def read_span(typed: str) -> int:
    """Minutes, from `8`, `1,5 ч`, `30m` or `2 дня 4 часа`. A bare number is hours."""
    text = fold(typed).replace("сут", "д")
    parts = _SPAN.findall(text)
    if (
        not parts
        or _SPAN.sub("", text)
        or any(unit[:1] not in _UNITS or unit[:2] in ("mo", "ме") for _, unit in parts)
    ):
        raise Refusal("span-unreadable", text=typed[:20])
    minutes = round(sum(float(number.replace(",", ".")) * _UNITS[unit[:1]] for number, unit in parts))
    if not 1 <= minutes <= LONGEST_DAYS * DAY:
        raise Refusal("span-outside", days=LONGEST_DAYS)
    return minutes


def show_span(minutes: int) -> Value:
    parts = {"days": minutes // DAY, "hours": minutes % DAY // HOUR, "minutes": minutes % HOUR}
    shown = [say(f"span-{unit}", count=count) for unit, count in parts.items() if count]
    return joined(*shown, separator=" ") if shown else say("span-minutes", count=0)


def show_moment(clock: int) -> Value:
    return say("clock-moment", day=clock // DAY + 1, time=f"{clock % DAY // HOUR:02}:{clock % HOUR:02}")
