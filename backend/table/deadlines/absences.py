"""Until when somebody is away, if they name a day or an hour rather than a span."""

import re
from datetime import date, datetime, time, timedelta
from functools import cache

from babel.dates import get_day_names, get_month_names

from backend.table.deadlines.hours import Hours
from rules.engine.language.names import fold, same
from rules.engine.language.phrases import LANGUAGES, Refusal
from rules.engine.scene import clock

_UNTIL = re.compile(r"(?:до|until|till|til) |(?P<through>по|through) ")
_DATES = (
    r"(?P<day>[0-9]{1,2})\.(?P<month>[0-9]{1,2})(?:\.(?P<year>[0-9]{4}|[0-9]{2}))?",
    r"(?P<year>[0-9]{4})-(?P<month>[0-9]{2})-(?P<day>[0-9]{2})",
    r"(?P<day>[0-9]{1,2})(?:-?го|st|nd|rd|th)? (?P<month>[a-zа-я]{3,})\.?(?: (?P<year>[0-9]{4}))?",
    r"(?P<month>[a-zа-я]{3,})\.? (?P<day>[0-9]{1,2})(?:st|nd|rd|th)?(?:,? (?P<year>[0-9]{4}))?",
)
_HOUR_LAST = re.compile(
    r"(?P<day>.*?),? ?(?:\b(?:в|at) )?\b(?P<time>[0-9]{1,2}(?::[0-9]{2}|(?::[0-9]{2})? ?[ap]m))"
)
_DAYS_AHEAD = {"завтра": 1, "tomorrow": 1, "послезавтра": 2}


def read_return(typed: str, hours: Hours, now: float) -> float | None:
    """The moment of return, or None if the text may be a span. A day begins when its quiet hours end."""
    text, today = fold(typed), datetime.fromtimestamp(now, hours.zone).date()
    if until := _UNTIL.match(text):
        text = text[until.end() :]
    elif re.fullmatch(r"[0-9]{1,2}(?::[0-9]{2}|\.[0-9])", text):
        raise Refusal("away-ambiguous", text=typed[:20])
    minute = None
    if found := _HOUR_LAST.fullmatch(text):
        text, minute = found["day"], clock.read_time(found["time"])
    day = _day(text, today, is_announced=bool(until)) if text or minute is None else today
    if until and day is None and re.fullmatch(r"(?:[01]?[0-9]|2[0-3])\.[0-5][0-9]", text):
        day, minute = today, clock.read_time(text)
    if day is None and until:
        raise Refusal("away-unreadable", text=typed[:30])
    if day is None:
        return None
    if minute is None:
        day += timedelta(days=bool(until and until["through"]))
        back = hours.awake(_moment(day, 0, hours))
    elif not hours.is_known:
        raise Refusal("away-needs-zone")
    elif (back := _moment(day, minute, hours)) <= now and day == today:
        back = _moment(day + timedelta(days=1), minute, hours)
    if back <= now or (day - today).days > clock.LONGEST_DAYS:
        raise Refusal("away-date-outside", text=typed[:30], days=clock.LONGEST_DAYS)
    return back


def _moment(day: date, minute: int, hours: Hours) -> float:
    return datetime.combine(day, time(*divmod(minute, clock.HOUR)), hours.zone).timestamp()


def _day(text: str, today: date, *, is_announced: bool) -> date | None:
    """«завтра» is a day of return only after «до»: alone it may be the day of the absence."""
    if is_announced and text in _DAYS_AHEAD:
        return today + timedelta(days=_DAYS_AHEAD[text])
    if is_announced and (weekdays := same(text, _weekdays())):
        return today + timedelta(days=(weekdays[0] - today.weekday() - 1) % 7 + 1)
    for pattern in _DATES:
        if (found := re.fullmatch(pattern, text)) and (month := _month(found["month"])):
            year = int(found["year"] or today.year)
            if not found["year"] and (month, int(found["day"])) < (today.month, today.day):
                year += 1
            try:
                return date(year + 2000 if year < 100 else year, month, int(found["day"]))
            except ValueError:
                return None
    return None


def _month(typed: str) -> int:
    if typed.isdigit():
        return int(typed)
    return next((number for number, name in _months() if name.startswith(typed)), 0)


@cache
def _months() -> list[tuple[int, str]]:
    forms = (
        get_month_names("wide", use, language) for language in LANGUAGES for use in ("format", "stand-alone")
    )
    return [(number, fold(name)) for names in forms for number, name in names.items()]


@cache
def _weekdays() -> list[tuple[int, list[str]]]:
    forms = [
        get_day_names(width, locale=language) for language in LANGUAGES for width in ("wide", "abbreviated")
    ]
    return [(number, [names[number] for names in forms]) for number in range(7)]
