"""Plays the built site in Chromium, by real clicks and touches. Python says where things are."""

import json
import os
import shutil

FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
PHONE = {
    "viewport": {"width": 360, "height": 640},
    "device_scale_factor": 3,
    "has_touch": True,
    "is_mobile": True,
}
DESK = {"viewport": {"width": 1280, "height": 720}}
WHOLE = "performance.getEntriesByName('whole').length"
PRELUDE = """
import json
from game.rules import Cell
from game.window.platform.web.browser import Browser
from game.net.address import USUAL_RELAYS
USUAL_RELAYS[:] = ["ws://127.0.0.1:9"]
app = Browser.program
"""


def launch(playwright, profile, device=PHONE, **options):
    """A browser of its own, whose storage lasts in the folder `profile`."""
    program = shutil.which(os.environ.get("CHROMIUM", "chromium"))
    assert program, "install chromium, or name it in CHROMIUM"
    return playwright.chromium.launch_persistent_context(
        profile, executable_path=program, args=FLAGS, **{"locale": "en-GB"} | device | options
    )


class Visitor:
    def __init__(self, browser):
        self.page = browser.new_page()
        self.errors, self.requests = [], []
        self.page.on("pageerror", lambda error: self.errors.append(error.stack))
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.page.on("websocket", lambda socket: self.requests.append(socket.url))
        self.protocol = browser.new_cdp_session(self.page)

    def visit(self, url):
        self.page.goto(url)
        return self.arrive()

    def arrive(self):
        stopped = "document.querySelector('button:not([hidden])')"
        self.page.wait_for_function(f"{WHOLE} || {stopped}", timeout=60_000)
        assert self.curtain.is_hidden(), (self.curtain.inner_text(), self.errors)
        self.run(PRELUDE)
        self._touch = self.page.evaluate("navigator.maxTouchPoints > 0")
        return self

    def settle_in(self):
        """Until the game would work offline."""
        self.page.wait_for_function("navigator.serviceWorker.controller", timeout=60_000)
        return self

    def run(self, code):
        return self.page.evaluate("code => python.runPython(code)", code)

    def ask(self, expression):
        """It may use `app`, `scene` and `session`."""
        ready = "scene, session = app.navigator.scene, app.navigator.session\n"
        return json.loads(self.run(f"{ready}scene.arrange(app.canvas)\njson.dumps({expression})"))

    def until(self, expression, seconds=30):
        for _ in range(20 * seconds):
            if answer := self.ask(expression):
                return answer
            self.page.wait_for_timeout(50)
        raise AssertionError(f"never {expression}, in {self.scene}: {self.errors}")

    @property
    def scene(self):
        return self.ask("type(scene).__name__")

    def wait_for(self, scene):
        self.until(f"type(scene).__name__ == {scene!r}")

    @property
    def curtain(self):
        return self.page.locator("#curtain")

    def on_page(self, point):
        """`point` is an expression, in units."""
        return self.ask(f"[n * app.canvas.scale / app.context.platform.density for n in {point}]")

    def tap(self, at):
        self.page.touchscreen.tap(*at) if self._touch else self.page.mouse.click(*at)

    def press(self, *ids):
        """Slowly enough not to be a double click. One option of a choice is `id:number`."""
        for id, _, option in (each.partition(":") for each in ids):
            self.until(f"scene.controls.map.find({id!r}) is not None")
            self.ask(f"scene.controls.map.reveal({id!r})")
            block = f"scene.controls.map.find({id!r})"
            block = f"[*{block}.segments.values()][{option}]" if option else block
            self.tap(self.on_page(f"{block}.box.centre"))
            now = self.ask("app.context.ticks")  # the game's clock, which lags on a busy machine
            self.until(f"app.context.ticks > {now + 30}")

    def cell(self, row, col):
        return self.on_page(f"scene.grid.centre(Cell({row}, {col}))")

    def fire(self, row, col):
        for _ in range(2 if self._touch else 1):
            self.tap(self.cell(row, col))

    def touch(self, kind, at=None):
        points = [dict(zip("xy", at, strict=True))] if at else []
        self.protocol.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        self.page.wait_for_timeout(50)
