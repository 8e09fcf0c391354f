"""What a click, or a drag, makes of a puzzle's cells."""

from dataclasses import dataclass

from game.rules import Cell
from game.rules.puzzles.masks import Mask, mask_of
from game.rules.puzzles.puzzle import BLANK, SHIP, WATER, Marks, Puzzle


def other(mark: str) -> str:
    return SHIP if mark == WATER else WATER


def mark_at(marks: Marks, cell: Cell) -> str:
    bit = mask_of([cell])
    return SHIP if bit & marks.ships else WATER if bit & marks.water else BLANK


def after(mark: str, pen: str) -> str:
    """Clicks go round: the pen's mark, the other, and none."""
    return {BLANK: pen, pen: other(pen)}.get(mark, BLANK)


@dataclass
class Stroke:
    """It keeps to one row or column, and passes over other marks, so that a slip spoils nothing."""

    start: Cell
    mark: str
    end: Cell

    @property
    def cells(self) -> Mask:
        (row, col), (end_row, end_col) = self.start, self.end
        if abs(end_col - col) >= abs(end_row - row):
            return mask_of(Cell(row, n) for n in range(min(col, end_col), max(col, end_col) + 1))
        return mask_of(Cell(n, col) for n in range(min(row, end_row), max(row, end_row) + 1))

    def over(self, puzzle: Puzzle, marks: Marks) -> Marks:
        """A mark goes on blank cells. Rubbing out takes only marks like the first."""
        alike = marks.ships if mark_at(marks, self.start) == SHIP else marks.water
        wanted = mask_of([self.start]) | (alike if self.mark == BLANK else puzzle.blank(marks))
        cells = self.cells & wanted & puzzle.blank(puzzle.start)
        rubbed = marks.without(cells)
        return rubbed.plus(cells if self.mark == SHIP else 0, cells if self.mark == WATER else 0)
