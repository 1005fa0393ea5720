"""What a player may not know is in nothing that a player or the group receives."""

import json

import pytest

from tests.backend.club import ANYA, GM

HIDDEN = "Невидимка"


async def received(club, socket):
    await socket.send_json({})
    frames = [await socket.receive_str()]
    revision = (await club.get(ANYA))["revision"]
    while json.loads(frames[-1])["revision"] < revision:
        frames.append(await socket.receive_str())
    chat = [(message.html, message.buttons) for message in club.bot_messages() + club.bot_messages(ANYA.id)]
    return str([frames, chat, await club.get(ANYA), await club.get(ANYA, "/log")])


@pytest.mark.parametrize("game", ["trepet", "farlands"])
async def test_a_hidden_creature_shows_nowhere(club, game):
    await club.gather(game)
    await club.say(GM, "/npc Манекен")
    socket = await club.socket(ANYA)
    await club.whisper(GM, f"/npc {HIDDEN} hidden")
    hidden = club.creature(HIDDEN).id
    await club.act(GM, "place", creature=hidden, cell="A1")
    await club.say(GM, "/fight")
    for _ in range(8):
        await club.act(GM, "end")
        await club.whisper(ANYA, "/turn")
    for command in ("/undo", "/log", "/turn", "/set", "/sheet", "/sheet Невид", "/undo", "/undo"):
        await club.say(GM, command)
    everything = await received(club, socket)
    assert "Манекен" in everything
    assert HIDDEN not in everything
    assert hidden not in everything
    assert HIDDEN in str(await club.get(GM))


async def test_a_secret_change_moves_no_players_revision_and_no_chat(club):
    await club.start_fight()
    before, gm_before = await club.get(ANYA), await club.get(GM)
    chat = [(message.id, message.edits) for message in club.bot_messages()]
    await club.act(GM, "npc", name=HIDDEN, hidden=True)
    await club.act(GM, "give", creature=club.creature(HIDDEN).id, item="нож")
    await club.act(GM, "undo")
    assert await club.get(ANYA) == before
    assert (await club.get(GM))["revision"] == gm_before["revision"] + 3
    assert [(message.id, message.edits) for message in club.bot_messages()] == chat


async def test_a_hidden_id_is_refused_like_an_unknown_one(club):
    await club.start_fight()
    await club.act(GM, "npc", name=HIDDEN, hidden=True)
    answers = [
        await club.post(ANYA, {"type": "attack", "target": target})
        for target in (club.creature(HIDDEN).id, "nobody")
    ]
    assert answers[0] == answers[1]
    assert answers[0][0] == 422


async def test_an_enemys_numbers_stay_with_the_gm_even_when_the_gm_asks_in_the_group(club):
    await club.start_fight()
    socket = await club.socket(ANYA)
    await club.act(GM, "set", creature=club.creature("Манекен").id, field="health", value=47)
    await socket.send_json({"watch": club.creature("Манекен").id})
    for command in ("/sheet Манекен", "/set Манекен", "/set Манекен ОЗ", "/log", "/turn"):
        await club.say(GM, command)
    everything = await received(club, socket)
    assert not [shown for shown in ("47/", "→ 47", "· 47", "сейчас 47") if shown in everything]
    assert "ОЗ 47/" in await club.whisper(GM, "/sheet Манекен")
