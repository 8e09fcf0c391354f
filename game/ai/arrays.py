"""Cells and boxes as numpy arrays. Cells are numbered in reading order."""

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from game.rules import Board, Cell, Chart

Bools = NDArray[np.bool_]
Ints = NDArray[np.intp]
Floats = NDArray[np.floating]
Boxes = NDArray[np.int8]
"""Four rows: the top, left, bottom and right of each rectangle. Bytes compare fastest."""

_HALO = np.array([[-1], [-1], [1], [1]], dtype=np.int8)


def marks(board: Board, cells: frozenset[Cell]) -> Bools:
    """For each cell of the board, whether it is one of `cells`."""
    marked = np.zeros(board.rows * board.cols, dtype=bool)
    marked[[row * board.cols + col for row, col in cells]] = True
    return marked


def add_up(bins: Ints, values: Floats | Bools, size: int) -> Floats:
    """The sum of the values that fall in each of `size` bins."""
    return np.bincount(bins, values, size).astype(np.float64, copy=False)


def boxes_between(board: Board, first: Ints, last: Ints) -> Boxes:
    """The boxes that have these cells at their top left and bottom right."""
    return np.array([*np.divmod(first, board.cols), *np.divmod(last, board.cols)], dtype=np.int8)


def grown(boxes: Boxes) -> Boxes:
    """Each box with the cells that touch it."""
    return boxes + _HALO


def meet(these: Boxes, those: Boxes) -> Bools:
    """A table of which boxes overlap, with a row for each of `these`."""
    top, left, bottom, right = these[:, :, None]
    tops, lefts, bottoms, rights = those
    met: Bools = tops <= bottom
    met &= bottoms >= top
    met &= lefts <= right
    met &= rights >= left
    return met


def best_open(chart: Chart, ratings: Floats, count: int, rng: Generator) -> list[Cell]:
    """The `count` unmarked cells with the highest ratings, or all there are. Lots settle ties."""
    unmarked = np.flatnonzero(~marks(chart.board, chart.empty | chart.hits | chart.wrecks))
    rng.shuffle(unmarked)
    best = unmarked[np.argsort(-ratings[unmarked], kind="stable")[:count]]
    return [Cell(*divmod(cell, chart.board.cols)) for cell in best.tolist()]
