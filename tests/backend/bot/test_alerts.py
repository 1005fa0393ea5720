"""Private messages for a closed app."""

import pytest

from tests.backend.club import ANYA, BORIS, GM


@pytest.fixture
async def club(club):
    await club.start_fight()
    for person in (GM, ANYA):
        await club.whisper(person, "/start")
    await club.wait(1)
    return club


def news(club, person):
    return [m for m in club.bot_messages(person.id) if m.buttons and "mute:" in str(m.buttons[-1])]


async def test_a_burst_is_one_message_and_a_later_change_another(club):
    await club.say(GM, "/set Ира ОЗ -3")
    await club.say(GM, "/give Ира мяч 2")
    await club.say(GM, "/give Глеб сачок")
    (message,) = news(club, ANYA)
    assert ("ОЗ 18 → 15" in message.text, "+ мяч ×2" in message.text, "сачок" in message.text) == (
        True,
        True,
        False,
    )
    await club.act(GM, "whisper", to=club.creature("Ира").id, text="тень")
    (louder,) = news(club, ANYA)
    assert louder.id > message.id
    assert louder.text.startswith(message.text)
    await club.wait(1)
    await club.say(GM, "/set Ира ОЗ -1")
    assert len(news(club, ANYA)) == 2


async def test_each_hears_of_their_turn_in_their_own_language_and_not_of_their_own_action(club):
    await club.whisper(BORIS, "/start")
    await club.say(ANYA, "/attack манекен")
    await club.say(ANYA, "/end")
    assert not news(club, ANYA)
    assert "Глеб is up" in news(club, BORIS)[-1].text
    await club.press(BORIS, "To the game", news(club, BORIS)[-1])
    await club.press(BORIS, "End turn", club.keyboard(BORIS.id))
    assert "Ходит Манекен" in news(club, GM)[-1].text


async def test_an_open_app_needs_no_message(club):
    socket = await club.socket(ANYA)
    await socket.receive_json()
    await club.say(GM, "/set Ира ОЗ -3")
    assert not news(club, ANYA)


async def test_a_kind_is_muted_from_the_message_and_unmuted_from_the_app(club):
    await club.say(GM, "/give Ира мяч")
    entries = club.log_length()
    await club.press(ANYA, "Вещи", news(club, ANYA)[0])
    assert club.log_length() == entries
    await club.restart()
    await club.say(GM, "/give Ира сачок")
    await club.say(GM, "/set Ира ОЗ -3")
    await club.act(ANYA, "mute", kind="items", muted=False)
    await club.say(GM, "/give Ира обруч")
    told = "".join(message.text for message in news(club, ANYA))
    assert [word in told for word in ("сачок", "ОЗ 18 → 15", "обруч")] == [False, True, True]


@pytest.mark.parametrize("blocked", [False, True])
async def test_a_secret_that_cannot_be_delivered_waits_and_never_goes_to_the_group(club, blocked):
    if blocked:
        await club.whisper(BORIS, "/start")
        club.telegram.block(BORIS)
    group = club.texts()
    for secret in ("за дверью кто-то есть", "и он не один"):
        await club.whisper(GM, f"/whisper Глеб {secret}")
    assert club.texts() == group
    assert "".join(m.text for m in news(club, GM)).count("не доставлено") == 1
    assert "не доставлено" in str(await club.get(GM, "/log"))
    assert "за дверью" in str(await club.get(BORIS, "/log"))
    assert "за дверью" not in str(await club.get(ANYA, "/log"))
    said = await club.whisper(BORIS, "/start")
    assert (said.count("за дверью"), said.count("не один")) == (1, 1)


async def test_a_hidden_roll_typed_in_the_group_is_answered_in_private(club):
    club.chance.script.extend([17, 13])
    said = await club.say(ANYA, "/gmroll d20") + await club.say(ANYA, "/blind d20")
    assert "17" not in said
    assert "13" not in said
    assert [("[17]" in m.text, "[13]" in m.text) for m in news(club, GM)] == [(True, True)]
    assert "[17]" in str(club.texts(ANYA.id))
    assert "[13]" not in str(club.texts(ANYA.id)) + str(await club.get(ANYA, "/log"))
    assert "личном чате" in await club.say(GM, "/whisper Ира тайна")


async def test_a_page_that_begins_to_wait_calls_the_gm(club):
    club.group = club.telegram.add_group("Другая")
    for person, command in ((GM, "/newgame trepet"), (ANYA, "/join Мирта"), (ANYA, "/say Иду.")):
        await club.say(person, command)
    before = len(news(club, GM))
    await club.whisper(ANYA, "/ego Верить ли им?")
    assert (len(news(club, GM)) - before, "/pages" in news(club, GM)[-1].text) == (1, True)
    assert "Верить" not in str(club.texts())


async def test_a_name_that_opens_a_players_whisper_may_be_its_subject(club):
    await club.whisper(BORIS, "/start")
    await club.whisper(ANYA, "/whisper Глеб мне не нравится")
    await club.press(ANYA, "Мастер", club.keyboard(ANYA.id))
    await club.whisper(ANYA, "/whisper Глеб: прикрой")
    assert "не нравится" not in str(club.texts(BORIS.id))
    assert "прикрой" in str(club.texts(BORIS.id))
    assert "Глеб мне не нравится" in news(club, GM)[-1].text
