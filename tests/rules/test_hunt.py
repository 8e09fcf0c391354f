import pytest

from game.modes.hunt import CLASSIC_LAYOUT, new
from game.rules.board import Cell
from game.rules.game import Game, Outcome
from game.rules.moves import Stop
from game.rules.ocean import Result
from game.rules.refusals import IllegalMove
from tests.helpers import CLASSIC_CELLS, CLASSIC_WATER, survivors


def hunt(*cells, **options):
    game = Game(new(**options).rules, [CLASSIC_LAYOUT])
    return game, [game.fire(Cell(*cell))[0] for cell in cells]


def test_the_classic_layout():
    found = [
        (p.ship.name, p.ship.letter, p.ship.length, p.cells[0], p.cells[-1]) for p in CLASSIC_LAYOUT
    ]
    assert found == [
        ("Aircraft Carrier", "A", 5, (0, 5), (4, 5)),
        ("Battleship", "B", 4, (7, 6), (7, 9)),
        ("Cruiser", "C", 2, (1, 8), (1, 9)),
        ("Destroyer", "D", 3, (4, 1), (4, 3)),
        ("Submarine", "S", 3, (7, 0), (9, 0)),
    ]


def test_the_ocean_reads_as_characters():
    game, _ = hunt((0, 3), (0, 5))
    assert ["".join(row) for row in game.target(0).grid()] == [
        "   O X    ",
        "     A  CC",
        "     A    ",
        "     A    ",
        " DDD A    ",
        "          ",
        "          ",
        "S     BBBB",
        "S         ",
        "S         ",
    ]


def test_only_a_sinking_names_the_ship():
    game, (miss, hit, sunk) = hunt((0, 0), (1, 8), (1, 9))
    assert (miss.report.result, miss.report.wreck) == (Result.MISS, None)
    assert (hit.report.result, hit.report.wreck) == (Result.HIT, None)
    assert (sunk.report.result, sunk.report.wreck.ship.name) == (Result.SUNK, "Cruiser")
    assert game.sides[0].torpedoes == 37


@pytest.mark.parametrize("cell", [(0, 0), (1, 8), (-1, 0), (0, -1), (10, 0), (0, 10)])
def test_repeats_and_shots_off_the_board_are_free(cell):
    game, shots = hunt((0, 0), (1, 8), cell)
    assert shots[-1].free
    assert shots[-1].side == shots[-2].side
    assert game.sides[0].torpedoes == 38


def test_a_repeat_does_no_damage():
    game, _ = hunt((4, 1), (4, 1), (4, 1))
    assert len(survivors(game.target(0))) == 5


def test_a_ship_sinks_once():
    game, shots = hunt((1, 8), (1, 9), (1, 9), (1, 8))
    assert [bool(shot.report.wreck) for shot in shots] == [False, True, False, False]
    assert len(game.sides[0].sunk) == 1


def test_the_fortieth_torpedo_can_win():
    game, _ = hunt(*CLASSIC_WATER[:23], *CLASSIC_CELLS)
    assert (game.sides[0].torpedoes, game.outcome(0)) == (0, Outcome.WON)


def test_one_hit_short_loses():
    game, _ = hunt(*CLASSIC_WATER[:24], *CLASSIC_CELLS[:-2])
    assert game.outcome(0) is None
    game.fire(CLASSIC_CELLS[-2])
    assert game.outcome(0) is Outcome.LOST
    assert [placed.ship.name for placed in survivors(game.target(0))] == ["Submarine"]
    assert game.bonus(0) == 0


def test_nothing_changes_after_the_end():
    game, _ = hunt(*CLASSIC_CELLS)
    with pytest.raises(IllegalMove):
        game.fire(Cell(0, 0))
    with pytest.raises(IllegalMove):
        game.play(Stop())
    assert (game.outcome(0), game.sides[0].shots) == (Outcome.WON, 17)


def test_the_budget_can_change():
    game, _ = hunt((0, 0), (0, 1), torpedoes=2)
    assert game.outcome(0) is Outcome.LOST
    for budget in (0, 1000):
        with pytest.raises(ValueError, match="1 to 999"):
            new(torpedoes=budget)


def test_a_streak_multiplies_points_up_to_five_times():
    _, shots = hunt(*CLASSIC_CELLS[:7])
    assert [shot.points for shot in shots] == [100, 200, 300, 400, (100 + 500) * 5, 500, 500]


def test_a_miss_ends_a_streak_but_a_free_repeat_does_not():
    _, shots = hunt((0, 5), (0, 5), (1, 5), (0, 0), (2, 5))
    assert [shot.points for shot in shots] == [100, 0, 200, 0, 100]


def test_torpedoes_left_earn_a_bonus_only_on_a_win():
    game, _ = hunt(*CLASSIC_CELLS[:-1])
    assert game.bonus(0) == 0
    game.fire(CLASSIC_CELLS[-1])
    assert game.bonus(0) == 23 * 250


def test_a_larger_budget_does_not_buy_a_larger_bonus():
    bonuses = [hunt(*CLASSIC_CELLS, torpedoes=budget)[0].bonus(0) for budget in (40, 50, 60, 999)]
    assert bonuses == [23 * 250, 33 * 150, 43 * 50, 0]
