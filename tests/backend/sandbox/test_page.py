import asyncio
from urllib.parse import parse_qs, urlsplit

import pytest
from aiohttp import web
from playwright.async_api import async_playwright, expect

from backend.sandbox import People, install
from tests.browser.stage import launch


def application(telegram):
    async def mini_app(request):
        return web.Response(text="<input>", content_type="text/html")

    app = web.Application()
    app.router.add_get("/", mini_app)
    install(app, telegram)
    return app


async def call(client, telegram, method, **params):
    response = await client.post(f"/sandbox/telegram/bot{telegram.token}/{method}", json=params)
    return (await response.json())["result"]


@pytest.fixture
async def client(aiohttp_client, telegram):
    return await aiohttp_client(application(telegram))


@pytest.mark.parametrize(
    "header",
    [
        "Host: example.org",
        "Host: localhost.example.org",
        "Host: 127.0.0.1@example.org",
        "Host: 0.0.0.0",
        "Origin: https://example.org",
        "Origin: http://127.0.0.1:1",
        "Origin: null",
        "Forwarded: for=192.0.2.1",
        "X-Forwarded-Proto: https",
        "X-Real-IP: 192.0.2.1",
        "CF-Connecting-IP: 192.0.2.1",
        "Via: 1.1 proxy",
    ],
)
async def test_the_guard_covers_every_route(client, header):
    for path in ("/", "/sandbox/", "/sandbox/feed", "/missing"):
        response = await client.get(path, headers=[header.split(": ")])
        assert response.status == 403
        assert len((await response.text()).splitlines()) == 1


@pytest.mark.parametrize("host", ["localhost:8080", "127.0.0.1", "[::1]:8080"])
async def test_the_guard_lets_the_own_page_in(client, host):
    assert (await client.get("/", headers={"Host": host, "Origin": f"http://{host}"})).status == 200


async def test_the_language_comes_from_the_browser_once(client, telegram):
    assert "Anna" in await (await client.get("/sandbox", headers={"Accept-Language": "en-GB,en"})).text()
    assert "Anna" in await (await client.get("/sandbox/", headers={"Accept-Language": "ru"})).text()
    assert "Аня" in await (await client.get("/sandbox?lang=ru")).text()
    assert People(telegram).person("player1").language_code == "ru"


@pytest.mark.parametrize(
    "body",
    [
        "{",
        '{"type": "say", "seat": "stranger", "chat": 1001, "text": "Hello"}',
        '{"type": "say", "seat": "gm", "chat": 1001, "text": " "}',
        '{"type": "say", "seat": "gm", "chat": 1002, "text": "Hello"}',
        '{"type": "press", "seat": "gm", "chat": 1001, "message": 1, "data": "go"}',
    ],
)
async def test_a_bad_act_changes_nothing(client, telegram, body):
    response = await client.post("/sandbox/act", data=body)
    assert (response.status, list(await response.json()), telegram.pending) == (400, ["error"], 0)


async def test_only_the_pages_files_are_served(client):
    assert (await client.get("/sandbox/static/main.js")).content_type == "text/javascript"
    for path in ("static/page.html", "static/..%2F__init__.py", "photos/none"):
        assert (await client.get(f"/sandbox/{path}")).status == 404


async def test_shutdown_waits_for_neither_poll_nor_socket(client, telegram):
    poll = asyncio.create_task(call(client, telegram, "getUpdates", timeout=30))
    socket = await client.ws_connect("/sandbox/feed")
    assert (await socket.receive_json())["type"] == "snapshot"
    async with asyncio.timeout(5):
        while not telegram.updates.polling:  # noqa: ASYNC110
            await asyncio.sleep(0.005)
        await asyncio.gather(client.server.close(), socket.receive())
    assert await poll == []


async def test_people_play_in_a_browser(client, telegram, aiohttp_server):
    async with async_playwright() as playwright:
        browser = await launch(playwright)
        page = await browser.new_page(viewport={"width": 1440, "height": 900})
        await page.goto(str(client.make_url("/sandbox/?lang=en")))
        group, anna = page.locator('[data-pane="group"]'), page.locator('[data-pane="player1"]')
        await group.get_by_text("/newgame trepet demo").click()
        await expect(anna.locator(".message")).to_contain_text("/newgame trepet demo")
        await anna.locator("input").fill("</script><b>Hi</b>")
        await anna.locator("input").press("Enter")
        await expect(group.locator(".message .text").last).to_have_text("</script><b>Hi</b>")

        link = f"https://t.me/{telegram.username}?startapp=c1"
        keyboard = [[{"text": "Take", "callback_data": "take"}, {"text": "Open", "url": link}]]
        card = {"text": "🔥 <b>Go</b>", "parse_mode": "HTML", "reply_markup": {"inline_keyboard": keyboard}}
        await call(client, telegram, "sendMessage", chat_id=People(telegram).group.id, **card)
        await page.reload()
        await expect(anna.locator(".message.bot b")).to_have_text("Go")
        await expect(page.locator("body")).to_have_attribute("data-connection", "online")
        async with page.expect_response("**/sandbox/act") as pressed:
            await anna.get_by_text("Take", exact=True).click()
        query = (await (await pressed.value).json())["query"]
        await call(client, telegram, "answerCallbackQuery", callback_query_id=query, text="Yours")
        await expect(anna.locator(".toast")).to_have_text("Yours")

        await anna.get_by_text("Open", exact=True).click()
        frame = anna.locator("iframe")
        given = parse_qs(urlsplit(await frame.get_attribute("src")).fragment)
        assert parse_qs(given["tgWebAppData"][0])["start_param"] == ["c1"]
        assert (await frame.bounding_box())["width"] >= 340
        await frame.content_frame.locator("input").fill("still here")

        port = client.port
        await client.server.close()
        await expect(page.locator("body")).to_have_attribute("data-connection", "offline")
        await aiohttp_server(application(telegram), port=port)
        await expect(page.locator("body")).to_have_attribute("data-connection", "online")
        await expect(frame.content_frame.locator("input")).to_have_value("still here")
        await browser.close()
