"""The computer's levels play whole runs, to check Arcade's balance.

Run with `python -m tests.benchmarks.arcade levels|choices|perks [COUNT [FIRST_SEED]]`.
"""

import sys
from collections import Counter, defaultdict
from random import Random
from statistics import fmean, median, quantiles, stdev

from game.modes.arcade import waves
from game.modes.arcade.prizes import Prize, Stores
from game.modes.arcade.run import Leg, Run
from game.rules.content.perks import PERKS
from game.rules.content.seas import SEAS
from tests.runner import Runner, worth

FIRST_SEED = 900_000
SECONDS_A_MOVE = 2
SECONDS_BETWEEN_WAVES = 10


def minutes(games):
    moves = sum(turn[0].player == 0 for game in games for turn in game.turns)
    return (moves * SECONDS_A_MOVE + len(games) * SECONDS_BETWEEN_WAVES) / 60


def levels(seeds):
    for level in "cadet", "mate", "captain", "admiral":
        runs = [
            Runner(level, seed).run()
            for seed in seeds[: len(seeds) // (1 if level == "mate" else 3)]
        ]
        last = [len(games) for games in runs]
        spare = [game.sides[0].torpedoes for games in runs for game in games[:-1]]
        sunk = fmean(not games[-1].sides[0].is_unarmed for games in runs)
        print(
            f"{level}, {len(runs)} runs: clears wave 1 {fmean(n > 1 for n in last):.0%};",
            f"last wave {quantiles(last)}, at most {max(last)};",
            f"{median(map(minutes, runs)):.1f} min; sunk by a boss {sunk:.0%};",
            f"cleared with five or fewer {fmean(n <= 5 for n in spare):.0%}",
            flush=True,
        )


def choices(seeds, level="mate"):
    def reach(**style):
        return [len(Runner(level, seed, **style).run()) for seed in seeds]

    usual = reach()
    print(f"{level}, with cards at random and weapons: wave {fmean(usual):.2f}", flush=True)
    for name, style in ("cards well chosen", {"chooses": True}), ("no weapons", {"armed": False}):
        gains = [b - a for a, b in zip(usual, reach(**style), strict=True)]
        print(f"{name}: {fmean(gains):+.2f} ± {stdev(gains) / len(gains) ** 0.5:.2f}", flush=True)


def perks(seeds):
    """For each seed, a build and a sea at random, and three perks to choose from."""
    offered, picked, gains = Counter(), Counter(), defaultdict(list)
    for seed in seeds:
        rng = Random(seed)
        drawn = rng.sample(list(PERKS.values()), 3 + rng.randrange(6))
        stores = Stores(perks=tuple(drawn[3:]))
        run = Run(seed, (Leg("", ""),) * (1 + len(stores.perks)))
        leg = Leg(rng.choice(list(SEAS)), rng.choice(list(waves.PLANS)))
        bare = worth(run, leg, stores, games=60)
        values = {p.id: worth(run, leg, stores.given(Prize(p)), games=60) - bare for p in drawn[:3]}
        offered.update(list(values))
        picked[max(values, key=values.get)] += 1
        for id, gain in values.items():
            gains[id].append(gain)
    for id in PERKS:
        spread = f"{fmean(gains[id]):.1f} | {min(gains[id]):.1f} to {max(gains[id]):.1f}"
        print(f"| `{id}` | {picked[id]} of {offered[id]} | {spread} |")


def main(measure, count=300, first=FIRST_SEED):
    seeds = range(int(first), int(first) + int(count))
    {"levels": levels, "choices": choices, "perks": perks}[measure](seeds)


if __name__ == "__main__":
    main(*sys.argv[1:])
