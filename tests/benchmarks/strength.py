"""The admiral against a shooter that always takes the likeliest cell, on the same layouts.

Run with `python -m tests.benchmarks.strength [GAMES [RULES ...]]`. The levels alone are measured by
`naval-battle arena --rules NAME`.
"""

import statistics
import sys
from functools import cache, partial

from game.ai import shooter
from game.ai.arena import play
from game.ai.levels import Shooter
from game.ai.odds import SKETCH, estimate
from game.rules.rule_sets import RULE_SETS
from game.rules.thinking import finish

FIRST_SEED = 2_000_000


@cache  # every game opens the same way
def ranked(chart):
    odds = finish(estimate(chart, effort=SKETCH))
    return sorted(chart.unknown(), key=odds.at, reverse=True)[:5]


def likeliest(chart, shots, rng):
    yield
    return ranked(chart)[:shots]


def with_error(values):
    return f"{statistics.fmean(values):.2f} ± {statistics.stdev(values) / len(values) ** 0.5:.2f}"


def main(games="400", *names):
    seeds = range(FIRST_SEED, FIRST_SEED + int(games))
    for name in names or RULE_SETS:
        ours, theirs = (
            [play(RULE_SETS[name], make, seed).shots for seed in seeds]
            for make in (partial(shooter, "admiral"), partial(Shooter, likeliest))
        )
        saved = [other - own for own, other in zip(ours, theirs, strict=True)]
        figures = with_error(ours), with_error(theirs), with_error(saved)
        print("{}: admiral {}, likeliest {}, saved {}".format(name, *figures), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
