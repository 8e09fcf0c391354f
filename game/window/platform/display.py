"""The window itself, kept in step with its size and the settings."""

import os
import sys
import warnings

import pygame

from game.files.settings import Settings
from game.window import WindowError
from game.window.draw import theme
from game.window.draw.art import Art
from game.window.draw.canvas import Canvas
from game.window.geometry import Box

_HINTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",  # or Windows blurs the picture
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS": "0",
    "SDL_IME_SHOW_UI": "1",
}
_SIGNS_OF_A_DESKTOP = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER")
_NO_DISPLAY = "there is no display to open a window on; add --text to play in the terminal"


class Display:
    def __init__(self, art: Art, settings: Settings) -> None:
        self._art = art
        self._settings = settings
        self._canvas: Canvas | None = None
        self._full_screen = False
        self.text_field: Box | None = None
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
            pygame.display.set_icon(art.load("icon"))
            self._windowed = _first_size()
            pygame.display.set_mode(self._windowed, pygame.RESIZABLE)
        except pygame.error as error:
            raise WindowError(f"{_NO_DISPLAY} ({error})") from None
        pygame.font.init()
        pygame.key.set_repeat(300, 55)
        pygame.key.stop_text_input()
        pygame.display.set_allow_screensaver(True)

    def accept_text(self, field: Box | None) -> None:
        """Only in a text box: anywhere else, an input method would swallow the shortcuts."""
        if field != self.text_field:
            self.text_field = field
            if field:
                pygame.key.set_text_input_rect(self.canvas.rect(field))
                pygame.key.start_text_input()
            else:
                pygame.key.stop_text_input()

    @property
    def canvas(self) -> Canvas:
        if self._full_screen != self._settings.full_screen:
            self._switch()
        surface, contrast = _surface(), self._settings.high_contrast
        canvas = self._canvas
        if not (
            canvas
            and canvas.surface is surface
            and (canvas.size, canvas.high_contrast) == (surface.get_size(), contrast)
        ):
            canvas = self._canvas = Canvas(surface, self._art, contrast)
        return canvas

    def _switch(self) -> None:
        self._full_screen = self._settings.full_screen
        if self._full_screen:
            self._windowed = _surface().get_size()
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


def _surface() -> pygame.Surface:
    surface = pygame.display.get_surface()
    assert surface
    return surface


def _first_size() -> tuple[int, int]:
    """1280 × 720; less on a small desktop, and more on a very dense one."""
    width, height = pygame.display.get_desktop_sizes()[0]
    scale = min(max(1, height / 1080), width / theme.SCREEN.w, (height - 48) / theme.SCREEN.h)
    return round(theme.SCREEN.w * scale), round(theme.SCREEN.h * scale)
