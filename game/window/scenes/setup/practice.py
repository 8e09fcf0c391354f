"""Choosing the board and the fleet for Practice."""

from pathlib import Path
from typing import TYPE_CHECKING

from game.files.fleet import SHIPPED
from game.play import phrases
from game.play.session import Setup
from game.rules import modes
from game.rules.shuffle import plainly_too_big
from game.window.board import cards
from game.window.draw import theme
from game.window.draw.canvas import Canvas
from game.window.geometry import Box
from game.window.scenes.scene import Scene
from game.window.scenes.setup.board_picker import BoardPicker
from game.window.scenes.setup.fleet_picker import FleetPicker
from game.window.widgets import page
from game.window.widgets.base import Button
from game.window.widgets.controls import Controls

if TYPE_CHECKING:
    from game.window.app import App

_INNER = page.FORM.inset(24, 24).part(0, 540)
_PREVIEW = Box(page.FORM.right - 244, page.FORM.y + 24, 220, 220)
_TOO_BIG = "This fleet does not all fit on this board. You can still place what fits."
_OWN_SHIPS = (
    "For ships of your own, list them in ships.txt, or drop a list on this window. Write one"
    " ship a line, the length and then the name, like: 5 Aircraft Carrier"
)


class PracticeSetup(Scene):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.size = BoardPicker()
        self.picker = FleetPicker()
        again, standard = _INNER.strip(186, theme.BUTTON_HEIGHT).inset(8, 0).columns(2, theme.GAP)
        self.controls = Controls(
            app.audio,
            [
                *self.size.sliders(*page.row_boxes(_INNER, 2)),
                Button(again, "My own fleet", "F", self.picker.reload),
                Button(standard, "Standard fleet", "S", lambda: self.picker.load(SHIPPED)),
                Button(page.BACK, "Back", "Esc", app.show_title),
                Button(page.FORWARD, "Place the fleet", "Enter", self._start, primary=True),
            ],
        )

    @property
    def _mode(self) -> modes.Mode:
        return modes.practice(self.size.board, self.picker.fleet)

    def _start(self) -> None:
        self.app.start(Setup(self._mode, fleet_file=self.picker.path))

    def dropped(self, path: Path) -> None:
        self.picker.drop(path)
        self.app.audio.play("knock" if self.picker.problem else "place")

    def draw(self, canvas: Canvas, blend: float) -> None:
        page.draw_page(canvas, "Practice", "Place a fleet, then shoot at it. There is no opponent.")
        canvas.panel(page.FORM)
        self.size.draw_preview(canvas, _PREVIEW, self.app.ambient_frame)
        ships = phrases.count(len(self.picker.fleet), "ship")
        own = self.picker.path != SHIPPED
        source = f"{ships}, from {self.picker.path}" if own else f"The standard fleet of {ships}"
        canvas.text(source, _INNER.strip(126, 52).inset(8, 0), 18)
        tray = Box(_INNER.x + 8, page.FORM.y + 280, page.FORM.w - 56, 166)
        canvas.panel(tray, theme.NIGHT, theme.RED if self.picker.problem else theme.FAINT)
        words, tint = self._advice()
        canvas.text(words, tray.inset(24, 12), 18, tint, "centre")
        cards.draw_fleet(canvas, page.fleet_area(len(self.picker.fleet)), self.picker.fleet)
        self.controls.draw(canvas)

    def _advice(self) -> tuple[str, theme.Colour]:
        if self.picker.problem:
            return self.picker.problem, theme.RED
        return (_TOO_BIG, theme.AMBER) if plainly_too_big(self._mode) else (_OWN_SHIPS, theme.DIM)
