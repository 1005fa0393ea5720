"""Time that costs something shows its outcome, and passes on one press."""

import pytest

from rules.engine.scene import previews
from tests.backend.club import ANYA, BORIS, GM

GAMES = ("trepet", "farlands")


async def alone(club, game):
    await club.say(GM, f"/newgame {game}")
    await club.say(ANYA, "/join Ира")


def last(club):
    return list(club.texts().values())[-1]


@pytest.mark.parametrize("game", GAMES)
async def test_the_outcome_is_worked_out_once_and_one_press_lets_the_time_pass(club, game, monkeypatch):
    await alone(club, game)
    assert "Проходит 2 ч без сна" in await club.say(GM, "/time 2ч бдение")
    rehearsed, rehearse = [], previews.of
    monkeypatch.setattr(previews, "of", lambda *given: rehearsed.append(given) or rehearse(*given))
    assert "1 д → День 2, 10:00\n🍞 Уйдёт из припасов" in await club.say(GM, "/time сутки")
    await club.press(GM, "Пусть идёт время")
    assert "Проходит 1 д. День 2, 10:00." in last(club)
    assert len(rehearsed) == 1


@pytest.mark.parametrize("game", GAMES)
async def test_only_the_gms_word_lets_time_kill(club, game):
    await alone(club, game)
    assert "иначе не выживет Ира" in await club.say(GM, "/time 30d")
    await club.press(GM, "Остановиться")
    assert "иначе не выживет Ира" in last(club)
    await club.say(GM, "/time 1d")
    assert not any("Остановиться" in button.text for button in club.buttons())
    await club.press(GM, "До конца")
    questions = club.campaign.sight(club.campaign.viewer(GM.id)).scene.questions
    assert [question.kind for question in questions] == ["death"]


async def test_a_hungry_week_tells_only_the_grades_that_it_ends_with(club):
    await alone(club, "trepet")
    assert "Не хватит еды: Ира" in await club.say(GM, "/time 7д")
    await club.press(GM, "Пусть идёт время")
    assert last(club).count("Ира: Обезвоживание") == 1
    assert "Вялость" not in last(club)


async def test_the_menu_offers_to_bring_a_fainted_friend_round(club):
    await club.gather("trepet")
    await club.whisper(BORIS, "/start")
    assert "Глеб: в сознании → без сознания" in await club.say(GM, "/set Глеб сознание без сознания")
    assert "Глеб: conscious → unconscious" in club.bot_messages(BORIS.id)[-1].text
    await club.whisper(ANYA, "/menu")
    await club.press(ANYA, "Привести в чувство", club.keyboard(ANYA.id))
    assert club.creature("Глеб").life == "awake"
