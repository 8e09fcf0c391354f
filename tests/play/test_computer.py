import pytest

from game.rules import modes
from game.rules.board import Cell
from game.rules.seats import LEVELS, Seat, computer
from game.rules.ships import Placement
from tests.helpers import new_session

DUEL = modes.RULE_SETS["standard"]


def opening_shots(level, layout):
    session = new_session(DUEL, Seat(), computer(level))
    session.place(layout)
    for col in range(4):
        session.fire(Cell(0, col))
        while session.waiting:
            session.work()
    return session.game.standings[1].chart


@pytest.mark.parametrize("level", LEVELS)
def test_two_layouts_that_give_the_same_reports_get_the_same_shots(level):
    chart = opening_shots(level, modes.CLASSIC_LAYOUT)
    fired, layout = chart.hits | chart.misses, list(modes.CLASSIC_LAYOUT)
    for number, old in enumerate(layout):  # move every ship that it has not yet touched
        taken = fired | {cell for placed in layout for cell in placed.cells}
        spots = (Placement(old.ship, cell, True) for cell in DUEL.board)
        free = (p for p in spots if all(c in DUEL.board and c not in taken for c in p.cells))
        layout[number] = next(free) if fired.isdisjoint(old.cells) else old
    assert len(set(layout) - set(modes.CLASSIC_LAYOUT)) >= 3
    assert opening_shots(level, tuple(layout)) == chart
