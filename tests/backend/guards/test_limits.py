"""Past a limit, the refusal is quick and clear, and nobody else feels it."""

import asyncio
import resource
import socket as tcp

import pytest
from aiohttp import WSCloseCode, WSServerHandshakeError

from backend import server
from backend.table import throttle
from backend.table.throttle import Throttle, TooFast
from backend.web import live, sockets
from backend.web.phone import Phone
from tests.backend.club import ANYA, BORIS, GM, Clock
from tests.backend.process.site import until


async def frames(socket):
    return [message.json() async for message in socket]


async def test_what_is_too_large_is_refused_with_its_limit_and_changes_nothing(club):
    await club.gather()
    club.table.heralds.clear()
    hero = club.creature("Ира").id
    for number in range(98):
        club.table.act(club.campaign, GM.id, {"type": "npc", "name": f"Волк {number}"})
    for number in range(200 - len(club.creature("Ира").items)):
        club.table.act(club.campaign, GM.id, {"type": "give", "creature": hero, "item": f"штука №{number}."})
    entries = club.log_length()
    for action, status, limit in (
        ({"type": "say", "text": "ж" * 70_000}, 413, 64),
        ({"type": "say", "text": "ж" * 4097}, 422, 4096),
        ({"type": "npc", "name": "ж" * 49}, 422, 48),
        ({"type": "npc", "name": "Сто первый"}, 422, 100),
        ({"type": "give", "creature": hero, "item": "лишнее"}, 422, 200),
        ({"type": "resize", "size": "61x61"}, 422, 60),
    ):
        answered, body = await club.post(GM, action)
        assert (answered, str(limit) in body["error"]["message"]) == (status, True), body
    assert club.log_length() == entries


def test_the_rate_allows_real_play_for_ever_and_a_flood_only_its_share():
    clock = Clock()
    rate = Throttle(clock)

    def allowed(user_id, count, per_second):
        passed = 0
        for _ in range(count):
            clock.now += 1 / per_second
            try:
                rate.spend(user_id)
                passed += 1
            except TooFast:
                pass
        return passed

    assert allowed(1, 10_000, 75) == 10_000
    assert allowed(1, 10_000, 1000) == pytest.approx(throttle.BURST + 10 * throttle.PER_SECOND, abs=5)
    assert allowed(2, 500, 1000) == 500
    clock.now += 30
    assert allowed(1, 500, 1000) == 500
    assert list(rate._rested_at) == [1]


async def test_too_many_requests_or_frames_are_refused_for_that_person_alone(club, monkeypatch):
    await club.gather()
    monkeypatch.setattr(throttle, "PER_SECOND", 0.01)
    monkeypatch.setattr(throttle, "BURST", 5)
    answers = [await club.post(ANYA, {"type": "roll", "expression": "d6"}) for _ in range(7)]
    assert [status for status, _ in answers] == [200] * 5 + [429] * 2
    assert answers[-1][1]["error"]["code"] == "too-fast"
    socket = await club.socket(BORIS)
    for _ in range(5):
        await socket.send_json({})
    assert (await frames(socket))[-1]["error"]["code"] == "too-fast"
    await club.act(GM, "roll", expression="d6")


async def test_a_frame_that_is_too_large_closes_its_socket(club):
    await club.gather()
    socket = await club.socket(ANYA)
    await socket.receive_json()
    await socket.send_json({"page": "x" * sockets.LARGEST_FRAME})
    await frames(socket)
    assert socket.close_code == WSCloseCode.MESSAGE_TOO_BIG


async def test_a_persons_oldest_socket_makes_room_for_one_too_many(club):
    await club.gather()
    opened = []
    for person in (BORIS, *[ANYA] * (sockets.MOST_OF_USER + 1)):
        opened.append(await club.socket(person))
        await opened[-1].receive_json()
    assert [frame["error"]["code"] for frame in await frames(opened.pop(1))] == ["too-many-sockets"]
    await club.act(GM, "roll", expression="d6")
    assert all([(await socket.receive_json())["entries"] for socket in opened])


async def test_sockets_that_never_sign_in_keep_nobody_out_and_are_closed(club, monkeypatch):
    await club.gather()
    monkeypatch.setattr(sockets, "MOST_UNSIGNED", 3)
    silent = [await club.web.ws_connect("/ws") for _ in range(3)]
    assert "revision" in await (await club.socket(ANYA)).receive_json()
    assert await frames(silent[0]) == []
    monkeypatch.setattr(live, "_SIGN_IN_SECONDS", 0.01)
    assert (await frames(await club.web.ws_connect("/ws")))[0]["error"]["code"] == "sign-in-needed"
    monkeypatch.setattr(sockets, "MOST", 3)
    with pytest.raises(WSServerHandshakeError, match="503"):
        await club.socket(BORIS)


async def test_a_phone_that_stops_reading_is_dropped_and_holds_nobody_up(club, monkeypatch):
    await club.gather()
    monkeypatch.setattr(sockets, "STALL_SECONDS", 0.5)
    frame = Phone.frame
    # Real frames are so small that it would take thousands to fill the system's buffers.
    monkeypatch.setattr(
        Phone, "frame", lambda phone: frame(phone) | {"ballast": "x" * 2**20 * (phone.viewer_id == ANYA.id)}
    )
    stuck, other = await club.socket(ANYA), await club.socket(BORIS)
    await asyncio.gather(stuck.receive_json(), other.receive_json())
    stuck.get_extra_info("socket").setsockopt(tcp.SOL_SOCKET, tcp.SO_RCVBUF, 4096)
    stuck._conn.transport.pause_reading()
    for _ in range(12):
        await club.act(GM, "roll", expression="d6")
        assert len((await other.receive_json())["entries"]) == 1
    await until(lambda: not club.table.is_watching(club.campaign.id, ANYA.id), seconds=10)
    assert club.table.is_watching(club.campaign.id, BORIS.id)
    stuck._conn.transport.abort()


def test_the_server_raises_its_own_limit_of_open_files():
    usual = resource.getrlimit(resource.RLIMIT_NOFILE)
    try:
        resource.setrlimit(resource.RLIMIT_NOFILE, (1024, usual[1]))
        server._allow_open_files(2000)
        assert resource.getrlimit(resource.RLIMIT_NOFILE)[0] == min(2000, usual[1] % 2**63)
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, usual)
