"""The menu that Esc opens over a game."""

from typing import TYPE_CHECKING

from game.play.session import Session
from game.window import theme
from game.window.draw.canvas import Canvas
from game.window.geometry import Box
from game.window.scenes.help import HelpScene
from game.window.scenes.scene import Scene
from game.window.scenes.settings import SettingsScene
from game.window.theme import Face
from game.window.ui.controls import Controls
from game.window.ui.widgets import Button

if TYPE_CHECKING:
    from game.window.app import App

_PANEL = Box.around(theme.SCREEN.centre, 360, 446)


class PauseScene(Scene):
    def __init__(self, app: "App", behind: Scene, session: Session) -> None:
        super().__init__(app)
        self._behind = behind
        boxes = iter(_PANEL.inset(30, 30).strip(72, 314).rows(6, theme.GAP))
        self.controls = Controls(
            app.audio,
            [
                Button(next(boxes), "Resume", "Esc", lambda: app.show(behind), primary=True),
                Button(next(boxes), "New game", "N", lambda: app.start(session.again())),
                Button(next(boxes), "How to play", "H", lambda: app.show(HelpScene(app, self))),
                Button(next(boxes), "Settings", "S", lambda: app.show(SettingsScene(app, self))),
                Button(next(boxes), "Title screen", "T", app.show_title),
                Button(next(boxes), "Quit", "Q", app.quit),
            ],
        )

    def draw(self, canvas: Canvas, blend: float) -> None:
        self._behind.draw(canvas, 0)
        canvas.wash(canvas.window, theme.VEIL)
        canvas.panel(_PANEL, theme.PANEL, theme.LINE)
        canvas.text("PAUSED", _PANEL.strip(30, 52), 42, align="centre", face=Face.TITLE)
        self.controls.draw(canvas)
