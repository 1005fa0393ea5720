"""People read no field's key and no library's English. Programs still learn which field is wrong."""

import re

import pytest

from tests.backend.club import ANYA, BORIS, GM

LATIN = re.compile("[A-Za-z]")


@pytest.mark.parametrize("game", ["farlands", "trepet"])
async def test_a_count_out_of_range_is_refused_in_russian_alone(club, game):
    await club.gather(game)
    await club.act(GM, "give", creature=club.creature("Ира").id, item="arrows")
    await club.act(GM, "give", creature=club.creature("Ира").id, item="money", count=9)
    entries = club.log_length()
    for command in ("/hand стрелы Глеб 0", "/pay Глеб -5", "/roll " + "1+" * 600 + "d6"):
        said = await club.say(ANYA, command)
        assert said
        assert not LATIN.search(said), said
    assert club.log_length() == entries


@pytest.mark.parametrize(
    ("action", "code", "field", "words"),
    [
        ({"type": "say", "text": "я" * 33_000}, "request-field-invalid", "text", "Слишком длинно"),
        ({"type": "pay", "to": "away", "amount": 0}, "request-field-too-small", "amount", "хотя бы 1"),
        ({"type": "pay", "to": "away", "amount": "много"}, "request-field-invalid", "amount", "целое число"),
        ({"type": "roll"}, "request-field-missing", "expression", "Не хватает"),
        ({"type": "end", "speed": 1}, "request-field-unknown", "speed", "лишнее поле"),
    ],
)
async def test_the_faulty_field_is_named_apart_from_the_message(club, action, code, field, words):
    await club.gather()
    status, answer = await club.post(ANYA, action)
    error = answer["error"]
    assert (status, error["code"], error["field"]) == (422, code, field)
    assert words in error["message"]
    assert not LATIN.search(error["message"])


async def test_the_second_button_on_one_piece_of_loot_says_who_was_quicker(club):
    await club.gather()
    await club.say(GM, "/loot верёвка")
    await club.say(GM, "/loot лук")
    await club.say(ANYA, "/take")
    menu, button = club.keyboard(), next(b for b in club.buttons() if "Лук" in b.text)
    await club.say(BORIS, "/take лук")
    assert "успел раньше" in str(await club.press(ANYA, button.text, menu))


async def test_a_pictures_id_is_no_part_of_a_title(club):
    await club.gather()
    draft = {"type": "note", "topic": "handout", "title": "Письмо", "picture": "0123456789ab"}
    _, choice = await club.request(GM, "POST", "/choices", json={"draft": draft})
    assert choice["chosen"] == ["Картинка", "Письмо"]
