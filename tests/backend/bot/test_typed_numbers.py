"""A command's numbers with the words that people put around them."""

import pytest

from tests.backend.club import ANYA, GM


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("/check Атлетика +2", "Сл 12 — успех\n↳ 17 = 10 (d20)"),
        ("/check Атлетика −2", "Сл 12 — успех\n↳ 13 = 10 (d20)"),
        ("/check Атлетика сл16", "Сл 16 — провал\n↳ 15 = 10 (d20)"),
        ("/check Атлетика dc 16 +1", "Сл 16 — успех\n↳ 16 = 10 (d20)"),
        ("/r на атлетику", "Сл 12 — успех\n↳ 15 = 10 (d20)"),
        ("/r проверка атлетики", "Сл 12 — успех\n↳ 15 = 10 (d20)"),
        ("/r Athletics check", "Сл 12 — успех\n↳ 15 = 10 (d20)"),
    ],
)
async def test_a_signed_number_is_a_modifier_and_a_bare_one_the_difficulty(club, text, told):
    await club.gather()
    await club.fix_dice(10)
    assert told in await club.say(ANYA, text)


@pytest.mark.parametrize("game", ["farlands", "trepet"])
@pytest.mark.parametrize("text", ["Иру на 3", "Ире 3 урона", "Ира for 3 damage"])
async def test_damage_is_read_with_its_words(club, game, text):
    await club.gather(game)
    assert "урон 3" in await club.say(GM, f"/hurt {text}")


@pytest.mark.parametrize("text", ["Ире испуг на 2 раунда", "Ире испуг 2 раунда", "Ира испуг for 2 rounds"])
async def test_a_status_lasts_the_rounds_that_are_named(club, text):
    await club.gather()
    assert "Испуг (2 раунда)" in await club.say(GM, f"/status {text}")


async def test_a_roll_asked_for_twice_is_not_made_once(club):
    await club.gather()
    assert "3x d20" in await club.say(ANYA, "/r 2d6 дважды")
    assert "бью дважды\n1d20" in await club.say(ANYA, "/r d20 бью дважды")


async def test_a_reason_or_a_name_keeps_words_that_elsewhere_go_with_a_number(club):
    await club.gather()
    assert "+2 урон" in await club.say(GM, "/bonus Ире +2 урон")
    assert "это что?" in await club.say(GM, "/give Ире Вексель на 100")
    assert "получает: Паёк на 3 дня" in await club.say(GM, "/give Ире Паёк на 3 дня")


async def test_a_height_may_have_its_unit(club):
    await club.gather()
    assert "Падение" in await club.say(GM, "/hazard Ира падение 6 м")
