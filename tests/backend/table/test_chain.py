"""Plans at the table: the chain, undo and restarts."""

from tests.backend.club import ANYA, BORIS, GM


def up(club):
    return club.campaign.sight(club.campaign.viewer(GM.id)).current.name.ru


async def test_plans_play_one_after_another_when_their_turns_come(club):
    await club.start_fight()
    await club.say(BORIS, "/plan attack Манекен")
    await club.whisper(GM, "/plan Манекен attack Ира")
    await club.say(ANYA, "/end")
    assert up(club) == "Ира"
    await club.say(GM, "/undo")
    assert up(club) == "Манекен"
