"""The window itself, kept in step with its size and the settings."""

import os
import sys
import warnings
from pathlib import Path
from typing import Any

import pygame

from game.store.settings import Settings
from game.window.platform import WindowError
from game.window.platform.interface import USUAL_SIZE, Size, TextField
from game.window.platform.sdl.graphics import SdlBitmap, load

_HINTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",  # or Windows blurs the picture
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS": "0",
    "SDL_IME_SHOW_UI": "1",
}
_LEAST_REMEMBERED = 300  # a window that was left a sliver would be hard to find
_SIGNS_OF_A_DESKTOP = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER")
_NO_DISPLAY = "there is no display to open a window on; add --text to play in the terminal"


class Display:
    def __init__(self, icon: Path, settings: Settings) -> None:
        self._settings = settings
        self._full_screen = False
        for name, value in _HINTS.items():
            os.environ.setdefault(name, value)
        # Asking SDL would be as good, but its Wayland probe prints an error of its own.
        if sys.platform == "linux" and not any(map(os.environ.get, _SIGNS_OF_A_DESKTOP)):
            raise WindowError(_NO_DISPLAY)
        try:
            pygame.display.init()
            # With no display SDL picks an invisible driver, and would run on unseen.
            driver = pygame.display.get_driver()
            if driver in ("offscreen", "dummy") and os.environ.get("SDL_VIDEODRIVER") != driver:
                raise WindowError(_NO_DISPLAY)
            pygame.display.set_caption("Naval Battle")
            pygame.display.set_icon(load(icon).surface)
            self._windowed = _first_size((settings.window_width, settings.window_height))
            self._screen = SdlBitmap(pygame.display.set_mode(self._windowed, pygame.RESIZABLE))
        except pygame.error as error:
            raise WindowError(f"{_NO_DISPLAY} ({error})") from None
        pygame.font.init()
        pygame.key.set_repeat(300, 55)
        pygame.key.stop_text_input()
        pygame.display.set_allow_screensaver(True)

    def accept_text(self, field: TextField | None) -> None:
        """Only in a text box: anywhere else, an input method would swallow the shortcuts."""
        if field:
            pygame.key.set_text_input_rect(pygame.Rect(field.area))
            pygame.key.start_text_input()
        else:
            pygame.key.stop_text_input()

    @property
    def screen(self) -> SdlBitmap:
        if self._full_screen != self._settings.full_screen:
            self._switch()
        if (surface := pygame.display.get_surface()) and surface is not self._screen.surface:
            self._screen = SdlBitmap(surface)
        if not self._full_screen and self._screen.size != self._windowed:
            self._windowed = self._screen.size
            self._settings.window_width, self._settings.window_height = self._windowed
        return self._screen

    def present(self, changed: list[Any]) -> None:
        pygame.display.update(changed)

    def _switch(self) -> None:
        self._full_screen = self._settings.full_screen
        if self._full_screen:
            try:
                # With no size, it fills the monitor that it is on and changes no mode.
                pygame.display.set_mode((0, 0), pygame.FULLSCREEN)
            except pygame.error:  # the setting is kept, so this would recur at every launch
                self._full_screen = self._settings.full_screen = False
        if not self._full_screen:
            # SDL ignores the size in the call that leaves full screen, so ask twice.
            with warnings.catch_warnings(action="ignore"):  # pygame-ce tells of the first
                for _ in range(2):
                    pygame.display.set_mode(self._windowed, pygame.RESIZABLE)


def _first_size(last: Size) -> Size:
    """As it was left, if a monitor has room. Else as usual, but to suit a small or dense one."""
    desktops = pygame.display.get_desktop_sizes()
    if min(last) >= _LEAST_REMEMBERED and any(last[0] <= w and last[1] <= h for w, h in desktops):
        return last
    (across, down), (width, height) = desktops[0], USUAL_SIZE
    scale = min(max(1, down / 1080), across / width, (down - 48) / height)
    return round(width * scale), round(height * scale)
