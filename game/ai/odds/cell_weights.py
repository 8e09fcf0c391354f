"""The odds of each cell over many sampled rounds, and how far they can be trusted."""

import math

import numpy as np

from game.ai.arrays import Floats, Ints, marks
from game.rules import Chart

_ROUNDS_TO_JUDGE = 5.5


class CellWeights:
    def __init__(self, chart: Chart) -> None:
        self._mirrors = _mirrors(chart)
        self._by_cell = np.zeros((0, self._mirrors.shape[1]))  # a row for each round
        self._weights = np.zeros(0)

    def odds(self) -> Floats:
        """For each cell, the share of the weight that has a ship there."""
        by_cell: Floats = (self._by_cell * self._shares[:, None]).sum(axis=0)
        return by_cell

    def error(self) -> float:
        """The largest standard error of any cell, judged by how the rounds differ."""
        evenness = np.square(self._shares).sum()  # 1 over the number of rounds, if none outweighs
        if not 0 < evenness < 1 / _ROUNDS_TO_JUDGE:
            return math.inf
        strays = (self._by_cell - self.odds()) * self._shares[:, None]
        return math.sqrt(np.square(strays).sum(axis=0).max() / (1 - evenness))

    @property
    def _shares(self) -> Floats:
        return self._weights / (self._weights.sum() or 1)

    def add(self, by_cell: Floats, weight: float) -> None:
        self._by_cell = np.vstack([self._by_cell, by_cell[self._mirrors].mean(axis=0)])
        self._weights = np.append(self._weights, weight)


def _mirrors(chart: Chart) -> Ints:
    """Each way to turn or flip the board that leaves the chart as it is, as an order of cells."""
    board = chart.board
    cells = np.arange(board.rows * board.cols).reshape(board.rows, board.cols)
    turns = [np.rot90(side, turns) for side in (cells, cells.T) for turns in range(4)]
    orders = np.array([turn.ravel() for turn in turns if turn.shape == cells.shape])
    named = (ship.hits for ship in chart.named)
    rings = (frozenset(chart.ring(echo)) for echo in chart.echoes)
    for marked in (chart.empty, chart.hits, chart.wrecks, chart.spotted, *named, *rings):
        mask = marks(board, marked)
        orders = orders[(mask[orders] == mask).all(axis=1)]
    return orders
