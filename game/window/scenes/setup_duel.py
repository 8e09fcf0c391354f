"""Choosing the computer's level and the rules for a duel."""

from typing import TYPE_CHECKING

from game.play.seats import DEFAULT_LEVEL, LEVELS, Seat, computer
from game.window.draw.canvas import Canvas
from game.window.scenes.scene import Scene
from game.window.ui import page
from game.window.ui.controls import Controls
from game.window.ui.events import Drop, Event
from game.window.ui.rules_form import RulesForm
from game.window.ui.widgets import Button, Choice

if TYPE_CHECKING:
    from game.window.app import App

_LEVELS = {level: level.capitalize() for level in LEVELS}


class DuelSetup(Scene):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.level = DEFAULT_LEVEL
        self.form = RulesForm()
        level, *rules = page.FORM.inset(24, 18).rows(1 + RulesForm.ROWS, 12)
        self.controls = Controls(
            app.audio,
            [
                Choice(level, "Opponent", "O", _LEVELS, lambda: self.level, self._set_level),
                *self.form.widgets(rules),
                Button(page.BACK, "Back", "Esc", app.show_title),
                Button(page.FORWARD, "Place the fleet", "Enter", self._start, primary=True),
            ],
        )

    def _set_level(self, level: str) -> None:
        self.level = level

    def _start(self) -> None:
        self.app.start(self.form.setup(Seat(), computer(self.level)))

    def handle(self, event: Event) -> None:
        if isinstance(event, Drop):
            self.form.drop(event.path)
        else:
            self.controls.handle(event)

    def draw(self, canvas: Canvas, blend: float) -> None:
        page.draw_page(canvas, "Duel", f"{_LEVELS[self.level]}: {LEVELS[self.level]}")
        canvas.panel(page.FORM)
        self.form.draw(canvas, page.fleet_area(len(self.form.mode.fleet)), page.NOTE)
        self.controls.draw(canvas)
