"""Echo: a torpedo that misses tells how many steps away the nearest unhit ship cell is."""

from collections.abc import Iterable
from typing import NamedTuple

from game.rules.board import Cell

REACH = 3
SILENCE = REACH + 1
"""The range of an echo that met nothing."""


def steps(start: Cell, end: Cell) -> int:
    """Across and down, never diagonally."""
    return abs(start.row - end.row) + abs(start.col - end.col)


class Echo(NamedTuple):
    cell: Cell
    range: int

    @classmethod
    def heard(cls, cell: Cell, hulls: Iterable[Cell]) -> "Echo":
        return cls(cell, min([SILENCE, *(steps(cell, hull) for hull in hulls)]))

    def at(self, distance: int) -> list[Cell]:
        """The cells so many steps away, on the board or off it, in reading order."""
        row, col = self.cell
        downs = range(-distance, distance + 1)
        return sorted(
            {Cell(row + d, col + way * (distance - abs(d))) for d in downs for way in (-1, 1)}
        )

    @property
    def crossed(self) -> list[Cell]:
        """None of these holds an unhit ship."""
        return [cell for distance in range(self.range) for cell in self.at(distance)]

    def is_explained_by(self, cell: Cell) -> bool:
        """By finding a ship there."""
        return steps(self.cell, cell) == self.range
