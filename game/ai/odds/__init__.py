"""The odds: for each cell, the share of the layouts that fit a chart which have a ship there."""

import numpy as np
from numpy.random import default_rng

from game.ai.arrays import Floats, marks
from game.ai.odds.candidates import Candidates, find_candidates
from game.ai.odds.counts import Counts
from game.ai.odds.rough import rough_chances
from game.ai.odds.sampler import Sampler
from game.ai.thinking import Thinking, finish
from game.rules import Cell, Chart

_SHIPS_TO_SAMPLE = 110  # shared out over the rounds: at most 22 for a fleet of five
_GOOD_ERROR = 0.0023  # a standard error so small that no cell will be out by a point
_POOR_ERROR = 0.004
_SEARCH_STEPS = 150
_QUICK_SEARCH_STEPS = 10
_STARVED = 10  # a sample worth fewer layouts than this is not trusted by itself
_RICH = 1000  # and one worth fewer than this cannot show that a cell is empty
_NOT_RULED_OUT = 1e-6


class ImpossibleChart(ValueError):
    """No layout agrees with the chart."""

    def __init__(self, cause: str) -> None:
        super().__init__(f"no layout fits this chart: {cause}.")


def odds(chart: Chart) -> list[list[float]]:
    """`odds(chart)[row][col]` is the chance that a ship afloat covers that cell.

    The same chart always gets the same odds. Raises ImpossibleChart, a ValueError.
    """
    return finish(estimate(chart))


def estimate(chart: Chart, *, quick: bool = False) -> Thinking[list[list[float]]]:
    """`odds` in short steps. If `quick`, from a smaller sample that may miss the rarest cells."""
    board = chart.board
    if chart.afloat:
        candidates = yield from find_candidates(chart)
        yield
        _check_room(candidates)
        cells = yield from _cell_odds(candidates, quick)
        cells[(cells > 1 - 1e-9) | marks(board, chart.occupied)] = 1  # certain, but for rounding
    elif chart.occupied:
        raise ImpossibleChart("it has hits, but no ship afloat")
    else:
        cells = np.zeros(board.rows * board.cols)
    grid: list[list[float]] = cells.reshape(board.rows, board.cols).tolist()
    return grid


def best_cell(chart: Chart, grid: list[list[float]]) -> Cell:
    """The unknown cell with the highest odds; of equals, the first in reading order."""
    return max(chart.unknown(), key=lambda cell: round(grid[cell.row][cell.col], 12))


def _check_room(candidates: Candidates) -> None:
    """Raise ImpossibleChart for the faults that need no search."""
    chart, board = candidates.chart, candidates.chart.board
    if not candidates.room.all():
        length = candidates.lengths[candidates.room.argmin()]
        raise ImpossibleChart(f"there is no room for a ship of length {length}")
    if not candidates.reach[marks(board, chart.occupied)].all():
        raise ImpossibleChart("no ship afloat could lie on one of the hits")
    # Ships that may not touch each need a strip of water along one side and one end.
    padded = sum(2 * (length + 1) for length in chart.afloat)
    crowded = not chart.touching and padded > (board.rows + 1) * (board.cols + 1)
    if crowded or sum(chart.afloat) > candidates.reach.sum():
        raise ImpossibleChart("the ships afloat need more room than is left")


def _cell_odds(candidates: Candidates, quick: bool) -> Thinking[Floats]:
    """Sample; search instead if the sample is poor; and if both fail, make a rough estimate."""
    rng = default_rng(0)
    yield
    sampler, counts = Sampler(candidates, priors=np.ones(len(candidates.kind))), Counts(candidates)
    for _ in range(1 if quick else _SHIPS_TO_SAMPLE // len(candidates.chart.afloat)):
        layouts, exact = yield from sampler.sample(rng)
        yield from counts.add(layouts)
        if exact:
            return _exact_odds(candidates, counts)
        if counts.error() < _GOOD_ERROR:
            break

    worth = counts.worth()
    if worth >= _STARVED and quick:
        return counts.odds()
    if worth < _RICH or counts.error() > _POOR_ERROR:
        # Sampling does badly when most drafts are doomed, and then few layouts may be left.
        every = yield from sampler.search(_QUICK_SEARCH_STEPS if quick else _SEARCH_STEPS)
        if every is not None:
            counts = Counts(candidates)
            for layouts in every:
                yield from counts.add(layouts)
            return _exact_odds(candidates, counts)

    cells = counts.odds()
    if worth < _STARVED:
        chances = yield from rough_chances(candidates, rng)
        yield
        cells = (worth * cells + candidates.spread(chances)) / (worth + 1)  # as one more layout
    if worth < _RICH:
        cells[candidates.reach & (cells == 0)] = _NOT_RULED_OUT
    return cells


def _exact_odds(candidates: Candidates, counts: Counts) -> Floats:
    if not counts.worth():
        duty = "cover all the hits" if candidates.chart.occupied else "all fit at once"
        raise ImpossibleChart(f"the ships afloat cannot {duty}")
    return counts.odds()
