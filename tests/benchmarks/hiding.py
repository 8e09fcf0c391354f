"""How well the admiral hides: shots needed for its layouts, less those for uniform ones.

Run with `python -m tests.benchmarks.hiding studied|learning|exposure [COUNT]`.
"""

import statistics
import sys
from functools import partial
from random import Random

from game.ai import shooter
from game.ai.arena import sink
from game.ai.hiding import exposure, hidden_layout
from game.rules import random_layout
from game.rules.rule_sets import RULE_SETS
from tests.ai import searchers
from tests.ai.searchers import as_studied, by_density, search

STANDARD = RULE_SETS["standard"]
GAMES_IN_A_ROW = 20
WARMING_UP = 4


def gain(ours, uniform):
    error = sum(statistics.variance(each) / len(each) for each in (ours, uniform)) ** 0.5
    mean, usual = statistics.fmean(ours), statistics.fmean(uniform)
    return f"{mean:.2f} against {usual:.2f}: {mean - usual:+.2f} ± {error:.2f}"


def studied(games=2000):
    """With no history, against a shooter that has studied 500 layouts of the same hider."""
    for name, rules in RULE_SETS.items():
        rng, shots = Random(name), []
        for hider in partial(hidden_layout, "admiral"), random_layout:
            player = by_density(
                rules, as_studied(rules, [hider(rules, rng) for _ in range(500)]), 1
            )
            shots.append([sink(rules, hider(rules, rng), player).shots for _ in range(games)])
        print(f"{name}: {gain(*shots)}", flush=True)


def series(style, learns, rng):
    """One player's mean over a run of games, once the admiral has seen a few."""
    games = []
    for _ in range(GAMES_IN_A_ROW):
        searches = [game.shots for game in games[-10:]]
        layout = hidden_layout("admiral" if learns else "mate", STANDARD, rng, searches)
        player = by_density(STANDARD, style(STANDARD, games[-10:]), rng.getrandbits(32))
        games.append(search(player, STANDARD, layout))
    return statistics.fmean(len(game.shots) for game in games[WARMING_UP:])


def learning(players=60):
    for style in searchers.from_the_centre, searchers.where_it_hid, searchers.where_i_look_last:
        rng = Random(style.__name__)
        means = [[series(style, learns, rng) for _ in range(players)] for learns in (True, False)]
        print(f"{style.__name__}: {gain(*means)}", flush=True)


def exposures(games=1500):
    """Does the review's exposure foretell how long a layout lasts against the captain?"""
    rng, bands = Random("exposure"), [[], [], []]
    for seed in range(games):
        layout = random_layout(STANDARD, rng)
        share = exposure(STANDARD, layout)
        band = bands[(share > 0.35) + (share > 0.65)]
        band.append(sink(STANDARD, layout, shooter("captain", seed)).shots)
    print(f"hidden, against ordinary: {gain(bands[0], bands[1])}")
    print(f"exposed, against ordinary: {gain(bands[2], bands[1])}")


if __name__ == "__main__":
    measures = {"studied": studied, "learning": learning, "exposure": exposures}
    measures[sys.argv[1]](*map(int, sys.argv[2:]))
