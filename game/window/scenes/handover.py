"""Covers the screen while two people swap places."""

from typing import TYPE_CHECKING

from game.play.session import Session
from game.window.draw.canvas import Canvas
from game.window.scenes.scene import Scene
from game.window.ui import dialog
from game.window.ui.controls import Controls
from game.window.ui.widgets import Button

if TYPE_CHECKING:
    from game.window.app import App


class HandoverScene(Scene):
    def __init__(self, app: "App", session: Session, placement: Scene) -> None:
        super().__init__(app)
        assert session.placer is not None
        self._placer = session.seats[session.placer].name
        self._other = session.seats[1 - session.placer].name
        leave, go = dialog.button_boxes(2)
        self.controls = Controls(
            app.audio,
            [
                Button(leave, "Title screen", "Esc", app.show_title),
                Button(go, "Place my fleet", "Enter", lambda: app.show(placement), primary=True),
            ],
        )

    def draw(self, canvas: Canvas, blend: float) -> None:
        dialog.draw_at_sea(canvas, self.app.ambient_frame)
        later = "Once both fleets are placed, neither is shown, and you can both watch."
        dialog.draw_dialog(
            canvas,
            self._placer,
            "It is your turn to place a fleet.",
            f"{self._other}, look away!",
            later,
        )
        self.controls.draw(canvas)
