"""Choosing the board and the fleet for Practice."""

from pathlib import Path
from typing import TYPE_CHECKING

from game.files.fleet_file import SHIPPED
from game.play import phrases
from game.play.session import Setup
from game.rules import modes
from game.window import theme
from game.window.battle import cards
from game.window.draw.canvas import Canvas
from game.window.geometry import Box
from game.window.scenes.scene import Scene
from game.window.ui import page
from game.window.ui.board_picker import BoardPicker
from game.window.ui.controls import Controls
from game.window.ui.fleet_picker import FleetPicker
from game.window.ui.widgets import Button

if TYPE_CHECKING:
    from game.window.app import App

_INNER = page.FORM.inset(24, 24).part(0, 540)
_PREVIEW = Box(page.FORM.right - 244, page.FORM.y + 24, 220, 220)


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
                Button(again, "Read the file again", "F", self.picker.reload),
                Button(standard, "Standard fleet", "S", lambda: self.picker.load(SHIPPED)),
                Button(page.BACK, "Back", "Esc", app.show_title),
                Button(page.FORWARD, "Place the fleet", "Enter", self._start, primary=True),
            ],
        )

    def _start(self) -> None:
        mode = modes.practice(self.size.board, self.picker.fleet)
        self.app.start(Setup(mode, fleet_file=self.picker.path))

    def dropped(self, path: Path) -> None:
        self.picker.drop(path)
        self.app.audio.play("knock" if self.picker.problem else "place")

    def draw(self, canvas: Canvas, blend: float) -> None:
        page.draw_page(canvas, "Practice", "Place a fleet, then shoot at it. There is no opponent.")
        canvas.panel(page.FORM)
        self.size.draw_preview(canvas, _PREVIEW, self.app.ambient_frame)
        ships = phrases.count(len(self.picker.fleet), "ship")
        source = f"{ships}, from {phrases.fleet_source(self.picker.path)}"
        canvas.text(source, _INNER.strip(126, 52).inset(8, 0), 18)
        tray = Box(_INNER.x + 8, page.FORM.y + 280, page.FORM.w - 56, 166)
        canvas.panel(tray, theme.NIGHT, theme.RED if self.picker.problem else theme.FAINT)
        canvas.text(self._advice(), tray.inset(24, 12), 18, self._tint(), "centre")
        cards.draw_fleet(canvas, page.fleet_area(len(self.picker.fleet)), self.picker.fleet)
        self.controls.draw(canvas)

    def _too_big(self) -> bool:
        lengths, board = [ship.length for ship in self.picker.fleet], self.size.board
        return max(lengths) > max(board.rows, board.cols) or sum(lengths) > board.rows * board.cols

    def _advice(self) -> str:
        if self.picker.problem:
            return self.picker.problem
        if self._too_big():
            return "This fleet does not all fit on this board. You can still place what fits."
        return (
            "Drop a fleet file on this window to use your own ships. Write one ship a line,"
            " the length and then the name, like: 5 Aircraft Carrier"
        )

    def _tint(self) -> theme.Colour:
        return theme.RED if self.picker.problem else theme.AMBER if self._too_big() else theme.DIM
