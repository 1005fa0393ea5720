"""Time zones as people name them: by an offset, by Moscow time or by a city."""

import re
from datetime import datetime, timedelta, timezone, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale
from babel.core import get_global
from rapidfuzz import process
from rapidfuzz.distance import OSA

from backend.table.deadlines import cities
from rules.engine.language.names import fold
from rules.engine.language.phrases import Refusal, Text, Value, joined, say
from rules.engine.language.word_forms import place_names
from rules.engine.scene.clock import HOUR
from rules.engine.steps.choices import Option

_MOSCOW, _MOSCOW_OFFSET = "Europe/Moscow", 3 * HOUR
_USUAL = (
    *("Europe/London", "Europe/Berlin", "Europe/Kyiv", _MOSCOW, "Asia/Tbilisi"),
    *("Asia/Yekaterinburg", "Asia/Novosibirsk", "Asia/Vladivostok", "America/New_York"),
    "America/Los_Angeles",
)
_MSK = r"(?:мск|msk|москв[аеы]|московск\w+|moscow)"
_OFFSET = re.compile(
    rf"(?:(?P<moscow>{_MSK})|utc|gmt)? ?(?P<sign>[+-]?) ?(?P<hours>[0-9]{{1,2}})"
    r"(?:(?P<half>[.,]5)|[:.]?(?P<minutes>[0-5][0-9]))?(?: ?(?:ч|часа?|часов|h|hours?))?"
    rf"(?: ?(?:(?:к|от|по|from) )?(?:(?P<moscow_last>{_MSK})|utc|gmt))?"
)
_AROUND = re.compile(r"^(?:(?:по|г\.?|город[еа]?|время) )+| (?:time|время|времени)$")
_LIVING_IN = re.compile(r"^(?:(?:я|мы|живу|живем|как|i'm|i am|i live) )*(?:во?|из|in|from) ")
#: Of namesakes in different zones, one this many times larger than the next is the one meant.
_FAR_LARGER = 3


def usual() -> list[Option]:
    return [Option(name, show(name)) for name in _USUAL]


def show(name: str) -> Value:
    if name.startswith(("+", "-")):
        return f"UTC{name}"
    return _city(name) if "/" in name and not name.startswith("Etc/") else name


def read(typed: str) -> str:
    """A zone's name from `+3`, `UTC-4:30`, «МСК+2», `Europe/Berlin` or a city. Empty text gives none."""
    text = _AROUND.sub("", _LIVING_IN.sub("", fold(typed[:80])))
    if not text:
        return ""
    if re.fullmatch(_MSK, text):
        return _MOSCOW
    if found := _OFFSET.fullmatch(text):
        return _offset(found, typed)
    if zone := _of_place(text):
        return zone
    # After a preposition the name is in another case.
    if text != fold(typed[:80]):
        for name in place_names(cities.plain(text)):
            if zone := _of_place(name):
                return zone
    raise Refusal("zone-unreadable", text=typed[:40], hint=_hint(cities.plain(text)))


def load(name: str) -> tzinfo:
    """The zone of a name that `read` has given."""
    if name.startswith(("+", "-")):
        return timezone(timedelta(hours=int(name[:3]), minutes=int(name[0] + name[4:])))
    return ZoneInfo(name)


def _offset(found: re.Match[str], typed: str) -> str:
    from_moscow = bool(found["moscow"] or found["moscow_last"])
    if not found["sign"] and (found["minutes"] or from_moscow):
        raise Refusal("zone-needs-sign", text=typed[:40])
    minutes = int(found["hours"]) * HOUR + (30 if found["half"] else int(found["minutes"] or 0))
    offset = (-minutes if found["sign"] == "-" else minutes) + (_MOSCOW_OFFSET if from_moscow else 0)
    if not -12 * HOUR <= offset <= 14 * HOUR or minutes % HOUR not in (0, 30, 45):
        raise Refusal("zone-outside", text=typed[:40])
    return f"{'-' if offset < 0 else '+'}{abs(offset) // HOUR:02}:{abs(offset) % HOUR:02}"


def _of_place(text: str) -> str:
    if zone := _by_name().get(cities.plain(text)):
        return zone
    towns = cities.called(text)
    likely = [town.zone for town in towns if town.population * _FAR_LARGER > towns[0].population]
    if len({datetime.now(ZoneInfo(zone)).utcoffset() for zone in likely}) > 1:
        raise Refusal("zone-ambiguous", text=text[:40], choices=joined(*map(show, dict.fromkeys(likely))))
    return likely[0] if likely else ""


def _hint(text: str) -> Value:
    """Near names are suggested only for a slip of a letter, or of two in a long name."""
    slips = min(2, len(text) // 4)
    near = process.extract(text, list(_by_name()), scorer=OSA.distance, limit=3, score_cutoff=slips)
    names = dict.fromkeys(show(_by_name()[name]) for name, *_ in near)
    return say("zone-near", choices=joined(*names)) if names else say("zone-forms")


def _city(zone: str) -> Text:
    """The zone's city in the Unicode CLDR, which may know the zone by an older name."""
    aliases = get_global("zone_aliases")
    own = zone.rpartition("/")[2].replace("_", " ")

    def called(language: str) -> str:
        known = _locale(language).time_zones
        return str(known.get(zone, known.get(aliases.get(zone), {})).get("city", own))

    return Text(ru=called("ru"), en=called("en"))


_locale = cache(Locale)


@cache
def _by_name() -> dict[str, str]:
    # Of a zone's several names the last wins, so the usual ones close the list.
    zones = [*sorted(available_timezones() - {"localtime"}), *_USUAL]
    places = {zone: _city(zone) for zone in zones if "/" in zone and not zone.startswith(("Etc/", "US/"))}
    return {
        **{cities.plain(zone.rpartition("/")[2]): zone for zone in zones},
        **{cities.plain(name): zone for zone, city in places.items() for name in (city.ru, city.en)},
        **{cities.plain(zone): zone for zone in zones},
    }
