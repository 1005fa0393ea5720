"""Random tables and their events, by the chat alone."""

from tests.backend.club import GM


async def test_a_table_is_typed_in_private_and_its_roll_stays_there(club):
    await club.gather()
    assert "пропуск перед строкой «5-6 дождь»" in await club.whisper(GM, "/table Тракт\n1-3 туман\n5-6 дождь")
    assert "d6, 1 строка" in await club.whisper(GM, "/table Тракт\n1-6 туман")
    await club.say(GM, "/table тракт")
    assert "туман" in club.bot_messages(GM.id)[-1].text
    assert not [text for text in club.texts().values() if "туман" in text]


async def test_an_event_of_a_new_campaign_reaches_the_gm_first_and_is_fought_on_its_terrain(club):
    await club.gather()
    await club.whisper(GM, "/start")
    await club.act(GM, "atlas", width=6, height=4)
    await club.act(GM, "atlas_party", cell="A1")
    # An event, the eleventh face of the day's table, and its 1d2.
    await club.fix_dice(10, 11, 1)
    await club.say(GM, "/travel B1")
    await club.press(GM, "Весь путь")
    assert "2 разбойника и лучник" in club.bot_messages(GM.id)[-2].text
    assert not [text for text in club.texts().values() if "разбойник" in text]
    assert "Ждёт мастера: 1 дело (Событие)" in club.bot_messages(GM.id)[-1].text
    await club.whisper(GM, "/turn")
    for button in ("Начать бой", "Никого"):
        await club.press(GM, button, club.keyboard(GM.id))
    assert any("2 разбойника и лучник" in text for text in club.texts().values())
    assert all(club.creature(name) for name in ("Разбойник 2", "Лучник"))
    assert club.campaign.world.maps[club.creature("Лучник").scene].id.startswith("road-")


async def test_a_gm_who_starts_the_world_and_travels_in_private_is_led_to_the_event(club):
    await club.gather("trepet")
    await club.whisper(GM, "/pages")
    for button in ("Места", "Завести карту мира", "12", "12"):
        await club.press(GM, button, club.keyboard(GM.id))
    await club.fix_dice(10, 1)
    await club.whisper(GM, "/travel G6")
    await club.press(GM, "Весь путь", club.keyboard(GM.id))
    halted = club.keyboard(GM.id)
    assert "Ждёт мастера\n\n• Событие" in await club.whisper(GM, "/decide")
    await club.press(GM, "Ждёт мастера", halted)
    await club.press(GM, "Рассказать отряду", club.keyboard(GM.id))
    assert "кострище" in club.bot_messages()[-1].text


async def test_a_destination_that_is_no_place_is_refused_as_such(club):
    await club.gather()
    await club.act(GM, "atlas", width=6, height=4)
    assert "нет места «Ольховка»" in await club.say(GM, "/travel Ольховка")
