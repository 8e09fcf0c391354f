"""The two switches that the first formats did not have."""

from dataclasses import replace

import pytest

from game.rules import Board, Cell, Chart, Game
from game.rules.answers import absurdity
from game.rules.ocean import Report, Result
from game.rules.refusals import IllegalMove, Reason
from game.rules.rule_sets import RULE_SETS
from game.words import phrases
from tests.helpers import changed, lying

BOXED = RULE_SETS["boxed"]
IN_ROWS = [(row, 0, "H") for row in range(5)]


def alone(rules):
    return Game(rules, [lying(rules, *IN_ROWS)])


def test_a_hit_names_the_ship_under_boxed_rules():
    game = alone(BOXED)
    assert phrases.answer(game.fire((2, 1))[0]) == ["Hit!", "You hit the Cruiser."]
    game.fire((3, 1))
    assert [game.chart(0).hits_on(ship) for ship in BOXED.fleet[2:4]] == [{(2, 1)}, {(3, 1)}]


@pytest.mark.parametrize("name", [name for name in RULE_SETS if name not in ("boxed", "slow")])
def test_under_other_rules_a_hit_gives_nothing_away(name):
    rules = changed(RULE_SETS[name], board=Board(), fleet=BOXED.fleet, touching=True, salvo=False)
    game = alone(rules)
    assert game.fire((2, 1))[0].report == Report(Cell(2, 1), Result.HIT)
    assert not game.chart(0).named


def test_a_sinking_takes_the_name_off_the_chart():
    game = alone(BOXED)
    game.fire((4, 0))
    assert phrases.answer(game.fire((4, 1))[0]) == ["Hit!", "You sunk the Destroyer!"]
    assert not game.chart(0).named


def test_a_chart_with_names_reads_back():
    game = alone(BOXED)
    for cell in (2, 1), (3, 1), (3, 2), (0, 4):
        game.fire(cell)
    assert len(game.chart(0).named) == 3
    assert Chart.parse(str(game.chart(0))) == game.chart(0)


@pytest.mark.parametrize(
    ("rules", "ships", "cells", "reason"),
    [
        (BOXED, [None], [(0, 0)], Reason.HIT_NOT_NAMED),
        (replace(BOXED, names_hits=False), [0], [(0, 0)], Reason.HIT_NAMED),
        (BOXED, [0, 0], [(0, 0), (1, 1)], Reason.HITS_NOT_ON_ONE_SHIP),
        (BOXED, [2, 2], [(0, 0), (0, 3)], Reason.HITS_NOT_ON_ONE_SHIP),
        (BOXED, [4, 4], [(0, 0), (0, 1)], Reason.HITS_NOT_ON_ONE_SHIP),
        (BOXED, [0, 0], [(0, 0), (0, 4)], None),
    ],
)
def test_names_that_cannot_be_true_are_refused(rules, ships, cells, reason):
    reports = [
        Report(Cell(*cell), Result.HIT, ship=None if ship is None else rules.fleet[ship])
        for ship, cell in zip(ships, cells, strict=True)
    ]
    assert absurdity(alone(rules).sides[0], rules, reports, None, rules.force()) is reason


def test_a_fixed_number_of_shots_does_not_shrink_with_the_fleet():
    rules = replace(RULE_SETS["standard"], shots=3)
    game = Game(rules, [lying(rules, *IN_ROWS)] * 2)
    with pytest.raises(IllegalMove):
        game.fire((9, 9))
    game.fire((2, 0), (2, 1), (9, 9))
    assert (len(game.sides[0].sunk), game.turn, game.shots_due) == (1, 1, 3)
