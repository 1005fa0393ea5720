"""What a player may not know is in nothing that a player or the group is sent."""

import pytest

from backend.table.games import GAMES
from tests.backend.club import ANYA, GM
from tests.backend.guards.eavesdropping import Eavesdropping
from tests.seeds import SEEDS

pytestmark = pytest.mark.parametrize("game", GAMES)


@pytest.mark.parametrize("seed", SEEDS)
async def test_random_play_gives_no_planted_secret_away(club, game, seed):
    club.chance.random.seed(seed)
    listening = Eavesdropping(club, game, seed)
    await listening.run(steps=40, searches=2)
    assert len(+listening.played) >= 10
    assert listening.words_heard


async def shown(club):
    """All that Аня can see of the scene, with the map picture as the group and she are sent it."""
    async with await club.socket(ANYA) as socket:
        await socket.receive_json()
        await socket.send_json({"all": True, "watch": club.creature("Манекен").id})
        frame = await socket.receive_json()
    await club.say(GM, "/map бой")
    await club.whisper(ANYA, "/map бой")
    pictures = [club.bot_messages(chat)[-1].photo for chat in (club.group, ANYA.id)]
    assert all(pictures)
    view = await club.get(ANYA)
    return frame["fragments"], view | {"revision": 0}, pictures


@pytest.mark.usefixtures("real_maps")
async def test_screens_and_pictures_are_the_same_whatever_is_hidden_or_under_the_fog(club, game):
    await club.gather(game)
    await club.act(GM, "npc", name="Манекен")
    await club.act(GM, "fog", mode="cover", cells="A1-C3")
    before = await shown(club)
    await club.act(GM, "npc", name="Невидимка", hidden=True, cells="E2")
    await club.act(GM, "npc", name="Туманник", cells="B2")
    await club.act(GM, "paint", terrain="#", cell="A1")
    await club.act(GM, "set", creature=club.creature("Манекен").id, field="money", value=500)
    await club.whisper(GM, "/set Манекен " + {"trepet": "Скорость 7", "farlands": "Ж 7"}[game])
    assert "7" in club.bot_messages(GM.id)[-1].text
    assert await shown(club) == before
    await club.act(GM, "hide", creature=club.creature("Невидимка").id, hidden=False)
    assert all(now != then for now, then in zip((await shown(club))[2], before[2], strict=True))
