import pytest

from game.rules import Rules
from game.rules.board import Board, Cell
from game.rules.chart import Chart
from game.rules.content.armoury import WEAPONS
from game.rules.game import Game, Outcome
from game.rules.moves import Strike
from game.rules.ocean import Result
from game.rules.refusals import IllegalMove, IllegalPlacement
from game.rules.ships import fleet_of
from tests.helpers import changed, lying, refused

SONAR, DEPTH_CHARGE, AIR_STRIKE = (WEAPONS[id] for id in ("sonar", "depth-charge", "air-strike"))


def cove(arsenal=(SONAR, DEPTH_CHARGE, AIR_STRIKE), torpedoes=5):
    """A 5 x 5 sea with an island at (2, 1), a 2 across from (2, 3) and a 2 down from (3, 0)."""
    rules = changed(
        Rules(Board(5, 5, frozenset([Cell(2, 1)]))),
        fleet=fleet_of([(2, "Sloop"), (2, "Ketch")]),
        arsenal=arsenal,
        torpedoes=torpedoes,
        bounty=2,
    )
    return Game(rules, [lying(rules, (2, 3, "H"), (3, 0, "V"))])


def rows(game):
    return str(game.sides[0].chart).splitlines()[2:]


def test_an_island_is_known_free_and_no_berth():
    game = cove()
    (shot,) = game.fire(Cell(2, 1))
    assert (shot.free, shot.report.result, rows(game)[2]) == (True, Result.ISLAND, ".^...")
    with refused(IllegalPlacement, "aground"):
        Game(game.rules, [lying(game.rules, (2, 0, "H"), (4, 0, "H"))])


def test_sonar_marks_an_empty_patch_up_to_the_edge():
    game = cove()
    game.play(Strike(SONAR, Cell(0, 0)))
    assert rows(game)[:3] == ["OO...", "OO...", ".^..."]
    assert (game.sides[0].torpedoes, game.sides[0].shots, SONAR in game.sides[0].arsenal) == (
        5,
        0,
        False,
    )
    assert game.fire(Cell(1, 1))[0].free


def test_sonar_spots_one_ship_cell_and_does_no_damage():
    game = cove((SONAR,) * 3)
    game.play(Strike(SONAR, Cell(2, 3)))
    chart = game.sides[0].chart
    assert (len(chart.spotted), len(chart.misses), chart.hits) == (1, 0, set())
    assert Chart.parse(str(chart)) == chart
    game.play(Strike(SONAR, Cell(2, 3)))
    assert rows(game)[2] == ".^.++"
    game.fire(Cell(2, 3))
    assert rows(game)[2] == ".^.X+"
    game.fire(Cell(2, 4))
    assert rows(game)[2] == ".^.##"


def test_a_depth_charge_strikes_a_cross_but_not_islands_or_past_the_edge():
    game = cove((DEPTH_CHARGE,) * 2)
    assert len(game.play(Strike(DEPTH_CHARGE, Cell(2, 2)))) == 4
    assert rows(game)[1:4] == ["..O..", ".^OX.", "..O.."]
    assert (game.sides[0].streak, game.sides[0].torpedoes) == (1, 5)
    assert game.play(Strike(DEPTH_CHARGE, Cell(4, 0)))[1].report.wreck
    assert game.sides[0].torpedoes == 7


def test_an_air_strike_flies_over_islands_and_stops_at_its_first_hit():
    game = cove((AIR_STRIKE,) * 3)
    game.play(Strike(AIR_STRIKE, Cell(2, 4), across=True))
    assert rows(game)[2] == "O^OX."
    game.play(Strike(AIR_STRIKE, Cell(0, 0), across=False))
    assert [row[0] for row in rows(game)] == list("OOOX.")
    assert len(game.play(Strike(AIR_STRIKE, Cell(0, 0), across=True))) == 4


def test_a_weapon_is_not_spent_on_nothing():
    game = cove((SONAR, SONAR))
    game.play(Strike(SONAR, Cell(0, 0)))
    for weapon, cell in [(SONAR, (0, 0)), (SONAR, (-1, 3)), (AIR_STRIKE, (4, 4))]:
        with pytest.raises(IllegalMove):
            game.play(Strike(weapon, Cell(*cell)))
    assert (game.sides[0].arsenal, len(game.moves)) == ((SONAR,), 1)


def test_a_run_ends_when_nothing_that_can_sink_a_ship_is_left():
    game = cove((SONAR, DEPTH_CHARGE), torpedoes=1)
    game.fire(Cell(0, 0))
    assert game.outcome(0) is None
    with refused(IllegalMove, "Out of torpedoes"):
        game.fire(Cell(0, 1))
    game.play(Strike(DEPTH_CHARGE, Cell(0, 3)))
    assert game.outcome(0) is Outcome.LOST


def test_a_sinking_with_the_last_torpedo_earns_more():
    game = cove((), torpedoes=2)
    game.fire(Cell(2, 3))
    game.fire(Cell(2, 4))
    assert (game.outcome(0), game.sides[0].torpedoes) == (None, 2)
