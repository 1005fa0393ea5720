import re
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from backend.store.campaign.campaigns import Member
from backend.store.campaign.settings import MemberSettings
from backend.table.deadlines import absences, zones
from backend.table.deadlines.hours import Hours, read_quiet
from content.wording import Reader
from rules.engine.language.phrases import Refusal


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
        *((typed, "17:30 UTC+5:30") for typed in ("+5:30", "+0530", "+5,5", "GMT+5.30", "Мумбаи")),
        *((typed, "15:00 UTC+3") for typed in ("МСК", "MSK", "по Москве", "Минск", "Казань", "Moscow time")),
        *(
            (typed, "15:00 UTC+3")
            for typed in ("Санкт-Петербург", "St. Petersburg", "ростов на дону", "Орел")
        ),
        *((typed, "17:00 UTC+5") for typed in ("МСК+2", "msk +2", "+2 к Москве", "Алматы", "г. Уфа", "Perm")),
        *((typed, "14:00 UTC+2") for typed in ("МСК−1", "Калининград", "Киев", "Kiev", "Харьков")),
        *(
            (typed, "15:00 UTC+3")
            for typed in ("СПб", "Питер", "в Питере", "в Казани", "я в Москве", "из Нижнего Новгорода")
        ),
        *((typed, "15:00 UTC+3") for typed in ("живу в Ростове-на-Дону", "в Санкт-Петербурге", "в Орле")),
        *((typed, "17:00 UTC+5") for typed in ("Екб", "в Перми", "в г. Уфе", "in Almaty")),
        ("во Владивостоке", "22:00 UTC+10"),
        ("NYC", "07:00 UTC−5"),
        ("Самара", "16:00 UTC+4"),
        ("Омск", "18:00 UTC+6"),
        ("Сан-Франциско", "04:00 UTC−8"),
    ],
)
def test_a_zone_is_read_as_people_write_it(typed, shown):
    hours = Hours.of(Member(1, "", "player", settings=MemberSettings(zone=zones.read(typed))), [])
    assert Reader("en")(hours.show(at("2026-01-05 12:00"))) == f"5 Jan {shown}"


def refusal(read, *given):
    with pytest.raises(Refusal) as caught:
        read(*given)
    return caught.value


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        *((typed, "needs-sign") for typed in ("9:00", "14:30", "1430", "UTC 5:30", "МСК 2")),
        *((typed, "outside") for typed in ("+15", "-13", "+14:30", "+3:15", "МСК+12")),
        *(
            (typed, "unreadable")
            for typed in (
                "Berlni",
                "../../etc/passwd",
                "Нарния",
                "Бали",
                "утро",
                "не знаю",
                "в Нарнии",
                '"a\\"',
            )
        ),
        ("Железногорск", "ambiguous"),
    ],
)
def test_what_is_no_zone_is_refused_for_its_cause(typed, cause):
    assert refusal(zones.read, typed).code == f"zone-{cause}"


@pytest.mark.parametrize(("typed", "hint"), [("Моксва", "Москва"), ("Berlni", "Берлин"), ("Мордор", None)])
def test_a_city_is_suggested_only_for_a_slip(typed, hint):
    said = Reader("ru")(refusal(zones.read, typed).phrase)
    assert re.findall(r"Может быть, (.*)\?", said) == ([hint] if hint else [])


def test_an_offset_that_an_earlier_release_stored_still_holds():
    hours = Hours.of(Member(1, "", "player", settings=MemberSettings(zone="+14:30")), [])
    assert Reader("en")(hours.show(at("2026-01-05 12:00"))) == "6 Jan 02:30 UTC+14:30"


@pytest.mark.parametrize("typed", ["23-8", "23:00 – 8:00", "23 8", "с 23 до 8", "11pm to 8am", "23.00-08.00"])
def test_quiet_hours_are_read_as_people_write_them(typed):
    assert read_quiet(typed) == (23, 8)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("23:30-7:30", "whole-hours"), ("0-24", "too-long"), ("23 00", "unreadable"), ("23:00", "unreadable")],
)
def test_quiet_hours_are_refused_for_their_cause(typed, cause):
    assert refusal(read_quiet, typed).code == f"quiet-{cause}"


MOSCOW = Hours(ZoneInfo("Europe/Moscow"), (23, 8), is_known=True)
#: A Monday, 15:00 in Moscow.
MONDAY = at("2026-12-28 12:00")


@pytest.mark.parametrize(
    ("typed", "back"),
    [
        *(
            (typed, "5 Jan 08:00")
            for typed in ("5.01", "до 05.01.27", "2027-01-05", "5 января", "until Jan 5th")
        ),
        ("по 5 янв", "6 Jan 08:00"),
        ("до 5.01 18:30", "5 Jan 18:30"),
        ("до завтра", "29 Dec 08:00"),
        *((typed, "1 Jan 08:00") for typed in ("до пятницы", "till Friday", "до пт")),
        ("до понедельника", "4 Jan 08:00"),
        *((typed, "28 Dec 18:00") for typed in ("до 18:00", "до 18.00", "until 6pm")),
        ("до 9:00", "29 Dec 09:00"),
    ],
)
def test_a_return_is_read_by_ones_own_calendar(typed, back):
    assert Reader("en")(MOSCOW.show(absences.read_return(typed, MOSCOW, MONDAY))) == f"{back} UTC+3"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        *((typed, "ambiguous") for typed in ("18:00", "1.5")),
        *((typed, "date-outside") for typed in ("5 мая", "27.12", "28.12", "5.01.2026")),
        *((typed, "unreadable") for typed in ("до 18", "до 31.02", "до весны")),
    ],
)
def test_an_unclear_return_is_refused(typed, cause):
    assert refusal(absences.read_return, typed, MOSCOW, MONDAY).code == f"away-{cause}"


def test_an_hour_of_return_needs_a_zone():
    assert refusal(absences.read_return, "до 18:00", Hours(), MONDAY).code == "away-needs-zone"


def test_quiet_hours_end_by_the_local_clock_on_the_night_that_it_changes():
    berlin = Hours(ZoneInfo("Europe/Berlin"), (23, 8))
    assert berlin.awake(at("2026-03-28 21:59")) == at("2026-03-28 21:59")
    assert berlin.awake(at("2026-03-28 22:00")) == at("2026-03-29 06:00")
