"""From weighted layouts to the odds of each cell, and how far those can be trusted."""

import math

import numpy as np

from game.ai.arrays import Floats
from game.ai.odds.candidates import Candidates
from game.ai.odds.sampler import Drafts
from game.ai.thinking import Thinking
from game.rules.ships import MAX_LENGTH

_SHIPS_A_STEP = 3
_ROUNDS_TO_JUDGE = 8


class Counts:
    """A running total of rounds of layouts."""

    def __init__(self, candidates: Candidates) -> None:
        self._candidates = candidates
        # Two free positions can stand in for each other if they agree in kind and number of hits.
        self._role = (candidates.kind * (MAX_LENGTH + 1) + candidates.hits).astype(np.int16)
        board = candidates.chart.board
        self._by_cell = np.zeros((0, board.rows * board.cols))  # a row for each round
        self._weights = np.zeros(0)
        self._squares = 0.0

    def odds(self) -> Floats:
        """For each cell, the share of the weight that has a ship there."""
        by_cell: Floats = self._by_cell.sum(axis=0)
        return by_cell / (self._weights.sum() or 1)

    def worth(self) -> float:
        """How many layouts of equal weight would tell as much."""
        return float(self._weights.sum() ** 2 / (self._squares or 1))

    def error(self) -> float:
        """The largest standard error of any cell, judged by how the rounds differ."""
        if len(self._weights) < _ROUNDS_TO_JUDGE:
            return math.inf
        strays = self._by_cell - np.outer(self._weights, self.odds())
        return math.sqrt(np.square(strays / self._weights.sum()).sum(axis=0).max())

    def add(self, layouts: Drafts) -> Thinking[None]:
        """Count one round of whole layouts."""
        if len(layouts.weight):
            by_position = yield from self._share_out(layouts)
            self._by_cell = np.vstack([self._by_cell, self._candidates.spread(by_position)])
            self._weights = np.append(self._weights, layouts.weight.sum())
            self._squares += np.square(layouts.weight).sum()

    def _share_out(self, layouts: Drafts) -> Thinking[Floats]:
        """Lift each ship in turn, and share its weight among all the positions it could go back to.

        That has the same mean as counting it where it lies, and far less noise (Rao-Blackwell).
        """
        blockers = np.zeros(layouts.free.shape, dtype=np.uint8)
        clashes = []
        for ship, positions in enumerate(layouts.positions.T):
            if ship % _SHIPS_A_STEP == 0:
                yield
            clashes.append(self._candidates.clashes(positions).view(np.uint8))
            blockers += clashes[ship]
        by_position = np.zeros(len(self._role))
        for ship, positions in enumerate(layouts.positions.T):
            if ship % _SHIPS_A_STEP == 0:
                yield
            options = (blockers == clashes[ship]) & (self._role == self._role[positions, None])
            shares = layouts.weight / options.sum(axis=1, dtype=np.uint16)
            # Not `@`, which may hand the work to threads and then wait for a busy core.
            by_position += np.einsum("l,lb->b", shares, options)
        yield
        return by_position
