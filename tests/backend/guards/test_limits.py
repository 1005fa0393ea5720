"""Past a limit, the refusal is quick and clear, and nobody else feels it."""

import asyncio
import io
import resource
import socket as tcp
from contextlib import suppress

import pytest
from aiohttp import WSCloseCode, WSServerHandshakeError

from backend.packs import problems
from backend.web.mini_app import sockets
from tests.backend.club import ANYA, BORIS, GM, STRANGER
from tests.backend.process import arranging


async def frames(socket):
    return [message.json() async for message in socket]


async def test_what_is_too_large_is_refused_with_its_limit_and_changes_nothing(hall):
    await hall.gather()
    hero = hall.creature("Ира").id
    for number in range(200 - len(hall.creature("Ира").items)):
        await hall.send(GM, {"type": "give", "creature": hero, "item": f"штука №{number}."})
    for number in range(98):
        await hall.send(GM, {"type": "npc", "name": f"Волк {number}", "hidden": True})
    entries = hall.log_length()
    for action, status, limit in (
        ({"type": "say", "text": "ж" * 140_000}, 413, 256),
        ({"type": "say", "text": "ж" * 32_769}, 422, 32768),
        ({"type": "npc", "name": "ж" * 49}, 422, 48),
        ({"type": "npc", "name": "Сто первый"}, 422, 100),
        ({"type": "give", "creature": hero, "item": "лишнее"}, 422, 200),
        ({"type": "resize", "size": "101x101"}, 422, 100),
        ({"type": "dice", "faces": [1] * 101}, 422, 100),
    ):
        answered, body = await hall.post(GM, action)
        assert (answered, str(limit) in body["error"]["message"]) == (status, True), body
    for path, size in (("/pictures", 20), ("/packs", problems.LARGEST_MIB)):
        answered, body = await hall.request(GM, "POST", path, data=io.BytesIO(bytes(size * 2**20 + 1)))
        assert (answered in (413, 422), str(size) in body["error"]["message"]) == (True, True), body
    assert "200" in await hall.say(ANYA, "/move" + " а" * 201)
    assert hall.log_length() == entries


@pytest.mark.arranged(
    lowered={"backend.table.input.throttle.PER_SECOND": 0.01, "backend.table.input.throttle.BURST": 5}
)
async def test_too_many_requests_or_frames_are_refused_for_that_person_alone(hall):
    await hall.gather()
    answers = [await hall.post(ANYA, {"type": "roll", "expression": "d6"}) for _ in range(7)]
    assert [status for status, _ in answers] == [200] * 5 + [429] * 2
    assert answers[-1][1]["error"]["code"] == "too-fast"
    socket = await hall.socket(BORIS)
    for _ in range(5):
        await socket.send_json({})
    assert (await frames(socket))[-1]["error"]["code"] == "too-fast"
    await hall.act(GM, "roll", expression="d6")


@pytest.mark.arranged(lowered={"backend.table.members.membership.MOST_MEMBERS": 3})
async def test_a_full_campaign_takes_nobody_else(hall):
    await hall.gather()
    assert "3" in await hall.say(STRANGER, "/join Лишний")
    assert len(hall.campaign.members) == 3


async def test_a_frame_that_is_too_large_closes_its_socket(hall):
    await hall.gather()
    socket = await hall.socket(ANYA)
    await socket.receive_json()
    await socket.send_json({"page": "x" * sockets.LARGEST_FRAME})
    await frames(socket)
    assert socket.close_code == WSCloseCode.MESSAGE_TOO_BIG


async def test_a_persons_oldest_socket_makes_room_for_one_too_many(hall):
    await hall.gather()
    opened = []
    for person in (BORIS, *[ANYA] * (sockets.MOST_OF_USER + 1)):
        opened.append(await hall.socket(person))
        await opened[-1].receive_json()
    assert [frame["error"]["code"] for frame in await frames(opened.pop(1))] == ["too-many-sockets"]
    await hall.act(GM, "roll", expression="d6")
    assert all([(await socket.receive_json())["entries"] for socket in opened])


@pytest.mark.arranged(
    lowered={"backend.web.mini_app.sockets.MOST_UNSIGNED": 3, "backend.web.mini_app.sockets.MOST": 4}
)
async def test_sockets_that_never_sign_in_keep_nobody_out_until_the_server_is_full(hall):
    await hall.gather()
    silent = [await hall.web.ws_connect("/ws") for _ in range(3)]
    signed = await hall.socket(ANYA)
    assert "revision" in await signed.receive_json()
    assert await frames(silent[0]) == []
    silent.append(await hall.web.ws_connect("/ws"))
    with pytest.raises(WSServerHandshakeError, match="503"):
        await hall.socket(BORIS)


@pytest.mark.arranged(lowered={"backend.web.mini_app.live._SIGN_IN_SECONDS": 0.01})
async def test_a_socket_that_does_not_sign_in_is_closed(hall):
    assert (await frames(await hall.web.ws_connect("/ws")))[0]["error"]["code"] == "sign-in-needed"


@pytest.mark.arranged(
    steps=[arranging.small_buffers],
    lowered={"backend.web.mini_app.sockets.STALL_SECONDS": 0.5, "backend.web.mini_app.sockets.MOST": 2},
)
async def test_a_phone_that_stops_reading_is_dropped_and_holds_nobody_up(hall):
    await hall.gather()
    stuck, other = await hall.socket(ANYA), await hall.socket(BORIS)
    await asyncio.gather(stuck.receive_json(), other.receive_json())
    stuck.get_extra_info("socket").setsockopt(tcp.SOL_SOCKET, tcp.SO_RCVBUF, 4096)
    stuck._conn.transport.pause_reading()
    # The server has room for two sockets, so a third gets in only once one has been dropped.
    third = None
    async with asyncio.timeout(60):
        while third is None:
            await hall.act(GM, "say", text="ж" * 4000)
            assert len((await other.receive_json())["entries"]) == 1
            with suppress(WSServerHandshakeError):
                third = await hall.socket(GM)
    await hall.act(GM, "roll", expression="d6")
    assert len((await other.receive_json())["entries"]) == 1
    stuck._conn.transport.abort()


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="reads a child's limits")
@pytest.mark.arranged(steps=[arranging.few_open_files])
async def test_the_server_raises_its_own_limit_of_open_files(hall):
    soft, hard = resource.prlimit(hall.lives[-1].process.pid, resource.RLIMIT_NOFILE)
    assert soft == min(20_000, hard % 2**63)
