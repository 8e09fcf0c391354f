from random import Random
from statistics import fmean

import pytest

from game.ai import shooter
from game.rules.board import Cell
from game.rules.layouts.shuffle import random_layout
from game.rules.record import LEVELS
from game.rules.thinking import finish
from tests.ai.support import (
    HARD_MODES,
    RUSSIAN,
    STANDARD,
    blank_chart,
    chart_of,
    play_out,
    position,
)
from tests.helpers import drill, lying

RULES = drill(10, 10, STANDARD)
BLOCK = lying(RULES, (3, 3, "H"), (4, 3, "H"), (5, 3, "H"), (6, 3, "H"), (5, 6, "V"))

every_level = pytest.mark.parametrize("level", LEVELS)


def test_an_unknown_level_is_refused_with_the_choices():
    with pytest.raises(ValueError, match=r"'pirate'.*cadet, mate, captain, admiral"):
        shooter("pirate")


def test_each_level_is_stronger_than_the_last():
    layouts = [random_layout(RULES, Random(seed)) for seed in range(12)]
    means = [
        fmean(len(play_out(player, RULES, layout)) for layout in layouts)
        for player in (shooter(level, seed=1) for level in LEVELS)
    ]
    assert means == sorted(means, reverse=True)


@every_level
@pytest.mark.parametrize(
    ("rules", "salvo"),
    [
        (drill(1, 1, [1]), 1),
        (drill(1, 29, [29]), 1),
        (drill(7, 1, [2, 1, 1], touching=False), 3),
        (drill(4, 4, [4, 4, 4, 4]), 4),
        (drill(10, 10, RUSSIAN, touching=False), 1),
        (RULES, 5),
        (drill(29, 29, [29, 12, 6]), 20),
    ],
)
def test_it_sinks_any_fleet_without_a_wasted_shot(level, rules, salvo):
    play_out(shooter(level, seed=1), rules, random_layout(rules, Random(1)), salvo)


@pytest.mark.parametrize("level", [*LEVELS][1:])
def test_it_is_not_lost_among_ships_packed_in_one_block(level):
    shots = play_out(shooter(level, seed=1), RULES, BLOCK)
    ships = {cell for placed in BLOCK for cell in placed.cells}
    first_hit = next(index for index, cell in enumerate(shots) if cell in ships)
    assert len(shots) - first_hit < 40


@every_level
def test_it_fires_at_the_last_cell(level):
    chart = chart_of("2", "OOO", "OX.", "##O")
    assert shooter(level).aim(chart) == Cell(1, 2)
    assert finish(shooter(level).think(chart, shots=5)) == [Cell(1, 2)]


@every_level
def test_it_still_fires_when_no_layout_fits(level):
    for chart in [chart_of("3", "XO.O"), chart_of("2", "X..X."), chart_of("9 2", "X.", "..")]:
        assert shooter(level, seed=1).aim(chart) in chart.unknown()


@every_level
def test_it_will_not_aim_once_the_game_is_over(level):
    with pytest.raises(ValueError, match="nothing left"):
        shooter(level).aim(chart_of("", "##."))


@every_level
def test_a_rematch_starts_afresh(level):
    """Had it remembered the chase, it would go on firing in that corner."""
    chase = chart_of("5 4 3 3 2", "XX........", *["." * 10] * 9)
    player, openings = shooter(level, seed=1), []
    for _ in range(10):
        player.aim(chase)
        openings.append(player.aim(blank_chart(RULES)))
    assert sum(row <= 1 and col <= 2 for row, col in openings) <= 2


@every_level
def test_it_cannot_tell_layouts_apart_before_their_reports_differ(level):
    moved = (*BLOCK[:4], *lying(RULES, *[(0, 0, "H")] * 5)[4:])
    first, second = (play_out(shooter(level, seed=3), RULES, layout) for layout in (BLOCK, moved))
    telling = {*BLOCK[4].cells, *moved[4].cells}
    same = 1 + next(index for index, cell in enumerate(first) if cell in telling)
    assert same > 3
    assert first[:same] == second[:same]


@every_level
def test_the_seed_decides_the_shots(level):
    one, again, other = (play_out(shooter(level, seed), RULES, BLOCK) for seed in (-1, -1, 2))
    assert one == again != other


@pytest.mark.parametrize("level", [*LEVELS][1:])
def test_it_follows_a_line_of_hits(level):
    chart = chart_of("4", "......", "OXX...", "......")
    assert shooter(level, seed=1).aim(chart) == Cell(1, 3)


def test_the_admiral_keeps_to_one_colour_while_it_hunts_a_ship_of_two():
    rules = drill(10, 10, [2])
    shots = play_out(shooter("admiral", seed=1), rules, lying(rules, (0, 0, "H")))
    assert len({(row + col) % 2 for row, col in shots[:30]}) == 1


def test_the_admiral_spreads_a_salvo():
    salvo = finish(shooter("admiral", seed=1).think(blank_chart(RULES), shots=5))
    assert all(abs(a.row - b.row) + abs(a.col - b.col) != 1 for a in salvo for b in salvo)


@pytest.mark.parametrize("name", HARD_MODES)
def test_a_move_takes_few_steps(name):
    rules = HARD_MODES[name]
    chart = position(rules, rules.board.rows * rules.board.cols // 4, seed=1)
    steps = len(list(shooter("admiral", seed=1).think(chart)))
    assert steps <= (25 if rules.board.rows <= 10 else 80)
