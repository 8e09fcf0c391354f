import pytest

from game.modes.hunt import CLASSIC_LAYOUT
from game.rules import rule_sets
from game.rules.board import Cell
from game.rules.record import LEVELS, Seat, computer
from game.rules.ships import Placement
from tests.helpers import fire, new_session

DUEL = rule_sets.RULE_SETS["standard"]


def opening_shots(level, layout):
    session = new_session(DUEL, Seat(), computer(level))
    session.place(layout)
    for col in range(4):
        fire(session, Cell(0, col))
        while session.waiting:
            session.poll()
    return session.game.chart(1)


@pytest.mark.parametrize("level", LEVELS)
def test_two_layouts_that_give_the_same_reports_get_the_same_shots(level):
    chart = opening_shots(level, CLASSIC_LAYOUT)
    fired, layout = chart.hits | chart.misses, list(CLASSIC_LAYOUT)
    for number, old in enumerate(layout):  # move every ship that it has not yet touched
        taken = fired | {cell for placed in layout for cell in placed.cells}
        spots = (Placement(old.ship, cell, True) for cell in DUEL.board)
        free = (p for p in spots if all(c in DUEL.board and c not in taken for c in p.cells))
        layout[number] = next(free) if fired.isdisjoint(old.cells) else old
    assert len(set(layout) - set(CLASSIC_LAYOUT)) >= 3
    assert opening_shots(level, tuple(layout)) == chart


def test_the_admiral_hides_from_the_stored_games_only_while_it_learns():
    def rows_held(learns):
        session = new_session(DUEL, Seat(), computer("admiral"), learns=learns)
        return sum(cell.row for placed in session.record.layouts[1] for cell in placed.cells) / 17

    before = rows_held(learns=False)
    for seed in range(6):
        session = new_session(DUEL, Seat(), computer("cadet"), seed=seed)
        session.place(CLASSIC_LAYOUT)
        for cell in list(DUEL.board)[:50]:
            fire(session, cell)
            while session.waiting:
                session.poll()
        session.resign()
    assert rows_held(learns=False) == before < 5.5 < rows_held(learns=True)
