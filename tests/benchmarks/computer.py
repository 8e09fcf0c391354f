"""The computer's odds: how accurate they are, and how quick.

Run with `python -m tests.benchmarks.computer [exact] [named] [hard]`. Times are processor time.
"""

import sys
import time
from random import Random

import numpy as np

from game.ai.arena import unopposed
from game.ai.levels import shooter
from game.ai.odds import estimate
from game.rules import Game, random_layout
from game.rules.rule_sets import RULE_SETS
from game.rules.thinking import finish
from tests.ai.support import HARD_MODES, STANDARD, brute_force, known_cases, position
from tests.helpers import drill

LONG_RUN = 12


def timed(thinking):
    """The answer, and the milliseconds of each step."""
    steps = []
    while True:
        start = time.thread_time()
        try:
            next(thinking)
        except StopIteration as done:
            return done.value, steps
        finally:
            steps.append(1000 * (time.thread_time() - start))


def pace(runs):
    return (
        f"at most {max(map(sum, runs)):3.0f} ms and {max(map(len, runs)):3} steps,"
        f" longest step {max(map(max, runs)):.1f} ms"
    )


def generated_cases():
    """Positions late or small enough to count by brute force."""
    for seed in range(10):
        for rules, shots in [
            (drill(10, 10, STANDARD[:4]), 40),
            (drill(10, 10, STANDARD[:4], touching=False), 35),
            (drill(6, 6, STANDARD), 10),
            (drill(7, 7, (4, 3, 2, 1), touching=False), 8),
        ]:
            chart = position(rules, shots, seed)
            yield chart, brute_force(chart)


def compare(name, cases):
    error, wrong_zeros, rough, runs = 0, 0, 0, []
    for chart, true in cases:
        found, steps = timed(estimate(chart))
        error = max(error, np.abs(np.subtract(found.grid, true)).max())
        wrong_zeros += (np.equal(found.grid, 0) != np.equal(true, 0)).sum()
        rough += found.rough
        runs.append(steps)
    print(f"{len(runs)} charts, {name}: worst error {100 * error:.2f} points, {rough} rough,")
    print(f"  {wrong_zeros} wrong zeros, {pace(runs)}", flush=True)


def exact():
    compare("known", known_cases())
    compare("by brute force", generated_cases())


def stages(rules):
    """Charts from games by a weak and by a fair shooter, each with the odds of a long run."""
    for seed, level in enumerate(["cadet", "cadet", "captain", "captain"]):
        game = Game(unopposed(rules), [random_layout(rules, Random(seed))])
        player, due = shooter(level, seed), 2 * seed
        while not game.over:
            if game.sides[0].shots >= due:
                chart, due = game.chart(0), due + 9
                yield chart, finish(estimate(chart, effort=LONG_RUN, seed=1)).grid
            game.fire(*finish(player.think(game.chart(0), game.shots_due)))


def named():
    for name, rules in RULE_SETS.items():
        compare(name, stages(rules))


def hard():
    for name, rules in {"standard": RULE_SETS["standard"], **HARD_MODES}.items():
        cells = rules.board.rows * rules.board.cols
        charts = [position(rules, cells * part // 20, seed=part) for part in range(14)]
        found, runs = zip(*(timed(estimate(chart)) for chart in charts), strict=True)
        print(f"{name}: {sum(each.rough for each in found)} of {len(charts)} rough")
        print("  odds   ", pace(runs))
        admiral = shooter("admiral", seed=0)
        print("  admiral", pace([timed(admiral.think(chart))[1] for chart in charts]), flush=True)


if __name__ == "__main__":
    for measure in (exact, named, hard):
        if measure.__name__ in sys.argv[1:] or not sys.argv[1:]:
            measure()
