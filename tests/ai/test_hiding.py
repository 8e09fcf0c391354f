from collections import Counter
from dataclasses import replace
from random import Random
from statistics import fmean

import pytest

from game.ai import shooter
from game.ai.hiding import hidden_layout, hide
from game.rules.board import Board, Cell
from game.rules.record import LEVELS
from game.rules.refusals import NoLayout
from game.rules.shuffle import random_layout
from tests.ai.support import RUSSIAN, STANDARD, play_out
from tests.helpers import drill

RULES = drill(10, 10, STANDARD)


@pytest.mark.parametrize("level", [*LEVELS][:-1])
def test_the_lower_levels_hide_uniformly(level):
    assert hide(level, RULES, 1) == random_layout(RULES, Random(1))


@pytest.mark.parametrize(
    "rules",
    [
        drill(1, 1, [1]),
        drill(9, 1, [1, 3, 2], touching=False),
        drill(4, 4, [4, 4, 4, 4]),
        drill(10, 10, RUSSIAN, touching=False),
        drill(29, 29, [2, 3, 4, 5, 6] * 4),
        replace(drill(3, 3, [3, 2]), board=Board(3, 3, frozenset({Cell(0, 0), Cell(2, 2)}))),
    ],
)
def test_the_admirals_layouts_are_legal(rules):
    for seed in range(2):
        layout = hide("admiral", rules, seed)
        assert layout == hide("admiral", rules, seed)
        assert tuple(placed.ship for placed in layout) == rules.fleet
        cells = [cell for placed in layout for cell in placed.cells]
        assert len(set(cells)) == len(cells)
        assert all(cell in rules.board and cell not in rules.board.islands for cell in cells)
        assert rules.touching or all(placed.surroundings.isdisjoint(cells) for placed in layout)


def test_a_fleet_that_does_not_fit_is_refused():
    with pytest.raises(NoLayout):
        hide("admiral", drill(2, 2, [3]), 1)


def test_the_admirals_layouts_vary():
    rng = Random(1)
    layouts = [hidden_layout("admiral", RULES, rng) for _ in range(300)]
    held = Counter(cell for layout in layouts for placed in layout for cell in placed.cells)
    assert len(held) == 100
    assert max(held.values()) <= 0.35 * len(layouts)


def test_the_admirals_layouts_take_longer_to_sink():
    def cost(level):
        rng, player = Random(1), shooter("admiral", seed=1)
        return fmean(
            len(play_out(player, RULES, hidden_layout(level, RULES, rng))) for _ in range(12)
        )

    assert cost("admiral") > cost("mate")
