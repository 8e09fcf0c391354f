"""The grid that every game is played on."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from string import ascii_uppercase
from typing import NamedTuple

MAX_SIDE = 29


class Cell(NamedTuple):
    """A square, counted from 0 at the top left. It need not lie on any board."""

    row: int
    col: int

    def around(self) -> list["Cell"]:
        """This cell and the eight that touch it."""
        return [Cell(self.row + r, self.col + c) for r in (-1, 0, 1) for c in (-1, 0, 1)]

    def beside(self) -> list["Cell"]:
        """The four that share a side with it."""
        return [Cell(self.row + r, self.col + c) for r, c in ((-1, 0), (0, -1), (0, 1), (1, 0))]


def column_letters(col: int) -> str:
    """A to Z, then AA."""
    lap, letter = divmod(col, 26)
    return (ascii_uppercase[lap - 1] if lap else "") + ascii_uppercase[letter]


def cell_name(cell: Cell) -> str:
    """Like B7."""
    return f"{column_letters(cell.col)}{cell.row + 1}"


def cell_names(cells: Iterable[Cell]) -> str:
    return " ".join(map(cell_name, sorted(cells)))


@dataclass(frozen=True)
class Board:
    """A rectangle of cells. Supports `cell in board`, and iterates in reading order."""

    rows: int = 10
    cols: int = 10
    islands: frozenset[Cell] = field(default=frozenset(), repr=False)
    """Cells of the board where no ship can lie."""

    def __post_init__(self) -> None:
        if not (1 <= self.rows <= MAX_SIDE and 1 <= self.cols <= MAX_SIDE):
            raise ValueError(f"a board has 1 to {MAX_SIDE} rows and 1 to {MAX_SIDE} columns")

    def __contains__(self, cell: Cell) -> bool:
        return 0 <= cell.row < self.rows and 0 <= cell.col < self.cols

    def __iter__(self) -> Iterator[Cell]:
        return (Cell(row, col) for row in range(self.rows) for col in range(self.cols))

    def __str__(self) -> str:
        return f"{self.rows} x {self.cols}"
