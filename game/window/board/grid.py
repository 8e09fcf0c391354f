"""A board's place on the screen: its sea, its lines and its labels."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from game.rules import Board, Cell
from game.rules.ships import Placement
from game.window.board import scenery
from game.window.draw import Box, Canvas, Colour, Face, Point, between, clamp, kept, theme
from game.window.draw.art import Icon
from game.window.widgets import Block, Span
from game.words.notation import Notation

Spot = tuple[float, float]
"""A place on a board, in cells from its top left corner. It outlasts any resizing."""

_LARGEST_CELL = 110
_LEAST_SIDE = 110
_SHADOW = 0, 8, 24, 150
_FRAME = 4
_LABELS = 26


def spot(cell: Cell) -> Spot:
    return cell.col + 0.5, cell.row + 0.5


def midships(placed: Placement) -> Spot:
    rows, cols = zip(*placed.cells, strict=True)
    return between(spot(Cell(min(rows), min(cols))), spot(Cell(max(rows), max(cols))), 0.5)


def stepped(board: Board, cell: Cell | None, step: tuple[int, int] = (0, 0)) -> Cell:
    """Where a direction takes a cursor. With no cursor yet, the middle."""
    if cell is None:
        return Cell((board.rows - 1) // 2, (board.cols - 1) // 2)
    row, col = cell.row + step[0], cell.col + step[1]
    return Cell(int(clamp(row, 0, board.rows - 1)), int(clamp(col, 0, board.cols - 1)))


def sea_frame(canvas: Canvas, calm: bool = False) -> int:
    """Nothing else costs as much to move. So it steps seldom, and by under a unit at a time."""
    return (canvas.ambient_frame + 1) // 4 if calm else canvas.ambient_frame // 2


class Grid(NamedTuple):
    box: Box
    cell: float
    board: Board

    @property
    def blast(self) -> float:
        """The measure of effects. On a fine grid they outgrow their cells, to be worth seeing."""
        return max(self.cell, min(30, max(self.box.w, self.box.h) / 12))

    def point(self, at: Spot) -> Point:
        return self.box.x + at[0] * self.cell, self.box.y + at[1] * self.cell

    def centre(self, cell: Cell) -> Point:
        return self.point(spot(cell))

    def cell_at(self, point: Point) -> Cell | None:
        row = math.floor((point[1] - self.box.y) / self.cell)
        col = math.floor((point[0] - self.box.x) / self.cell)
        return Cell(row, col) if Cell(row, col) in self.board else None

    def square(self, cell: Cell) -> Box:
        return Box.around(self.centre(cell), self.cell, self.cell)

    def midships(self, placed: Placement) -> Point:
        return self.point(midships(placed))

    def footprint(self, placed: Placement) -> Box:
        long, wide = self.cell * placed.ship.length, self.cell
        return Box.around(self.midships(placed), *((long, wide) if placed.across else (wide, long)))

    def draw_sea(self, canvas: Canvas, edge: Colour = theme.LINE, calm: bool = False) -> None:
        frame = sea_frame(canvas, calm)
        canvas.sea(self.box, frame, drift=(self.box.x, self.box.y))  # so that two boards differ
        canvas.rim(self.box, _SHADOW, max(self.box[2:]) / 56)  # it sets the water below its frame
        lines = theme.SHALLOW_GRID if canvas.waters == "lagoon" else theme.GRID
        canvas.lattice(self.box, self.board.rows, self.board.cols, lines)
        canvas.outline(self.box.inset(-3, -3), edge, 2, 5)
        _draw_islands(canvas, self, scenery.land(canvas.waters))

    def draw_ship(
        self, canvas: Canvas, placed: Placement, opacity: float = 1, livery: str = ""
    ) -> None:
        at = self.midships(placed)
        canvas.hull(
            placed.ship, at, self.cell, across=placed.across, opacity=opacity, livery=livery
        )

    def draw_defences(self, canvas: Canvas, icon: Icon, cells: Sequence[Cell]) -> None:
        """Each on a dark disc, or a net would be lost among a deck's fittings."""
        for cell in cells:
            disc = self.square(cell).inset(0.1 * self.cell, 0.1 * self.cell)
            canvas.panel(disc, theme.faded(theme.NIGHT, 170), theme.CYAN, 2, disc.w / 2)
        canvas.stamp(*icon, map(self.centre, cells), 0.62 * self.cell)


@kept
def _draw_islands(canvas: Canvas, grid: Grid, sheet: str) -> None:
    places = ((3 * cell.row + cell.col, grid.centre(cell)) for cell in sorted(grid.board.islands))
    scenery.draw_land(canvas, sheet, places, grid.cell)


class GridBlock(Block):
    """Square cells, as large as fit. With a `notation` it has labels, if there is room for them."""

    priority = 2

    def __init__(
        self, board: Board, notation: Notation | None = None, counted: bool = False
    ) -> None:
        """A puzzle's is `counted`: it has room for a cell more, at the right and at the bottom."""
        super().__init__()
        self.grid = Grid(self.box, 1, board)
        self.notation = notation
        self.lit: Cell | None = None
        """Its labels stand out."""
        self._more = int(counted)
        self._labelled = False

    def _margins(self, width: float, height: float = math.inf) -> float:
        """Across, and down."""
        labelled = self.notation and min(width, 3 * height) >= 230
        return _LABELS + _FRAME if labelled else 2 * _FRAME

    def cell_within(self, width: float, height: float) -> float:
        board, margins = self.grid.board, self._margins(width, height)
        rows, cols = board.rows + self._more, board.cols + self._more
        return clamp(min((width - margins) / cols, (height - margins) / rows), 0.1, _LARGEST_CELL)

    def measure(self, canvas: Canvas, width: float) -> Span:
        rows = self.grid.board.rows + self._more
        most = self.cell_within(width, math.inf) * rows + self._margins(width)
        return Span(min(most, _LEAST_SIDE), max(most, 230 / 3))

    def place(self, canvas: Canvas, box: Box) -> None:
        board, cell = self.grid.board, self.cell_within(box.w, box.h)
        lean, foot = self._margins(box.w, box.h) / 2 - _FRAME, self._more * cell
        self.box, self._labelled = box, lean > 0
        up = self.notation and self.notation.origin_at_bottom
        room = box.moved(lean - foot / 2, (-lean if up else lean) - foot / 2)
        self.grid = Grid(Box.around(room.centre, cell * board.cols, cell * board.rows), cell, board)

    def draw(self, canvas: Canvas) -> None:
        self.draw_labels(canvas)
        self.grid.draw_sea(canvas)

    def draw_labels(self, canvas: Canvas) -> None:
        if self.notation and self._labelled:
            lit = self.lit if self.lit and self.lit in self.grid.board else None
            _draw_labels(canvas, self.grid, self.notation, lit)


@kept
def _draw_labels(canvas: Canvas, grid: Grid, notation: Notation, lit: Cell | None) -> None:
    board, box = grid.board, grid.box
    size = clamp(grid.cell * 0.36, theme.SMALLEST_TEXT, theme.BODY_TEXT)
    cols = [notation.col_label(col) for col in range(board.cols)]
    widest = max(canvas.measure(text, size, Face.BOLD)[0] for text in cols[-1:] + cols[22:23])
    y = box.bottom + 16 if notation.origin_at_bottom else box.y - 16
    for col in _thinned(board.cols, (widest + 1) / grid.cell, lit and lit.col):
        at = grid.centre(Cell(0, col))[0], y
        _label(canvas, cols[col], at, size, lit is not None and lit.col == col)
    for row in _thinned(board.rows, size / grid.cell, lit and lit.row):
        at = box.x - 16, grid.centre(Cell(row, 0))[1]
        _label(canvas, notation.row_label(row, board), at, size, lit is not None and lit.row == row)


def _thinned(count: int, needed: float, lit: int | None) -> list[int]:
    """Which labels to show if each needs so many cells. The lit one always shows."""
    step = math.ceil(needed)
    if lit is None:
        return list(range(0, count, step))
    return [lit, *(n for n in range(0, count, step) if abs(n - lit) >= step)]


def _label(canvas: Canvas, text: str, at: Point, size: float, lit: bool) -> None:
    colour, face = (theme.AMBER, Face.BOLD) if lit else (theme.DIM, Face.BODY)
    canvas.text(text, Box.around(at, 40, 20), size, colour, "centre", face)
