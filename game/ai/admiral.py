"""The top level. It starts from the odds, but prefers shots that shorten the rest of the search.

The constants were tuned on simulated games; `docs/computer.md` says what they are worth.
"""

from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from game.ai.arrays import Bools, Floats, add_up, best_open, boxes_between, meet
from game.ai.habits import Habits
from game.ai.odds.candidates import Candidates, find_candidates
from game.ai.odds.chances import sampled_chances
from game.ai.odds.rough import rough_chances
from game.rules import Cell, Chart
from game.rules.thinking import Thinking

_CROWDING = 1.5
_DAMAGED_WORTH = 0.47
_LATTICE_BONUS = {2: 0.35, 3: 0.11}  # by the shortest length still to be found
_DAMAGED_WORTH_APART = 1.6
_LEAST_OPENING = 0.65
_SHOTS_A_STEP = 3


class Worth(NamedTuple):
    candidates: Candidates
    chances: Floats
    """For each position, that a ship lies in it."""
    chasing: Floats
    """For each cell, as a way to finish a damaged ship."""
    searching: Floats
    """For each position of a ship not yet found."""
    favour: Floats | float
    """For each cell, a factor for the search."""


def admiral(
    chart: Chart, shots: int, rng: Generator, habits: Habits | None = None
) -> Thinking[list[Cell]]:
    """Fires where the positions that a shot would test are worth the most."""
    return (yield from best_salvo((yield from weigh(chart, rng, habits)), shots, rng))


def weigh(chart: Chart, rng: Generator, habits: Habits | None = None) -> Thinking[Worth]:
    candidates = yield from find_candidates(chart)
    priors = habits.priors(candidates) if habits else None
    how = _weigh_touching if chart.touching else _weigh_apart
    how = _weigh_echoes if chart.echo else how
    worth = yield from how(candidates, priors, rng)
    if habits and not (chart.misses or chart.hits):  # or a person would learn where it opens
        lots = rng.uniform(_LEAST_OPENING, 1, chart.board.rows * chart.board.cols)
        return worth._replace(favour=worth.favour * lots)
    return worth


def best_salvo(worth: Worth, shots: int, rng: Generator) -> Thinking[list[Cell]]:
    candidates, _, chasing, searching, favour = worth
    chart, searching = candidates.chart, searching.copy()
    salvo: list[Cell] = []
    while len(salvo) < shots:
        if len(salvo) % _SHOTS_A_STEP == 0:
            yield
        # Rounded, so that cells which are equal but for float error are drawn by lot.
        ratings = (chasing + candidates.spread(searching) * favour).round(9)
        best = best_open(replace(chart, misses=chart.misses.union(salvo)), ratings, 1, rng)
        if not best:
            break
        salvo += best
        # One shot finds a ship, so the rest of a salvo should search other positions.
        cell = np.array([best[0].row * chart.board.cols + best[0].col])
        searching[meet(boxes_between(chart.board, cell, cell), candidates.boxes)[0]] = 0
    return salvo


def _weigh_touching(
    candidates: Candidates, priors: Floats | None, rng: Generator
) -> Thinking[Worth]:
    chances = yield from rough_chances(candidates, rng, priors)
    damaged = candidates.hits > 0
    # A damaged ship cannot get lost, so it can wait for a shot that helps the search as well.
    chasing = candidates.spread(chances * damaged) * _DAMAGED_WORTH
    searching = yield from _search_worth(candidates, chances * ~damaged)
    return Worth(candidates, chances, chasing, searching, _on_the_lattice(candidates, rng))


def _weigh_apart(candidates: Candidates, priors: Floats | None, rng: Generator) -> Thinking[Worth]:
    """A sinking shows the water round it for nothing, so a damaged ship comes first.

    These ships crowd each other far too much for rough chances.
    """
    chances = yield from sampled_chances(candidates, rng, priors)
    damaged = candidates.hits > 0
    chasing = candidates.spread(chances * damaged) * _DAMAGED_WORTH_APART
    # Short ships count for more, down to 2. One of a single cell cannot be searched for.
    searching = chances * ~damaged / np.sqrt(candidates.lengths.clip(min=2))[candidates.kind]
    return Worth(candidates, chances, chasing, searching, _on_the_lattice(candidates, rng))


def _weigh_echoes(candidates: Candidates, priors: Floats | None, rng: Generator) -> Thinking[Worth]:
    """A miss searches far more than any pattern could, so the likeliest cell is the best."""
    weighing = rough_chances if candidates.chart.touching else sampled_chances
    chances = yield from weighing(candidates, rng, priors)
    damaged = candidates.hits > 0
    return Worth(candidates, chances, candidates.spread(chances * damaged), chances * ~damaged, 1)


def _on_the_lattice(candidates: Candidates, rng: Generator) -> Floats | float:
    shortest = shortest_unfound(candidates)
    bonus = _LATTICE_BONUS.get(int(candidates.lengths[shortest]), 0)
    return 1 + bonus * _lattice(candidates, shortest, rng) if bonus else 1


def shortest_unfound(candidates: Candidates) -> int:
    """The kind of the shortest ship that could still be unharmed."""
    return int(candidates.kind[candidates.hits == 0].max(initial=0))


def _search_worth(candidates: Candidates, chances: Floats) -> Thinking[Floats]:
    """What it is worth to test each position of the ships not yet found."""
    yield
    density = candidates.spread(chances)
    traffic = candidates.gather(density)
    yield
    # The rough estimate lets ships overlap. In truth a position is less likely where others lie.
    others = 1 - 1 / len(candidates.chart.afloat)
    eased = chances / (1 + _CROWDING * others * traffic)
    kinds = len(candidates.ships)
    before, after = (add_up(candidates.kind, each, kinds) for each in (chances, eased))
    eased *= (before / np.where(after > 0, after, 1))[candidates.kind]

    # The game lasts until the last ship is found, and that tends to be a short one in a quiet
    # place. Long ships and busy water will be met on the way.
    density = candidates.spread(eased)
    lengths = candidates.lengths[candidates.kind]
    quiet = 1 - candidates.gather(density) / lengths / (density.max() or 1)
    yield
    worth: Floats = eased * (1 + quiet) * candidates.lengths[shortest_unfound(candidates)] / lengths
    return worth


def _lattice(candidates: Candidates, shortest: int, rng: Generator) -> Bools:
    """Diagonals so spaced that the shortest ship must cross one: those with the fewest cells left.

    For a ship of length 2 that is one colour of a chessboard.
    """
    board, spacing = candidates.chart.board, candidates.lengths[shortest]
    possible = np.zeros(board.rows * board.cols, dtype=bool)
    unharmed = candidates.hits[candidates.kind == shortest] == 0
    possible[candidates.hulls[shortest][unharmed]] = True
    rows, cols = np.divmod(np.arange(len(possible)), board.cols)
    offsets = np.arange(spacing)[:, None]
    lattices = np.vstack([(rows + cols) % spacing == offsets, (rows - cols) % spacing == offsets])
    left = (lattices & possible).sum(axis=1)
    best: Bools = lattices[(left + rng.random(len(left))).argmin()]
    return best
