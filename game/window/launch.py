"""The main loop: the only code in the window that reads a clock."""

import sys
import time
from importlib import import_module
from random import Random
from threading import Thread

import pygame

from game.files.store import Store
from game.window import Opening
from game.window.app import App
from game.window.platform.loop import TICK

_MINIMISED_FRAME = 0.1


def launch(rng: Random, store: Store, opening: Opening, auto_place: bool) -> int:
    app = App(rng, store, opening, auto_place)
    try:
        app.frame(0)
        # With the window up, load numpy aside, so that the computer's first move drops no frame.
        Thread(target=import_module, args=["game.ai"]).start()
        _loop(app)
    finally:
        if app.session:
            app.session.close()
            if app.session.score_error:
                print(app.session.score_error, file=sys.stderr)
        pygame.quit()
    return 1 if app.session and app.session.score_error else 0


def _loop(app: App) -> None:
    last = due = time.perf_counter()
    while app.running:
        now = time.perf_counter()
        app.frame(now - last)
        last = now
        # Keep to a schedule: Clock.tick(60) waits whole milliseconds, which gives 62 a second.
        now = time.perf_counter()
        due = max(due + (_MINIMISED_FRAME if app.minimised else TICK), now)
        time.sleep(due - now)
