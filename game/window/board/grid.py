"""A board's place on the screen: its sea, its lines and its labels."""

import math
from functools import cache

from game.rules import Board, Cell
from game.rules.ships import Placement
from game.window.draw import Box, CachedRegion, Canvas, Colour, Face, Point, between, clamp, theme
from game.words.notation import Notation

_LARGEST_CELL = 96


class Grid:
    """Square cells, as large as fit in `area`, and centred in it."""

    def __init__(
        self, area: Box, board: Board, notation: Notation, labels_right: bool = False
    ) -> None:
        self._labels_right = labels_right
        self.board = board
        self.notation = notation
        self.cell = min(area.w / board.cols, area.h / board.rows, _LARGEST_CELL)
        self.box = Box.around(area.centre, self.cell * board.cols, self.cell * board.rows)
        self.centre = cache(self._centre)  # asked for each mark in each frame

    def cell_at(self, point: Point) -> Cell | None:
        row = math.floor((point[1] - self.box.y) / self.cell)
        col = math.floor((point[0] - self.box.x) / self.cell)
        return Cell(row, col) if Cell(row, col) in self.board else None

    def _centre(self, cell: Cell) -> Point:
        return self.box.x + (cell.col + 0.5) * self.cell, self.box.y + (cell.row + 0.5) * self.cell

    def square(self, cell: Cell) -> Box:
        return Box.around(self.centre(cell), self.cell, self.cell)

    def midships(self, placed: Placement) -> Point:
        return between(self.centre(placed.cells[0]), self.centre(placed.cells[-1]), 0.5)

    def footprint(self, placed: Placement) -> Box:
        long, wide = self.cell * placed.ship.length, self.cell
        return Box.around(self.midships(placed), *((long, wide) if placed.across else (wide, long)))

    def stepped(self, cell: Cell | None, step: tuple[int, int]) -> Cell:
        """Where an arrow key takes a cursor. With no cursor yet, the middle."""
        rows, cols = self.board.rows, self.board.cols
        if cell is None:
            return Cell((rows - 1) // 2, (cols - 1) // 2)
        row, col = cell.row + step[0], cell.col + step[1]
        return Cell(int(clamp(row, 0, rows - 1)), int(clamp(col, 0, cols - 1)))

    def draw_sea(self, canvas: Canvas, frame: int, edge: Colour = theme.LINE) -> None:
        canvas.sea(self.box, frame, drift=(self.box.x, 0))  # so that two boards differ
        canvas.lattice(self.box, self.board.rows, self.board.cols)
        canvas.outline(self.box.inset(-3, -3), edge, 2, radius=5)

    def labels(self, lit: Cell | None = None) -> CachedRegion:
        left, right = (0, 36) if self._labels_right else (34, 0)
        top, bottom = (4, 30) if self.notation.origin_at_bottom else (36, 4)
        x, y, w, h = self.box
        box = Box(x - left - 4, y - top, w + left + right + 8, h + top + bottom)
        return CachedRegion(box, lit, lambda canvas: self._draw_labels(canvas, lit))

    def _draw_labels(self, canvas: Canvas, lit: Cell | None) -> None:
        size = clamp(self.cell * 0.36, theme.SMALLEST_TEXT, 18)
        y = self.box.bottom + 16 if self.notation.origin_at_bottom else self.box.y - 16
        for col in range(self.board.cols):
            text = self.notation.col_label(col)
            x, is_lit = self.centre(Cell(0, col))[0], lit is not None and lit.col == col
            if text.isalpha() and len(text) > 1 and self.cell < 22:  # too wide, so stack them
                _label(canvas, text[0], (x, y - 12), size, is_lit)
                text = text[1]
            _label(canvas, text, (x, y), size, is_lit)
        for row in range(self.board.rows):
            x = self.box.right + 18 if self._labels_right else self.box.x - 17
            at = x, self.centre(Cell(row, 0))[1]
            text = self.notation.row_label(row, self.board)
            _label(canvas, text, at, size, lit is not None and lit.row == row)

    def draw_ship(self, canvas: Canvas, placed: Placement, opacity: float = 1) -> None:
        at = self.midships(placed)
        canvas.hull(placed.ship, at, self.cell, across=placed.across, opacity=opacity)


def _label(canvas: Canvas, text: str, at: Point, size: float, lit: bool) -> None:
    colour, face = (theme.AMBER, Face.BOLD) if lit else (theme.DIM, Face.BODY)
    canvas.text(text, Box.around(at, 40, 20), size, colour, "centre", face)
