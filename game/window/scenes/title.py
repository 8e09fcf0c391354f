"""The first screen: a greeting and the modes."""

from typing import TYPE_CHECKING

from game.window import theme
from game.window.battle.convoy import Convoy
from game.window.draw.canvas import Canvas
from game.window.geometry import Box
from game.window.scenes.attract import AttractScene
from game.window.scenes.help import HelpScene
from game.window.scenes.scene import Scene
from game.window.scenes.settings import SettingsScene
from game.window.scenes.setup_duel import DuelSetup
from game.window.scenes.setup_hunt import HuntSetup
from game.window.scenes.setup_practice import PracticeSetup
from game.window.timestep import TICKS_PER_SECOND
from game.window.ui.controls import Controls
from game.window.ui.events import Drop, Event
from game.window.ui.widgets import Button

if TYPE_CHECKING:
    from game.window.app import App

_MENU = Box(64, 350, 460, 300)
_ATTRACT_AFTER = 20 * TICKS_PER_SECOND


class TitleScene(Scene):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._convoy = Convoy(app.settings)
        self._idle = 0
        hunt, duel, practice = _MENU.strip(0, 250).rows(3, theme.GAP)
        help_, settings, leave = _MENU.strip(270, theme.BUTTON_HEIGHT).columns(3, theme.GAP)
        self.controls = Controls(
            app.audio,
            [
                Button(
                    hunt,
                    "Hunt",
                    "1",
                    lambda: app.show(HuntSetup(app)),
                    primary=True,
                    note="Sink five hidden ships with 40 torpedoes",
                ),
                Button(
                    duel,
                    "Duel",
                    "2",
                    lambda: app.show(DuelSetup(app)),
                    note="Take turns with the computer",
                ),
                Button(
                    practice,
                    "Practice",
                    "3",
                    lambda: app.show(PracticeSetup(app)),
                    note="Place a fleet, then shoot at it",
                ),
                Button(help_, "How to play", "H", lambda: app.show(HelpScene(app, self))),
                Button(settings, "Settings", "S", lambda: app.show(SettingsScene(app, self))),
                Button(leave, "Quit", "Q", app.quit),
            ],
        )

    @property
    def busy(self) -> bool:
        return not self.app.settings.reduced_motion

    def enter(self) -> None:
        self.app.audio.music("theme")

    def handle(self, event: Event) -> None:
        self._idle = 0
        if isinstance(event, Drop):
            self.app.show(PracticeSetup(self.app))
            self.app.scene.handle(event)
        else:
            self.controls.handle(event)

    def update(self) -> None:
        self._convoy.update()
        self._idle += 1
        if self._idle > _ATTRACT_AFTER and not (
            self.app.settings.reduced_motion or self.app.minimised
        ):
            self.app.show(AttractScene(self.app))

    def draw(self, canvas: Canvas, blend: float) -> None:
        self._convoy.draw(canvas, self.app.ambient_frame, blend)
        window = canvas.window
        shade = window.part(0, 760 - window.x)
        canvas.wash(shade, theme.NIGHT, 235, 228, 215, 190, 130, 50, 0)
        canvas.picture("logo", (_MENU.centre[0], 170), 520)
        canvas.text("Welcome aboard, Captain.", _MENU.strip(-52, 32), 22, align="centre")
        self.controls.draw(canvas)
