"""Simulated players who look for the admiral's fleet."""

from collections import Counter, namedtuple
from functools import partial

import numpy as np

from game.ai.arrays import best_open
from game.ai.levels import Shooter
from game.ai.odds.candidates import find_candidates
from game.ai.odds.rough import rough_chances
from game.ai.searches import how_late, usually
from game.rules.thinking import finish
from tests.ai.support import blank_chart, play_out

Game = namedtuple("Game", "shots layout")


def by_density(rules, liking, seed):
    """Fires at the likeliest cell, believing in each opening position by its `liking`."""
    table = np.zeros((max(rules.board.rows, rules.board.cols),) * 4)
    table[tuple(opening(rules).boxes)] = liking
    return Shooter(partial(_densest, table), seed)


def _densest(table, chart, shots, rng):
    candidates = yield from find_candidates(chart)
    chances = yield from rough_chances(candidates, rng, table[tuple(candidates.boxes)])
    return best_open(chart, candidates.spread(chances).round(9), shots, rng)


def opening(rules):
    return finish(find_candidates(blank_chart(rules)))


def search(player, rules, layout):
    return Game(play_out(player, rules, layout), layout)


# Each of these gives a liking for every opening position, from the games so far.


def from_the_centre(rules, games):
    top, left, bottom, right = opening(rules).boxes.astype(int)
    away = np.hypot(top + bottom + 1 - rules.board.rows, left + right + 1 - rules.board.cols) / 2
    return np.exp(-away / 4)


def where_it_hid(rules, games):
    """Goes by the cells that held a ship lately."""
    candidates, held = opening(rules), np.zeros(rules.board.rows * rules.board.cols)
    for age, game in enumerate(reversed(games)):
        for row, col in (cell for placed in game.layout for cell in placed.cells):
            held[row * rules.board.cols + col] += 0.8**age
    return 0.5 + candidates.gather(held) / candidates.lengths[candidates.kind]


def where_i_look_last(rules, games):
    """Knows the admiral's trick, and turns it round."""
    late = np.array([how_late(opening(rules), game.shots) for game in games])
    return np.exp(8 * usually(late)) if games else 1


def as_studied(rules, layouts):
    """Counts each position, and its mirror images too. The board must be square."""
    last, seen = rules.board.rows - 1, Counter()
    for placed in (placed for layout in layouts for placed in layout):
        (top, left), (bottom, right) = placed.start, placed.cells[-1]
        for rows in (top, bottom), (last - bottom, last - top):
            for cols in (left, right), (last - right, last - left):
                seen[rows[0], cols[0], rows[1], cols[1]] += 1
                seen[cols[0], rows[0], cols[1], rows[1]] += 1
    return np.array([1 + seen[tuple(box)] for box in opening(rules).boxes.T.tolist()])
