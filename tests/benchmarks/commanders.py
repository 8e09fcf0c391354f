"""The commanders' balance: admiral against admiral, with each side starting half of the games.

Run with `python -m tests.benchmarks.commanders pairs|policies|levels [GAMES [FIRST_SEED]]`.
Set ECHO=1 to play with echoes.
"""

import os
import statistics
import sys
from collections import Counter
from dataclasses import replace
from itertools import combinations, pairwise
from random import Random
from typing import NamedTuple

from game.ai import spending
from game.ai.hiding import hidden_defences, hidden_layout
from game.ai.player import Player
from game.ai.strikes import Prospects
from game.rules import Game, Rules
from game.rules.content.armoury import COMMANDERS
from game.rules.ocean import Result
from game.rules.record import LEVELS
from game.rules.side import MAX_CHARGE
from game.rules.thinking import finish
from game.rules.weapons import Defence

RULES = replace(Rules.named("commanders"), echo=bool(os.environ.get("ECHO")))
FIRST_SEED = 7_000_000
DEFENCES = {Result.MINE: "mines", Result.NET: "nets"}


class Entrant(NamedTuple):
    commander: str
    level: str = "admiral"
    judge: object = None


def at_once(worth, hand):
    """The best that can be paid for, with the admiral's own aim, as soon as there is one."""
    found = filter(None, map(Prospects(worth).best, hand.ready))
    return max(found, key=lambda best: best[0], default=(0, None))[1]


def only(weapon):
    """The admiral's own judgement, with every other weapon left unused."""

    def judge(worth, hand):
        options = tuple(option for option in hand.options if option.weapon == weapon)
        return spending.when_worth_it(worth, hand._replace(options=options))

    return judge


def duel(entrants, seed):
    rng, rules, layouts, defences, players = Random(seed), RULES, [], [], []
    for side, (name, level, judge) in enumerate(entrants):
        rules = rules.with_force(side, commander=COMMANDERS[name])
        as_second = RULES.with_force(1, commander=COMMANDERS[name])  # the computer's usual seat
        layouts.append(hidden_layout(level, RULES, rng))
        defences.append(hidden_defences(level, as_second, layouts[-1], rng))
        players.append(Player(level, rng.getrandbits(32)))
        players[-1].judge = judge or players[-1].judge
    game = Game(rules, layouts, seed % 2, defences)
    while not game.over:
        player = players[game.turn]
        game.play(finish(player.think(game.chart(game.turn), 1, spending.hand_of(game))))
    return game


def used(game, player):
    """A defence counts once it has stopped a shot."""
    shots = [shot for turn in game.turns for shot in turn]
    own = {shot.strike.weapon.id for shot in shots if shot.strike and shot.player == player}
    stopped = (shot.report.result for shot in shots if shot.player != player)
    return own | {DEFENCES[result] for result in stopped if result in DEFENCES}


def is_dead(turn):
    """Did it leave its player at full charge, with nothing to buy?"""
    shot = turn[-1]
    options = shot.position.options(shot.player)
    return shot.side.charge == MAX_CHARGE and not any(o.ready and o.cost for o in options)


def share(entrants, seeds):
    return f"{statistics.fmean(duel(entrants, seed).winner == 0 for seed in seeds):.1%}"


def pairs(seeds):
    uses, starts, lengths, dead = Counter(), [], [], []
    for names in combinations(COMMANDERS, 2):
        wins, turns, starter = [], [], []
        for seed in seeds:
            game = duel([Entrant(name) for name in names], seed)
            wins.append(game.winner == 0)
            starter.append(game.winner == seed % 2)
            turns.append(len(game.turns) / 2)
            dead += map(is_dead, game.turns)
            uses.update((name, tool) for p, name in enumerate(names) for tool in used(game, p))
        figures = statistics.fmean(wins), statistics.fmean(starter), statistics.median(turns)
        print("{} beats {} {:.1%}; starter {:.1%}; turns {}".format(*names, *figures), flush=True)
        starts, lengths = starts + starter, lengths + turns
    print(f"all: starter {statistics.fmean(starts):.1%}; turns {statistics.median(lengths)}")
    print(f"turns at full charge with nothing to buy: {statistics.fmean(dead):.1%}")
    games = len(seeds) * (len(COMMANDERS) - 1)
    print(*(f"{name} {tool} {n / games:.0%}" for (name, tool), n in sorted(uses.items())), sep="; ")


def policies(seeds, names=COMMANDERS):
    for name in names:
        tools = (ability.weapon for ability in COMMANDERS[name].abilities)
        judges = {f"{tool.id} only": only(tool) for tool in tools if not isinstance(tool, Defence)}
        for label, judge in {"spending at once": at_once, **judges}.items():
            won = share([Entrant(name), Entrant(name, judge=judge)], seeds)
            print(f"{name} beats {label} {won}", flush=True)


def levels(seeds):
    for weaker, stronger in pairwise(LEVELS):
        won = (share([Entrant(c, stronger), Entrant(c, weaker)], seeds) for c in COMMANDERS)
        print(f"{stronger} beats {weaker}:", *won, flush=True)


def main(measure, games=2000, first=FIRST_SEED):
    seeds = range(int(first), int(first) + int(games))
    {"pairs": pairs, "policies": policies, "levels": levels}[measure](seeds)


if __name__ == "__main__":
    main(*sys.argv[1:])
