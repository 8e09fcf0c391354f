"""Covers the screen while two people swap places."""

from functools import partial
from typing import TYPE_CHECKING

from game.play.session import Session
from game.window.draw.canvas import Canvas
from game.window.scenes.at_sea import AtSeaScene
from game.window.scenes.scene import Scene
from game.window.widgets import wait_page
from game.window.widgets.base import Button
from game.window.widgets.controls import Controls

if TYPE_CHECKING:
    from game.window.app import App


class HandoverScene(AtSeaScene):
    def __init__(self, app: "App", session: Session, placement: Scene) -> None:
        super().__init__(app)
        assert session.placer is not None
        self._placer = session.seats[session.placer].name
        self._other = session.seats[1 - session.placer].name
        place = partial(app.show, placement)
        self.controls = Controls(
            app.audio,
            [
                Button(wait_page.LEFT, "Title screen", "Esc", app.show_title),
                Button(wait_page.RIGHT, "Place my fleet", "Enter", place, primary=True),
            ],
        )

    def draw_words(self, canvas: Canvas) -> None:
        turn, away = "It is your turn to place a fleet.", f"{self._other}, look away!"
        later = "Once both fleets are placed, neither is shown, and you can both watch."
        wait_page.draw(canvas, self._placer, turn, away, later)
