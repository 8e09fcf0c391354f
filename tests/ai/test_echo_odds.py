from dataclasses import replace
from random import Random
from statistics import fmean

import pytest

from game.ai import odds, shooter
from game.ai.arena import sink
from game.ai.odds import sampler
from game.rules import Board, Cell, Chart, Game, Rules, random_layout
from game.rules.record import LEVELS
from game.rules.ships import fleet_of
from tests.ai.brute_force import exact_odds

ECHO = Rules.named("echo")
SMALL = replace(ECHO, board=Board(6, 6)).with_fleet(fleet_of([(3, "A"), (2, "B"), (2, "C")]))
TWO_MISSES = ".......\n.......\n.O...O.\n.......\n.......\n"


def charts(touching):
    for seed in range(12):
        rng, rules = Random(seed), replace(SMALL, touching=touching)
        game = Game(rules, [random_layout(rules, rng)])
        for _ in range(2 + seed % 5):
            game.fire(rng.choice(game.chart(0).unknown()))
        yield game.chart(0)


def worst_error(chart):
    found = odds(chart)
    return max(abs(found[row][col] - true) for (row, col), true in exact_odds(chart).items())


@pytest.mark.parametrize("touching", [True, False])
def test_the_odds_are_exact_while_layouts_are_few(touching):
    assert max(len(chart.echoes) for chart in charts(touching)) > 2
    assert max(map(worst_error, charts(touching))) < 0.005


def test_a_sample_of_them_is_unbiased(monkeypatch):
    monkeypatch.setattr(sampler, "_WORDS_A_STEP", 2500)
    assert 1e-6 < max(map(worst_error, charts(touching=True))) < 0.03


def test_echoes_that_no_fleet_could_make_are_refused():
    with pytest.raises(ValueError, match="echoes"):
        odds(Chart.parse("afloat 2\ntouching yes\nechoes A1 1, H1 1\nO......O\n"))


def test_the_admiral_fires_where_two_echoes_cross():
    chart = Chart.parse("afloat 2\ntouching yes\nechoes B3 2, F3 2\n" + TWO_MISSES)
    assert {shooter("admiral", seed).aim(chart) for seed in range(8)} == {Cell(2, 3)}


def test_the_mate_follows_the_latest_echo():
    chart = Chart.parse("afloat 2 2\ntouching yes\nechoes B3 1, F3 1\n" + TWO_MISSES)
    assert {shooter("mate", seed).aim(chart) for seed in range(30)} == set(Cell(2, 5).beside())


def test_the_levels_stay_in_order():
    layouts = [random_layout(ECHO, Random(seed)) for seed in range(25)]
    means = [
        fmean(sink(ECHO, each, shooter(level, 1)).shots for each in layouts) for level in LEVELS
    ]
    assert means == sorted(means, reverse=True) and means[-1] < 28
