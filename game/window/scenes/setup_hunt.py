"""Choosing the waters and the torpedoes for a hunt."""

from typing import TYPE_CHECKING

from game.play.session import Setup
from game.rules import modes
from game.window import theme
from game.window.battle import cards
from game.window.draw.canvas import Canvas
from game.window.scenes.scene import Scene
from game.window.ui import page
from game.window.ui.controls import Controls
from game.window.ui.widgets import Button, Choice

if TYPE_CHECKING:
    from game.window.app import App

_WATERS = {True: "Classic layout", False: "Random waters"}
_BUDGETS = {60: "60  Easy", 50: "50  Normal", 40: "40  Hard"}
_PLAIN_BUDGETS = {budget: str(budget) for budget in _BUDGETS}  # a known layout is never hard
_ORDERS = (
    "Five ships are hidden in a 10 × 10 ocean. Click a cell to send a torpedo: a ring is a miss,"
    " and an X a hit. Sink every ship before the torpedoes run out."
)


class HuntSetup(Scene):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.classic = True
        self.torpedoes = modes.HUNT_TORPEDOES
        self._rows = waters, budget = page.row_boxes(page.FORM.inset(24, 0).moved(0, 170), 2, 140)
        self._budget = Choice(
            budget, "Torpedoes", "T", _PLAIN_BUDGETS, lambda: self.torpedoes, self._set_budget
        )
        self.controls = Controls(
            app.audio,
            [
                Choice(waters, "Waters", "W", _WATERS, lambda: self.classic, self._set_waters),
                self._budget,
                Button(page.BACK, "Back", "Esc", app.show_title),
                Button(page.FORWARD, "Start the hunt", "Enter", self._start, primary=True),
            ],
        )

    def _set_waters(self, classic: bool) -> None:
        if classic != self.classic:
            self.classic = classic
            self._budget.options = _PLAIN_BUDGETS if classic else _BUDGETS
            self.torpedoes = modes.HUNT_TORPEDOES if classic else modes.RANDOM_WATERS_TORPEDOES

    def _set_budget(self, torpedoes: int) -> None:
        self.torpedoes = torpedoes

    def _start(self) -> None:
        mode = modes.hunt(classic=self.classic, torpedoes=self.torpedoes)
        self.app.start(Setup(mode))

    def draw(self, canvas: Canvas, blend: float) -> None:
        page.draw_page(canvas, "Hunt", "Sink five hidden ships before your torpedoes run out.")
        canvas.panel(page.FORM)
        canvas.text(_ORDERS, page.FORM.inset(32, 30).strip(0, 100), 22)
        notes = (
            "The ships are in the same places every time."
            if self.classic
            else "The fleet is hidden anew for each game.",
            "The classic game has 40." if self.classic else "Even the best play needs about 44.",
        )
        for row, note in zip(self._rows, notes, strict=True):
            canvas.text(note, row.part(200, row.w - 200).strip(54, 26), 17, theme.DIM)
        fleet = modes.STANDARD_FLEET
        column = page.fleet_area(len(fleet))
        for ship, box in zip(fleet, cards.card_boxes(column, len(fleet)), strict=True):
            cards.draw_card(canvas, box, ship)
        self.controls.draw(canvas)
