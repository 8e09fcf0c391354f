"""The computer's levels play whole arcade runs, with weapons, to check the balance.

Run with `python -m tests.benchmarks.arcade [RUNS]`.
"""

import statistics
import sys
from collections import Counter
from dataclasses import replace
from random import Random

from game.ai import shooter
from game.ai.odds import estimate
from game.ai.thinking import finish
from game.play.kinds import Arcade, arcade
from game.rules.game import Game
from game.rules.moves import Strike
from game.rules.shuffle import random_layout

SECONDS_A_MOVE = 2
SECONDS_BETWEEN_WAVES = 10


class Bot:
    """It spends a weapon whenever it has no ship to chase. `blind` never chases at all."""

    def __init__(self, level, rng):
        self.level, self.rng = level, rng
        self.shooter = level != "blind" and shooter(level, rng.getrandbits(32))

    def play(self, rules):
        game = Game(rules, [random_layout(rules, self.rng)])
        while not game.over:
            chart = game.chart(0)
            lead = self.shooter and (chart.hits or chart.spotted)
            if game.sides[0].torpedoes and (
                lead or not self.use_weapon(game, game.sides[0].arsenal)
            ):
                game.fire(self.target(chart))
            elif not game.sides[0].torpedoes and not game.over:
                self.use_weapon(
                    game, [weapon for weapon in game.sides[0].arsenal if weapon.damages]
                )
        return game

    def target(self, chart):
        if not self.shooter:
            return self.rng.choice(chart.unknown())
        return self.shooter.aim(chart)

    def use_weapon(self, game, weapons):
        """Over the most open water; or, for the levels that weigh odds, the likeliest."""
        if not weapons:
            return False
        chart, weapon = game.chart(0), weapons[0]
        odds = self.level in ("captain", "admiral") and finish(estimate(chart, quick=True))

        def worth(aim):
            cells = weapon.footprint(chart, *aim)
            chance = sum(odds[row][col] for row, col in cells) if odds else 0
            return bool(cells), chance or len(cells), self.rng.random()

        if weapon.turns:
            aims = [(cell, cell.col == 0) for cell in chart.board if 0 in cell]
        else:
            aims = [(cell, True) for cell in chart.board]
        aim = max(aims, key=worth)
        return bool(weapon.footprint(chart, *aim) and game.play(Strike(weapon, *aim)))


def run(level, seed):
    """The wave in which a run ends, and its minutes. Rewards are picked at random."""
    rng = Random(seed)
    bot, kind, moves = Bot(level, rng), Arcade.new(rng), 0
    while (game := bot.play(kind.rules)).winner == 0:
        moves += len(game.moves)
        kind = kind.next_wave(game.sides[0], rng.choice(arcade.rewards(kind.wave)), None, rng)
    seconds = (moves + len(game.moves)) * SECONDS_A_MOVE + kind.wave * SECONDS_BETWEEN_WAVES
    return kind.wave, seconds / 60


def whole_runs(runs):
    for level in ("blind", "cadet", "mate", "captain", "admiral"):
        count = runs // 5 if level in ("captain", "admiral") else runs
        last, minutes = zip(*(run(level, seed) for seed in range(count)), strict=True)
        shares = {wave: f"{n / count:.0%}" for wave, n in sorted(Counter(last).items())}
        print(
            f"{level}, {count} runs: median wave {statistics.median(last):g}, "
            f"{statistics.median(minutes):.0f} minutes; ends in {shares}"
        )


def reward_values(games):
    """How many torpedoes each reward is worth to `mate` in the wave that follows it."""
    for wave in range(1, 7):
        modes = [
            replace(arcade.wave_rules(wave + 1, Random(n)), torpedoes=999) for n in range(games)
        ]

        def needs(weapons, modes=modes):
            played = (
                Bot("mate", Random(n)).play(replace(m, arsenal=weapons))
                for n, m in enumerate(modes)
            )
            return statistics.mean(
                sum(not turn[0].strike for turn in game.turns) for game in played
            )

        bare = needs(())
        values = {
            f"{len(r.weapons)} {r.weapons[0].id}" if r.weapons else "Torpedoes": round(
                r.torpedoes or bare - needs(r.weapons), 1
            )
            for r in arcade.rewards(wave)
        }
        print(f"after wave {wave} (the next takes {bare:.0f}): {values}")


if __name__ == "__main__":
    size = int(sys.argv[1]) if sys.argv[1:] else 500
    reward_values(size)
    whole_runs(size)
