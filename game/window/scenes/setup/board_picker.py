"""The two sliders that size a board, and the sea that shows it."""

from game.rules.board import MAX_SIDE, Board
from game.rules.notation import ROW_COL
from game.window.board.grid import Grid
from game.window.draw.canvas import Canvas
from game.window.geometry import Box
from game.window.widgets.base import Slider

_SIDES = range(1, MAX_SIDE + 1)


class BoardPicker:
    def __init__(self) -> None:
        self.board = Board()

    def sliders(self, rows: Box, cols: Box) -> list[Slider]:
        return [
            Slider(rows, "Rows", "Y", _SIDES, lambda: self.board.rows, self._set_rows),
            Slider(cols, "Columns", "X", _SIDES, lambda: self.board.cols, self._set_cols),
        ]

    def _set_rows(self, rows: int) -> None:
        self.board = Board(rows, self.board.cols)

    def _set_cols(self, cols: int) -> None:
        self.board = Board(self.board.rows, cols)

    def draw_preview(self, canvas: Canvas, box: Box, frame: int) -> None:
        Grid(box, self.board, ROW_COL).draw_sea(canvas, frame)
