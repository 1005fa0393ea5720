"""Time by the wall clock: zones, quiet hours, and how a moment is shown."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from rapidfuzz import fuzz, process

from backend.store.campaigns import Member
from content.wording import Reader
from rules.core.choices import Option
from rules.core.clock import DAY, HOUR, show_span
from rules.core.names import fold
from rules.core.phrases import LANGUAGES, Phrase, Refusal, Value, joined, say

LONGEST_QUIET = 16

_OFFSET = re.compile(r"(?:utc|gmt)? ?([+-]?) ?([0-9]{1,2})(?::?([03]0|45))?")
_USUAL = (
    *("Europe/London", "Europe/Berlin", "Europe/Kyiv", "Europe/Moscow", "Asia/Tbilisi"),
    *("Asia/Yekaterinburg", "Asia/Novosibirsk", "Asia/Vladivostok", "America/New_York"),
    "America/Los_Angeles",
)


@dataclass(frozen=True)
class Hours:
    """One person's day."""

    zone: tzinfo = UTC
    quiet: tuple[int, int] = (0, 0)

    @classmethod
    def of(cls, member: Member | None, table: Iterable[Member]) -> "Hours":
        """With no zone of their own a member keeps the GM's time, and with neither has no quiet hours."""
        gms = [other for other in table if other.role == "gm"]
        name = next((m.habits.zone for m in (member, *gms) if m and m.habits.zone), "")
        return cls(_zone(name), member.habits.quiet if member else (0, 0)) if name else cls()

    def is_quiet(self, at: float) -> bool:
        start, end = self.quiet
        return (datetime.fromtimestamp(at, self.zone).hour - start) % 24 < (end - start) % 24

    def awake(self, at: float) -> float:
        """That moment, or the end of the quiet hours that it falls in."""
        while self.is_quiet(at):
            # Every zone's hours begin on a quarter of an hour, whatever daylight saving does.
            at = (at // 900 + 1) * 900
        return at

    def show(self, at: float) -> Phrase:
        moment = datetime.fromtimestamp(at, self.zone)
        offset = re.sub(r"([+-])0?(\d+)(\d\d)", r"\1\2:\3", f"{moment:%z}").removesuffix(":00")
        zone = "UTC" + ("" if offset == "+0" else offset.replace("-", "−"))
        return say("wall-moment", day=moment.day, month=moment.month, time=f"{moment:%H:%M}", zone=zone)


def show_seconds(seconds: float) -> Value:
    """Roughly: nobody needs the minutes of a wait that has lasted days."""
    minutes = max(0, round(seconds / 60))
    return show_span(minutes - minutes % HOUR if minutes >= DAY else minutes)


def usual_zones() -> list[Option]:
    return [Option(name, show_zone(name)) for name in _USUAL]


def show_zone(name: str) -> Value:
    if name in _USUAL:
        return say(f"zone-of-{name.partition('/')[2].lower()}")
    return f"UTC{name}" if name.startswith(("+", "-")) else name


def read_zone(typed: str) -> str:
    """From `+3`, `UTC-4:30`, `Europe/Berlin`, `Berlin` or «Москва». Nothing clears it."""
    text = fold(typed)
    if not text:
        return ""
    if (found := _OFFSET.fullmatch(text)) and int(found[2]) <= 14:
        return f"{found[1] or '+'}{int(found[2]):02}:{found[3] or '00'}"
    named = _named_zones()
    if text not in named:
        near = process.extract(text[:40], list(named), scorer=fuzz.ratio, limit=3, score_cutoff=65)
        choices = dict.fromkeys(named[name] for name, *_ in near) or ["Europe/Moscow"]
        raise Refusal("zone-unreadable", text=typed[:40], choices=joined(*map(show_zone, choices)))
    return named[text]


@cache
def _named_zones() -> dict[str, str]:
    zones = sorted(available_timezones() - {"localtime"})
    return {
        **{fold(name.rpartition("/")[2].replace("_", " ")): name for name in zones},
        **{fold(name): name for name in zones},
        **{fold(Reader(language)(show_zone(name))): name for name in _USUAL for language in LANGUAGES},
    }


def _zone(name: str) -> tzinfo:
    if found := _OFFSET.fullmatch(name):
        return timezone(timedelta(hours=int(found[1] + found[2]), minutes=int(found[1] + found[3])))
    return ZoneInfo(name)
