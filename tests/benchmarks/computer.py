"""The computer's accuracy, speed and hiding. Its strength is measured by `naval-battle arena`.

Run with `python -m tests.benchmarks.computer [odds] [hard] [hiding]`. Times are processor time.
"""

import statistics
import sys
import time
from collections import Counter
from random import Random

import numpy as np

from game.ai.arena import STANDARD as STANDARD_MODE
from game.ai.arena import sink
from game.ai.hiding import hidden_layout
from game.ai.levels import shooter
from game.ai.odds import best_cell, estimate
from game.ai.thinking import finish
from tests.ai.support import HARD_MODES, STANDARD, brute_force, known_cases, position
from tests.helpers import drill

HIDING_GAMES = 400
HIDING_LAYOUTS = 10_000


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


def odds():
    for name, cases in [("known", list(known_cases())), ("generated", list(generated_cases()))]:
        for quick in (False, True):
            error, wrong_zeros, runs = 0, 0, []
            for chart, exact in cases:
                grid, steps = timed(estimate(chart, quick=quick))
                error = max(error, np.abs(np.subtract(grid, exact)).max())
                wrong_zeros += (np.equal(grid, 0) != np.equal(exact, 0)).sum()
                runs.append(steps)
            print(f"{len(cases)} {name} charts, {quick=}: worst error {100 * error:.2f} points,")
            print(f"  {wrong_zeros} wrong zeros, {pace(runs)}")


def hard():
    for name, rules in {"standard": STANDARD_MODE, **HARD_MODES}.items():
        cells = rules.board.rows * rules.board.cols
        charts = [position(rules, cells * part // 20, seed=part) for part in range(14)]
        print(name)
        print("  odds   ", pace([timed(estimate(chart))[1] for chart in charts]))
        print("  quick  ", pace([timed(estimate(chart, quick=True))[1] for chart in charts]))
        for label, shots in [("admiral", 1), ("salvo  ", len(rules.fleet))]:
            admiral = shooter("admiral", seed=0)
            print(" ", label, pace([timed(admiral.think(chart, shots))[1] for chart in charts]))


class Likeliest:
    def aim(self, chart):
        return best_cell(chart, finish(estimate(chart, quick=True)))


def hiding():
    rng, start = Random("hiding"), time.thread_time()
    layouts = [hidden_layout("admiral", STANDARD_MODE, rng) for _ in range(HIDING_LAYOUTS)]
    each = 1000 * (time.thread_time() - start) / HIDING_LAYOUTS
    held = Counter(cell for layout in layouts for placed in layout for cell in placed.cells)
    print(f"{each:.1f} ms a layout; busiest cell {max(held.values()) / HIDING_LAYOUTS:.1%}")
    shots = [sink(layout, Likeliest()).shots for layout in layouts[:HIDING_GAMES]]
    error = statistics.stdev(shots) / HIDING_GAMES**0.5
    print(f"a likeliest-cell shooter needs {statistics.fmean(shots):.1f} +- {error:.1f} shots")


if __name__ == "__main__":
    for measure in (odds, hard, hiding):
        if measure.__name__ in sys.argv[1:] or not sys.argv[1:]:
            measure()
