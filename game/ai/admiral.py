"""The top level. It starts from the odds, but prefers shots that shorten the rest of the search.

The constants were tuned on simulated games; `docs/computer.md` says what each idea is worth.
"""

from dataclasses import replace

import numpy as np
from numpy.random import Generator

from game.ai.arrays import Bools, Floats, add_up, best_open, boxes_between, meet
from game.ai.habits import Habits
from game.ai.sketch import sketch
from game.ai.survey import Survey, take_survey
from game.ai.thinking import Thinking
from game.rules.board import Cell
from game.rules.chart import Chart

_CROWDING = 1.5
_DAMAGED_WORTH = 0.47
_LATTICE_BONUS = {2: 0.35, 3: 0.11}  # by the shortest length afloat
_SHOTS_A_STEP = 3


def admiral(
    chart: Chart, shots: int, rng: Generator, habits: Habits | None = None
) -> Thinking[list[Cell]]:
    """Fires where the berths that a shot would test are worth the most."""
    survey = yield from take_survey(chart)
    chances = yield from sketch(survey, rng, habits.priors(survey) if habits else None)
    damaged = survey.hits > 0
    # A damaged ship cannot get lost, so it can wait for a shot that helps the search as well.
    chasing = survey.spread(chances * damaged) * _DAMAGED_WORTH
    searching = yield from _search_worth(survey, chances * ~damaged)
    bonus = _LATTICE_BONUS.get(chart.afloat[-1], 0)
    favour = 1 + bonus * _lattice(survey, rng) if bonus else 1

    salvo: list[Cell] = []
    while len(salvo) < shots:
        if len(salvo) % _SHOTS_A_STEP == 0:
            yield
        # Rounded, so that cells which are equal but for float error are drawn by lot.
        ratings = (chasing + survey.spread(searching) * favour).round(9)
        best = best_open(replace(chart, misses=chart.misses.union(salvo)), ratings, 1, rng)
        if not best:
            break
        salvo += best
        # One shot finds a ship, so the rest of a salvo should search other berths.
        cell = np.array([best[0].row * chart.board.cols + best[0].col])
        searching[meet(boxes_between(chart.board, cell, cell), survey.boxes)[0]] = 0
    return salvo


def _search_worth(survey: Survey, chances: Floats) -> Thinking[Floats]:
    """What it is worth to test each berth of the ships not yet found."""
    yield
    density = survey.spread(chances)
    traffic = survey.gather(density)
    yield
    # The sketch lets ships overlap. In truth a berth is less likely where others may lie.
    others = 1 - 1 / len(survey.chart.afloat)
    eased = chances / (1 + _CROWDING * others * traffic)
    before, after = (add_up(survey.kind, each, len(survey.ships)) for each in (chances, eased))
    eased *= (before / np.where(after > 0, after, 1))[survey.kind]

    # The game lasts until the last ship is found, and that tends to be a short one in a quiet
    # place. Long ships and busy water will be met on the way.
    density = survey.spread(eased)
    lengths = survey.lengths[survey.kind]
    quiet = 1 - survey.gather(density) / lengths / (density.max() or 1)
    yield
    worth: Floats = eased * (1 + quiet) * survey.lengths[-1] / lengths
    return worth


def _lattice(survey: Survey, rng: Generator) -> Bools:
    """Diagonals so spaced that the shortest ship must cross one: those with the fewest cells left.

    For a ship of length 2 that is one colour of a chessboard.
    """
    board, spacing = survey.chart.board, survey.chart.afloat[-1]
    possible = np.zeros(board.rows * board.cols, dtype=bool)
    possible[survey.hulls[-1][survey.hits[survey.kind == len(survey.hulls) - 1] == 0]] = True
    rows, cols = np.divmod(np.arange(len(possible)), board.cols)
    offsets = np.arange(spacing)[:, None]
    lattices = np.vstack([(rows + cols) % spacing == offsets, (rows - cols) % spacing == offsets])
    left = (lattices & possible).sum(axis=1)
    best: Bools = lattices[(left + rng.random(len(left))).argmin()]
    return best
