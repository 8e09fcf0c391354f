"""The `Platform` itself. The page owns the loop, and calls here for each frame."""

import gc
import json
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, ClassVar

import page
from pyodide.ffi import create_proxy

from game.store.settings import Settings
from game.window.platform.events import Action, Device, Event, Point, Unsaved, WindowEvent
from game.window.platform.interface import Graphics, Pixel, Program, Speakers, TextField
from game.window.platform.web import graphics, nostr
from game.window.platform.web.graphics import SCREEN, WebBitmap
from game.window.platform.web.orders import draw, order, take_orders
from game.window.platform.web.speakers import WebSpeakers
from game.window.platform.web.translator import WebTranslator

_TICKS_TO_COLLECT = 600
"""An old screen is a cycle, which may hold the page's pixels. Python would leave it for minutes,
and its memory never shrinks."""


class Browser:
    graphics: Graphics = graphics
    is_browser = True
    program: ClassVar[Program]
    """A page has only one, and this is where its console can find it."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._translator = WebTranslator(Device.TOUCH if page.hasTouch() else Device.DESK)
        self._reports: list[list[Any]] = []
        self._full_screen = settings.full_screen = False  # only a gesture can ask for it
        self.screen, self.density = WebBitmap(SCREEN, (0, 0, 1, 1)), 1.0
        self.keeps_for_good = True
        self._collected = 0

    @property
    def device(self) -> Device:
        return self._translator.device

    def present(self, changed: list[Any]) -> None:
        """The page shows a frame's orders once any move in that frame is saved."""

    def open_speakers(self) -> Speakers:
        return WebSpeakers()

    def events(self, to_units: Callable[[Pixel], Point]) -> Iterator[Event | WindowEvent | Unsaved]:
        while self._reports:
            match report := self._reports.pop(0):
                case ["size", width, height, density]:
                    self.screen, self.density = WebBitmap(SCREEN, (0, 0, width, height)), density
                    draw("resize", width, height)
                case ["full", on]:
                    self._full_screen = self._settings.full_screen = on
                case ["relay", *news]:
                    nostr.take_news(*news)
                case ["lasting", granted]:
                    self.keeps_for_good = granted
            yield self._translator.translate(report, to_units) or WindowEvent.OTHER

    def repeated(self) -> Action | None:
        return self._translator.repeater.tick()

    def accept_text(self, field: TextField | None) -> None:
        page.acceptText(json.dumps(field))

    def copy(self, text: str) -> bool:
        return bool(page.copy(text))

    def paste(self) -> None:
        page.paste()

    def share(self, text: str) -> bool:
        return bool(page.share(text))

    def hand_over(self, file: Path) -> str:
        page.handOver(str(file))
        return file.name

    def ask_for_a_file(self) -> bool:
        page.askForAFile()
        return True

    def run(self, program: Program) -> int:
        Browser.program, self._chores = program, [*program.chores(), _tidy]
        page.run(create_proxy(self._frame), create_proxy(self._do_a_chore))
        return 0

    def _frame(self, seconds: float, reports: str) -> str:
        self._reports += json.loads(reports)
        screen, state = self.screen, self.program.context
        self.program.guarded_frame(seconds)
        if screen is not self.screen or state.ticks >= self._collected + _TICKS_TO_COLLECT:
            self._collected = state.ticks
            gc.collect()
        if self._full_screen != self._settings.full_screen:
            self._full_screen = self._settings.full_screen
            page.fillScreen(self._full_screen)
        order("pace", state.frame_time, state.at_the_start)
        return take_orders()

    def _do_a_chore(self) -> bool:
        """False when there are no more."""
        self._chores.pop(0)()
        return bool(self._chores)


def _tidy() -> None:
    """Every file is in memory here, and a module that is loaded has no more use for its own."""
    for module in list(sys.modules.values()):
        if "site-packages" in (file := getattr(module, "__file__", None) or ""):
            Path(file).unlink(missing_ok=True)
    gc.freeze()  # or a collection would stop a frame to look through all the code
