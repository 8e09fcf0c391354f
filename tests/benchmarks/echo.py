"""How the levels play with echoes, and how true and quick the odds are.

Run with `python -m tests.benchmarks.echo levels|odds [GAMES]`.
"""

import sys
import time
from dataclasses import replace
from itertools import pairwise
from random import Random
from statistics import fmean, stdev

from game.ai import shooter
from game.ai.odds import estimate
from game.rules import Game, Rules, random_layout
from game.rules.record import LEVELS
from game.rules.thinking import finish
from tests.ai.brute_force import exact_odds

RULES = Rules.named("echo")
FIRST_SEED = 4_000_000


def timed(thinking):
    """Its answer, its whole time on the processor, and its longest step."""
    steps = []
    while True:
        start = time.process_time()
        try:
            next(thinking)
        except StopIteration as done:
            return done.value, sum(steps) + time.process_time() - start, max(steps, default=0)
        steps.append(time.process_time() - start)


def played(level, seed, rules=RULES):
    """The game, and the times of its moves."""
    game, player, times = (
        Game(rules, [random_layout(rules, Random(seed))]),
        shooter(level, seed),
        [],
    )
    while not game.over:
        cells, *taken = timed(player.think(game.chart(0)))
        times.append(taken)
        game.fire(*cells)
    return game, times


def levels(games=1000):
    """`mate` is the player who follows a hit, or else only the latest echo."""
    shots = {}
    for level in LEVELS:
        shots[level], dry, times = [], 0, []
        for number in range(int(games)):  # kept games would be timed too, as garbage is collected
            game, taken = played(level, FIRST_SEED + number)
            shots[level].append(game.sides[0].shots)
            dry += (max(shot.side.dry for shot in game.shots()) >= 6) / int(games)
            times += map(tuple, taken)
        counts, (move, step) = shots[level], map(max, zip(*times, strict=True))
        error = stdev(counts) / len(counts) ** 0.5
        print(f"{level}: {fmean(counts):.2f} ± {error:.2f} shots; six misses in a row {dry:.1%};")
        print(f"  slowest move {move * 1e3:.0f} ms, step {step * 1e3:.0f} ms", flush=True)
    for weaker, stronger in *pairwise(LEVELS), ("mate", "admiral"):
        pairs = ((ours, theirs) for ours in shots[stronger] for theirs in shots[weaker])
        wins = fmean(0.5 if ours == theirs else ours < theirs for ours, theirs in pairs)
        print(f"{stronger} beats {weaker} {wins:.1%}, each starting half")


def odds(games=20):
    """On the cadet's charts, which have the most echoes left standing."""
    for touching in True, False:
        errors, times, most = {"brute force": [0], "long runs": [0]}, [], 0
        for number in range(int(games)):
            game, _ = played("cadet", FIRST_SEED + number, replace(RULES, touching=touching))
            for chart in [shot.side.chart for shot in game.shots()][number % 4 : -1 : 4]:
                found, *taken = timed(estimate(chart))
                if len(chart.afloat) <= 3 and len(chart.unknown()) < 40:
                    against, true = "brute force", exact_odds(chart).get
                else:
                    against, true = "long runs", finish(estimate(chart, effort=10, seed=1)).at
                errors[against].append(max(abs(found.at(c) - true(c)) for c in chart.unknown()))
                times, most = [*times, (*taken, found.rough)], max(most, len(chart.echoes))
        whole, step, rough = map(max, zip(*times, strict=True))
        print(f"touching {touching}: {len(times)} charts, up to {most} echoes, any rough: {rough}")
        print(*(f"  {name}: worst of {len(e) - 1} is {max(e):.2%}" for name, e in errors.items()))
        print(f"  slowest {whole * 1e3:.0f} ms, step {step * 1e3:.0f} ms", flush=True)


if __name__ == "__main__":
    {"levels": levels, "odds": odds}[sys.argv[1]](*sys.argv[2:])
