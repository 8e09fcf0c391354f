"""How hard each mission is, what answering its guns is worth, and what each refit is.

    python -m tests.benchmarks.campaign check [GAMES]       every figure, beside its target
    python -m tests.benchmarks.campaign wins|fleets|stars|refits [GAMES [MISSION ...]]

A fleet is what a player would have by that mission, who took each refit by lot, and with no
room sent the weakest ashore.
"""

import sys
from collections import Counter
from functools import cache
from multiprocessing import Pool
from random import Random
from statistics import fmean
from typing import NamedTuple

from game.modes.campaign.harbour import Harbour
from game.modes.campaign.missions import missions
from game.modes.campaign.voyage import star_award
from game.rules.content.refits import FIRST_WEAPON, REFITS, TROPHIES
from game.rules.content.seas import SEAS
from game.rules.refitting import force_of
from game.store import Store
from tests.campaigner import Follower, play_mission
from tests.expert import Expert
from tests.runner import worth

FIRST_SEED = 13_000_000
BATTLES = [id for id, mission in missions().items() if not mission.rules.puzzle]
ON_OFFER = [
    each
    for id, each in REFITS.items()
    if each not in TROPHIES.values() and id not in (FIRST_WEAPON, "plating", "maelstrom-ii")
]
"""The last boss's weapon comes too late to be upgraded for any mission."""
TASTES = "any", "weapon", "perk", "upgrade", "strong"
"""Which sort of refit a player takes if it is on offer; or the strongest, by `runner.WORTH`."""


class Memory:
    """As much of a store as a harbour needs."""

    def __init__(self, seed):
        self.id, self.won, self.chosen = str(seed), set(), {}

    def awards(self):
        return set(self.won)

    def award(self, names):
        self.won.update(names)

    def settings(self):
        return self.chosen

    def save_settings(self, changed):
        self.chosen |= changed


@cache
def harbour_at(id, seed, taste="any"):
    """After winning the battles before it, each with two stars."""
    store, rng = Memory(seed), Random(seed)
    for earlier in BATTLES[: BATTLES.index(id)]:
        store.award([star_award(earlier, 0), star_award(earlier, 1)])
        store.award([f"crest {missions()[earlier].boss}"])
        harbour = Harbour(store)
        while offer := harbour.offer:
            refit = rng.choice([each for each in offer if each.sort == taste] or offer)
            refit = max(offer, key=worth) if taste == "strong" else refit
            rivals = harbour.in_the_way_of(refit)
            harbour.take(refit, min([*rivals, refit], key=worth) if rivals else None)
        harbour.buy(min("berth", "plating", key=harbour.bought))
    return Harbour(store)


def last_offer(id, seed):
    earlier = BATTLES[BATTLES.index(id) - 1]
    store = Memory(seed)
    store.award([*harbour_at(earlier, seed)._store.won, star_award(earlier, 0)])
    return Harbour(store).offer


class Fight(NamedTuple):
    won: bool
    margin: int
    """The hull that was left; or in a loss, less the hits that were still needed."""
    turns: int
    dry: int
    stars: tuple[bool, ...]
    aimed: bool
    """Did each sort of gun that the enemy has take aim?"""
    fired: bool


@cache
def unsaved():
    store = Store.__new__(Store)
    store.rows, store.save, store.id = lambda *_: [], lambda *_: None, ""
    return store


def fight(id, seed, who, taste="any", star=None, fleet=None):
    mission = missions()[id]
    player = Follower(seed, who == "follower")
    if who == "expert":
        player = Expert(seed, None if star is None else mission.stars[star], mission.habit)
    fleet = fleet or harbour_at(id, seed % 100, taste).force
    game = play_mission(mission, player, seed, unsaved(), fleet).game
    won, own, enemy = game.winner == 0, game.sides[0], game.rules.force(1)
    guns = {each.gun for each in enemy.guns}
    guns |= {phase.gun for phase in enemy.body.phases if phase.gun} if enemy.body else set()
    fired = {shot.strike.weapon for shot in game.shots(1) if shot.strike}
    batteries = (each for shot in game.shots() for each in shot.position.sides[-1].guns)
    needed = sum(own.chart.afloat) - len(own.chart.hits)
    return Fight(
        won,
        own.force.endurance - game.sides[-1].hits if won else -min(3, needed),
        own.fired,
        max(shot.side.dry for shot in game.shots(0)),
        tuple(won and each.met(game) for each in mission.stars),
        guns <= fired | {each.gun for each in batteries if each.aim},
        guns <= fired,
    )


def with_refits(id, seed, refits):
    """A fleet that has the first weapon, the hull of its time, and these."""
    cards = [REFITS[each] for each in dict.fromkeys([FIRST_WEAPON, *refits])]
    plating = BATTLES.index(id) // 4
    return fight(id, seed, "expert", fleet=force_of(cards + [REFITS["plating"]] * plating))


class Trials:
    def __init__(self, pool, games, ids):
        self.pool, self.ids = pool, ids or BATTLES
        self.seeds = range(FIRST_SEED, FIRST_SEED + games)
        self.missed = 0

    def fights(self, id, *how, play=fight):
        return self.pool.starmap(play, [(id, seed, *how) for seed in self.seeds])

    def judge(self, what, figure, target, met):
        self.missed += not met
        print(f"{what}: {figure} (target: {target}){'' if met else '  MISSED'}", flush=True)

    def wins(self):
        print("| Mission | Ignores guns | Follower | Expert | Its turns | Six misses | All shown |")
        table = {}
        for id in self.ids:
            table[id] = [self.fights(id, who) for who in ("ignorer", "follower", "expert")]
            best, shown = table[id][2], share(f.aimed for fs in table[id][1:] for f in fs)
            cells = [f"{share(f.won for f in fights):.0%}" for fights in table[id]]
            cells += [
                f"{fmean(f.turns for f in best):.0f}",
                f"{share(f.dry > 5 for f in best):.0%}",
            ]
            print("", id, *cells, f"{shown:.0%}" if missions()[id].boss else "", "", sep=" | ")
        if self.ids is BATTLES:
            self.judge_wins(table)

    def judge_wins(self, table):
        rates = []
        for sea in SEAS:
            there = [fights for id, fights in table.items() if missions()[id].rules.sea == sea]
            deaf, follower = (share(f.won for each in there for f in each[n]) for n in (0, 1))
            rates.append(follower)
            if len(rates) > 1:
                gain = 100 * (follower - deaf)
                self.judge(f"Answering guns, {sea}", f"{gain:+.0f} points", "20", gain >= 20)
        falls = (
            rates == sorted(rates, reverse=True) and rates[0] >= 0.9 and 0.3 <= rates[-1] <= 0.45
        )
        figures = ", ".join(f"{rate:.0%}" for rate in rates)
        self.judge("The follower, by sea", figures, "90%, falling to 30 to 45%", falls)
        dry = share(f.dry > 5 for fights in table.values() for f in fights[2])
        self.judge("Six misses in a row", f"{dry:.1%}", "under 5%", dry < 0.05)
        for id in filter(lambda id: missions()[id].boss, table):
            shown = share(f.aimed for fights in table[id][1:] for f in fights)
            fired = share(f.fired for fights in table[id][1:] for f in fights)
            figures = f"{shown:.1%}, and each fired in {fired:.1%}"
            self.judge(f"Each attack on the board, {id}", figures, "95%", shown >= 0.95)

    def fleets(self):
        print("| Expert's wins", *TASTES, "", sep=" | ")
        rates = []
        for id in self.ids:
            row = [share(f.won for f in self.fights(id, "expert", taste)) for taste in TASTES]
            print("", id, *(f"{rate:.0%}" for rate in row), "", sep=" | ", flush=True)
            rates += row
        self.judge(
            "The expert's worst mission and fleet", f"{min(rates):.0%}", "85%", min(rates) >= 0.85
        )

    def stars(self):
        rates = []
        for id in self.ids:
            for n, star in enumerate(missions()[id].stars):
                rates.append(share(f.stars[n] for f in self.fights(id, "expert", "any", n)))
                print(f"| {id} | {star.condition} {star.number} | {rates[-1]:.0%} |", flush=True)
        self.judge("The hardest star, tried for", f"{min(rates):.0%}", "70%", min(rates) >= 0.7)

    def worth(self, id):
        """What each refit adds to the margin. An upgrade is measured against its own weapon."""

        @cache
        def margin(*refits):
            return fmean(f.margin for f in self.fights(id, refits, play=with_refits))

        def gain(refit):
            if refit.sort == "upgrade":
                return margin(refit.improves, refit.id) - margin(refit.improves)
            return margin(refit.id) - margin()

        return {refit: gain(refit) for refit in ON_OFFER}

    def refits(self):
        """A pick is from the three that are offered after the win before that mission."""
        ids = [
            id
            for id in self.ids
            if missions()[id].rival and "weapons" not in missions()[id].withheld
        ]
        offered, picked, best = Counter(), Counter(), Counter()
        for id in ids:
            worth = self.worth(id)
            ranked = sorted(ON_OFFER, key=worth.get, reverse=True)
            best[ranked[0]] += 1
            for offer in (last_offer(id, seed) for seed in range(200)):
                offered.update(offer)
                picked[max(offer, key=worth.get)] += 1
            print(id, *(f"{each.id} {worth[each]:+.1f}" for each in ranked), sep=", ", flush=True)
        print(*(f"{each.id} {picked[each] / offered[each]:.0%}" for each in offered), sep=", ")
        never = [each.id for each in ON_OFFER if not picked[each]]
        self.judge("Refits that are never the best pick", never, "none", not never)
        most = max(best.values())
        figure = f"{most} of {len(ids)}; {len(best)} refits are the best of all for some"
        self.judge(
            "Missions for which one refit is the best of all",
            figure,
            "half at most",
            2 * most <= len(ids),
        )

    def check(self):
        for part in self.wins, self.fleets, self.stars:
            part()
        self.seeds = self.seeds[: len(self.seeds) // 4]  # it has many more fleets to try
        self.refits()


def share(facts):
    return fmean(list(facts))


def main(measure, games=100, *ids):
    with Pool() as pool:
        trials = Trials(pool, int(games), list(ids))
        getattr(trials, measure)()
    return bool(trials.missed)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
