"""What a frame says has just happened on the grid."""

import pytest

from tests.backend.club import ANYA, BORIS, GM


async def watching(club, person):
    socket = await club.socket(person)
    await socket.receive_json()
    return socket


async def traces(socket):
    return (await socket.receive_json()).get("traces", [])


async def test_an_onlooker_sees_the_path_that_was_walked(club):
    await club.start_fight()
    await club.act(ANYA, "end")
    await club.act(GM, "place", creature=club.creature("Глеб").id, cell="H9")
    anya = await watching(club, ANYA)
    await club.say(BORIS, "/move K12")
    assert await traces(anya) == [{"creature": club.creature("Глеб").id, "path": ["H9", "I10", "J11", "K12"]}]


@pytest.mark.parametrize(
    ("typed", "text", "look"), [("/hurt Манекен 3", "−3", "harm"), ("/heal Манекен 2", "+2", "healing")]
)
async def test_damage_and_healing_rise_over_their_target(club, typed, text, look):
    await club.start_fight()
    await club.say(GM, "/hurt Манекен 2")
    boris = await watching(club, BORIS)
    await club.say(GM, typed)
    assert await traces(boris) == [{"creature": club.creature("Манекен").id, "text": text, "look": look}]


async def test_a_miss_is_shown_on_its_target(club):
    await club.start_fight()
    await club.fix_dice(1)
    anya = await watching(club, ANYA)
    await club.act(ANYA, "attack", target=club.creature("Манекен").id)
    assert await traces(anya) == [{"creature": club.creature("Манекен").id, "text": "мимо", "look": "miss"}]


async def test_secret_damage_rises_for_the_gm_alone(club):
    await club.start_fight()
    gm, anya = await watching(club, GM), await watching(club, ANYA)
    await club.whisper(GM, "/hurt Манекен 30 тайно")
    assert [trace["text"] for trace in await traces(gm)] == ["−30"]
    await anya.send_json({})
    assert await traces(anya) == []


async def test_players_see_only_the_part_of_a_path_that_is_out_of_the_fog(club):
    await club.start_fight()
    dummy = club.creature("Манекен").id
    await club.act(GM, "place", creature=dummy, cell="A1")
    await club.act(GM, "end")
    await club.act(GM, "end")
    await club.act(GM, "fog", mode="cover", cells="A1-B2")
    gm, anya = await watching(club, GM), await watching(club, ANYA)
    await club.whisper(GM, "/move D4")
    assert await traces(gm) == [{"creature": dummy, "path": ["A1", "B2", "C3", "D4"]}]
    assert await traces(anya) == [{"creature": dummy, "path": ["C3", "D4"]}]


async def test_a_wound_in_trepet_is_a_number_for_all_but_an_enemys_healing_is_not(club):
    await club.gather("trepet")
    await club.say(GM, "/npc Манекен")
    dummy, anya = club.creature("Манекен").id, await watching(club, ANYA)
    await club.say(GM, "/hurt Манекен 9")
    assert await traces(anya) == [{"creature": dummy, "text": "−9", "look": "harm"}]
    await club.say(GM, "/heal Манекен 9")
    assert await traces(anya) == [{"creature": dummy, "text": "+", "look": "healing"}]


async def test_a_hidden_creature_leaves_no_trace(club):
    await club.start_fight()
    dummy = club.creature("Манекен").id
    await club.act(GM, "hide", creature=dummy)
    gm, anya = await watching(club, GM), await watching(club, ANYA)
    await club.act(GM, "place", creature=dummy, cell="A1")
    await club.whisper(GM, "/hurt Манекен 3")
    await club.act(GM, "roll", expression="d6")
    assert any([await traces(gm), await traces(gm)])
    assert await traces(anya) == []
