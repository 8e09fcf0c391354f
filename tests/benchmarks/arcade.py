"""How hard a run is, and what its choices are worth.

    python -m tests.benchmarks.arcade check [RUNS]      every figure, beside its target
    python -m tests.benchmarks.arcade players|tiers|choices|commanders|builds [RUNS]
    python -m tests.benchmarks.arcade cards [RUNS]      what each card saves, for `runner.WORTH`

Unless a figure is for one commander, the runs take the four in turn.
"""

import sys
from collections import Counter
from functools import cache
from multiprocessing import Pool
from statistics import fmean
from typing import NamedTuple

from game.modes.arcade.kits import KITS, TIERS
from game.rules.content.bodies import BODIES
from game.rules.content.refits import FIRST_WEAPON, REFITS
from tests.benchmarks.campaign import share, unsaved
from tests.helpers import battle_of, run_to
from tests.runner import Runner

FIRST_SEED = 600_000


class Battle(NamedTuple):
    depth: int
    who: str
    hard: bool
    refits: frozenset[str]
    won: bool
    hits: int
    torpedoes: int


class Result(NamedTuple):
    commander: str
    battles: list[Battle]
    perks: frozenset[str]

    @property
    def won(self):
        return self.battles[-1].won

    @property
    def beat_a_boss(self):
        return any(each.won and each.who in BODIES for each in self.battles)


def sail(seed, who, tier, chooses):
    commander = list(KITS)[seed % len(KITS)]
    sessions, battles = Runner(who, seed, unsaved(), chooses).run(commander, tier), []
    for session in sessions:
        run, (own, enemy) = session.mode.run, session.game.sides
        ids, won = frozenset(each.id for each in run.refits), session.game.winner == 0
        leg = run.route[-1]
        battles.append(Battle(run.depth, leg.who, leg.hard, ids, won, enemy.hits, own.fired))
    return Result(commander, battles, frozenset(perk.id for perk in own.force.perks))


def hits_taken(seed, ids):
    """In one battle of a run's last two seas, by the expert and the follower in turn."""
    run = run_to(5 + seed // 2 % 10, seed, dict.fromkeys([FIRST_WEAPON, *ids]))
    game = Runner(("expert", "follower")[seed % 2], seed, unsaved()).fight(battle_of(run)).game
    return game.sides[1].hits + (game.winner != 0)


class Trials:
    def __init__(self, pool, runs):
        self.pool, self.seeds, self.missed = pool, range(FIRST_SEED, FIRST_SEED + runs), 0
        self.runs = cache(
            lambda who, tier=1, chooses=True: pool.starmap(
                sail, [(seed, who, tier, chooses) for seed in self.seeds]
            )
        )

    def judge(self, what, figure, target, met):
        self.missed += not met
        print(f"{what}: {figure} (target: {target}){'' if met else '  MISSED'}", flush=True)

    def wins(self, *how):
        return share(run.won for run in self.runs(*how))

    def players(self):
        out = share(not run.won and len(run.battles) <= 3 for run in self.runs("rows"))
        self.judge("Row by row, out by the third battle", f"{out:.0%}", "90%", out >= 0.9)
        boss = share(run.beat_a_boss for run in self.runs("follower"))
        self.judge("The follower beats the first boss", f"{boss:.0%}", "80%", boss >= 0.8)
        wins = self.wins("follower")
        self.judge("The follower wins", f"{wins:.0%}", "15 to 35%", 0.15 <= wins <= 0.35)
        wins = self.wins("expert")
        self.judge("The expert wins the first tier", f"{wins:.0%}", "85%", wins >= 0.85)
        won = [run.battles for run in self.runs("expert") if run.won]
        torpedoes = fmean(sum(each.torpedoes for each in battles) for battles in won)
        print(f"Its wins have {fmean(map(len, won)):.1f} battles, and {torpedoes:.0f} torpedoes")

    def tiers(self):
        wins = self.wins("expert", len(TIERS))
        self.judge("The expert wins the last tier", f"{wins:.0%}", "15 to 40%", 0.15 <= wins <= 0.4)

    def choices(self):
        gains = {}
        for who in "follower", "expert":
            gains[who] = 100 * (self.wins(who) - self.wins(who, 1, False))
        figure = ", ".join(f"{gain:+.0f} points for the {who}" for who, gain in gains.items())
        # The follower wins too seldom, even when it chooses well, to have 25 points to lose.
        self.judge("Choosing well, against by lot", figure, "25", gains["expert"] >= 25)

    def commanders(self):
        for who in "follower", "expert":
            rates = {id: share(r.won for r in self.runs(who) if r.commander == id) for id in KITS}
            figure = ", ".join(f"{id} {rate:.0%}" for id, rate in rates.items())
            close = max(rates.values()) - min(rates.values()) <= 0.1
            self.judge(f"Commanders, for the {who}", figure, "within 10 points", close)

    def builds(self):
        builds = [run.perks for run in self.runs("expert") if run.won]
        unlike = []
        for build in sorted(set(builds), key=lambda build: (-len(build), sorted(build))):
            if len(build) >= 3 and all(len(build & other) <= 1 for other in unlike):
                unlike.append(build)
        self.judge("Winning builds that share one perk at most", len(unlike), "4", len(unlike) >= 4)
        usual = Counter(perk for build in builds for perk in build).most_common(3)
        figure = ", ".join(f"{perk} {count / len(builds):.0%}" for perk, count in usual)
        self.judge("The commonest perks, in wins", figure, "half", 2 * usual[0][1] <= len(builds))

    def cards(self):
        """Each beside a depth charge, or an upgrade beside its card, in the same battles."""

        @cache
        def hits(*ids):
            jobs = [(seed, ids) for seed in self.seeds]
            return fmean(self.pool.starmap(hits_taken, jobs))

        worth = {}
        for id, refit in REFITS.items():
            held = (refit.improves,) if refit.improves else ()
            worth[id] = round(100 * (hits(*held) - hits(*held, id)))
        print(f"{hits():.2f} hits a battle, less", worth)

    def check(self):
        for part in self.players, self.tiers, self.choices, self.commanders, self.builds:
            part()


def main(measure, runs=320):
    with Pool() as pool:
        trials = Trials(pool, int(runs))
        getattr(trials, measure)()
    return bool(trials.missed)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
