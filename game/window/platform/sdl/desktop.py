"""The `Platform` itself: a `Display` with input, sound and a loop.

It alone reads the clock, sleeps and starts threads.
"""

import gc
import shutil
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import chain, count
from pathlib import Path
from threading import Thread

import platformdirs
import pygame

from game.store.settings import Settings
from game.window.platform.events import Action, Device, Event, Pasted, Point, WindowEvent
from game.window.platform.interface import Chore, Graphics, Pixel, Program, Speakers
from game.window.platform.sdl import clipboard, graphics, heap, speakers
from game.window.platform.sdl.display import Display
from game.window.platform.sdl.translator import Translator

_BRISK = 0.0002  # seconds; a thread that decodes pictures wants Python often, and only briefly


class Desktop(Display):
    graphics: Graphics = graphics
    is_browser, keeps_for_good, density = False, True, 1.0

    def __init__(self, icon: Path, settings: Settings) -> None:
        super().__init__(icon, settings)
        self._translator = Translator()
        self._asked_for: list[Event] = []
        heap.economise()

    @property
    def device(self) -> Device:
        return self._translator.device

    def open_speakers(self) -> Speakers | None:
        return speakers if speakers.start() else None

    def events(self, to_units: Callable[[Pixel], Point]) -> Iterator[Event | WindowEvent]:
        translator = self._translator
        for raw in pygame.event.get():
            if translator.wakes(raw):
                yield WindowEvent.RESTORED
            yield translator.translate(raw, to_units) or WindowEvent.OTHER
            # The screensaver takes no notice of a gamepad.
            pygame.display.set_allow_screensaver(
                translator.minimised or self.device is not Device.GAMEPAD
            )
        while self._asked_for:
            yield self._asked_for.pop()

    def repeated(self) -> Action | None:
        return self._translator.gamepads.repeater.tick()

    def copy(self, text: str) -> bool:
        return clipboard.copy(text)

    def paste(self) -> None:
        self._asked_for.append(Pasted(clipboard.paste()))

    def share(self, text: str) -> bool:
        return False

    def hand_over(self, file: Path) -> str:
        downloads = platformdirs.user_downloads_path()
        folder = downloads if downloads.is_dir() else Path.home()
        names = (f"{file.stem}-{number}{file.suffix}" for number in count(2))
        free = (folder / name for name in chain([file.name], names) if not (folder / name).exists())
        return str(shutil.copy(file, next(free)))

    def ask_for_a_file(self) -> bool:
        return False

    @contextmanager
    def meanwhile(self, chores: list[Chore]) -> Iterator[None]:
        """While the block imports. Whatever is then left of them is shared between both threads."""
        waiting, usual = iter(chores), sys.getswitchinterval()

        def work() -> None:
            for chore in waiting:
                chore()

        helper = Thread(target=work)
        sys.setswitchinterval(_BRISK)
        gc.disable()  # importing makes many objects, and no garbage
        try:
            helper.start()
            yield
            work()
            helper.join()
        finally:
            gc.enable()
            sys.setswitchinterval(usual)

    def run(self, program: Program) -> int:
        loader = Thread(target=_prepare, args=[program.chores()])
        try:
            program.guarded_frame(0)
            self._translator.gamepads.start()
            loader.start()
            _loop(program)
        finally:
            status = program.close()
            if loader.is_alive():
                loader.join()
            pygame.quit()
        return status


def _prepare(chores: list[Chore]) -> None:
    for chore in chores:
        chore()
    gc.freeze()  # or a collection would stop a frame to look through all the code that has loaded
    heap.trim()


def _loop(program: Program) -> None:
    last = due = time.perf_counter()
    while program.context.running:
        now = time.perf_counter()
        program.guarded_frame(now - last)
        last = now
        # Keep to a schedule: Clock.tick(60) waits whole milliseconds, which gives 62 a second.
        now = time.perf_counter()
        due = max(due + program.context.frame_time, now)
        time.sleep(due - now)
