from dataclasses import replace
from random import Random

import numpy as np
import pytest

from game.ai import odds
from game.ai.odds import ImpossibleChart, best_cell, estimate
from game.rules.board import Board, Cell
from game.rules.chart import Chart
from game.rules.thinking import finish
from tests.ai.support import (
    HARD_MODES,
    blank_chart,
    brute_force,
    chart_of,
    known_cases,
    position,
    shelled,
)
from tests.helpers import drill, survivors

KNOWN = list(known_cases())
OPEN_ROW = "." * 10


def assert_agrees(grid, exact):
    assert np.abs(np.subtract(grid, exact)).max() < 0.01
    assert np.array_equal(np.equal(grid, 0), np.equal(exact, 0))


@pytest.mark.parametrize("number", range(len(KNOWN)))
def test_odds_are_within_a_point_of_the_exact_counts(number):
    chart, exact = KNOWN[number]
    assert_agrees(odds(chart), exact)


def test_any_marks_get_the_odds_of_a_brute_force_count_or_are_refused():
    rng, refused = Random(1), 0
    for _ in range(150):
        cols, rows = rng.randint(1, 5), rng.randint(1, 5)
        chart = chart_of(
            " ".join(rng.choices("11222334", k=rng.randint(0, 3))),
            *("".join(rng.choices(".OX#", [30, 4, 3, 1], k=cols)) for _ in range(rows)),
            touching=rng.choice(["yes", "no"]),
        )
        if exact := brute_force(chart):
            assert_agrees(odds(chart), exact)
        else:
            refused += 1
            with pytest.raises(ImpossibleChart):
                odds(chart)
    assert 30 < refused < 120


@pytest.mark.parametrize("touching", [True, False])
def test_positions_from_games_get_the_odds_of_a_brute_force_count(touching):
    for seed in range(2):
        chart = position(drill(6, 7, [4, 3, 3, 2], touching), 12, seed)
        assert_agrees(odds(chart), brute_force(chart))


def test_many_scattered_hits_get_the_odds_of_a_brute_force_count():
    rows = """OO...O.O.. ..OO...O.. O..O.OO.X. .OO.XOO..X OO.X..OX.X
              .....OO..O ...OX..... ...OX...O. OO........ .OO.O..OOO"""
    chart = chart_of("5 4 3 3 2", *rows.split())
    assert_agrees(odds(chart), brute_force(chart))


def test_a_cell_too_rare_to_be_sampled_is_still_above_zero():
    # Only the short ship fits the corner, and it is free only if the 5 covers both ends of its row.
    rows = ["." * 29] * 29
    rows[:2] = ["..O".ljust(29, "."), "OO".ljust(29, ".")]
    for row, marks in [(6, "X...X"), (13, "X"), (20, "X"), (27, "X")]:
        rows[row] = (row // 2 * "." + marks).ljust(29, ".")
    assert 0 < odds(chart_of("5 4 3 3 2", *rows))[0][0] < 0.001


def test_no_ship_can_be_elsewhere_when_each_is_needed_for_a_hit():
    rows = ["X.........", ".X........", "..X.......", "...X......", "....X....."]
    grid = odds(chart_of("5 4 3 3 2", *rows, *[OPEN_ROW] * 5))
    assert grid[9][9] == grid[5][5] == 0
    assert grid[0][0] == 1
    assert grid[8][4] > 0


def test_the_same_chart_always_gets_the_same_plain_floats():
    chart = position(drill(10, 10, [4, 3, 2]), 10, seed=1)
    assert odds(chart) == odds(chart) == finish(estimate(chart)).grid
    assert type(odds(chart)[0][0]) is float


def test_quick_odds_are_near_the_exact_ones():
    for chart, exact in KNOWN:
        assert np.abs(np.subtract(finish(estimate(chart, effort=0.01)).grid, exact)).max() < 0.05


@pytest.mark.parametrize(
    ("chart", "cause"),
    [
        (chart_of("", "X."), "no ship afloat"),
        (chart_of("3", "..O.."), "no room for a ship of length 3"),
        (chart_of("2", "XX"), "no room for a ship of length 2"),
        (chart_of("2", "XO.."), "one of the hits"),
        (chart_of("2", "#X....", touching="no"), "one of the hits"),
        (chart_of("5 " * 20, "O.........", *[OPEN_ROW] * 9), "more room"),
        (chart_of("4 " * 13, *[OPEN_ROW] * 10, touching="no"), "more room"),
        (chart_of("4 4", "O.OOO", ".....", "O.OOO", "O.OOO"), "cannot all fit"),
        (
            chart_of("5 4 3 3 2", *(("." * row + "X").ljust(10, ".") for row in range(6))),
            "cannot cover all the hits",
        ),
    ],
)
def test_a_chart_that_no_layout_fits_is_refused_with_the_cause(chart, cause):
    with pytest.raises(ValueError, match=f"no layout fits this chart: .*{cause}"):
        odds(chart)


@pytest.mark.parametrize("name", HARD_MODES)
def test_hard_boards_get_odds_that_allow_for_the_true_layout(name):
    rules = HARD_MODES[name]
    ocean, chart = shelled(rules, rules.board.rows * rules.board.cols // 2, seed=1)
    grid = odds(chart)
    assert all(0 <= chance <= 1 for row in grid for chance in row)
    assert all(grid[row][col] > 0 for placed in survivors(ocean) for row, col in placed.cells)
    assert all(grid[row][col] == 0 for row, col in chart.misses | chart.wrecks)


def test_the_best_cell_is_the_likeliest_that_has_not_been_hit():
    chart = chart_of("3", "X...")
    assert best_cell(chart, finish(estimate(chart))) == Cell(0, 1)
    chart = Chart(Board(5, 5), (3,))
    assert best_cell(chart, finish(estimate(chart))) == Cell(2, 2)


def test_named_hits_get_the_odds_of_a_brute_force_count():
    rules = replace(drill(6, 6, [4, 3, 3, 2]), names_hits=True)
    for seed in range(4):
        chart = position(rules, 9, seed)
        assert chart.named
        assert_agrees(odds(chart), brute_force(chart))
        assert odds(chart) != odds(replace(chart, named=frozenset()))


def test_a_board_that_is_full_of_ships_is_certain_everywhere():
    found = finish(estimate(blank_chart(HARD_MODES["10 x 10, full"])))
    assert np.min(found.grid) == 1


def test_odds_that_cannot_be_trusted_say_so():
    assert finish(estimate(blank_chart(HARD_MODES["29 x 29, lengths 10 to 29"]))).rough
    assert not finish(estimate(blank_chart(HARD_MODES["Russian fleet"]))).rough
