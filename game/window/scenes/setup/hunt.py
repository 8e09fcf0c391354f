"""Choosing the waters and the torpedoes for a hunt."""

from game.play.kinds import Hunt
from game.play.kinds.hunt import RANDOM_WATERS_TORPEDOES, TORPEDOES
from game.rules import rule_sets
from game.window.board import cards
from game.window.board.vignette import BATTLESHIP, DESTROYER, Prop, Vignette, picture_cards
from game.window.draw import Canvas, theme
from game.window.draw.art import HIT, MISS, RETICLE, TORPEDO
from game.window.scenes import Context, Scene, To
from game.window.widgets import Choice, PictureChoice, bound, page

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
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.classic = True
        self.torpedoes = TORPEDOES
        box, pictures = _INNER.strip(0, 316), picture_cards(_CARDS, context)
        get, put = lambda: self.classic, self._set_waters
        waters = PictureChoice("classic", box, "Waters", "W", _WATERS, get, put, pictures)
        budget = bound(self, "torpedoes")
        self._budget = Choice("torpedoes", _BUDGET, "Torpedoes", "T", _PLAIN_BUDGETS, *budget)
        start = page.forward("Start the hunt", self._start)
        self.offer([waters, self._budget, page.back(self.leads(To.BACK)), start])

    def _set_waters(self, classic: bool) -> None:
        if classic != self.classic:
            self.classic = classic
            self._budget.options = _PLAIN_BUDGETS if classic else _BUDGETS
            self.torpedoes = TORPEDOES if classic else RANDOM_WATERS_TORPEDOES

    def _start(self) -> None:
        self.go(Hunt.new(classic=self.classic, torpedoes=self.torpedoes))

    def draw(self, canvas: Canvas, blend: float) -> None:
        task = "Five ships are hidden in a 10 × 10 ocean. Sink them before your torpedoes run out."
        page.draw_page(canvas, "Hunt", task)
        canvas.panel(page.FORM)
        note = "The classic game has 40." if self.classic else "Even the best play needs about 44."
        page.draw_row_note(canvas, _BUDGET, note)
        cards.draw_fleet(canvas, rule_sets.STANDARD_FLEET)
        self.controls.draw(canvas)
