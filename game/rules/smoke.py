"""Smoke: a gun that takes aim gives away a stretch of sea, which holds the whole of its ship."""

from collections.abc import Callable
from functools import lru_cache
from random import Random
from typing import NamedTuple

from game.rules.board import Board, Cell
from game.rules.ships import Layout, Placement, Ship, secret_of

Spread = Callable[[Board, int, int], tuple[int, int]]
"""From the rows and columns that a ship takes up, to those of its smoke."""


class Smoke(NamedTuple):
    ship: Ship
    first: Cell
    last: Cell

    def holds(self, cell: Cell) -> bool:
        (top, left), (bottom, right) = self.first, self.last
        return top <= cell.row <= bottom and left <= cell.col <= right

    @lru_cache(64)  # noqa: B019  # the screen asks in every frame
    def narrowed(self, hits: frozenset[Cell], empty: frozenset[Cell]) -> "Smoke":
        """Without the lines at its edges that are `empty`, or beyond the reach of these hits."""
        (top, left), (bottom, right) = self.first, self.last
        cells = {Cell(row, col) for row in range(top, bottom + 1) for col in range(left, right + 1)}
        for axis, places in enumerate(zip(*hits, strict=True)):
            in_line = len(hits) > len(set(places)) and not self.ship.path
            reach = 0 if in_line else self.ship.length - 1
            cells = {c for c in cells if max(places) - reach <= c[axis] <= min(places) + reach}
        rows, cols = zip(*(cells - empty), strict=True)
        return Smoke(self.ship, Cell(min(rows), min(cols)), Cell(max(rows), max(cols)))


def lanes(spare: int) -> Spread:
    """From edge to edge along the ship, and so many lines wider than it is."""

    def spread(board: Board, rows: int, cols: int) -> tuple[int, int]:
        return (rows + spare, board.cols) if cols >= rows else (board.rows, cols + spare)

    return spread


def square(board: Board, rows: int, cols: int) -> tuple[int, int]:
    side = max(4, rows + 1, cols + 1)
    return side, side


def plume(board: Board, rows: int, cols: int) -> tuple[int, int]:
    return max(3, rows), max(6, cols)


def smoke_of(placed: Placement, spread: Spread, board: Board, layout: Layout) -> Smoke:
    """The ship may lie anywhere within it."""
    dice = Random(secret_of(layout) * 64 + placed.ship.number)
    rows, cols = zip(*placed.cells, strict=True)
    tall, wide = spread(board, max(rows) - min(rows) + 1, max(cols) - min(cols) + 1)

    def span(taken: tuple[int, ...], size: int, room: int) -> tuple[int, int]:
        size = min(size, room)
        least, most = max(0, max(taken) - size + 1), min(min(taken), room - size)
        start = least + int(dice.random() * (most - least + 1))
        return start, start + size - 1

    (top, bottom), (left, right) = span(rows, tall, board.rows), span(cols, wide, board.cols)
    return Smoke(placed.ship, Cell(top, left), Cell(bottom, right))
