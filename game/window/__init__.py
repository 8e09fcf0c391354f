"""The pygame front end. Importing this package does not yet import pygame."""

import os
import sys
from random import Random

from game.files.store import Store
from game.play.network import Lobby
from game.play.session import Session
from game.rules.record import Record

Opening = Session | Lobby | Record | None
"""What the window shows first. None is the title screen."""


class WindowError(Exception):
    """The window cannot run. The message is one line for the player."""


def open_window(rng: Random, store: Store, opening: Opening, auto_place: bool = False) -> int:
    """Show `opening` until the player quits. Returns the exit status."""
    _import_pygame()
    from game.window.launch import launch

    return launch(rng, store, opening, auto_place)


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
