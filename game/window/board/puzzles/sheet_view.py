"""A puzzle's board: chart paper, which gives way to sea and ships as they are worked out."""

from typing import NamedTuple

from game.rules import Board, Cell
from game.rules.puzzles.breaches import Breach
from game.rules.puzzles.games import placed
from game.rules.puzzles.masks import ACROSS, DOWN, Mask, cells_of, halo, mask_of, stretches
from game.rules.puzzles.puzzle import SHIP, Marks, Puzzle, sign_of
from game.rules.puzzles.reasons import Deduction
from game.window.board.grid import Grid, GridBlock, stepped
from game.window.board.puzzles import hints
from game.window.board.puzzles.counts import count_box, draw_counts
from game.window.board.puzzles.pieces import SHARE, draw_given, draw_piece
from game.window.draw import Box, Canvas, Point, kept, theme
from game.words.notation import Notation


class SheetLook(NamedTuple):
    puzzle: Puzzle
    marks: Marks
    found: Mask = 0
    """The ships that are whole."""
    breaches: tuple[Breach, ...] = ()
    hint: Deduction | None = None
    stage: int = 0
    """How far a supposition has been told."""
    trial: Mask = 0
    """The marks that are only being tried."""


class SheetView(GridBlock):
    """The cursor is its `lit` cell, which may be a count's."""

    def __init__(self, board: Board, look: SheetLook, notation: Notation | None = None) -> None:
        super().__init__(board, notation, counted=True)
        self.look = look
        self._places = Board(board.rows + 1, board.cols + 1)
        self._corner = Cell(board.rows, board.cols)
        """It is neither a cell nor a count."""

    def place_at(self, at: Point) -> Cell | None:
        """A cell, or a count."""
        place = self.grid._replace(board=self._places).cell_at(at)
        return None if place == self._corner else place

    def step(self, down: int, right: int) -> None:
        place = stepped(self._places, self.lit, (down, right)) if self.lit else Cell(0, 0)
        if place != self._corner:
            self.lit = place

    def draw(self, canvas: Canvas) -> None:
        grid, look = self.grid, self.look
        self.draw_labels(canvas)
        grid.draw_sea(canvas, calm=True)
        _draw_marks(canvas, grid, look.puzzle, look.marks, look.found)
        draw_counts(canvas, grid, look.puzzle, look.marks, self.lit)
        for cell in cells_of(look.trial):
            canvas.outline(grid.square(cell).inset(3, 3), theme.AMBER, 2, 4)
        for breach in look.breaches:
            hints.draw_breach(canvas, grid, breach)
        if look.hint:
            hints.draw_hint(canvas, grid, look.hint, look.stage)
        if self.lit:
            box = grid.square(self.lit) if self.lit in grid.board else count_box(grid, self.lit)
            canvas.outline(box.inset(-1, -1), theme.NIGHT, 5, 5)
            canvas.outline(box, theme.AMBER, 3, 4)


@kept
def _draw_marks(canvas: Canvas, grid: Grid, puzzle: Puzzle, marks: Marks, found: Mask) -> None:
    givens = {cell: sign for cell, sign in puzzle.givens if cell not in grid.board.islands}
    for cell in cells_of(puzzle.blank(marks)):
        canvas.panel(grid.square(cell), theme.PAPER, theme.PAPER_LINE, 1, 0.5)
    for cell in givens:
        canvas.wash(grid.square(cell), theme.GIVEN)
    for given in stretches(found & puzzle.start.ships):  # a given's shape may have more to tell
        if given in stretches(found) and halo(given.cells) & puzzle.blank(marks):
            found &= ~given.cells
    loose = marks.ships & ~found
    for step in ACROSS, DOWN:  # a bar joins each two that are side by side
        for cell in cells_of(loose & loose >> step):
            down, right = divmod(step, DOWN)
            x, y = grid.point((cell.col + 0.5 + right / 2, cell.row + 0.5 + down / 2))
            side = 0.6 * SHARE * grid.cell
            canvas.panel(Box.around((x, y), side, side), theme.STEEL, theme.STEEL, 1, 0.5)
    for cell in cells_of(loose):
        if cell not in givens:
            sign = _as_far_as_known(cell, puzzle, marks)
            draw_piece(canvas, grid.square(cell), sign, theme.STEEL, theme.NIGHT)
    for cell, sign in givens.items():
        if not mask_of([cell]) & found:
            draw_given(canvas, grid.square(cell), sign)
    for ship in placed(found):
        footprint = grid.footprint(ship).inset(0.07 * grid.cell, 0.07 * grid.cell)
        canvas.panel(footprint, theme.GIVEN, theme.GIVEN, 1, min(footprint[2:]) / 2)
        grid.draw_ship(canvas, ship)


def _as_far_as_known(cell: Cell, puzzle: Puzzle, marks: Marks) -> str:
    """A marked cell has a shape once the blank cells can no longer change it."""
    sure, at_most = (sign_of(cell, ships) for ships in (marks.ships, puzzle.sea & ~marks.water))
    return sure if sure == at_most else SHIP
