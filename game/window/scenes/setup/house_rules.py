"""Every switch of a duel's rules, for those who want more than the rule sets."""

from pathlib import Path
from typing import TYPE_CHECKING

from game.window.draw.canvas import Canvas
from game.window.scenes.scene import Scene
from game.window.scenes.setup.rules_form import RulesForm
from game.window.widgets import page
from game.window.widgets.base import Button
from game.window.widgets.controls import Controls

if TYPE_CHECKING:
    from game.window.app import App

_INNER = page.FORM.inset(24, 22)
_BOARD = _INNER.strip(236, 190)
_ADVICE = "For ships of your own, drop a list of them on this window."


class HouseRulesScene(Scene):
    def __init__(self, app: "App", form: RulesForm, back: Scene) -> None:
        super().__init__(app)
        self._form, self._back = form, back

    def enter(self) -> None:
        app, form = self.app, self._form
        self.controls = Controls(
            app.audio,
            [
                *form.switches(*page.row_boxes(_INNER, 4, pitch=56)),
                *form.size.sliders(*page.row_boxes(_BOARD.part(0, 570), 2, pitch=56)),
                Button(page.BACK, "Back", "Esc", lambda: app.show(self._back)),
            ],
        )

    def dropped(self, path: Path) -> None:
        self._form.drop(path)
        self.enter()

    def draw(self, canvas: Canvas, blend: float) -> None:
        page.draw_page(canvas, "House rules", _ADVICE)
        canvas.panel(page.FORM)
        self._form.size.draw_preview(
            canvas, _BOARD.part(_BOARD.w - 193, 190), self.app.ambient_frame
        )
        words, tint = self._form.summary
        canvas.text(words, _BOARD.part(8, 560).strip(120, 70), 17, tint, top=True)
        self._form.draw_fleet(canvas)
        self.controls.draw(canvas)
