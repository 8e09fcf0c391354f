"""What a player's earlier games say about where they look last, and whether that still holds."""

from collections.abc import Sequence

import numpy as np

from game.ai.arrays import Floats
from game.ai.odds.candidates import Candidates
from game.rules import Cell

Search = Sequence[Cell]
"""One game's shots, in order."""

_FADING = 0.8  # what a game is worth beside the one after it
_CAUTION = 1.5  # as if this many games had shown no order at all
_PULL = 10.0
_SURE_OF_A_GAIN = 0.12


def hiding_pull(candidates: Candidates, searches: Sequence[Search]) -> Floats:
    """For each position, the logarithm of how much to favour it. `searches` are oldest first.

    The advice is tried on the latest games, as it stood before each. It counts only as far as it
    would have worked there, so it stops when the player catches on, and stays stopped.
    """
    late = np.array([how_late(candidates, search) for search in searches])
    gain = 0.0
    for known in range(1, len(late)):
        favour = np.exp(_PULL * usually(late[:known]))
        gain = (gain + np.average(late[known], weights=favour)) / 2
    return _PULL * float(np.clip(gain / _SURE_OF_A_GAIN, 0, 1)) * usually(late)


def usually(late: Floats) -> Floats:
    """From a row of `how_late` for each game. The latest count most."""
    weights = _FADING ** np.arange(len(late))[::-1]
    return np.asarray(weights @ late / (weights.sum() + _CAUTION))


def how_late(candidates: Candidates, search: Search) -> Floats:
    """For each position, from -0.5 if it was the first of its kind to be fired at, to 0.5."""
    board = candidates.chart.board
    when = np.full(board.rows * board.cols, len(search))
    for number, (row, col) in reversed(list(enumerate(search))):
        when[row * board.cols + col] = number
    shares = []
    for hulls in candidates.hulls:
        reached = when[hulls].min(axis=1)
        order = np.sort(reached)
        rank = (order.searchsorted(reached) + order.searchsorted(reached, "right")) / 2
        shares.append(rank / len(order) - 0.5)
    return np.concatenate(shares)
