"""The real process is killed, stopped, doubled and starved of disk."""

import asyncio
import os
import resource

import pytest
from aiohttp import WSCloseCode, web

from tests.backend.process.crashes import Crashes
from tests.backend.process.site import ANYA, BORIS, GM, until

linux_only = pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="reads or sets a child's limits")


async def test_kills_lose_nothing_and_repeat_nothing(site):
    figures = await Crashes(site, seed=1).run(kills=int(os.environ.get("KILLS", "10")))
    print(*(f"{name}: {count}" for name, count in figures.items()), sep="\n")
    assert figures["actions from the app"] >= 3 * figures["kills under load"]
    assert figures["actions from the chat"] >= figures["kills under load"]


async def test_sigterm_sends_what_waits_closes_sockets_and_exits(site):
    await site.start()
    await site.gather()
    socket = await site.client.ws_connect(f"{site.address}/ws")
    await socket.send_json({"auth": site.init_data(ANYA), "campaign": site.campaign})
    await socket.receive_json()
    site.telegram.fail_next("sendMessage", 429, "Too Many Requests: retry after 200", 200)
    for number in range(5):
        await site.roll(f"метка{number}")
    stopping = asyncio.create_task(site.stop())
    async for _ in socket:
        pass
    await stopping
    assert socket.close_code == WSCloseCode.GOING_AWAY
    assert [sum(f"метка{number}" in text for text in site.texts()) for number in range(5)] == [1] * 5
    assert len(site.life.said.splitlines()) == 1
    assert not site.path.with_suffix(".db-wal").exists()


async def test_a_second_copy_refuses_to_start_even_by_another_path_and_disturbs_nothing(site):
    await site.start()
    (site.folder / "alias.db").symlink_to(site.path)
    calls = sum(call.method == "getMe" for call in site.telegram.calls)
    status, said = await site.command(DATABASE_PATH="alias.db")
    assert (status, said) == (1, "Error: Another Kostyor is using the database alias.db. Stop it first.\n")
    assert sum(call.method == "getMe" for call in site.telegram.calls) == calls
    await site.gather()


@linux_only
async def test_a_disk_that_takes_no_more_refuses_and_then_recovers_without_a_restart(site):
    await site.start()
    await site.gather()
    before, child = await site.get(GM), site.life.process.pid
    usual = resource.prlimit(child, resource.RLIMIT_FSIZE)
    resource.prlimit(child, resource.RLIMIT_FSIZE, (1, usual[1]))
    status, body = await site.post(GM, {"type": "npc", "name": "Волк"}, "wolf")
    assert (status, body["error"]["code"]) == (507, "disk-full")
    await site.say(BORIS, "/r d20 впустую", "диск заполнен")
    assert await site.get(GM) == before
    resource.prlimit(child, resource.RLIMIT_FSIZE, usual)
    assert (await site.post(GM, {"type": "npc", "name": "Волк"}, "wolf"))[0] == 200
    await site.say(BORIS, "/r d20 снова", "снова")
    await site.life.kill()
    await site.start()
    log = str(await site.get(GM, "/log"))
    assert ("Волк" in log, "снова" in log, "впустую" in log) == (True, True, False)


async def test_the_token_is_in_no_log_even_when_an_error_quotes_the_address(site, aiohttp_server):
    async def garble(request):
        if request.match_info["method"] != "getUpdates":
            raise web.HTTPTemporaryRedirect(site.api.make_url(request.path))
        request.transport.write(b"This is not HTTP\r\n\r\n")
        request.transport.close()
        return web.Response()

    proxy = web.Application()
    proxy.router.add_route("*", "/{token}/{method}", garble)
    server = await aiohttp_server(proxy)
    await site.start(TELEGRAM_API_URL=str(server.make_url("")))
    await until(lambda: "getUpdates" in site.life.said)
    assert site.telegram.token.partition(":")[2] not in site.life.said
    assert "<token>" in site.life.said
