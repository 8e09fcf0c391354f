"""The pygame front end. Importing this package does not yet import pygame."""

import os
import sys
from random import Random
from threading import Thread
from typing import TYPE_CHECKING

from game import DATA
from game.store import Store
from game.store.settings import SettingsKeeper
from game.window.platform import WindowError, heap
from game.words import catalogues
from game.words.language import english, use

if TYPE_CHECKING:
    from game.modes.lobby import Opening
    from game.window.app import App


def open_window(
    rng: Random, store: Store, opening: "Opening", auto_place: bool = False, code: str = ""
) -> int:
    """Show `opening` until the player quits, in the language of `code` if there is one.

    Returns the exit status.
    """
    with english():  # which is what the terminal gets back
        use(catalogues.catalogue(code or SettingsKeeper(store).settings.language))
        return new_app(rng, store, opening, auto_place).run()


def new_app(rng: Random, store: Store, opening: "Opening", auto_place: bool = False) -> "App":
    """The window opens first, so that the desktop can be showing it while the scenes load."""
    _import_pygame()
    from game.window.draw.art import Art
    from game.window.platform.display import Display

    keeper, art = SettingsKeeper(store), Art(DATA / "sprites")
    display = Display(art.load("icon"), keeper.settings)
    heap.share()
    sea = Thread(target=art.preload, args=[["sea"]])
    sea.start()
    from game.window.app import App

    sea.join()
    app = App(rng, store, keeper, display, art, auto_place)
    app.open(opening)
    return app


def _import_pygame() -> None:
    """Import pygame with no banner, and without two optional imports that triple its time."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    skipped = [name for name in ("numpy", "pkg_resources") if name not in sys.modules]
    for name in skipped:
        sys.modules[name] = None  # type: ignore[assignment]  # None makes an import fail
    try:
        import pygame  # noqa: F401
    except ImportError as error:
        raise WindowError(f"pygame cannot be loaded ({error}); --text plays without it") from None
    finally:
        for name in skipped:
            del sys.modules[name]
