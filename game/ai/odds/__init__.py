"""The odds: for each cell, the share of the layouts that fit a chart which have a ship there."""

import math
from dataclasses import replace
from itertools import compress
from typing import NamedTuple

import numpy as np
from numpy.random import Generator, default_rng

from game.ai.arrays import Floats, marks
from game.ai.odds.bitsets import Bitsets
from game.ai.odds.candidates import Candidates, find_candidates
from game.ai.odds.cell_weights import CellWeights
from game.ai.odds.chances import chances_of
from game.ai.odds.rough import rough_chances
from game.ai.odds.sampler import Sampler
from game.rules import Cell, Chart
from game.rules.thinking import Thinking, finish

SKETCH = 0.01
"""An effort so small that it buys one round."""

_SHIPS_TO_SAMPLE = 160  # shared out over the rounds
_GOOD_ERROR = 0.0015  # a standard error so small that more rounds would be wasted
_POOR_ERROR = 0.004  # and one so large that some cell may be out by a point
_NOT_RULED_OUT = 1e-6


class Odds(NamedTuple):
    grid: list[list[float]]
    rough: bool = False
    """They may be out by more than a point, so nothing should be judged by them."""

    def at(self, cell: Cell) -> float:
        return self.grid[cell.row][cell.col]


class ImpossibleChart(ValueError):
    """No layout agrees with the chart."""

    def __init__(self, cause: str) -> None:
        super().__init__(f"no layout fits this chart: {cause}.")


def odds(chart: Chart) -> list[list[float]]:
    """`odds(chart)[row][col]` is the chance that a ship afloat covers that cell.

    The same chart always gets the same odds. Raises ImpossibleChart, a ValueError.
    """
    return finish(estimate(chart)).grid


def estimate(chart: Chart, *, effort: float = 1, seed: int = 0) -> Thinking[Odds]:
    """`odds` in short steps, from `effort` times the usual sample, and at least one round."""
    board, rough = chart.board, False
    if chart.afloat:
        candidates = yield from find_candidates(chart)
        yield
        _check_room(candidates)
        if sum(chart.afloat) == candidates.reach.sum():  # no cell can be spared
            full = frozenset(compress(board, candidates.reach)) - chart.hits
            candidates = replace(candidates, chart=replace(chart, spotted=full))
        cells, rough = yield from _cell_odds(candidates, effort, default_rng(seed))
        certain = marks(board, candidates.chart.occupied)
        cells[certain | (cells > 1 - 1e-9)] = 1  # but for rounding
    elif chart.occupied or chart.echoes:
        raise ImpossibleChart("it has hits or echoes, but no ship afloat")
    else:
        cells = np.zeros(board.rows * board.cols)
    return Odds(cells.reshape(board.rows, board.cols).tolist(), rough)


def best_cell(chart: Chart, odds: Odds) -> Cell:
    """The unknown cell with the highest odds; of equals, the first in reading order."""
    return max(chart.unknown(), key=lambda cell: round(odds.at(cell), 12))


def _check_room(candidates: Candidates) -> None:
    """Raise ImpossibleChart for the faults that need no search."""
    chart, board = candidates.chart, candidates.chart.board
    if not candidates.room.all():
        length = candidates.lengths[candidates.room.argmin()]
        raise ImpossibleChart(f"there is no room for a ship of length {length}")
    if not candidates.reach[marks(board, chart.occupied)].all():
        raise ImpossibleChart("no ship afloat could lie on one of the hits")
    if not candidates.on_rings.any(axis=1).all():
        raise ImpossibleChart("no ship afloat could have made one of the echoes")
    # Ships that may not touch each need a strip of water along one side and one end.
    padded = sum(2 * (length + 1) for length in chart.afloat)
    crowded = not chart.touching and padded > (board.rows + 1) * (board.cols + 1)
    if crowded or sum(chart.afloat) > candidates.reach.sum():
        raise ImpossibleChart("the ships afloat need more room than is left")


def _cell_odds(
    candidates: Candidates, effort: float, rng: Generator
) -> Thinking[tuple[Floats, bool]]:
    """And whether they are rough."""
    bits = Bitsets(candidates)
    yield
    sampler, counts = Sampler(bits, rng), CellWeights(candidates.chart)
    if candidates.chart.echoes:  # their rounds are slower, and the odds must come promptly
        effort /= 2
    for _ in range(math.ceil(effort * _SHIPS_TO_SAMPLE / len(candidates.chart.afloat))):
        layouts = yield from sampler.round()
        if weight := layouts.weights.sum():
            cells = candidates.spread((yield from chances_of(bits, layouts, rng)))
            if layouts.exact:
                return cells, False
            counts.add(cells, weight)
        elif layouts.exact:
            duty = "cover all the hits" if candidates.chart.hits else "all fit at once"
            duty += " and explain the echoes" if candidates.chart.echoes else ""
            raise ImpossibleChart(f"the ships afloat cannot {duty}")
        if counts.error() < _GOOD_ERROR / math.sqrt(effort):
            break
    if counts.error() < _POOR_ERROR:
        return counts.odds(), False
    cells = counts.odds()
    if not cells.any():
        cells = candidates.spread((yield from rough_chances(candidates, rng)))
    cells[candidates.reach & (cells == 0)] = _NOT_RULED_OUT
    return cells, True
