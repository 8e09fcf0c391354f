"""What holds for any fleet and any shots."""

from dataclasses import replace
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from game.rules import Cell, Chart
from game.rules.game import Game, Outcome
from game.rules.layouts.shuffle import random_layout
from tests.helpers import drill, survivors


@st.composite
def games(draw):
    lengths = draw(st.lists(st.integers(1, 4), min_size=1, max_size=4))
    rules = drill(draw(st.integers(6, 8)), draw(st.integers(6, 8)), lengths, draw(st.booleans()))
    rules = replace(rules, drill=draw(st.booleans()))
    rng = Random(draw(st.integers(0, 2**32)))
    targets = [Cell(rng.randint(-1, 8), rng.randint(-1, 8)) for _ in range(60)]
    return Game(rules, [random_layout(rules, rng)]), targets + list(rules.board)


def play(game, targets):
    for cell in targets:
        if not game.over:
            yield from game.fire(cell)


@given(games())
def test_every_ship_sinks_exactly_once(case):
    game, targets = case
    wrecks = [shot.report.wreck for shot in play(game, targets) if shot.report.wreck]
    assert sorted(wrecks, key=lambda placed: placed.ship.number) == list(game.target(0).layout)
    assert game.outcome(0) is (Outcome.CLEARED if game.rules.drill else Outcome.WON)
    assert game.sides[0].hits == sum(ship.length for ship in game.rules.fleet)


@given(games())
def test_the_chart_is_true_at_every_step(case):
    game, targets = case
    for shot in play(game, targets):
        chart, grid = shot.side.chart, game.target(0).grid()
        afloat = {cell for placed in survivors(game.target(0)) for cell in placed.cells}
        struck = {cell for cell in chart.board if grid[cell.row][cell.col] == "X"}
        assert (chart.hits, chart.wrecks) == (struck & afloat, struck - afloat)
        assert chart.misses == {cell for cell in chart.board if grid[cell.row][cell.col] == "O"}
        assert sum(chart.afloat) == len(afloat)
    assert Chart.parse(str(chart)) == chart


@given(games())
def test_the_tally_is_the_sum_of_the_events(case):
    game, targets = case
    shots = list(play(game, targets))
    assert game.sides[0].shots == sum(not shot.free for shot in shots)
    assert game.sides[0].score == sum(shot.points for shot in shots)
    assert all((shot.points > 0) == shot.report.struck for shot in shots)
