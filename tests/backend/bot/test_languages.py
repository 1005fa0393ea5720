"""Telegram often leaves a person's language out."""

from dataclasses import replace

from tests.backend.club import ANYA, BORIS, GM

UNSPOKEN = replace(BORIS, language_code=None)


async def test_a_member_keeps_their_language(club):
    await club.gather()
    await club.whisper(BORIS, "/start")
    await club.say(UNSPOKEN, "/r d6")
    await club.whisper(GM, "/whisper Глеб: тсс")
    assert "📱 Open the table" in [button.text for button in club.bot_messages(BORIS.id)[-1].buttons[0]]
    assert club.campaign.members[BORIS.id].settings.language == "en"
    assert "Your campaign" in await club.whisper(UNSPOKEN, "/start")


async def test_a_language_from_the_private_chat_is_the_new_campaigns(club):
    await club.whisper(BORIS, "/start")
    await club.restart()
    assert "Trepet" in await club.say(UNSPOKEN, "/newgame trepet")


async def test_a_stranger_takes_the_campaigns_language_until_theirs_is_named(club):
    await club.say(replace(GM, language_code="en"), "/newgame trepet")
    nameless = replace(ANYA, language_code=None)
    await club.say(nameless, "/join Ira")
    assert "Your campaign" in await club.whisper(nameless, "/start")
    assert "Ваша кампания" in await club.whisper(ANYA, "/start")
    assert "Ваша кампания" in await club.whisper(nameless, "/start")


async def test_launch_data_without_a_language_gets_the_known_one(club):
    await club.gather()
    assert await club.get(UNSPOKEN) == await club.get(BORIS)
    assert await club.get(UNSPOKEN) != await club.get(replace(BORIS, language_code="ru"))
