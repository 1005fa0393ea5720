from datetime import UTC, datetime

import pytest

from tests.backend.club import ANYA, GM


async def test_a_date_after_away_is_the_day_of_return(club):
    await club.gather()
    year = datetime.fromtimestamp(club.clock.now, UTC).year + 2
    club.clock.now = datetime(year - 1, 12, 28, tzinfo=UTC).timestamp()
    await club.act(ANYA, "time_zone", value="МСК+2")
    assert "до 5 янв 08:00 UTC+5" in await club.say(ANYA, "/away 5.01")
    back = club.campaign.members[ANYA.id].settings.away_until
    assert datetime.fromtimestamp(back, UTC) == datetime(year, 1, 5, 3, tzinfo=UTC)


@pytest.mark.parametrize("game", ["farlands", "trepet"])
async def test_game_time_passes_by_spans_alone(club, game):
    await club.gather(game)
    for span, passed in (("на час", "1 ч."), ("два часа", "2 ч."), ("1.25 ч", "1 ч 15 мин")):
        assert f"Проходит {passed}" in await club.say(GM, f"/time {span}")
    for command in ("/time 14:30", "/time 5.01", "/pace deadline 18:00", "/pace remind_after 9.00"):
        assert "похоже на время суток или дату" in await club.say(GM, command)


async def test_words_after_me_change_the_setting_that_they_name(club):
    await club.gather()

    def settings():
        return club.campaign.members[ANYA.id].settings

    for text, zone in (
        ("/me пояс МСК", "Europe/Moscow"),
        ("/me часовой пояс: в Перми", "Asia/Yekaterinburg"),
        ("/me time zone Berlin", "Europe/Berlin"),
        ("/me МСК+2", "+05:00"),
    ):
        await club.whisper(ANYA, text)
        assert settings().zone == zone
    await club.say(ANYA, "/me тихие часы с 22 до 7")
    assert settings().quiet == (22, 7)
    assert "В каком вы городе?" in await club.whisper(ANYA, "/me пояс")
    assert "Не знаю города или пояса «Нарния»" in await club.whisper(ANYA, "/me пояс Нарния")
    assert "Не знаю настройки «машет рукой»" in await club.say(ANYA, "/me машет рукой")
    assert settings().zone == "+05:00"
