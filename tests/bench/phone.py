"""The app in Chromium, slowed down to a cheap phone on a poor network."""

import time
from urllib.parse import quote

from playwright.async_api import async_playwright

from backend.table.games import GAMES
from tests.bench.figures import Figure, median_ms
from tests.bench.players import Players
from tests.bench.rig import Rig
from tests.browser.handset import SCREEN
from tests.browser.stage import launch

_SLOW_NETWORK = {"offline": False, "latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 100_000}
# From the touch to the first frame painted with the cells on it.
_TIME_THE_TAP = """() => { window.tapTook = new Promise((done) => {
  let touched;
  setTimeout(() => done(10), 10000);
  addEventListener("pointerup", ({ timeStamp }) => (touched = timeStamp), { once: true });
  new MutationObserver((changes, observer) => {
    if (!document.querySelector("#reach [data-reach]")) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => done((performance.now() - touched) / 1000)));
  }).observe(document.querySelector("#reach"), { childList: true });
}); }"""


async def _blank(browser):
    page = await browser.new_page(viewport=SCREEN, has_touch=True, is_mobile=True)
    tools = await page.context.new_cdp_session(page)
    await tools.send("Network.enable")
    return page, tools


async def _first_load(browser, address):
    """The bytes on the wire until the battle screen is whole, the socket's first frame included."""
    page, tools = await _blank(browser)
    files, frames = [], []
    tools.on("Network.loadingFinished", lambda event: files.append(event["encodedDataLength"]))
    page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(frame)))
    await page.goto(address)
    await page.locator(".token.up").wait_for()
    await page.wait_for_timeout(1000)
    first = frames[0].encode() if isinstance(frames[0], str) else frames[0]
    return page, tools, sum(files) / 1000, len(first) / 1000


async def _tap(page, tools):
    await tools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    times = []
    for _ in range(15):
        await page.evaluate(_TIME_THE_TAP)
        await page.locator(".token.up").tap(force=True)
        times.append(await page.evaluate("() => tapTook"))
        await page.locator("#panel-close").tap()
        await page.wait_for_timeout(400)
    await page.close()
    return median_ms(times)


async def _cold_sheet(browser, address):
    page, tools = await _blank(browser)
    await tools.send("Network.emulateNetworkConditions", _SLOW_NETWORK)
    started = time.perf_counter()
    await page.goto(address, wait_until="commit")
    await page.wait_for_function("() => document.querySelector('[data-screen=table] .meter')", polling="raf")
    took = time.perf_counter() - started
    await page.close()
    return took


async def measure(folder):
    rig, figures = Rig(folder), []
    battles = rig.battles(GAMES)
    async with rig.running(), async_playwright() as playwright:
        browser = await launch(playwright)
        for stocked in battles:
            players = await Players(rig, stocked).connect()
            while not (up := next((seat for seat in players.seats[1:] if seat.offer("move")), None)):
                await players.act(players.gm, {"type": "end"})
            address = f"{rig.address}/?campaign={stocked.id}#tgWebAppData={quote(up.auth)}"
            page, tools, files, frame = await _first_load(browser, address)
            tap = await _tap(page, tools)
            cold = median_ms([await _cold_sheet(browser, address) for _ in range(5)]) / 1000
            figures += [
                Figure(
                    f"The battle screen's first load, {stocked.game}",
                    files + frame,
                    "kB",
                    70,
                    f"of which the first frame is {frame:.1f} kB",
                ),
                Figure(f"Tap to highlighted cells at a quarter of the CPU, {stocked.game}", tap, "ms", 100),
                Figure(f"First usable sheet at 1.6 Mbit/s and 150 ms, {stocked.game}", cold, "s", 1.5),
            ]
    return figures
