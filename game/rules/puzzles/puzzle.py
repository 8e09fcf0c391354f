"""A puzzle as it is printed, and the marks that are made on it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from game.rules.board import Board, Cell
from game.rules.puzzles.masks import (
    DOWN,
    Mask,
    Stretch,
    beside,
    cells_of,
    each_of,
    halo,
    mask_of,
    stretches,
)

LARGEST = 15
"""The longest side of one that a player brings."""
BLANK, WATER, SHIP, SINGLE, MIDDLE = ".w+cm"
ENDS = {"t": (1, 0), "b": (-1, 0), "l": (0, 1), "r": (0, -1)}
"""Top, bottom, left and right, each with the step towards the rest of its ship."""
_NOWHERE = 1 << DOWN - 1  # a spare bit, for an end that points off the board
GIVENS = BLANK + WATER + SINGLE + MIDDLE + "".join(ENDS) + SHIP


class Marks(NamedTuple):
    ships: Mask = 0
    water: Mask = 0

    def plus(self, ships: Mask, water: Mask) -> "Marks":
        return Marks(self.ships | ships, self.water | water)

    def without(self, cells: Mask) -> "Marks":
        return Marks(self.ships & ~cells, self.water & ~cells)


class Lane(NamedTuple):
    """A row or a column."""

    cells: Mask
    wanted: int
    """How many ship cells it has."""
    place: Cell
    """Where that number is printed: one step past its end."""


class Shape(NamedTuple):
    """A given end, or a ship of one cell, and what that makes of the cells beside it."""

    cell: Mask
    ships: Mask
    water: Mask


class Mooring(NamedTuple):
    """A place for a ship."""

    cells: Mask
    ends: Mask
    halo: Mask
    length: int
    lane: Lane


@dataclass(frozen=True)
class Puzzle:
    lengths: tuple[int, ...]
    """The fleet, longest first."""
    rows: tuple[int, ...]
    cols: tuple[int, ...]
    givens: tuple[tuple[Cell, str], ...] = ()
    """In reading order."""

    @staticmethod
    def of(board: Board, ships: Mask, givens: Mapping[Cell, str]) -> "Puzzle":
        """With the fleet and the counts of this solution. Land is given as water."""
        cells = cells_of(ships)
        return Puzzle(
            tuple(sorted((each.length for each in stretches(ships)), reverse=True)),
            tuple(sum(cell.row == row for cell in cells) for row in range(board.rows)),
            tuple(sum(cell.col == col for cell in cells) for col in range(board.cols)),
            tuple(sorted({**givens, **dict.fromkeys(board.islands, WATER)}.items())),
        )

    @cached_property
    def board(self) -> Board:
        return Board(len(self.rows), len(self.cols))

    @cached_property
    def sea(self) -> Mask:
        return mask_of(self.board)

    @cached_property
    def lanes(self) -> tuple[Lane, ...]:
        return _lanes(self.rows, self.cols)

    def given(self, signs: str) -> Mask:
        return mask_of(cell for cell, sign in self.givens if sign in signs)

    @cached_property
    def start(self) -> Marks:
        return Marks(self.given(GIVENS) & ~self.given(WATER), self.given(WATER))

    @cached_property
    def middles(self) -> Mask:
        return self.given(MIDDLE)

    @cached_property
    def shapes(self) -> list[Shape]:
        found = []
        for (row, col), sign in self.givens:
            if sign == SINGLE or sign in ENDS:
                cell, (down, right) = mask_of([Cell(row, col)]), ENDS.get(sign, (0, 0))
                onward = Cell(row + down, col + right)
                ships = mask_of([onward]) if onward in self.board else _NOWHERE
                found.append(Shape(cell, ships & ~cell, halo(cell) & self.sea & ~ships))
        return found

    @cached_property
    def moorings(self) -> list[Mooring]:
        """Every place that the counts allow, and that has no given middle at an end."""
        middles = self.middles
        return [each for each in _moorings(self.lanes, self.lengths) if not each.ends & middles]

    # How some marks stand

    def blank(self, marks: Marks) -> Mask:
        return self.sea & ~(marks.ships | marks.water)

    def whole(self, marks: Marks) -> list[Stretch]:
        """The ships that can grow no longer."""
        blank = self.blank(marks)
        return [each for each in stretches(marks.ships) if not each.tips & blank]

    def afloat(self, marks: Marks) -> list[int]:
        """The lengths that are still to be found, longest first."""
        left = list(self.lengths)
        for ship in self.whole(marks):
            if ship.length in left:
                left.remove(ship.length)
        return left

    def with_room(self, marks: Marks, moorings: Sequence[Mooring]) -> list[Mooring]:
        """Those where a ship that is still to be found could lie."""
        ships, afloat = marks.ships, set(self.afloat(marks))
        taken = marks.water | sum(each.cells for each in self.whole(marks))
        return [
            each
            for each in moorings
            if not each.cells & taken
            and not each.halo & ships
            and each.length in afloat
            and ((ships | each.cells) & each.lane.cells).bit_count() <= each.lane.wanted
        ]


def sign_of(cell: Cell, ships: Mask) -> str:
    """How print would show a cell of a solution."""
    if not mask_of([cell]) & ships:
        return WATER
    joined = cells_of(beside(mask_of([cell])) & ships)
    if len(joined) != 1:
        return MIDDLE if joined else SINGLE
    step = joined[0].row - cell.row, joined[0].col - cell.col
    return next(sign for sign in ENDS if ENDS[sign] == step)


@lru_cache(4)
def _lanes(rows: tuple[int, ...], cols: tuple[int, ...]) -> tuple[Lane, ...]:
    first_row = mask_of(Cell(0, col) for col in range(len(cols)))
    first_col = mask_of(Cell(row, 0) for row in range(len(rows)))
    return (
        *(Lane(first_row << n * DOWN, count, Cell(n, len(cols))) for n, count in enumerate(rows)),
        *(Lane(first_col << n, count, Cell(len(rows), n)) for n, count in enumerate(cols)),
    )


@lru_cache(4)
def _moorings(lanes: tuple[Lane, ...], lengths: tuple[int, ...]) -> list[Mooring]:
    found = {}  # by cells, since a ship of one is in two lanes
    for length in sorted(set(lengths), reverse=True):
        for lane in (lane for lane in lanes if lane.wanted >= length):
            line = list(each_of(lane.cells))
            for first in range(len(line) - length + 1):
                cells = sum(line[first : first + length])
                ends = line[first] | line[first + length - 1]
                found[cells] = Mooring(cells, ends, halo(cells), length, lane)
    return list(found.values())
