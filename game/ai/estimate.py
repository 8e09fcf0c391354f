"""The odds: for each cell, the share of the layouts that fit a chart which have a ship there."""

import numpy as np
from numpy.random import default_rng

from game.ai.arrays import Floats, marks
from game.ai.drafts import Drafter
from game.ai.sketch import sketch
from game.ai.survey import Survey, take_survey
from game.ai.tally import Tally
from game.ai.thinking import Thinking, finish
from game.rules.board import Cell
from game.rules.chart import Chart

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
        survey = yield from take_survey(chart)
        yield
        _check_room(survey)
        cells = yield from _cell_odds(survey, quick)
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


def _check_room(survey: Survey) -> None:
    """Raise ImpossibleChart for the faults that need no search."""
    chart, board = survey.chart, survey.chart.board
    if not survey.room.all():
        length = survey.lengths[survey.room.argmin()]
        raise ImpossibleChart(f"there is no room for a ship of length {length}")
    if not survey.reach[marks(board, chart.occupied)].all():
        raise ImpossibleChart("no ship afloat could lie on one of the hits")
    # Ships that may not touch each need a strip of water along one side and one end.
    padded = sum(2 * (length + 1) for length in chart.afloat)
    crowded = not chart.touching and padded > (board.rows + 1) * (board.cols + 1)
    if crowded or sum(chart.afloat) > survey.reach.sum():
        raise ImpossibleChart("the ships afloat need more room than is left")


def _cell_odds(survey: Survey, quick: bool) -> Thinking[Floats]:
    """Sample; search instead if the sample is poor; and if both fail, make do with the sketch."""
    rng = default_rng(0)
    yield
    drafter, tally = Drafter(survey, priors=np.ones(len(survey.kind))), Tally(survey)
    for _ in range(1 if quick else _SHIPS_TO_SAMPLE // len(survey.chart.afloat)):
        layouts, exact = yield from drafter.sample(rng)
        yield from tally.add(layouts)
        if exact:
            return _exact_odds(survey, tally)
        if tally.error() < _GOOD_ERROR:
            break

    worth = tally.worth()
    if worth >= _STARVED and quick:
        return tally.odds()
    if worth < _RICH or tally.error() > _POOR_ERROR:
        # Sampling does badly when most drafts are doomed, and then few layouts may be left.
        every = yield from drafter.search(_QUICK_SEARCH_STEPS if quick else _SEARCH_STEPS)
        if every is not None:
            tally = Tally(survey)
            for layouts in every:
                yield from tally.add(layouts)
            return _exact_odds(survey, tally)

    cells = tally.odds()
    if worth < _STARVED:
        chances = yield from sketch(survey, rng)
        yield
        cells = (worth * cells + survey.spread(chances)) / (worth + 1)  # it counts as one layout
    if worth < _RICH:
        cells[survey.reach & (cells == 0)] = _NOT_RULED_OUT
    return cells


def _exact_odds(survey: Survey, tally: Tally) -> Floats:
    if not tally.worth():
        duty = "cover all the hits" if survey.chart.occupied else "all fit at once"
        raise ImpossibleChart(f"the ships afloat cannot {duty}")
    return tally.odds()
