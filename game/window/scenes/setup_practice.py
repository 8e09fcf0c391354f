"""Choosing the board and the fleet for Practice."""

from pathlib import Path
from typing import TYPE_CHECKING

from game.files.fleet_file import SHIPPED
from game.play import phrases
from game.play.session import Setup
from game.rules import modes
from game.rules.board import MAX_SIDE, Board
from game.rules.notation import X_Y
from game.window import theme
from game.window.battle import cards
from game.window.battle.grid import Grid
from game.window.draw.canvas import Canvas
from game.window.geometry import Box
from game.window.scenes.scene import Scene
from game.window.ui import page
from game.window.ui.controls import Controls
from game.window.ui.fleet_picker import FleetPicker
from game.window.ui.widgets import Button, Slider

if TYPE_CHECKING:
    from game.window.app import App

_INNER = page.FORM.inset(24, 24).part(0, 540)
_PREVIEW = Box(page.FORM.right - 244, page.FORM.y + 24, 220, 220)
_SIDES = range(1, MAX_SIDE + 1)


class PracticeSetup(Scene):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.board = Board()
        self.picker = FleetPicker()
        rows, cols = page.row_boxes(_INNER, 2)
        again, standard = _INNER.strip(186, theme.BUTTON_HEIGHT).inset(8, 0).columns(2, theme.GAP)
        self.controls = Controls(
            app.audio,
            [
                Slider(rows, "Rows", "Y", _SIDES, lambda: self.board.rows, self._set_rows),
                Slider(cols, "Columns", "X", _SIDES, lambda: self.board.cols, self._set_cols),
                Button(again, "Read the file again", "F", self.picker.reload),
                Button(standard, "Standard fleet", "S", lambda: self.picker.load(SHIPPED)),
                Button(page.BACK, "Back", "Esc", app.show_title),
                Button(page.FORWARD, "Place the fleet", "Enter", self._start, primary=True),
            ],
        )

    def _set_rows(self, rows: int) -> None:
        self.board = Board(rows, self.board.cols)

    def _set_cols(self, cols: int) -> None:
        self.board = Board(self.board.rows, cols)

    def _start(self) -> None:
        mode = modes.practice(self.board, self.picker.fleet)
        self.app.start(Setup(mode, fleet_file=self.picker.path))

    def dropped(self, path: Path) -> None:
        self.picker.drop(path)
        self.app.audio.play("knock" if self.picker.problem else "place")

    def draw(self, canvas: Canvas, blend: float) -> None:
        page.draw_page(canvas, "Practice", "Place a fleet, then shoot at it. There is no opponent.")
        canvas.panel(page.FORM)
        Grid(_PREVIEW, self.board, X_Y).draw_sea(canvas, self.app.ambient_frame)
        ships = phrases.count(len(self.picker.fleet), "ship")
        source = f"{ships}, from {phrases.fleet_source(self.picker.path)}"
        canvas.text(source, _INNER.strip(126, 52).inset(8, 0), 18)
        tray = Box(_INNER.x + 8, page.FORM.y + 280, page.FORM.w - 56, 166)
        canvas.panel(tray, theme.NIGHT, theme.RED if self.picker.problem else theme.FAINT)
        canvas.text(self._advice(), tray.inset(24, 12), 18, self._tint(), "centre")
        area = page.fleet_area(len(self.picker.fleet))
        for ship, box in zip(
            self.picker.fleet, cards.card_boxes(area, len(self.picker.fleet)), strict=True
        ):
            cards.draw_card(canvas, box, ship)
        self.controls.draw(canvas)

    def _too_big(self) -> bool:
        lengths, board = [ship.length for ship in self.picker.fleet], self.board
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
