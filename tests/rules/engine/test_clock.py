import pytest

from rules.engine.language.phrases import Refusal
from rules.engine.scene.clock import DAY, HOUR, read_span, read_time

SPANS = {
    15: ["15m", "15 минут", "1/4 ч", "0,25"],
    30: ["полчаса", "half an hour", "½ часа", "0.5"],
    HOUR: ["1", "час", "на час", "an hour", "+1h"],
    75: ["1.25 h"],
    90: ["1,5", "1.5 ч", "1ч30", "1h 30", "1 час 30 мин.", "1 hour and 30 minutes", "полтора часа"],
    DAY: ["сутки", "день", "1 сут.", "24"],
    2 * DAY + 4 * HOUR: ["2 дня 4 часа", "2d4h", "2д 4", "два дня, четыре часа"],
    14 * DAY: ["2 недели", "2w", "for two weeks"],
}
REFUSED = {
    "span-is-moment": ["5.01", "9:00", "14:30", "1.30", "1.30 ч", "5/1", "05.01.2027", "6pm", "до 18"],
    "span-unreadable": [
        "",
        "5 мая",
        "5 декабря",
        "5 March",
        "2 месяца",
        "1 30",
        "2d6",
        "2-3 дня",
        "ч",
        "дней 5",
    ],
    "span-outside": ["0", "31d", "5 недель"],
}


@pytest.mark.parametrize(
    ("typed", "minutes"), [(t, minutes) for minutes, texts in SPANS.items() for t in texts]
)
def test_a_span_is_read_as_people_write_it(typed, minutes):
    assert read_span(typed) == minutes


@pytest.mark.parametrize(("typed", "cause"), [(t, cause) for cause, texts in REFUSED.items() for t in texts])
def test_what_is_no_span_is_refused_for_its_cause(typed, cause):
    with pytest.raises(Refusal, match=cause):
        read_span(typed)


@pytest.mark.parametrize(("typed", "minutes"), [("14:30", 870), ("9", 540), ("12am", 0), ("2.30 pm", 870)])
def test_a_time_of_day_is_read(typed, minutes):
    assert read_time(typed) == minutes
