"""The menu that Esc opens over a game."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.play.session import Session
from game.window.draw import theme
from game.window.draw.canvas import Canvas
from game.window.draw.theme import Face
from game.window.geometry import Box
from game.window.scenes import career_tabs
from game.window.scenes.confirm import ConfirmScene
from game.window.scenes.help import HelpScene
from game.window.scenes.scene import Scene
from game.window.scenes.settings import SettingsScene
from game.window.widgets.base import Button
from game.window.widgets.controls import Controls

if TYPE_CHECKING:
    from game.window.app import App


class PauseScene(Scene):
    def __init__(self, app: "App", behind: Scene, session: Session) -> None:
        super().__init__(app)
        self._behind = behind
        self._saved = bool(session.slot.id and app.store.keeps)
        actions = [("Resume", "Esc", lambda: app.show(behind))]
        if session.mode.day and session.counts:
            pass  # a second try now would show the answer to the one that counts
        elif not session.remote:
            actions.append(("New game", "N", app.play_again))
        elif not session.connected and session.game:
            warning = "The game will end with no winner."
            actions.append(
                ("Stop waiting", "W", self._asking("Stop waiting", warning, session.stop))
            )
        if session.game and session.mode.players > 1:
            loser = session.seats[session.shooter].name if session.shared else "you"
            warning = f"This will count as a loss for {loser}."
            actions.append(("Resign", "R", self._asking("Resign", warning, session.resign)))
        topic = career_tabs.title_of(session.mode.name)
        actions += [
            ("How to play", "H", lambda: app.show(HelpScene(app, self, topic))),
            ("Settings", "S", lambda: app.show(SettingsScene(app, self))),
            ("Title screen", "T", app.show_title),
            ("Quit", "Q", app.quit),
        ]
        self._panel = Box.around(theme.SCREEN.centre, 360, 146 + 54 * len(actions))
        boxes = self._panel.inset(30, 0).strip(100, 54 * len(actions) - 10).rows(len(actions), 10)
        buttons = [Button(box, *action) for box, action in zip(boxes, actions, strict=True)]
        buttons[0].primary = True
        self.controls = Controls(app.audio, buttons)

    def _asking(self, deed: str, warning: str, action: Callable[[], None]) -> Callable[[], None]:
        def do() -> None:
            action()
            self.app.show(self._behind)

        return lambda: self.app.show(ConfirmScene(self.app, self._behind, deed, warning, do))

    def draw(self, canvas: Canvas, blend: float) -> None:
        self._behind.draw(canvas, 0)
        canvas.wash(canvas.window, theme.VEIL)
        panel = self._panel
        canvas.panel(panel, theme.PANEL, theme.LINE)
        canvas.text("PAUSED", panel.strip(30, 52), 42, align="centre", face=Face.TITLE)
        if self._saved:
            note = "Saved as you play, and kept in Career."
            canvas.text(note, panel.strip(panel.h - 46, 32), 15, theme.DIM, "centre")
        self.controls.draw(canvas)
