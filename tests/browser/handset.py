"""The Mini App on a small touch screen."""

import os
import time
from importlib.resources import files
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.stage import rest

SCREEN = {"width": 360, "height": 640}
#: Set it to a folder to keep a picture of each screen that the tests check.
PICTURES = os.environ.get("SCREENSHOTS")

_AUDIT = Path(__file__).with_name("audit.js").read_text("utf-8")
_AXE = (files("axe_playwright_python") / "axe.min.js").read_text("utf-8")


class Handset:
    def __init__(self, browser, user_id):
        context = self._context(browser)
        context.set_default_timeout(15_000)
        self.user_id, self.is_live = user_id, False
        self.page = self.app = context.new_page()
        self.crashes = []
        self.page.on("pageerror", lambda error: self.crashes.append(error.stack))
        self.page.on(
            "response", lambda r: r.status == 404 and "/static/" in r.url and self.crashes.append(r.url)
        )
        self.page.add_init_script("window.clicks = 0; addEventListener('click', () => clicks++, true)")
        self._touch = context.new_cdp_session(self.page)

    def _context(self, browser):
        return browser.new_context(
            viewport=SCREEN,
            has_touch=True,
            is_mobile=True,
            reduced_motion="reduce",
            device_scale_factor=2 if PICTURES else 1,
        )

    def open(self, link, *, on_map=True):
        """The app opens on whatever waits, while most tests begin from the map."""
        self.page.goto(link)
        expect(self.latest).to_be_attached()
        expect(self('[data-fragment="sheet"] > *')).to_be_attached()
        if on_map and self("body").get_attribute("data-open") != "map":
            self('[data-go="map"]').dispatch_event("click")
        self.is_live = True
        return self

    def __call__(self, selector, text=None):
        return self.app.locator(selector, has_text=text)

    @property
    def latest(self):
        """The newest entry, which the app holds whatever tab is open."""
        return self("#latest > div").first

    def entry(self, back=0):
        """An entry on the story page, counting from the newest. It may be folded."""
        return self("#log [data-entry]").nth(-1 - back)

    def amend(self, back=0):
        """Unfolds that entry, and opens the GM's menu for it."""
        expect(self.entry()).to_have_attribute("data-entry", self.latest.get_attribute("data-entry"))
        name = self.entry(back).get_attribute("data-entry")
        if self(fold := f'details:not([open]):has([data-entry="{name}"]) summary').count():
            self.tap(fold)
        self.tap(f'#log [data-entry="{name}"] .amend')

    def await_revision(self, revision):
        expect(self("body")).to_have_attribute("data-revision", str(revision))

    def rest(self):
        rest(self.app)

    def tap(self, selector, text=None):
        self.rest()
        self(selector, text).locator("visible=true").first.tap()
        self.rest()

    def touch(self, point, at):
        """A tap that the phone dates `at`, in seconds, however late a busy machine delivers it."""
        clicks = self.page.evaluate("() => clicks")
        for kind, points in (("touchStart", [{"x": point[0], "y": point[1]}]), ("touchEnd", [])):
            self._touch.send(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": at}
            )
        self.page.wait_for_function("(before) => clicks > before", arg=clicks)

    def middle(self, target):
        target.scroll_into_view_if_needed()
        box = target.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def double_tap(self, target, gap=0.2, *, is_answered=True):
        """On a locator or a point. If `is_answered`, the second tap meets whatever the first has brought."""
        self.rest()
        x, y = target if isinstance(target, tuple) else self.middle(target)
        started = time.time()
        self.touch((x, y), started - gap)
        if is_answered:
            self("body:not(.busy, .sending)").wait_for(state="attached")
        self.touch((x + 4, y - 3), started)
        self.rest()

    def close_panel(self):
        if self("#panel").is_visible():
            self.tap("#panel-close")

    def tab(self, name):
        self.close_panel()
        self.tap(f'[data-go="{name}"]')

    def _tap_within_fold(self, fragment, selector):
        holder = f'[data-fragment="{fragment}"]'
        self(f"{holder} {selector}").wait_for(state="attached")
        if self(fold := f"{holder} .fold:not([open]):has({selector}) summary").count():
            self.tap(fold)
        self.tap(f"{holder} {selector}")

    def tool(self, action):
        """A tool of the open desk, from its group."""
        self._tap_within_fold("tools", f'[data-action="{action}"]')

    def open_page(self, key):
        self.tab("game")
        self._tap_within_fold("links", f'[data-page="{key}"]')
        self('[data-fragment="page"]:not(.stale) > *').wait_for()

    def press(self, text):
        """The first button with this text: in the panel if that is open, or else on the screen."""
        self.tap("#panel-body button" if self("#panel").is_visible() else "main button", text)

    def choose(self, value):
        """An option of the open step, by its value."""
        self.tap(f'#panel-body button[value="{value}"]')

    def answer(self, text):
        """Types into the open step, and sends it."""
        self("#typed").fill(str(text))
        self.tap(".typing .primary")

    def finish(self):
        """Takes the first open option of each step that is left."""
        while self("#panel").is_visible():
            self.tap("#panel-body .button[value]:not(.refused)")

    def fill(self, label, text):
        """A page's field, by its label or its number. A list takes the label of a choice."""
        blank = self(".blank").nth(label) if isinstance(label, int) else self(".blank", label).first
        field = blank.locator("input, textarea, select")
        field.wait_for()
        if blank.locator("select").count():
            field.select_option(label=text)
        else:
            field.fill(text)
            field.blur()
        expect(field).not_to_have_attribute("data-unsaved", "saving")

    def upload(self, body):
        self("#panel input[type=file]").set_input_files(
            {"name": "a.png", "mimeType": "image/png", "buffer": body}
        )
        self.rest()

    def cell_size(self):
        columns = self("#board [data-width]").locator("visible=true").get_attribute("data-width")
        return self("#board").bounding_box()["width"] / int(columns)

    def point(self, cell):
        box, size = self("#board").bounding_box(), self.cell_size()
        return box["x"] + (ord(cell[0]) - 64.5) * size, box["y"] + (int(cell[1:]) - 0.5) * size

    def tap_cell(self, cell):
        self.rest()
        self.page.touchscreen.tap(*self.point(cell))
        self.rest()

    def drag(self, *strokes):
        """A finger for each stroke, which is its first point and its last."""
        for step in range(7):
            points = [
                {"x": x + (to_x - x) * step / 6, "y": y + (to_y - y) * step / 6, "id": finger}
                for finger, ((x, y), (to_x, to_y)) in enumerate(strokes)
            ]
            kind = "touchMove" if step else "touchStart"
            self._touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        self._touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def shot(self, name):
        if PICTURES:
            self.page.wait_for_timeout(250)
            self.page.screenshot(path=Path(PICTURES) / f"{name}.png")

    def check(self, name):
        """Nothing scrolls sideways, every target suits a thumb, and axe finds nothing serious."""
        self.shot(name)
        assert self.faults() == [], name

    def faults(self):
        root = self("html")
        if not root.evaluate("() => !!window.axe"):
            root.evaluate(f"() => {{ {_AXE} }}")
        return root.evaluate(_AUDIT)
