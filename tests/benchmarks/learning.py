"""The admiral against people with habits: at the first meeting, and after ten duels.

Run with `python -m tests.benchmarks.learning [PLAYERS [RULES]]`. Each simulated player hides a
fleet eleven times. They start the last duel, and aim as well as the admiral does.
"""

import statistics
import sys
from dataclasses import replace
from functools import partial
from random import Random

from game.ai import hide, shooter
from game.ai.arena import sink
from game.ai.habits import Habits
from game.ai.levels import studied_admiral
from game.rules import Rules, random_layout

FIRST_SEED = 10_000
STANDARD = Rules.named("standard")


def on_an_edge(placed):
    return any(row in (0, 9) or col in (0, 9) for row, col in placed.cells)


def along_an_edge(placed):
    return (placed.start.row if placed.across else placed.start.col) in (0, 9)


def such_that(wanted, rng):
    while True:
        if wanted(layout := random_layout(STANDARD, rng)):
            yield layout


def always_the_same(rng):
    layout = random_layout(STANDARD, rng)
    while True:
        yield layout


def apart(rng):
    while True:
        yield random_layout(replace(STANDARD, touching=False), rng)


def round_the_rim(rng):
    inland = frozenset(cell for cell in STANDARD.board if min(cell) > 0 and max(cell) < 9)
    while True:
        yield random_layout(replace(STANDARD, board=replace(STANDARD.board, islands=inland)), rng)


def smallest(ships):
    return min(ships, key=lambda placed: placed.ship.length)


PLAYERS = {
    "uniform layouts": partial(such_that, lambda ships: True),
    "every ship touching an edge": partial(such_that, lambda ships: all(map(on_an_edge, ships))),
    "every ship along an edge": round_the_rim,
    "the smallest touching an edge": partial(such_that, lambda s: on_an_edge(smallest(s))),
    "the smallest along an edge": partial(such_that, lambda s: along_an_edge(smallest(s))),
    "one layout every time": always_the_same,
    "ships never touching": apart,
}


def admirals_shots(rules, player, seed):
    """Knowing nothing of people; knowing people; and knowing this player."""
    layouts = player(Random(seed))
    *earlier, last = (next(layouts) for _ in range(11))
    knowing = (studied_admiral(Habits(rules.board, seen), seed) for seen in ((), earlier))
    return [sink(rules, last, each).shots for each in (shooter("admiral", seed), *knowing)]


def main(count=300, name="standard", *players):
    rules, seeds = Rules.named(name), range(FIRST_SEED, FIRST_SEED + int(count))
    own = [sink(rules, hide("admiral", rules, s), shooter("admiral", -s)).shots for s in seeds]
    print("The admiral's shots, and the player's wins: plain; first meeting; after ten duels")
    for label in players or PLAYERS:
        games = [admirals_shots(rules, PLAYERS[label], seed) for seed in seeds]
        figures = []
        for shots in zip(*games, strict=True):
            wins = statistics.fmean(mine <= theirs for mine in own for theirs in shots)
            error = statistics.stdev(shots) / len(shots) ** 0.5
            figures.append(f"{statistics.fmean(shots):.1f} ± {error:.1f}, {wins:.0%}")
        print(f"{label}:", "; ".join(figures), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
