"""Puzzles: ships that never touch, a count for each row and column, and a few cells shown.

The solver never guesses. So a puzzle that it finishes has one solution, and a person can find it.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from game.rules.board import Board, Cell
from game.rules.ships import Layout, Placement, Ship


class Counts(NamedTuple):
    """The ship cells in each row, and in each column."""

    rows: tuple[int, ...]
    cols: tuple[int, ...]

    def lines(self, board: Board) -> Iterator[tuple[int, list[Cell]]]:
        for row, count in enumerate(self.rows):
            yield count, [Cell(row, col) for col in range(board.cols)]
        for col, count in enumerate(self.cols):
            yield count, [Cell(row, col) for row in range(board.rows)]


def counts_of(board: Board, layout: Layout) -> Counts:
    hulls = [cell for placed in layout for cell in placed.cells]
    return Counts(
        tuple(sum(cell.row == row for cell in hulls) for row in range(board.rows)),
        tuple(sum(cell.col == col for cell in hulls) for col in range(board.cols)),
    )


class Solver:
    """It reasons by the counts; and if it may use `fit`, by where each ship has room."""

    def __init__(self, board: Board, lengths: Sequence[int], counts: Counts, fit: bool) -> None:
        self._board, self._lengths = board, Counter(lengths)
        self._lines = list(counts.lines(board))
        self._positions = _positions(board, lengths) if fit else []

    def solve(self, ships: set[Cell], water: set[Cell]) -> tuple[set[Cell], set[Cell]]:
        """All that follows from these cells of each sort."""
        ships, water, known = set(ships), water | self._board.islands, -1
        positions = self._positions
        while known < (known := len(ships) + len(water)):
            self._by_counts(ships, water)
            if positions and known == len(ships) + len(water):  # the harder way comes second
                positions = [each for each in positions if self._has_room(each, ships, water)]
                self._by_fit(positions, ships, water)
        return ships, water

    def _by_counts(self, ships: set[Cell], water: set[Cell]) -> None:
        for count, line in self._lines:
            if len(ships.intersection(line)) == count:
                water.update(cell for cell in line if cell not in ships)
            elif len(line) - len(water.intersection(line)) == count:
                ships.update(cell for cell in line if cell not in water)
        corners = {near for cell in ships for near in set(cell.around()) - {cell, *cell.beside()}}
        water.update(cell for cell in corners if cell in self._board)

    def _has_room(self, placed: Placement, ships: set[Cell], water: set[Cell]) -> bool:
        if not (water.isdisjoint(placed.cells) and ships.isdisjoint(placed.surroundings)):
            return False
        row, col = placed.start
        count, line = self._lines[row if placed.across else self._board.rows + col]
        return len(ships.intersection(line).union(placed.cells)) <= count

    def _by_fit(self, positions: list[Placement], ships: set[Cell], water: set[Cell]) -> None:
        sure = {each for cell in ships if len(on := _on(cell, positions)) == 1 for each in on}
        found = Counter(each.ship.length for each in sure)
        left = [p for p in positions if p in sure or (self._lengths - found)[p.ship.length]]
        for length, wanted in self._lengths.items():
            if len(places := [each for each in left if each.ship.length == length]) == wanted:
                ships.update(cell for each in places for cell in each.cells)
        for cell in list(ships):
            ships.update(set.intersection(*(set(each.cells) for each in _on(cell, left))))
        water.update(set(self._board).difference(*(each.cells for each in left)))


def _on(cell: Cell, positions: list[Placement]) -> list[Placement]:
    return [each for each in positions if cell in each.cells]


def _positions(board: Board, lengths: Sequence[int]) -> list[Placement]:
    every = (
        Placement(Ship(0, length, ""), cell, across)
        for length in set(lengths)
        for cell in board
        for across in {True, length == 1}
    )
    return [placed for placed in every if placed.cells[-1] in board]


def clues(board: Board, layout: Layout, fit: bool, rng: Random) -> frozenset[Cell]:
    """Cells to show, so that the solver finds the layout. None of them could be left out."""
    counts, hulls = counts_of(board, layout), {cell for each in layout for cell in each.cells}
    solver = Solver(board, [placed.ship.length for placed in layout], counts, fit)

    def unsolved(shown: set[Cell]) -> list[Cell]:
        ships, water = solver.solve(shown & hulls, shown - hulls)
        return [cell for cell in board if cell not in ships and cell not in water]

    shown: set[Cell] = set()
    while left := unsolved(shown):
        shown.add(rng.choice(left))
    for cell in sorted(shown):
        if not unsolved(shown - {cell}):
            shown.remove(cell)
    empty = (cell for count, line in counts.lines(board) if not count for cell in line)
    return frozenset(shown.union(empty) - board.islands)
