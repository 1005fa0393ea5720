"""The GM's desk follows the moment, and its export reaches the private chat."""

import pytest

from backend.table import views
from backend.table.games import GAMES
from backend.table.views import choices, desk
from tests.backend.club import ANYA, GM


def shown(club):
    campaign = club.campaign
    return desk.view(campaign, campaign.viewer(GM.id), campaign.reader(GM.id, "ru"))


def at_hand(club, moment):
    view = shown(club)
    assert view["moment"] == moment
    assert 3 <= len(view["fitting"]) <= 6
    return {tool["type"] for tool in view["fitting"]}


@pytest.mark.parametrize("game", GAMES)
async def test_the_tools_at_hand_follow_the_moment(club, game):
    await club.gather(game)
    await club.act(GM, "npc", name="Манекен")
    assert {"fight", "scene", "time"} <= at_hand(club, "exploring")
    await club.say(GM, "/scene У ворот стоит стражник.")
    assert "close_scene" in at_hand(club, "talk")
    await club.act(GM, "new_map_off_stage", size="10")
    assert {"paint", "wall", "close_map"} <= at_hand(club, "preparing")
    await club.act(GM, "close_map")
    await club.act(GM, "fight")
    assert {"endfight", "npc"} <= at_hand(club, "fight")


async def test_every_tool_lies_in_a_group(club):
    await club.gather()
    campaign = club.campaign
    tools = choices.desk_tools(campaign, campaign.viewer(GM.id), campaign.reader(GM.id, "ru"))
    shelves = {name: [tool["type"] for tool in each] for name, each in shown(club)["shelves"].items()}
    assert sorted(name for each in shelves.values() for name in each) == sorted(t["type"] for t in tools)
    assert {"new_map", "stairs"} <= set(shelves["maps"])


async def test_an_export_answers_in_private_alone(club):
    await club.gather()
    await club.whisper(GM, "/start")
    in_group = club.texts()
    await club.act(GM, "export")
    assert "вся кампания, вместе с тайнами" in club.bot_messages(GM.id)[-1].text
    assert club.texts() == in_group


async def test_a_beat_is_drawn_for_the_gm_alone(club):
    await club.gather()
    await club.act(GM, "npc", name="Манекен", cells="C3")
    await club.act(GM, "patrol", creature=club.creature("Манекен").id, cells="F3")
    for person, stops in ((GM, [[5, 2], [2, 2]]), (ANYA, [])):
        seen = views.scene(club.campaign, club.campaign.viewer(person.id), "ru")["creatures"]
        assert [each["beat"] for each in seen if each["name"] == "Манекен"] == [stops]


async def first_step(club, **draft):
    return (await club.request(GM, "POST", "/choices", json={"draft": draft}))[1]["step"]


async def test_a_fight_with_no_enemy_warns_the_gm(club):
    await club.say(GM, "/newgame farlands")
    await club.say(ANYA, "/join Ника")
    assert "нет врагов" in (await first_step(club, type="fight"))["prompt"]
    await club.act(GM, "npc", name="Волк", hidden=True)
    assert "нет врагов" not in (await first_step(club, type="fight"))["prompt"]


async def test_the_question_about_a_band_says_what_one_is(club):
    await club.gather()
    step = await first_step(club, type="npc", name="Волк", hidden=False, on_cells=True, cells="B2 C2")
    assert ["инициатива" in option["hint"] for option in step["options"]] == [True, True]
