"""Game time. A scene counts minutes from the midnight that opens its first day."""

import re
from fractions import Fraction

from rules.engine.language.counts import read_count
from rules.engine.language.fractions import read_fraction
from rules.engine.language.names import fold
from rules.engine.language.phrases import Refusal, Value, joined, say
from rules.engine.play import AnyPlay

HOUR, DAY = 60, 24 * 60
LONGEST_DAYS = 30

_UNITS = {
    1: r"m|mins?|minutes?|м|мин|минут[аыу]?|минутк[аиу]|минуток",
    HOUR: r"h|hrs?|hours?|ч|час(?:а|ов|ик|ика)?",
    DAY: r"d|days?|д|дн|день|дня|дней|сут|сутки|суток",
    7 * DAY: r"w|wks?|weeks?|н|нед|недел[яиюь]",
}
_PART = re.compile(
    r"(?P<number>[0-9]{1,5}(?:[.,/][0-9]{1,2})?[¼½¾]?|[¼½¾]|[a-zа-я]+(?= ))?? ?"
    rf"(?P<unit>{'|'.join(_UNITS.values())})(?![a-zа-я])\.?(?:,| и| and)? ?"
)
_WORDED = {"полчаса": "30 м", "half an hour": "30 m", "полдня": "12 ч", "полтора": "1,5", "полторы": "1,5"}
#: An hour of the day or a date. `1.25 ч` is neither, but `1.30 ч` may well mean half past.
_MOMENT = re.compile(
    r"[0-9](?::[0-9]{2}|[ap]m\b| [ap]m\b)|^[0-9]{1,4}(?:[./-][0-9]{1,4}){2}$"
    r"|^[0-9]{1,2}(?:\.[0-9]{2}|/[0-9]+)$|[0-9]\.(?!25|50|75)[0-5][0-9] ?[hч]|^(?:до|until|till) "
)
_TIME = re.compile(r"([01]?[0-9]|2[0-3])(?:[:. ]([0-5][0-9]))?(?: ?([ap])m)?")


class NoSpan(Refusal):
    """The text is no span of time, though it may become one with the words that follow it."""


def advance(play: AnyPlay, minutes: int) -> None:
    """Lets time pass: the game applies its effects, and then the clock moves."""
    play.ruleset.pass_time(play, minutes)
    tick(play, minutes)


def tick(play: AnyPlay, minutes: int) -> None:
    """Moves the clock alone, for a rule that has already applied the effects of the time."""
    play.change_scene(clock=play.scene.clock + minutes)


def read_span(typed: str) -> int:
    """Minutes, from `8`, `1,5 ч`, `1h30`, «на неделю» or `2 дня 4 часа`. A bare number is hours."""
    text = re.sub(r"^(?:на|через|for) |^\+", "", fold(typed[:80]))
    for words, number in _WORDED.items():
        text = text.replace(words, number)
    if _MOMENT.search(text):
        raise NoSpan("span-is-moment", text=typed[:20])
    if (minutes := _minutes(text)) is None:
        raise NoSpan("span-unreadable", text=typed[:20])
    if not 1 <= round(minutes) <= LONGEST_DAYS * DAY:
        raise NoSpan("span-outside", days=LONGEST_DAYS)
    return round(minutes)


def _minutes(text: str) -> Fraction | None:
    total, unit, at = Fraction(0), 0, 0
    while part := _PART.match(text, at):
        number = part["number"] or "1"
        count = 1 if number in ("a", "an") else read_count(number) or read_fraction(number)
        # Only a whole word, such as «час», needs no number.
        if count is None or not (part["number"] or (part[0] == text and len(text) > 2)):
            return None
        unit = next(size for size, names in _UNITS.items() if re.fullmatch(names, part["unit"]))
        total, at = total + count * unit, part.end()
    if at and at == len(text):
        return total
    # A last number is in the next unit down. With no space after days it is dice: `2d6`.
    smaller = {0: HOUR, HOUR: 1, DAY: HOUR if text[:at].endswith(" ") else None}.get(unit)
    last = read_fraction(text[at:]) if re.fullmatch(r"[0-9]{1,5}(?:[.,][0-9]{1,2})?", text[at:]) else None
    return total + last * smaller if smaller and last is not None else None


def read_time(typed: str) -> int:
    """Minutes since midnight, from `14:30`, `14.30`, `9` or `2pm`."""
    found = _TIME.fullmatch(fold(typed))
    if not found or (found[3] and not 1 <= int(found[1]) <= 12):
        raise Refusal("time-unreadable", text=typed[:20])
    hour = int(found[1]) % 12 + 12 * (found[3] == "p") if found[3] else int(found[1])
    return hour * HOUR + int(found[2] or 0)


def show_span(minutes: int) -> Value:
    parts = {"days": minutes // DAY, "hours": minutes % DAY // HOUR, "minutes": minutes % HOUR}
    shown = [say(f"span-{unit}", count=count) for unit, count in parts.items() if count]
    return joined(*shown, separator=" ") if shown else say("span-minutes", count=0)


def show_moment(clock: int) -> Value:
    return say("clock-moment", day=clock // DAY + 1, time=f"{clock % DAY // HOUR:02}:{clock % HOUR:02}")
