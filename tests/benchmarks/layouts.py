"""How long a random layout, or its refusal, takes when the fleet only just fits or just does not.

Run with `python -m tests.benchmarks.layouts`.
"""

import time
from collections import Counter
from random import Random

from game.rules.layouts.shuffle import random_layout
from game.rules.refusals import NoLayout
from game.words.refusals import explain
from tests.helpers import drill

CASES = 300
KNOWN = [
    drill(4, 4, [5]),
    drill(4, 4, [2] * 7 + [3]),
    drill(3, 3, [1] * 5, touching=False),
    drill(3, 3, [3] * 3),
    drill(3, 3, [1] * 4, touching=False),
    drill(10, 10, [10] * 10),
    drill(20, 29, [29] * 20),
]


def tight_fit(rng):
    """Ships are added until they, with any water that they need, cover 85 to 100% of the board."""
    rows, cols, touching = rng.randint(3, 14), rng.randint(3, 14), rng.random() < 0.5
    gap = 0 if touching else 1
    room, lengths = (rows + gap) * (cols + gap) * rng.uniform(0.85, 1), []
    while room > 0 and len(lengths) < 20:
        lengths.append(rng.randint(1, max(rows, cols)))
        room -= (lengths[-1] + gap) * (1 + gap)
    return drill(rows, cols, lengths, touching)


def main():
    rng, results, slowest = Random(1), Counter(), 0
    for rules in [*KNOWN, *(tight_fit(rng) for _ in range(CASES))]:
        start = time.perf_counter()
        try:
            random_layout(rules, Random(1))
            results["placed"] += 1
        except NoLayout as reason:
            results["proved not to fit" if "does not fit" in explain(reason) else "given up"] += 1
        slowest = max(slowest, time.perf_counter() - start)
    print(dict(results), f"slowest {slowest:.2f} s")


if __name__ == "__main__":
    main()
