from dataclasses import replace

import pytest

from game.rules.board import Board, Cell
from game.rules.game import Game, Outcome
from game.rules.layouts.placing import place
from game.rules.refusals import IllegalPlacement
from game.rules.ships import Placement, Ship
from tests.helpers import drill, lying, refused

RULES = drill(7, 10, [2, 4, 6])


@pytest.mark.parametrize(("rows", "cols"), [(0, 5), (5, 0), (30, 5), (5, 30), (-1, -1)])
def test_a_board_past_the_limits_is_refused(rows, cols):
    with pytest.raises(ValueError, match="1 to 29"):
        Board(rows, cols)


def test_boards_at_the_limits_work():
    assert [len(list(Board(*size))) for size in ((1, 1), (1, 29), (29, 29))] == [1, 29, 841]


@pytest.mark.parametrize(
    ("spot", "reason"),
    [
        ((0, 7, "H"), "off the board"),
        ((4, 0, "V"), "off the board"),
        ((-1, 0, "V"), "off the board"),
        ((0, -1, "H"), "off the board"),
        ((0, 3, "V"), "overlap the Ship 1"),
        ((3, 0, "H"), "overlap the Ship 1"),
    ],
)
def test_a_refusal_says_why(spot, reason):
    first, second = lying(RULES, (3, 3, "H"), spot)
    with refused(IllegalPlacement, f"^Cannot place the Ship 2: .*{reason}\\.$"):
        place(RULES, (first,), second)


def test_a_ship_is_placed_once():
    with refused(IllegalPlacement, "already placed"):
        place(RULES, lying(RULES, (0, 0, "H")), *lying(RULES, (5, 5, "H")))


def test_a_stranger_cannot_join_the_fleet():
    with refused(IllegalPlacement, "not in the fleet"):
        Game(RULES, [(Placement(Ship(1, 1, "Ship 1"), Cell(0, 0), True),)])


@pytest.mark.parametrize("spot", [(1, 0, "H"), (1, 2, "V"), (0, 2, "H")])
def test_ships_may_touch_unless_the_mode_says_not(spot):
    first, second = lying(RULES, (0, 0, "H"), spot)
    assert place(RULES, (first,), second) == (first, second)
    with refused(IllegalPlacement, "touch the Ship 1"):
        place(replace(RULES, touching=False), (first,), second)


def test_only_a_drill_may_start_with_some_ships():
    layout = lying(RULES, (0, 0, "H"))
    assert Game(RULES, [layout]).sides[0].chart.afloat == (2,)
    with refused(IllegalPlacement, "Every ship"):
        Game(replace(RULES, drill=False), [layout])


def test_with_no_ship_there_is_no_shooting():
    assert Game(RULES, [()]).outcome(0) is Outcome.STOPPED


def test_every_shot_counts_and_only_a_fresh_hit_succeeds():
    game = Game(RULES, [lying(RULES, (0, 0, "H"))])
    shots = [
        game.fire(Cell(*cell))[0] for cell in [(0, 0), (0, 0), (5, 5), (5, 5), (7, -1), (0, 1)]
    ]
    assert [shot.report.struck for shot in shots] == [True, False, False, False, False, True]
    assert not any(shot.free for shot in shots)
    assert (game.sides[0].shots, game.sides[0].hits, game.outcome(0)) == (6, 2, Outcome.CLEARED)
    assert game.sides[0].accuracy == pytest.approx(1 / 3)


@pytest.mark.parametrize(
    ("name", "letter"), [("Xebec", "E"), ("oiler", "I"), ("Аврора", "S"), ("42", "S")]
)
def test_a_ships_letter_is_never_taken_for_a_shot(name, letter):
    assert Ship(1, 2, name).letter == letter
