from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from backend.store.campaigns import Member
from backend.store.customs import Habits
from backend.table.hours import Hours, read_zone
from content.wording import Reader
from rules.core.phrases import Refusal


def at(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC).timestamp()


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("+3", "15:00 UTC+3"),
        ("UTC−4:30", "07:30 UTC−4:30"),
        ("0", "12:00 UTC"),
        ("+10", "22:00 UTC+10"),
        ("москва", "15:00 UTC+3"),
        ("new york", "07:00 UTC−5"),
        ("Asia/Kathmandu", "17:45 UTC+5:45"),
    ],
)
def test_a_zone_is_read_as_people_write_it(typed, shown):
    hours = Hours.of(Member(1, "", "player", habits=Habits(zone=read_zone(typed))), [])
    assert Reader("en")(hours.show(at("2026-01-05 12:00"))) == f"5 Jan {shown}"


@pytest.mark.parametrize("typed", ["+15", "Berlim", "../../etc/passwd"])
def test_an_unknown_zone_is_refused(typed):
    with pytest.raises(Refusal, match="zone-unreadable"):
        read_zone(typed)


def test_quiet_hours_end_by_the_local_clock_on_the_night_that_it_changes():
    berlin = Hours(ZoneInfo("Europe/Berlin"), (23, 8))
    assert berlin.awake(at("2026-03-28 21:59")) == at("2026-03-28 21:59")
    assert berlin.awake(at("2026-03-28 22:00")) == at("2026-03-29 06:00")
