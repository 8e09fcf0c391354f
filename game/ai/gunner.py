"""Where a rival lays a gun. It knows its own chart, and what its other guns have marked."""

from collections.abc import Callable
from random import Random

import numpy as np

from game.ai.arrays import marks
from game.ai.odds.candidates import find_candidates
from game.ai.odds.rough import rough_chances
from game.ai.strikes import aims_of
from game.rules import Board, Cell
from game.rules.guns import Battery
from game.rules.moves import Aim
from game.rules.side import Side
from game.rules.thinking import Thinking

_CARELESSNESS = {"cadet": 0.9, "mate": 0.5, "captain": 0.25, "admiral": 0.05}
_THROUGH_ICE = 0.5
_HABIT = 0.5  # what a cell is worth, against one a step earlier in a habit's order


def aim(
    side: Side, due: Battery, level: str, order: Callable[[Board, Cell], float] | None, dice: Random
) -> Thinking[Aim]:
    """With no ship to chase, it goes by the `order` of its habit, if it has one."""
    chart, gun, rng = side.chart, due.gun, np.random.default_rng(dice.getrandbits(63))
    board, candidates = chart.board, (yield from find_candidates(chart))
    worth = candidates.spread((yield from rough_chances(candidates, rng)))
    if order and not chart.occupied:
        worth *= _HABIT ** np.array([order(board, cell) for cell in board])
    if gun.damages and not gun.pierces:
        worth[marks(board, side.ice)] *= _THROUGH_ICE
    shelling = (each for each in side.guns if each.gun.damages and not each.covered)
    taken = {cell for each in shelling for cell in each.marks(chart)}
    worth[marks(board, (chart.hits if gun.damages else chart.occupied) | taken)] = 0
    aims = aims_of(board, gun)
    values = np.append(worth, 0)[aims.cells].sum(axis=1)
    values *= rng.uniform(1 - _CARELESSNESS[level], 1, len(values))
    best = aims.strikes[int(values.argmax())]
    return Aim(best.cell, best.across)
