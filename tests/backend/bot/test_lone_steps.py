"""A step with one answer is not asked, unless it is a consent or the last place to read the terms."""

from tests.backend.club import ANYA, GM


async def next_step(club, person, **draft):
    _, choice = await club.request(person, "POST", "/choices", json={"draft": draft})
    return choice["step"] and choice["step"]["field"]


async def test_the_only_target_is_not_asked_for_but_the_only_way_to_strike_is_shown(club):
    await club.start_fight()
    assert await next_step(club, ANYA, type="attack") == "aim"
    assert await next_step(club, ANYA, type="strike") == "way"
    await club.say(GM, "/npc Разбойник")
    assert await next_step(club, ANYA, type="attack") == "target"


async def test_a_confirmation_is_still_asked(club):
    await club.start_fight()
    assert await next_step(club, GM, type="endfight") == "sure"
