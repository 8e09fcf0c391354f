"""The first screen: a greeting and the modes."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.files.store import history
from game.play import career, phrases, resuming
from game.play.session import Setup
from game.rules import arcade
from game.window.draw import theme
from game.window.draw.canvas import Canvas
from game.window.geometry import Box
from game.window.platform.events import Event
from game.window.platform.loop import TICKS_PER_SECOND
from game.window.scenes import career_tabs
from game.window.scenes.at_sea import AtSeaScene
from game.window.scenes.battle.demo import DemoScene
from game.window.scenes.career import CareerScene
from game.window.scenes.help import HelpScene
from game.window.scenes.settings import SettingsScene
from game.window.scenes.setup.duel import DuelSetup
from game.window.scenes.setup.hunt import HuntSetup
from game.window.scenes.setup.practice import PracticeSetup
from game.window.scenes.setup.two_players import TwoPlayerSetup
from game.window.widgets.base import Button
from game.window.widgets.controls import Controls

if TYPE_CHECKING:
    from game.window.app import App

_MENU = Box(48, 300, 600, 380)
_ATTRACT_AFTER = 20 * TICKS_PER_SECOND


class TitleScene(AtSeaScene):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._idle = 0

    def enter(self) -> None:
        app = self.app
        app.audio.music("theme")
        self._unfinished = history.unfinished(app.store)
        self._new_here = not history.last_finished(app.store)
        self._day = resuming.today()
        run, today = career.open_run(app.store), history.first_try(app.store, self._day)
        waves = f"Go on from wave {run.wave}" if run else "Endless waves, special weapons"
        daily = "Today's hunt, the same for all"
        if today:
            daily = "Go on with today's hunt" if today.state == "open" else "Done. See your result"
        games: list[tuple[str, str, Callable[[], None]]] = [
            ("Hunt", "Five hidden ships, 40 torpedoes", lambda: app.show(HuntSetup(app))),
            ("Duel", "Take turns with the computer", lambda: app.show(DuelSetup(app))),
            ("Practice", "Place a fleet, then shoot at it", lambda: app.show(PracticeSetup(app))),
            ("Arcade", waves, partial(self._go_on, run, self._start_run)),
            ("Daily", daily, partial(self._go_on, today, self._start_daily)),
            ("Two players", "One screen, or over a network", lambda: app.show(TwoPlayerSetup(app))),
        ]
        boxes = [box for row in _MENU.strip(62, 250).rows(3, 10) for box in row.columns(2, 10)]
        buttons = [
            Button(box, name, str(number), action, note=note)
            for number, (box, (name, note, action)) in enumerate(zip(boxes, games, strict=True), 1)
        ]
        if game := self._unfinished:
            where = f"wave {game.wave}" if game.wave else phrases.count(game.shots, "shot") + " in"
            label = f"Continue: {career_tabs.title_of(game.category)}, {where}"
            go_on = partial(self._go_on, game, self.enter)
            buttons.insert(0, Button(_MENU.strip(0, 50), label, "C", go_on))
        buttons[0].primary = True
        others = [
            ("Career", "R", lambda: app.show(CareerScene(app))),
            ("Help", "H", lambda: app.show(HelpScene(app, self))),
            ("Settings", "S", lambda: app.show(SettingsScene(app, self))),
            ("Quit", "Q", app.quit),
        ]
        row = _MENU.strip(330, theme.BUTTON_HEIGHT).columns(len(others), theme.GAP)
        buttons += [Button(box, *other) for box, other in zip(row, others, strict=True)]
        self.controls = Controls(app.audio, buttons)

    def _go_on(self, game: history.SavedGame | None, otherwise: Callable[[], None]) -> None:
        """A saved game that cannot be opened must not block its button."""
        if game:
            self.app.resume(game.id)
        if self.app.scene is self:
            otherwise()

    def _start_run(self) -> None:
        self.app.start(Setup(arcade.first_wave(self.app.rng)))

    def _start_daily(self) -> None:
        self.app.play(resuming.todays_daily(self.app.store, self.app.rng))

    def handle(self, event: Event) -> None:
        self._idle = 0
        self.controls.handle(event)

    def dropped(self, path: Path) -> None:
        self.app.show(PracticeSetup(self.app))
        self.app.scene.dropped(path)

    def update(self) -> None:
        super().update()
        if resuming.today() != self._day:
            self.enter()
        self._idle += 1
        unwanted = self.app.settings.reduced_motion or self.app.minimised
        if self._idle > _ATTRACT_AFTER and not unwanted:
            self.app.show(DemoScene(self.app))

    def draw_words(self, canvas: Canvas) -> None:
        canvas.picture("logo", (_MENU.centre[0], 156), 580)
        if not self._unfinished:
            greeting = "Welcome aboard, Captain." + " New here? Start with Hunt." * self._new_here
            canvas.text(greeting, _MENU.strip(0, 50), 21, align="centre")
