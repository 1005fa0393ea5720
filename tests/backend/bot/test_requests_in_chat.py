"""The waiting page in the chat, and the private messages that call the GM to it."""

from tests.backend.club import ANYA, GM


async def open_page(club, person):
    await club.whisper(person, "/pages")
    await club.press(person, "Ждёт мастера", club.keyboard(person.id))
    return club.keyboard(person.id)


async def test_the_gm_is_called_once_to_each_request_and_finds_all_on_one_page(club):
    await club.start_fight()
    await club.whisper(GM, "/start")
    await club.say(ANYA, "/pray Укажи путь")
    await club.say(ANYA, "/try опрокидываю жаровню")
    assert [line for text in club.texts(GM.id).values() for line in text.splitlines() if "👉" in line] == [
        "👉 Ждёт мастера: 1 дело (чудо) — /pages",
        "👉 Ира: «опрокидываю жаровню» — ждёт решения мастера",
    ]
    page = await open_page(club, GM)
    assert "Укажи путь" in page.text
    await club.press(GM, "своё действие", page)
    await club.press(GM, "Отказать", club.keyboard(GM.id))
    assert "не выйдет" in "\n".join(club.texts().values())


async def test_a_player_withdraws_a_private_request_and_the_group_hears_nothing(club):
    await club.gather("trepet")
    await club.whisper(ANYA, "/ego Мост выдержит?")
    before = club.texts()
    await club.press(ANYA, "Отозвать", await open_page(club, ANYA))
    assert "Ничего не ждёт решения" in club.keyboard(ANYA.id).text
    assert club.texts() == before
