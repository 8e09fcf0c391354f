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
from game.rules import arcade
from game.rules.game import Game, Outcome
from game.rules.shuffle import random_layout

SECONDS_A_MOVE = 2
SECONDS_BETWEEN_WAVES = 10


class Bot:
    """It spends a weapon whenever it has no ship to chase. `blind` never chases at all."""

    def __init__(self, level, rng):
        self.level, self.rng = level, rng
        self.shooter = level != "blind" and shooter(level, rng.getrandbits(32))

    def play(self, mode):
        game = Game(mode, random_layout(mode, self.rng))
        while not game.outcome:
            chart = game.standing.chart
            lead = self.shooter and (chart.hits or chart.spotted)
            if game.torpedoes_left and (lead or not self.use_weapon(game, game.arsenal)):
                game.fire(self.target(chart))
            elif not game.torpedoes_left and not game.outcome:
                self.use_weapon(game, [weapon for weapon in game.arsenal if weapon.damages])
        return game

    def target(self, chart):
        if not self.shooter:
            return self.rng.choice(chart.unknown())
        return self.shooter.aim(chart)

    def use_weapon(self, game, weapons):
        """Over the most open water; or, for the levels that weigh odds, the likeliest."""
        if not weapons:
            return False
        chart, weapon = game.standing.chart, weapons[0]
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
        return bool(weapon.footprint(chart, *aim) and game.use(weapon, *aim))


def run(level, seed):
    """The wave in which a run ends, and its minutes. Rewards are picked at random."""
    rng = Random(seed)
    bot, mode, moves = Bot(level, rng), arcade.first_wave(rng), 0
    while (game := bot.play(mode)).outcome is Outcome.WON:
        moves += len(game.moves)
        mode = arcade.next_wave(game, rng.choice(arcade.rewards(mode.wave)), rng)
    seconds = (moves + len(game.moves)) * SECONDS_A_MOVE + mode.wave * SECONDS_BETWEEN_WAVES
    return mode.wave, seconds / 60


def whole_runs(runs):
    for level in ("blind", "cadet", "mate", "captain", "admiral"):
        count = runs // 5 if level in ("captain", "admiral") else runs
        waves, minutes = zip(*(run(level, seed) for seed in range(count)), strict=True)
        shares = {wave: f"{n / count:.0%}" for wave, n in sorted(Counter(waves).items())}
        print(
            f"{level}, {count} runs: median wave {statistics.median(waves):g}, "
            f"{statistics.median(minutes):.0f} minutes; ends in {shares}"
        )


def reward_values(games):
    """How many torpedoes each reward is worth to `mate` in the wave that follows it."""
    for wave in range(1, 7):
        modes = [
            replace(arcade.wave_mode(wave + 1, Random(n)), torpedoes=999) for n in range(games)
        ]

        def needs(weapons, modes=modes):
            played = (
                Bot("mate", Random(n)).play(replace(m, arsenal=weapons))
                for n, m in enumerate(modes)
            )
            return statistics.mean(game.standing.torpedoes_fired for game in played)

        bare = needs(())
        values = {
            f"{len(r.weapons)} {r.weapons[0].name}" if r.weapons else "Torpedoes": round(
                r.torpedoes or bare - needs(r.weapons), 1
            )
            for r in arcade.rewards(wave)
        }
        print(f"after wave {wave} (the next takes {bare:.0f}): {values}")


if __name__ == "__main__":
    size = int(sys.argv[1]) if sys.argv[1:] else 500
    reward_values(size)
    whole_runs(size)
