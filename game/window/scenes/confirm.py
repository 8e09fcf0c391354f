"""Asks before something that cannot be undone."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.window.draw import theme
from game.window.draw.canvas import Canvas
from game.window.draw.theme import Face
from game.window.geometry import Box
from game.window.scenes.scene import Scene
from game.window.widgets.base import Button
from game.window.widgets.controls import Controls

if TYPE_CHECKING:
    from game.window.app import App

_PANEL = Box.around(theme.SCREEN.centre, 620, 270)
_INNER = _PANEL.inset(36, 30)


class ConfirmScene(Scene):
    def __init__(
        self, app: "App", behind: Scene, deed: str, warning: str, action: Callable[[], None]
    ) -> None:
        super().__init__(app)
        self._behind, self._deed, self._warning = behind, deed, warning
        no, yes = _INNER.strip(_INNER.h - 52, 52).columns(2, 16)
        cancel = Button(no, "Cancel", "Esc", lambda: app.show(behind), primary=True)
        self.controls = Controls(app.audio, [cancel, Button(yes, deed, "Y", action)])

    def draw(self, canvas: Canvas, blend: float) -> None:
        self._behind.draw(canvas, 0)
        canvas.wash(canvas.window, theme.VEIL)
        canvas.panel(_PANEL, theme.PANEL, theme.LINE)
        question = f"{self._deed}?".upper()
        canvas.text(question, _INNER.strip(0, 56), 40, align="centre", face=Face.TITLE)
        canvas.text(self._warning, _INNER.strip(62, 80), 20, align="centre")
        self.controls.draw(canvas)
