from dataclasses import replace
from random import Random

import pytest

from game.rules import Board, Cell, Game, Rules, random_layout
from game.rules.content.seas import SEAS
from game.rules.force import Force
from game.rules.ocean import Result
from game.rules.rule_sets import STANDARD_FLEET
from tests.helpers import changed, lying

ROWS = [(row, 0, "H") for row in range(0, 10, 2)]


def hunt(sea, **changes):
    rules = changed(Rules(), sea=sea, torpedoes=40, **changes)
    return Game(rules, [lying(rules, *ROWS)])


def mines_of(game):
    return sorted(SEAS["night"].mines(game.rules.board, game.target(0).layout))


def test_a_mine_costs_two_more_torpedoes_and_shows_the_cells_beside_it():
    game = hunt("night")
    mine = mines_of(game)[0]
    first, *flash = game.fire(mine)
    assert (first.report.result, game.sides[0].torpedoes) == (Result.MINE, 37)
    assert {shot.report.cell for shot in flash} <= set(mine.beside())
    assert flash and game.sides[0].shots == 1
    for shot in flash:
        assert (shot.report.result is Result.SPOTTED) == bool(
            game.target(0).ship_at(shot.report.cell)
        )


def test_in_a_duel_a_mine_costs_a_turn():
    rules = Rules(sea="night")
    game = Game(rules, [lying(rules, *ROWS)] * 2)
    game.fire(mines_of(game)[0])
    game.fire((0, 0))
    assert game.turn == 1
    game.fire((0, 1))
    assert game.turn == 0


def test_every_fifth_torpedo_draws_lightning_which_costs_nothing():
    game = hunt("storm")
    assert [len(game.fire((9, col))) for col in range(4)] == [1] * 4
    shots = game.fire((1, 1))
    assert {shot.report.cell for shot in shots[1:]} == set(Cell(1, 1).beside())
    assert (game.chart(0).hits, game.sides[0].torpedoes) == ({(0, 1), (2, 1)}, 35)


def test_a_hit_by_lightning_earns_no_extra_shot():
    rules = Rules(sea="storm", hit_again=True)
    game = Game(rules, [lying(rules, *ROWS)] * 2)
    for col in range(4):
        game.fire((9, col))
        game.fire((9, col))
    assert any(shot.report.struck for shot in game.fire((1, 1)))
    assert game.turn == 1


@pytest.mark.parametrize("sea", ["lagoon", "ice"])
@pytest.mark.parametrize("seed", range(5))
def test_land_leaves_room_for_the_fleet_and_no_pool_of_one_cell(sea, seed):
    board = SEAS[sea].charted(Board(), Random(seed))
    water = set(board) - board.islands
    assert len(board.islands) >= 7
    assert all(water.intersection(cell.beside()) for cell in water)
    layout = random_layout(Rules(board, sea=sea), Random(seed))
    assert {cell for placed in layout for cell in placed.cells} <= water


def test_a_vital_ship_ends_the_game_and_each_side_has_its_own_fleet():
    rules = Rules(forces=(Force(STANDARD_FLEET[:2]), Force(STANDARD_FLEET[2:], frozenset({3}))))
    layouts = [lying(force, *ROWS) for force in rules.forces]
    game = Game(replace(rules, hit_again=True), layouts)
    assert (game.chart(0).afloat, game.chart(1).afloat) == ((3, 3, 2), (5, 4))
    game.fire((0, 0))
    game.fire((0, 1))
    assert game.winner == 0
