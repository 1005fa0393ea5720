"""What real groups do to a bot."""

import pytest

from tests.backend.club import ANYA, BORIS, GM


async def test_on_joining_a_group_it_says_in_three_lines_how_to_begin(club):
    club.telegram.members.add_bot(BORIS, club.group)
    await club.settle()
    (greeting,) = club.bot_messages()
    assert [len(greeting.text.split("\n")), "The GM sends /newgame" in greeting.text] == [3, True]


async def test_removed_and_added_back_it_goes_on_where_it_was(club):
    await club.start_fight()
    await club.act(GM, "table_pace", setting="order", value="hold")
    await club.say(GM, "/pace срок 2ч")
    club.telegram.members.remove_bot(GM, club.group)
    await club.act(ANYA, "end")
    assert await club.wait(100) == ""
    club.telegram.members.add_bot(GM, club.group)
    await club.settle()
    assert "снова здесь" in club.bot_messages()[-2].text
    assert "ходит Глеб" in club.keyboard().text
    assert await club.wait(1) == ""
    assert await club.press(BORIS, "Конец хода") == ""


async def test_a_scene_follows_its_group_into_a_supergroup(club):
    await club.gather()
    await club.say(GM, "/scene Мост.")
    club.group = club.telegram.members.migrate(club.group)
    await club.settle()
    (card,) = club.bot_messages()
    assert "Ира — пост" in await club.say(ANYA, "Иду.", reply_to=card)


async def test_an_anonymous_admin_starts_a_game_by_button_as_themselves(club):
    await club.say(GM, "/newgame trepet", anonymous=True)
    await club.press(GM, "Трепет: с чистого")
    assert list(club.campaign.members) == [GM.id]
    assert "анонимность" in await club.say(GM, "/scene Мост.", anonymous=True)


async def test_one_person_in_two_campaigns_acts_in_the_one_that_they_chose(club):
    await club.gather()
    first, second = club.campaign, club.telegram.add_group("Другая")
    await club.say(BORIS, "/newgame trepet", second)
    await club.say(ANYA, "/join Вереск", second)
    assert "Trepet" in await club.whisper(ANYA, "/say Раз.")
    await club.whisper(ANYA, f"/start {first.id}")
    await club.whisper(ANYA, "/say Два.")
    assert (club.bot_messages(second)[-1].text, club.bot_messages()[-1].text) == (
        "💬 Вереск: Раз.",
        "💬 Ира: Два.",
    )


@pytest.mark.filterwarnings("ignore:Detected unknown update type")
async def test_an_update_that_cannot_be_read_stalls_nothing(club):
    club.expects_trouble = True
    club.telegram.updates.push("message", {"message_id": "of a newer kind"})
    assert "1d6" in await club.say(ANYA, "/r d6")
