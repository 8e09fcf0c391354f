"""How often a child beats a parent at `junior`: `python -m tests.benchmarks.handicaps [GAMES]`."""

import sys
from random import Random
from statistics import fmean

from game.ai import shooter
from game.rules import Game, Rules, random_layout
from game.rules.handicaps import HANDICAPS, STRENGTHS, Handicap


def child_wins(handicap, child, seed):
    """A `random` child fires anywhere, except at a ship that it has been shown."""
    rules, rng = Rules.named("junior"), Random(seed)
    if handicap:
        rules = handicap.added_to(rules)
    game = Game(rules, [random_layout(rules, rng, player) for player in (0, 1)], seed % 2)
    players = shooter("captain", seed), child != "random" and shooter(child, seed)
    while not game.over:
        chart, player = game.chart(game.turn), players[game.turn]
        game.fire(
            player.aim(chart) if player else rng.choice(sorted(chart.spotted) or chart.unknown())
        )
    return game.winner == 1


def main(games=400):
    for sort in None, *(Handicap(id, 1, n) for id in HANDICAPS for n in range(len(STRENGTHS))):
        seeds = range(int(games))
        shares = (fmean(child_wins(sort, child, s) for s in seeds) for child in ("random", "cadet"))
        print("", sort, *(f"{share:.0%}" for share in shares), "", sep=" | ", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
