"""From `/join` to a playable character with the chat alone, each step named by the one before."""

import pytest

from rules.engine.sight import Viewer
from rules.trepet.origin.questionnaire import Profile
from tests.backend.club import ANYA, GM


async def follow_the_link(club, person):
    """The group's newest button that leads on, which Telegram turns into `/start` in the private chat."""
    (link,) = [button for button in club.buttons() if button.text.startswith("👉")]
    return await club.whisper(person, f"/start {link.url.partition('?start=')[2]}")


async def press(club, person, text):
    message = club.bot_messages(person.id)[-1]
    await club.press(person, next(b for row in message.buttons for b in row if text in b.text), message)


@pytest.mark.parametrize(
    ("game", "first", "choice", "calling", "weapon", "then"),
    [
        ("trepet", "Анкета", "Ходок", "walker", "sword", "Вехи жизни"),
        ("farlands", "Создание персонажа", "Разведчик", "scout", "bow", "Вступить в игру"),
    ],
)
async def test_a_quick_start_takes_two_buttons_and_one_of_the_gms(
    club, game, first, choice, calling, weapon, then
):
    await club.say(GM, f"/newgame {game}")
    await club.whisper(GM, "/start")
    assert f"Ира, следующий шаг: {first}" in await club.say(ANYA, "/join Ира")
    assert "Быстрый старт" in await follow_the_link(club, ANYA)
    await press(club, ANYA, f"{choice} · ")
    await press(club, GM, "Принять и снарядить: Ира")

    hero = club.creature("Ира")
    assert hero.calling == calling
    assert weapon in [item.key for item in hero.items if item.place == "held"]
    assert not any(item.lent for item in hero.items)
    assert f"Ира, следующий шаг: {then}" in club.bot_messages()[-1].text
    assert ("Веха 1" if game == "trepet" else "Ждём от мастера") in await follow_the_link(club, ANYA)


async def test_the_menu_names_what_waits_only_in_private(club):
    await club.gather("trepet")
    assert "Вас ждёт" not in await club.say(ANYA, "/menu")
    assert "Вас ждёт: Анкета" in await club.whisper(ANYA, "/menu")
    await press(club, ANYA, "👉 Анкета")
    assert "Быстрый старт" in club.bot_messages(ANYA.id)[-1].text


async def quick_start(club, **answers):
    await club.gather("trepet")
    for field, value in answers.items():
        await club.act(ANYA, "form", field=field, value=value)
    await club.act(ANYA, "quick_start", like="veresk")
    return club.campaign.sight(Viewer(gm=True)).record(Profile, club.creature("Ира").id)


async def test_a_quick_start_keeps_the_answers_given_and_completes_a_short_list(club):
    form = await quick_start(club, age="19", calming="Петь", hated1="game", tone="flirty")
    habits = club.creature("Ира").habits
    assert (form.status, form.answers["age"], form.answers["tone"]) == ("sent", "19", "flirty")
    assert [each.ru for each in habits.calming] == ["Петь", "Точить клинок"]
    assert habits.irritant.en == "Boasting"
    assert habits.hated[0] == "game"
    assert len({*habits.loved, *habits.hated}) == 4


async def test_a_quick_start_leaves_a_list_that_is_too_long_for_its_player_to_shorten(club):
    form = await quick_start(club, weaknesses="лень, гордость, страх")
    assert (form.status, form.answers["weaknesses"]) == ("draft", "лень, гордость, страх")
    await club.act(ANYA, "form", field="weaknesses", value="лень, страх")
    await club.act(ANYA, "form_send")


async def test_a_quick_start_keeps_the_ranks_placed_and_spends_the_rest(club):
    await club.gather()
    await club.act(ANYA, "calling", calling="blank")
    await club.act(ANYA, "train", trait="stealth", ranks=1)
    await club.act(ANYA, "quick_start", calling="fighter")
    hero = club.creature("Ира")
    assert (hero.stage, hero.skills["stealth"], hero.proficiencies["medium"]) == ("submitted", 1, 3)
    assert hero.parameters["build"] == 2
