"""The platform of a desktop, which is SDL by way of pygame. No other package imports pygame."""

import os
import sys

from game.window.platform import WindowError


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


_import_pygame()  # before any module here does
