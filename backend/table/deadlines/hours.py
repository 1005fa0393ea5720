"""Time by the wall clock: quiet hours, and how a moment is shown."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime, tzinfo

from backend.store.campaign.campaigns import Member
from backend.table.deadlines import zones
from rules.engine.language.names import fold
from rules.engine.language.phrases import Phrase, Refusal, Value, say
from rules.engine.scene.clock import DAY, HOUR, read_time, show_span

LONGEST_QUIET = 16

_AT = r"([0-9]{1,2}(?:[:.][0-9]{2})?(?: ?[ap]m)?)"
# `23 00` is one time, not two.
_QUIET = re.compile(rf"(?:с |from )?{_AT}(?: ?- ?| (?:до|по|to|till|until) | (?!00$)){_AT}")


@dataclass(frozen=True)
class Hours:
    """One person's day."""

    zone: tzinfo = UTC
    quiet: tuple[int, int] = (0, 0)
    #: Somebody has named the zone.
    is_known: bool = False

    @classmethod
    def of(cls, member: Member | None, table: Iterable[Member]) -> "Hours":
        """With no zone of their own a member keeps the GM's time, and with neither has no quiet hours."""
        gms = [other for other in table if other.role == "gm"]
        name = next((m.settings.zone for m in (member, *gms) if m and m.settings.zone), "")
        return cls(zones.load(name), member.settings.quiet if member else (0, 0), True) if name else cls()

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
    """A rounded span: nobody needs the minutes of a wait that has lasted days."""
    minutes = max(0, round(seconds / 60))
    return show_span(minutes - minutes % HOUR if minutes >= DAY else minutes)


def read_quiet(typed: str) -> tuple[int, int]:
    """The quiet hours, from `23-8`, «с 23:00 до 8:00» or `11pm to 7am`."""
    found = _QUIET.fullmatch(fold(typed))
    if not found or max(int(re.split(r"\D", at)[0]) for at in found.groups()) > 24:
        raise Refusal("quiet-unreadable", text=typed[:20])
    start, end = (read_time(re.sub("^24", "0", at)) for at in found.groups())
    if start % HOUR or end % HOUR:
        raise Refusal("quiet-whole-hours", start=start // HOUR, end=-(-end // HOUR) % 24)
    if not 0 < (end - start) % DAY <= LONGEST_QUIET * HOUR:
        raise Refusal("quiet-too-long", hours=LONGEST_QUIET)
    return start // HOUR, end // HOUR
