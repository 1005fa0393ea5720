"""What a player may not know is in nothing that a player or the group is sent."""

import pytest

from backend.table.games import GAMES
from tests.backend.club import ANYA, GM
from tests.backend.guards.eavesdropping import Eavesdropping
from tests.backend.process.arranging import kept_seats
from tests.seeds import SEEDS

pytestmark = [
    pytest.mark.parametrize("game", GAMES),
    pytest.mark.asyncio(loop_scope="module"),
    pytest.mark.arranged(steps=[kept_seats]),
]


@pytest.mark.parametrize("seed", SEEDS)
async def test_random_play_gives_no_planted_secret_away(shared_hall, game, seed):
    shared_hall.levers.seed = seed
    listening = Eavesdropping(shared_hall, game, seed)
    await listening.run(steps=40, searches=2)
    assert len(+listening.played) >= 10
    assert listening.words_heard


async def shown(hall):
    """All that Аня can see of the scene, with the map picture as the group and she are sent it."""
    async with await hall.socket(ANYA) as socket:
        await socket.receive_json()
        await socket.send_json({"all": True, "watch": hall.creature("Манекен").id})
        frame = await socket.receive_json()
    await hall.say(GM, "/map бой")
    await hall.whisper(ANYA, "/map бой")
    pictures = [hall.bot_messages(chat)[-1].photo for chat in (hall.group, ANYA.id)]
    assert all(pictures)
    view = await hall.get(ANYA)
    return frame["fragments"], view | {"revision": 0}, pictures


async def test_screens_and_pictures_are_the_same_whatever_is_hidden_or_under_the_fog(shared_hall, game):
    hall = shared_hall
    hall.levers.real_maps = True
    await hall.gather(game)
    await hall.act(GM, "npc", name="Манекен")
    await hall.act(GM, "fog", mode="cover", cells="A1-C3")
    await hall.act(GM, "wall", places="H1/I1-H3/I3")
    await hall.act(GM, "paint", terrain="#", cell="K4")
    await hall.act(GM, "door", at="H3/I3")
    await hall.act(GM, "container", cell="J5")
    before = await shown(hall)
    await hall.act(GM, "npc", name="Невидимка", hidden=True, cells="E2")
    await hall.act(GM, "npc", name="Туманник", cells="B2")
    await hall.act(GM, "paint", terrain="#", cell="A1")
    await hall.act(GM, "wall", places="A2/B2")
    await hall.act(GM, "container", cell="J5", state="locked")
    await hall.act(GM, "loot", item="Корона", cell="J5")
    await hall.act(GM, "container", cell="A3")
    await hall.act(GM, "trap", cell="J6")
    await hall.act(GM, "call_pin", cells="J7-K8")
    await hall.act(GM, "room", cells="A1-B2", words="Склеп.")
    for at, state in (("B1/C1", "closed"), ("H2/I2", "secret"), ("K4", "secret"), ("H3/I3", "locked")):
        await hall.act(GM, "door", at=at, state=state, **({} if state == "closed" else {"key": "Ключик"}))
    await hall.act(GM, "set", creature=hall.creature("Манекен").id, field="money", value=500)
    await hall.whisper(GM, "/set Манекен " + {"trepet": "Базовые МП 7", "farlands": "Ж 7"}[game])
    assert "→ 7" in hall.bot_messages(GM.id)[-1].text
    assert await shown(hall) == before
    await hall.act(GM, "hide", creature=hall.creature("Невидимка").id, hidden=False)
    assert all(now != then for now, then in zip((await shown(hall))[2], before[2], strict=True))


async def test_screens_and_pictures_are_the_same_whatever_is_out_of_sight(shared_hall, game):
    hall = shared_hall
    hall.levers.real_maps = True
    await hall.gather(game)
    await hall.act(GM, "npc", name="Манекен")
    await hall.act(GM, "light", light="dark")
    await hall.act(GM, "paint", terrain="#", cell="A4-L4")
    await hall.act(GM, "lamp", cells="G6", kind="brazier")
    await hall.act(GM, "fog", mode="cover_all")
    # The left of the room behind the wall is explored, and the right is not.
    await hall.act(GM, "fog", mode="lift", cells="A1-D3")
    before = await shown(hall)
    await hall.act(GM, "npc", name="Сторож", cells="B2")
    await hall.act(GM, "place", creature=hall.creature("Сторож").id, cell="C3")
    await hall.act(GM, "lamp", cells="F3", kind="brazier")
    await hall.act(GM, "paint", terrain="#", cell="H1-H3")
    assert await shown(hall) == before
    await hall.act(GM, "paint", terrain=".", cell="A4-L4")
    assert not hall.creature("Сторож").hidden


async def tried(hall):
    """The paths that Аня is offered, and her first step or refusal for each action aimed into the unknown."""
    actor, answers = hall.creature("Ира").id, []
    drafts = [{"type": kind} for kind in ("walk", "open", "close", "disarm", "climb", "take", "search")]
    for cell in ("E4", "F2", "F4", "H2", "J4", "K7"):
        drafts += [{"type": kind, "cell": cell} for kind in ("walk", "disarm")]
        drafts += [{"type": "open", "door": cell}, {"type": "climb", "stairs": cell}]
    for draft in drafts:
        answers.append(await hall.request(ANYA, "POST", "/choices", json={"draft": draft | {"actor": actor}}))
    for key in ("things", "encounters", "adventure"):
        async with await hall.socket(ANYA) as socket:
            await socket.receive_json()
            await socket.send_json({"tab": "page", "page": key})
            answers.append((await socket.receive_json())["fragments"])
    return answers, [entry["id"] for entry in (await hall.get(ANYA, "/log"))["entries"]]


async def test_paths_refusals_frames_and_pictures_are_the_same_whatever_the_dungeon_holds(shared_hall, game):
    hall = shared_hall
    hall.levers.real_maps = True
    await hall.gather(game)
    await hall.act(GM, "new_map", size="12x8", fog=True)
    await hall.act(GM, "paint", terrain="#", cell="F1-F8")
    await hall.act(GM, "wall", places="A6/A7-E6/E7")
    await hall.act(GM, "enter", cell="B4")
    await hall.act(GM, "npc", name="Манекен", cells="A1")
    main = hall.campaign.world.settings.scene
    before = await shown(hall), await tried(hall)

    # In plain view, but hidden.
    await hall.act(GM, "door", at="F4", state="secret")
    await hall.act(GM, "door", at="C6/C7", state="secret")
    await hall.act(GM, "trap", cell="E4")
    await hall.act(GM, "call_pin", cells="D3-D5")
    await hall.act(GM, "patrol", creature=hall.creature("Манекен").id, cells="E1")
    # Behind the wall.
    await hall.act(GM, "wall", places="H2-J4")
    await hall.act(GM, "door", at="H2/G2", state="locked")
    await hall.act(GM, "room", cells="H2-J4", words="Склеп.")
    await hall.act(GM, "pin", cell="K2", words="Алтарь.")
    await hall.act(GM, "lamp", cells="G4", kind="brazier")
    await hall.act(GM, "container", cell="J4")
    await hall.act(GM, "loot", item="Корона", cell="J4")
    await hall.act(GM, "npc", name="Сторож", cells="L8")
    await hall.act(GM, "patrol", creature=hall.creature("Сторож").id, cells="G8")
    # On other maps.
    await hall.act(GM, "save_encounter", name="Копия")
    await hall.act(GM, "new_map_off_stage", size="9", name="Нижний ярус")
    await hall.act(GM, "npc", name="Лич", cells="B2")
    (below,) = (ground.id for name, ground in hall.campaign.world.maps.items() if name != main)
    await hall.act(GM, "turn_to", group=main)
    await hall.act(GM, "stairs", cell="K7", encounter=below, to_cell="A1")
    assert (await shown(hall), await tried(hall)) == before

    await hall.act(GM, "door", at="F4", state="open")
    assert (await tried(hall))[0] != before[1][0]
