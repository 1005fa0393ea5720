"""The real program where Telegram is blocked: behind a proxy, a provider's page or another certificate."""

import socket
import ssl
import subprocess

import pytest
from aiohttp import web

from tests.backend.club import is_status
from tests.backend.process.site import ANYA, GM, until
from tests.backend.proxy import Proxy
from tests.backend.web.test_pictures import RED

HASTY = {
    "backend.bot.telegram.sign_in._FIRST_PAUSE": 0.02,
    "backend.bot.telegram.sign_in._LONGEST_PAUSE": 0.02,
}


@pytest.fixture
async def proxy(site):
    async with Proxy(site.api.port) as ready:
        yield ready


def tells_no_secret(site):
    said = "".join(life.said for life in site.lives)
    return "s3cr" not in said and site.telegram.token.partition(":")[2] not in said


@pytest.mark.parametrize("scheme", ["socks5", "http"])
async def test_a_proxy_carries_the_bot_its_downloads_and_the_doctor(site, proxy, scheme):
    given = {"TELEGRAM_PROXY": proxy.url(scheme), "TELEGRAM_API_URL": f"http://localhost:{site.api.port}"}
    status, said = await site.command("doctor", **given)
    assert (status, "reached through TELEGRAM_PROXY" in said) == (0, True), said
    await site.start(**given)
    await site.gather()
    site.telegram.say(ANYA, site.group, "/say Карта", photo=RED)
    await until(lambda: any(call.method == "setMessageReaction" for call in site.telegram.calls))
    for request in (b"/getWebhookInfo", b"/getUpdates", b"/sendMessage", b"/file/bot"):
        assert request in proxy.carried
    # The name is the proxy's to look up.
    assert set(proxy.asked_for) == {"localhost"}

    proxy.go_down()
    assert (await site.roll("без связи"))[0] == 200
    await until(lambda: proxy.asked_for.count(None) > 1)
    assert not any("без связи" in text for text in site.texts())
    proxy.is_up = True
    await until(lambda: any("без связи" in text for text in site.texts()))
    await site.stop()
    assert tells_no_secret(site)
    assert "Traceback" not in site.life.said


@pytest.mark.parametrize("scheme", ["socks5", "http"])
async def test_a_wrong_password_is_named_and_not_shown(site, proxy, scheme):
    wrong = {"TELEGRAM_PROXY": proxy.url(scheme, "s3cr-other")}
    status, said = await site.command("doctor", **wrong)
    await site.start(**wrong)
    await site.stop()
    assert (status, "the proxy refused" in said, "the proxy refused" in site.life.said) == (1, True, True)
    assert tells_no_secret(site)
    assert not site.telegram.calls


async def test_the_app_is_played_before_the_bot_signs_in_and_the_chat_then_hears_of_it(site, proxy):
    given = {"TELEGRAM_PROXY": proxy.url(), "PUBLIC_URL": "https://kostyor.example"}
    await site.start(**given)
    await site.gather()
    await site.post(GM, {"type": "npc", "name": "Манекен"})
    await site.say(GM, "/r d6 перед сном", "перед сном")
    await site.stop()

    proxy.is_up, before = False, len(site.texts())
    await site.start(lowered=HASTY, **given)
    assert "Kostyor is waiting for Telegram" in site.life.said
    assert (await site.roll("в тишине"))[0] == 200
    assert (await site.post(GM, {"type": "fight"}))[0] == 200
    site.telegram.say(ANYA, site.group, "/r d6 из чата")
    assert len(site.texts()) == before

    proxy.is_up = True
    await until(lambda: any("из чата" in text for text in site.texts()))
    sent = [m for m in site.telegram.messages(site.group) if m.from_bot and not is_status(m)]
    roll, *_, card, _ = sent[before:]
    assert "в тишине" in roll.text
    assert card.buttons[-1][-1].url == f"https://t.me/kostyor_sandbox_bot?startapp={site.campaign}"
    assert "Kostyor is playing as @kostyor_sandbox_bot" in site.life.said
    assert "https://t.me/kostyor_sandbox_bot?startgroup=" in site.life.said
    assert "https://t.me/kostyor_sandbox_bot?startgroup=" in site.life.said
    assert site.life.said.count("cannot sign in") == 1


async def test_a_server_that_never_answers_holds_up_neither_the_app_nor_the_stop(site):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        address = f"http://127.0.0.1:{silent.getsockname()[1]}"
        await site.start(lowered={"backend.bot_api.PATIENCE_SECONDS": 0.2}, TELEGRAM_API_URL=address)
        assert await site.request(GM, "GET", "/api/campaigns") == (200, [])
        await site.stop()
    assert "set TELEGRAM_PROXY" in site.life.said


async def test_the_sandbox_keeps_to_loopback_whatever_the_proxy(site, proxy):
    life = site.launch(BOT_TOKEN="", TELEGRAM_PROXY=proxy.url())
    await until(lambda: life.said)
    assert ("sandbox is ready" in life.said, proxy.asked_for) == (True, [])


async def test_only_telegrams_own_refusal_of_the_token_ends_the_program(site, proxy):
    given = {"TELEGRAM_PROXY": proxy.url(), "BOT_TOKEN": "123:wrong"}
    proxy.page = 404, "<h1>Доступ ограничен</h1>".encode("cp1251")
    assert "another server's page (404)" in (await site.command("doctor", **given))[1]
    await site.start(lowered=HASTY, **given)
    for page in (
        (403, b"<h1>Forbidden</h1>"),
        (401, b'{"message": "Unauthorized"}'),
        (200, b"[]"),
        (404, b'{"ok": false, "error_code": 404, "description": "Not Found"}'),
    ):
        logged, proxy.page = len(site.life.said), page
        await until(lambda: f"({page[0]}" in site.life.said[logged:])  # noqa: B023
    async with site.client.get(f"{site.address}/healthz") as health:
        assert health.status == 200
    proxy.page = None
    assert await site.life.ended() == 1
    assert site.life.said.splitlines()[-1].startswith("Error: Telegram rejected BOT_TOKEN.")


@pytest.mark.parametrize("is_proxied", [False, True])
async def test_the_bot_and_the_doctor_trust_the_same_certificates(site, aiohttp_server, is_proxied):
    certificate, key = site.folder / "own.pem", site.folder / "own.key"
    making = "openssl req -x509 -newkey ed25519 -nodes -subj /CN=own -addext subjectAltName=IP:127.0.0.1"
    subprocess.run([*making.split(), "-out", certificate, "-keyout", key], check=True, capture_output=True)  # noqa: ASYNC221
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    api = web.Application()
    api.add_routes(site.telegram.routes())
    server = await aiohttp_server(api, ssl=context)
    async with Proxy(server.port) as proxy:
        given = {
            "TELEGRAM_API_URL": str(server.make_url("")),
            "TELEGRAM_PROXY": proxy.url() if is_proxied else "",
        }
        assert "has no certificate that this machine trusts" in (await site.command("doctor", **given))[1]
        given["SSL_CERT_FILE"] = str(certificate)
        assert (await site.command("doctor", **given))[0] == 0
        await site.start(**given)
        await site.say(GM, "/newgame trepet", "/join")
        await site.stop()
        site.telegram.release()
