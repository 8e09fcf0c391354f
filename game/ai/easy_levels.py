"""The three lower levels. Each rates every cell by a rule of thumb, and fires at the best."""

import numpy as np
from numpy.random import Generator

from game.ai.arrays import Floats, best_open, marks
from game.ai.odds.candidates import find_candidates
from game.rules import Cell, Chart
from game.rules.thinking import Thinking

_CADET_ATTENTION = 0.33
_CAPTAIN_HIT_PULL = 100.0
_CAPTAIN_ECHO_PULL = 6.0
_CAPTAIN_STANDARD = 0.4  # of the best cell's count
_CAPTAIN_STANDARD_APART = 0.75  # small ships fit almost anywhere, so counts differ less


def cadet(chart: Chart, shots: int, rng: Generator) -> Thinking[list[Cell]]:
    """Fires at random, and only now and then next to a hit. It makes nothing of an echo's ring."""
    yield
    interest = 1 if rng.random() < _CADET_ATTENTION else 0
    return best_open(chart, _hits_in_line(chart).clip(max=interest), shots, rng)


def mate(chart: Chart, shots: int, rng: Generator) -> Thinking[list[Cell]]:
    """Fires next to a hit, and along the line; or on the latest echo's ring; or at random."""
    yield
    ring = frozenset(chart.ring(chart.echoes[-1]) if chart.echoes else ())
    ratings = np.maximum(_hits_in_line(chart), marks(chart.board, ring) / 2)
    return best_open(chart, ratings, shots, rng)


def captain(chart: Chart, shots: int, rng: Generator) -> Thinking[list[Cell]]:
    """Counts the positions through each cell, those with clues far more, and takes a good cell."""
    candidates = yield from find_candidates(chart)
    echoes = candidates.on_rings.sum(axis=0)
    pull = _CAPTAIN_HIT_PULL**candidates.hits * _CAPTAIN_ECHO_PULL**echoes
    yield
    counts = candidates.spread(pull) * ~marks(chart.board, chart.hits)
    standard = _CAPTAIN_STANDARD if chart.touching else _CAPTAIN_STANDARD_APART
    good_enough = counts.clip(max=standard * counts.max())
    return best_open(chart, good_enough, shots, rng)


def _hits_in_line(chart: Chart) -> Floats:
    """For each cell: 2 if it extends a line of hits, 1 if it is next to a hit, or else 0."""
    board = chart.board
    hits = marks(board, chart.hits).reshape(board.rows, board.cols)
    rating = np.zeros(hits.shape)
    for turns in range(4):  # look to the left, on the board turned each way
        hit, view = np.rot90(hits, turns), np.rot90(rating, turns)
        view[:, 1:] = np.maximum(view[:, 1:], hit[:, :-1])
        view[:, 2:] = np.maximum(view[:, 2:], 2 * (hit[:, 1:-1] & hit[:, :-2]))
    return rating.ravel()
