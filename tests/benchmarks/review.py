"""Checks the review's measures: luck should average zero, and skill should rank the levels.

Run with `python -m tests.benchmarks.review [GAMES]`.
"""

import statistics
import sys
from random import Random

from game.ai import shooter
from game.modes import hunt
from game.play.review import Review
from game.rules.game import Game
from game.rules.layouts.shuffle import random_layout
from game.rules.record import LEVELS, Record, Seat
from game.rules.thinking import finish

RULES = hunt.new(classic=False, torpedoes=100).rules


def reviewed(level, seed):
    layout, player = random_layout(RULES, Random(seed)), shooter(level, seed)
    game = Game(RULES, [layout])
    while not game.over:
        game.fire(player.aim(game.sides[0].chart))
    review = Review(Record("hunt", "", RULES, (Seat(),), 0, (layout,), tuple(game.moves)))
    finish(review.judging())
    return review.skill(), review.luck()


def with_error(values, scale=1):
    error = statistics.stdev(values) / len(values) ** 0.5
    return f"{scale * statistics.mean(values):.2f} ± {scale * error:.2f}"


if __name__ == "__main__":
    games = int(sys.argv[1]) if sys.argv[1:] else 150
    for level in LEVELS:
        skill, luck = zip(*(reviewed(level, seed) for seed in range(games)), strict=True)
        print(f"{level}: skill {with_error(skill, 100)}%, luck {with_error(luck)} hits")
