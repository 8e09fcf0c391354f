"""Asks before something that cannot be undone."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.window import theme
from game.window.draw.canvas import Canvas
from game.window.scenes.scene import Scene
from game.window.ui import dialog
from game.window.ui.controls import Controls
from game.window.ui.widgets import Button

if TYPE_CHECKING:
    from game.window.app import App


class ConfirmScene(Scene):
    def __init__(
        self, app: "App", behind: Scene, deed: str, warning: str, action: Callable[[], None]
    ) -> None:
        super().__init__(app)
        self._behind, self._deed, self._warning = behind, deed, warning
        no, yes = dialog.button_boxes(2)
        cancel = Button(no, "Cancel", "Esc", lambda: app.show(behind), primary=True)
        self.controls = Controls(app.audio, [cancel, Button(yes, deed, "Y", action)])

    def draw(self, canvas: Canvas, blend: float) -> None:
        self._behind.draw(canvas, 0)
        canvas.wash(canvas.window, theme.VEIL)
        dialog.draw_dialog(canvas, f"{self._deed}?", self._warning)
        self.controls.draw(canvas)
