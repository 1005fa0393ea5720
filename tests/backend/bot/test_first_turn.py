"""A first turn explains itself, once for each person and game."""

import pytest

from tests.backend.club import ANYA, BORIS, GM

pytestmark = pytest.mark.usefixtures("newcomers")


def tips(club):
    return [text for text in club.texts().values() if text.startswith("💡")]


async def play_until(club, name):
    for _ in range(12):
        if club.campaign.sight(club.campaign.viewer(GM.id)).current.id == club.creature(name).id:
            return
        await club.say(GM, "/end")
    raise AssertionError(f"{name} is never up")


@pytest.mark.parametrize(
    ("game", "advice"), [("farlands", "класс защиты врага (КЗ)"), ("trepet", "Чем меньше, тем лучше")]
)
async def test_each_player_is_told_once_however_many_rounds_pass(club, game, advice):
    await club.gather(game)
    await club.say(GM, "/fight")
    for _ in range(10):
        await club.say(GM, "/end")
    assert sorted(text.splitlines()[0] for text in tips(club)) == [
        "💡 Первый ход · Boris",
        "💡 Первый ход · Аня",
    ]
    assert all(advice in text and "🗡" in text and len(text.splitlines()) == 6 for text in tips(club))


async def test_dismissing_in_the_chat_takes_the_tips_down_and_spares_the_app(club):
    await club.gather()
    await club.say(GM, "/fight")
    await play_until(club, "Ира")
    (message,) = (m for m in club.bot_messages() if "Первый ход · Аня" in m.text)
    await club.press(GM, "Понятно", message)
    assert message.text in tips(club)
    assert (await club.get(ANYA, "/screens/glossary"))["tips"]["title"] == "Первый ход"
    await club.press(ANYA, "Понятно", message)
    assert message.text not in tips(club)
    assert (await club.get(ANYA, "/screens/glossary"))["tips"] is None
    assert (await club.get(BORIS, "/screens/glossary"))["tips"]["title"] == "First turn"


async def test_rule_explains_any_dice(club):
    await club.gather()
    assert "три восьмигранные кости" in await club.say(ANYA, "/rule 2d6")


async def test_a_step_spells_out_the_abbreviations_on_its_buttons(club):
    await club.gather()
    assert "ОЗ — очки здоровья · ОМ — очки маны" in await club.say(GM, "/set Ира")
    assert " — " not in await club.say(GM, "/give")
