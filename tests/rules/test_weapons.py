from dataclasses import replace
from random import Random

import pytest

from game.rules import arcade
from game.rules.board import Board, Cell
from game.rules.chart import Chart
from game.rules.game import Game, IllegalMove, Outcome
from game.rules.ocean import Result
from game.rules.placing import IllegalPlacement
from game.rules.ships import fleet_of
from game.rules.shuffle import random_layout
from game.rules.weapons import AIR_STRIKE, DEPTH_CHARGE, SONAR, WEAPONS
from tests.helpers import lying


def cove(arsenal=WEAPONS, torpedoes=5):
    """A 5 x 5 sea with an island at (2, 1), a 2 across from (2, 3) and a 2 down from (3, 0)."""
    mode = replace(
        arcade.first_wave(Random(1)),
        board=Board(5, 5),
        fleet=fleet_of([(2, "Sloop"), (2, "Ketch")]),
        islands=frozenset([Cell(2, 1)]),
        arsenal=arsenal,
        torpedoes=torpedoes,
        bounty=2,
    )
    return Game(mode, lying(mode, (2, 3, "H"), (3, 0, "V")))


def rows(game):
    return str(game.standing.chart).splitlines()[2:]


def test_an_island_is_known_free_and_no_berth():
    game = cove()
    (shot,) = game.fire(Cell(2, 1))
    assert (shot.free, shot.report.result, rows(game)[2]) == (True, Result.ISLAND, ".O...")
    with pytest.raises(IllegalPlacement, match="aground"):
        Game(game.mode, lying(game.mode, (2, 0, "H"), (4, 0, "H")))


def test_sonar_marks_an_empty_patch_up_to_the_edge():
    game = cove()
    game.use(SONAR, Cell(0, 0))
    assert rows(game)[:3] == ["OO...", "OO...", ".O..."]
    assert (game.torpedoes_left, game.standing.shots, SONAR in game.arsenal) == (5, 0, False)
    assert game.fire(Cell(1, 1))[0].free


def test_sonar_spots_one_ship_cell_and_does_no_damage():
    game = cove((SONAR,) * 3)
    game.use(SONAR, Cell(2, 3))
    chart = game.standing.chart
    assert (len(chart.spotted), len(chart.misses), chart.hits) == (1, 1, set())
    assert Chart.parse(str(chart)) == chart
    game.use(SONAR, Cell(2, 3))
    assert rows(game)[2] == ".O.++"
    game.fire(Cell(2, 3))
    assert rows(game)[2] == ".O.X+"
    game.fire(Cell(2, 4))
    assert rows(game)[2] == ".O.##"


def test_a_depth_charge_strikes_a_cross_but_not_islands_or_past_the_edge():
    game = cove((DEPTH_CHARGE,) * 2)
    assert len(game.use(DEPTH_CHARGE, Cell(2, 2))) == 4
    assert rows(game)[1:4] == ["..O..", ".OOX.", "..O.."]
    assert (game.standing.streak, game.torpedoes_left) == (1, 5)
    assert game.use(DEPTH_CHARGE, Cell(4, 0))[1].report.wreck
    assert game.torpedoes_left == 7


def test_an_air_strike_flies_over_islands_and_stops_at_its_first_hit():
    game = cove((AIR_STRIKE,) * 3)
    game.use(AIR_STRIKE, Cell(2, 4), across=True)
    assert rows(game)[2] == "OOOX."
    game.use(AIR_STRIKE, Cell(0, 0), across=False)
    assert [row[0] for row in rows(game)] == list("OOOX.")
    assert len(game.use(AIR_STRIKE, Cell(0, 0), across=True)) == 4


def test_a_weapon_is_not_spent_on_nothing():
    game = cove((SONAR, SONAR))
    game.use(SONAR, Cell(0, 0))
    for weapon, cell in [(SONAR, (0, 0)), (SONAR, (-1, 3)), (AIR_STRIKE, (4, 4))]:
        with pytest.raises(IllegalMove):
            game.use(weapon, Cell(*cell))
    assert (game.arsenal, len(game.moves)) == ([SONAR], 1)


def test_a_run_ends_when_nothing_that_can_sink_a_ship_is_left():
    game = cove((SONAR, DEPTH_CHARGE), torpedoes=1)
    game.fire(Cell(0, 0))
    assert game.outcome is None
    with pytest.raises(IllegalMove, match="no torpedo"):
        game.fire(Cell(0, 1))
    game.use(DEPTH_CHARGE, Cell(0, 3))
    assert game.outcome is Outcome.LOST


def test_a_sinking_with_the_last_torpedo_earns_more():
    game = cove((), torpedoes=2)
    game.fire(Cell(2, 3))
    game.fire(Cell(2, 4))
    assert (game.outcome, game.torpedoes_left) == (None, 2)


def test_torpedoes_weapons_and_score_carry_over():
    game = cove((SONAR,))
    for placed in game.ocean.layout:
        for cell in placed.cells:
            game.fire(cell)
    mode = arcade.next_wave(game, arcade.Reward(3, (AIR_STRIKE,)), Random(1))
    assert (mode.wave, mode.arsenal, game.bonus) == (2, (SONAR, AIR_STRIKE), 0)
    assert mode.torpedoes == 5 + 3 + arcade.wave_plan(2).torpedoes
    assert Game(mode, random_layout(mode, Random(1))).standing.score == game.standing.score > 0


def test_the_waves_go_on_without_end_and_every_fifth_has_a_flagship():
    rng = Random(1)
    mode = arcade.first_wave(rng)
    assert mode.board == Board(6, 6)
    for wave in range(1, 41):
        game = Game(mode, random_layout(mode, rng))
        assert any(ship.name == "Flagship" for ship in mode.fleet) == (wave % 5 == 0)
        assert len(mode.islands) == arcade.wave_plan(wave).islands
        assert all(len(mode.islands & set(cell.around())) == 1 for cell in mode.islands)
        assert len(set(arcade.rewards(wave))) == 3
        mode = arcade.next_wave(game, arcade.Reward(), rng)


def test_each_lap_of_waves_brings_fewer_torpedoes_so_that_every_run_ends():
    supplies = [arcade.wave_plan(wave).torpedoes for wave in (10, 15, 20, 500)]
    assert supplies[0] > supplies[1] > supplies[2] > supplies[3] == 1
