"""The Mini App in a wide window, with a mouse and a keyboard."""

from playwright.sync_api import expect

from tests.browser.handset import Handset


class Laptop(Handset):
    """Has the handset's ways, with a click for each tap."""

    def _context(self, browser):
        return browser.new_context(viewport={"width": 1400, "height": 900}, reduced_motion="reduce")

    def open(self, link):
        super().open(link)
        expect(self("#log > *").first).to_be_visible()
        return self

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})

    def tap(self, selector, text=None):
        self.rest()
        self(selector, text).locator("visible=true").first.click()
        self.rest()

    def tab(self, name):
        """The map and the story are always open."""
        self.close_panel()
        if name not in ("map", "log"):
            self.tap(f'[data-go="{name}"]')

    def tap_cell(self, cell):
        self.rest()
        self.page.mouse.click(*self.point(cell))
        self.rest()

    def drag_cells(self, start, end):
        self.rest()
        self.page.mouse.move(*self.point(start))
        self.page.mouse.down()
        self.page.mouse.move(*self.point(end), steps=4)
        self.page.mouse.up()
        self.rest()

    def key(self, code, key):
        """The key at this place, in a layout where it types `key`."""
        for kind in ("keyDown", "keyUp"):
            self._touch.send("Input.dispatchKeyEvent", {"type": kind, "code": code, "key": key})
        self.rest()
