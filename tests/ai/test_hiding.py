from collections import Counter
from dataclasses import replace
from random import Random
from statistics import fmean

import pytest

from game.ai.hiding import exposure, hidden_layout, hide
from game.rules.board import Board, Cell
from game.rules.layouts.shuffle import random_layout
from game.rules.record import LEVELS
from game.rules.refusals import NoLayout
from tests.ai.support import RUSSIAN, STANDARD
from tests.helpers import drill, lying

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


def test_with_no_history_it_has_no_habit_to_speak_of():
    rng = Random(1)
    layouts = [hidden_layout("admiral", RULES, rng) for _ in range(300)]
    held = Counter(cell for layout in layouts for placed in layout for cell in placed.cells)
    assert len(held) == 100
    assert max(held.values()) <= 0.28 * len(layouts)
    on_an_edge = [any({0, 9} & set(cell) for cell in layout[-1].cells) for layout in layouts]
    assert 0.38 < fmean(on_an_edge) < 0.6  # 0.38 is chance


DOWNWARDS = list(RULES.board)
UPWARDS = DOWNWARDS[::-1]


def mean_row(searches):
    rng = Random(1)
    layouts = [hidden_layout("admiral", RULES, rng, searches) for _ in range(30)]
    return fmean(cell.row for layout in layouts for placed in layout for cell in placed.cells)


def test_it_hides_where_the_player_looks_last():
    assert mean_row([UPWARDS] * 5) < 2.5 and mean_row([DOWNWARDS] * 5) > 6.5


def test_it_stops_once_the_player_has_caught_on():
    assert 4 < mean_row([DOWNWARDS] * 8 + [UPWARDS]) < 5


def test_one_game_shows_no_habit():
    assert mean_row([DOWNWARDS]) == mean_row([])


def test_the_middle_is_exposed_and_a_corner_is_not():
    rules = drill(10, 10, [3])
    assert exposure(rules, lying(rules, (0, 0, "H"))) < 0.05
    assert exposure(rules, lying(rules, (4, 4, "H"))) > 0.8
