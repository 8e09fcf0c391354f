"""Choosing the computer's level and the rules for a duel."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.rules.seats import DEFAULT_LEVEL, LEVELS, Seat, computer
from game.window.draw.canvas import Canvas
from game.window.scenes.scene import Scene
from game.window.ui import page
from game.window.ui.controls import Controls
from game.window.ui.rules_form import RulesForm
from game.window.ui.widgets import Button, Choice

if TYPE_CHECKING:
    from game.window.app import App

_LEVELS = {level: level.capitalize() for level in LEVELS}
_LEARNS = "admiral_learns"
_LEARNING = {True: "From your finished duels", False: "Off"}


class DuelSetup(Scene):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.level = DEFAULT_LEVEL
        self.form = RulesForm()
        level, learns, *rules = page.FORM.inset(24, 16).rows(2 + RulesForm.ROWS, 10)
        settings = app.settings
        get, put = partial(getattr, settings, _LEARNS), partial(setattr, settings, _LEARNS)
        self.controls = Controls(
            app.audio,
            [
                Choice(level, "Opponent", "O", _LEVELS, lambda: self.level, self._set_level),
                Choice(learns, "Admiral learns", "L", _LEARNING, get, put),
                *self.form.widgets(rules),
                Button(page.BACK, "Back", "Esc", app.show_title),
                Button(page.FORWARD, "Place the fleet", "Enter", self._start, primary=True),
            ],
        )

    def _set_level(self, level: str) -> None:
        self.level = level

    def _start(self) -> None:
        setup = self.form.setup(Seat(), computer(self.level))
        self.app.start(replace(setup, learns=self.app.settings.admiral_learns))

    def dropped(self, path: Path) -> None:
        self.form.drop(path)

    def draw(self, canvas: Canvas, blend: float) -> None:
        page.draw_page(canvas, "Duel", f"{_LEVELS[self.level]}: {LEVELS[self.level]}")
        canvas.panel(page.FORM)
        self.form.draw(canvas, page.fleet_area(len(self.form.mode.fleet)), page.NOTE)
        self.controls.draw(canvas)
