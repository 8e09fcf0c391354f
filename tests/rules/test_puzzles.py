from itertools import product
from random import Random

import pytest

from game.rules import Board, Game, Rules, puzzles, random_layout
from game.rules.game import Outcome
from game.rules.layouts.placing import obstacle
from game.rules.ships import Placement, fleet_of
from tests.helpers import lying

FLEET = fleet_of((n, "Ship") for n in (3, 2, 2, 1))
RULES = Rules(Board(6, 6), touching=False, puzzle=True).with_fleet(FLEET)


def hulls(layout):
    return frozenset(cell for placed in layout for cell in placed.cells)


def every_layout(counts, layout=()):
    """By brute force, which shares nothing with the solver."""
    if len(layout) == len(RULES.fleet):
        yield hulls(layout)
        return
    for at in product(RULES.board, (True, False)):
        new = Placement(RULES.fleet[len(layout)], *at)
        if not obstacle(RULES, layout, new):
            so_far = puzzles.counts_of(RULES.board, (*layout, new))
            if all(a <= b for a, b in zip(sum(so_far, ()), sum(counts, ()), strict=True)):
                yield from every_layout(counts, (*layout, new))


@pytest.mark.parametrize("by_fit", [False, True])
@pytest.mark.parametrize("seed", range(4))
def test_the_clues_leave_one_solution(seed, by_fit):
    layout = random_layout(RULES, Random(seed))
    shown = puzzles.clues(RULES.board, layout, by_fit, Random(seed))
    fitting = set(every_layout(puzzles.counts_of(RULES.board, layout)))
    assert {each for each in fitting if each & shown == hulls(layout) & shown} == {hulls(layout)}


def test_a_full_line_is_marked_and_one_miss_loses():
    game = Game(RULES, [lying(RULES, (0, 0, "H"), (2, 0, "H"), (2, 3, "H"), (5, 5, "H"))])
    for col in range(3):
        game.fire((0, col))
    assert not game.over and game.chart(0).misses >= {(0, 3), (0, 4), (0, 5)}
    game.fire((5, 0))
    assert game.outcome(0) is Outcome.LOST
