"""What the admiral gains from ten earlier duels against players with habits.

Run with `python -m tests.benchmarks.learning [PLAYERS]`. Each simulated player hides a fleet
eleven times. The admiral shoots at the last, once knowing the first ten and once not.
"""

import statistics
import sys
from dataclasses import replace
from random import Random

from game.ai import shooter
from game.ai.habits import Habits
from game.ai.levels import studied_admiral
from game.modes import hunt
from game.rules.game import Game
from game.rules.layouts.shuffle import random_layout

MODE = hunt.new(classic=False, torpedoes=100).rules


def on_an_edge(placed):
    return any(row in (0, 9) or col in (0, 9) for row, col in placed.cells)


def along_an_edge(placed):
    return (placed.start.row if placed.across else placed.start.col) in (0, 9)


def such_that(wanted):
    def layouts(rng):
        while True:
            if wanted(layout := random_layout(MODE, rng)):
                yield layout

    return layouts


def always_the_same(rng):
    layout = random_layout(MODE, rng)
    while True:
        yield layout


def apart(rng):
    while True:
        yield random_layout(replace(MODE, touching=False), rng)


PLAYERS = {
    "at least four ships along an edge": such_that(
        lambda ships: sum(map(along_an_edge, ships)) > 3
    ),
    "every ship touching an edge": such_that(lambda ships: all(map(on_an_edge, ships))),
    "one layout every time": always_the_same,
    "ships never touching": apart,
    "uniform layouts": such_that(lambda ships: True),
}


def shots(admiral, layout):
    game = Game(MODE, [layout])
    while not game.over:
        game.fire(admiral.aim(game.sides[0].chart))
    return game.sides[0].shots


def shots_saved(player, seed):
    layouts = player(Random(seed))
    *earlier, last = (next(layouts) for _ in range(11))
    studied = studied_admiral(Habits(MODE.board, earlier), seed)
    return shots(shooter("admiral", seed), last) - shots(studied, last)


if __name__ == "__main__":
    size = int(sys.argv[1]) if sys.argv[1:] else 200
    for name, player in PLAYERS.items():
        count = size * 4 if name == "uniform layouts" else size  # its difference is the smallest
        saved = [shots_saved(player, 10_000 + seed) for seed in range(count)]
        error = statistics.stdev(saved) / count**0.5
        print(f"{name}: saves {statistics.mean(saved):.2f} ± {error:.2f} shots ({count} players)")
