"""Choosing the waters and the torpedoes for a hunt."""

from typing import TYPE_CHECKING

from game.play.session import Setup
from game.rules import modes
from game.window.board import cards
from game.window.board.vignette import BATTLESHIP, DESTROYER, Prop, Vignette
from game.window.draw import theme
from game.window.draw.art import HIT, MISS, RETICLE, TORPEDO
from game.window.draw.canvas import Canvas
from game.window.scenes.scene import Scene
from game.window.widgets import page
from game.window.widgets.base import Button, Choice, bound
from game.window.widgets.controls import Controls
from game.window.widgets.picture_choice import PictureChoice

if TYPE_CHECKING:
    from game.window.app import App

_WATERS = {True: "Classic layout", False: "Random waters"}
_BUDGETS = {60: "60  Easy", 50: "50  Normal", 40: "40  Hard"}
_PLAIN_BUDGETS = {budget: str(budget) for budget in _BUDGETS}  # a known layout is never hard
_CARDS: dict[bool, tuple[str, Vignette]] = {
    True: (
        "The original puzzle. The ships are in the same places every time.",
        (
            Prop(BATTLESHIP, -1, -0.5),
            Prop(HIT, -1.5, -0.5),
            Prop(RETICLE, -0.5, -0.5),
            Prop(DESTROYER, 3.5, 0, 90),
            *(Prop(MISS, x, y) for x, y in ((-4.5, 0.5), (1.5, 1.5), (-2.5, 1.5), (1.5, -1.5))),
        ),
    ),
    False: (
        "The fleet is hidden anew for each game.",
        (
            Prop(HIT, 1.5, -0.5),
            Prop(RETICLE, 2.5, -0.5),
            Prop(TORPEDO, 0.6, 0.9, 35),
            *(Prop(MISS, x, y) for x, y in ((-4.5, -0.5), (-2.5, 1.5), (-1.5, -1.5), (4.5, 1.5))),
        ),
    ),
}
_INNER = page.FORM.inset(24, 16)
_BUDGET = _INNER.strip(336, theme.BUTTON_HEIGHT)


class HuntSetup(Scene):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.classic = True
        self.torpedoes = modes.HUNT_TORPEDOES
        waters = PictureChoice(
            _INNER.strip(0, 316),
            "Waters",
            "W",
            _WATERS,
            lambda: self.classic,
            self._set_waters,
            _CARDS,
            lambda: app.ambient_frame,
        )
        self._budget = Choice(_BUDGET, "Torpedoes", "T", _PLAIN_BUDGETS, *bound(self, "torpedoes"))
        self.controls = Controls(
            app.audio,
            [
                waters,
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

    def _start(self) -> None:
        mode = modes.hunt(classic=self.classic, torpedoes=self.torpedoes)
        self.app.start(Setup(mode))

    def draw(self, canvas: Canvas, blend: float) -> None:
        task = "Five ships are hidden in a 10 × 10 ocean. Sink them before your torpedoes run out."
        page.draw_page(canvas, "Hunt", task)
        canvas.panel(page.FORM)
        note = "The classic game has 40." if self.classic else "Even the best play needs about 44."
        page.draw_row_note(canvas, _BUDGET, note)
        fleet = modes.STANDARD_FLEET
        cards.draw_fleet(canvas, page.fleet_area(len(fleet)), fleet)
        self.controls.draw(canvas)
