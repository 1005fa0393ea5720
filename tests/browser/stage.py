"""The sandbox page in Chromium."""

import os
import shutil

from playwright.sync_api import expect

from rules.engine.state.grid import Cell

expect.set_options(timeout=int(os.environ.get("PATIENCE", 20_000)))


def launch(playwright):
    quiet = [
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--disable-quic",
        # No other host can be reached, so a page that needs one fails its test.
        "--no-proxy-server",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
    ]
    # The shell is the same engine with no browser around it, at half the cost.
    found = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    return playwright.chromium.launch(executable_path=found, args=[*quiet, "--disable-gpu"])


def rest(app):
    """Waits for the server. A scroll's event spares the pause that tells two taps from a double one."""
    app.locator("body:not(.busy, .sending)").dispatch_event("pointercancel")


class Phone:
    """One person's pane of the sandbox page."""

    def __init__(self, page, name):
        self.pane = page.locator(f'[data-pane="{name}"]')
        self.app = self.pane.frame_locator("iframe")

    def view(self, name):
        self.pane.locator(f'[data-view="{name}"]').click()

    def send(self, text, chat="group"):
        self.view(chat)
        self.pane.locator('input[name="text"]').fill(text)
        self.pane.locator('input[name="text"]').press("Enter")

    def buttons(self):
        """Of the newest message that has any."""
        return self.pane.locator(".message:has(.keyboard)").last.locator(".keyboard button")

    def press(self, text):
        self.view("group")
        self.pane.locator(".keyboard button", has_text=text).last.click()

    def tab(self, name):
        self.view("app")
        self.rest()
        self.app.locator(f'[data-go="{name}"]').click()
        self.rest()

    def tap(self, mark):
        """Taps the middle of something drawn on the grid. The tap lands on whichever layer is on top."""
        self.app.locator(mark).first.click(force=True)

    def tap_cell(self, label):
        layer, cell = self.app.locator("#reach"), Cell.parse(label)
        side = 10 * layer.bounding_box()["width"] / float(layer.get_attribute("viewBox").split()[2])
        layer.click(force=True, position={"x": (cell.x + 0.5) * side, "y": (cell.y + 0.5) * side})

    def rest(self):
        rest(self.app)
