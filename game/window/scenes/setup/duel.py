"""Choosing the computer's level and the rules for a duel."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from game.rules.seats import DEFAULT_LEVEL, LEVELS, Seat, computer
from game.window.board.vignette import BATTLESHIP, CARRIER, CRUISER, DESTROYER, Prop
from game.window.draw import theme
from game.window.draw.art import HIT, MISS, RETICLE
from game.window.draw.canvas import Canvas
from game.window.scenes.scene import Scene
from game.window.scenes.setup.house_rules import HouseRulesScene
from game.window.scenes.setup.rules_form import RulesForm
from game.window.widgets import page
from game.window.widgets.base import Button, Choice, Widget, bound
from game.window.widgets.controls import Controls
from game.window.widgets.picture_choice import PictureChoice

if TYPE_CHECKING:
    from game.window.app import App

_PICTURES = (
    (Prop(CRUISER, 0, 0, 15), Prop(MISS, -1.8, -1), Prop(MISS, 2, 0.8), Prop(MISS, -1.3, 1.2)),
    (Prop(DESTROYER, 0, 0, 15), Prop(MISS, -1.8, -1), Prop(MISS, 1.6, 1.1)),
    (Prop(BATTLESHIP, 0, 0, 15), Prop(MISS, -1.8, -1), Prop(RETICLE, 1.6, 1.1)),
    (Prop(CARRIER, 0, -0.2, 15), Prop(HIT, 1.7, 1.1), Prop(RETICLE, 0.7, 1.2)),
)
_NAMES = {level: level.capitalize() for level in LEVELS}
_CARDS = {level: (LEVELS[level], art) for level, art in zip(LEVELS, _PICTURES, strict=True)}
_LEARNING = {True: "From your finished duels", False: "Off"}
_INNER = page.FORM.inset(24, 16)
_RULES = _INNER.strip(280, theme.BUTTON_HEIGHT)


class DuelSetup(Scene):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.level = DEFAULT_LEVEL
        self.form = RulesForm()
        self.controls = Controls(app.audio, self._widgets())

    def _widgets(self) -> list[Widget]:
        app = self.app
        widgets = [
            PictureChoice(
                _INNER.strip(0, 262),
                "Opponent",
                "O",
                _NAMES,
                lambda: self.level,
                self._set_level,
                _CARDS,
                lambda: app.ambient_frame,
            ),
            *self.form.summary_row(_RULES, lambda: app.show(HouseRulesScene(app, self.form, self))),
        ]
        if computer(self.level).learns:
            get, put = bound(app.settings, "admiral_learns")
            widgets.append(Choice(_RULES.moved(0, 112), "Admiral learns", "L", _LEARNING, get, put))
        return [
            *widgets,
            Button(page.BACK, "Back", "Esc", app.show_title),
            Button(page.FORWARD, "Place the fleet", "Enter", self._start, primary=True),
        ]

    def _set_level(self, level: str) -> None:
        self.level = level
        self.controls = Controls(self.app.audio, self._widgets(), carry_on_from=self.controls)

    def _start(self) -> None:
        setup = self.form.setup(Seat(), computer(self.level))
        self.app.start(replace(setup, learns=self.app.settings.admiral_learns))

    def dropped(self, path: Path) -> None:
        self.form.drop(path)

    def draw(self, canvas: Canvas, blend: float) -> None:
        page.draw_page(
            canvas, "Duel", "Four opponents, from easy to expert. None can see your ships."
        )
        canvas.panel(page.FORM)
        page.draw_row_note(canvas, _RULES, *self.form.summary)
        self.form.draw_fleet(canvas)
        self.controls.draw(canvas)
