"""How hard each mission is for the computer's levels, and what each rival's habit is worth.

Run with `python -m tests.benchmarks.campaign missions|habits [GAMES [FIRST_SEED [MISSION ...]]]`.
"""

import math
import sys
import tempfile
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import fmean, stdev

import numpy as np

from game.ai import shooter
from game.ai.admiral import weigh
from game.ai.thinking import finish
from game.modes.campaign.missions import missions
from game.play.rivals import HABITS
from game.rules import Game, random_layout
from game.store import Store
from tests.campaigner import play_mission

FIRST_SEED = 7_000_000


def difficulty(chosen, seeds):
    print("| Mission | Type | `cadet` | `mate` | `admiral` | Its other two stars |")
    with tempfile.TemporaryDirectory() as folder:
        store = Store(Path(folder, "store.sqlite"))
        store.save = lambda *_: None  # it changes no result, and takes most of the time
        for mission in chosen:
            cells, puzzle = [], mission.rules.puzzle
            for level in "cadet", "mate", "admiral":
                if level != "admiral" and (puzzle or (level == "cadet" and mission.after)):
                    cells.append("")
                    continue
                some = seeds[: len(seeds) // 2] if level == "admiral" else seeds
                games = [play_mission(mission, level, seed, store).game for seed in some]
                cells.append(f"{fmean(game.winner == 0 for game in games):.0%}")
            stars = (fmean(g.winner == 0 and s.met(g) for g in games) for s in mission.stars)
            cells.append(", ".join(f"{share:.0%}" for share in stars))
            print("", mission.name, mission.type, *cells, "", sep=" | ", flush=True)
        store.close()


def on_an_edge(chart, cell):
    return cell.row in (0, chart.board.rows - 1) or cell.col in (0, chart.board.cols - 1)


def in_a_lane(chart, cell):
    lanes = {each.row for each in chart.hits | chart.wrecks}
    if chart.hits:
        return any(hit.row == cell.row for hit in chart.hits)
    return len(lanes) < 2 or cell.row in lanes


def by_a_ship(chart, cell):
    return bool(chart.hits) or not chart.wrecks.isdisjoint(cell.beside())


HUNCHES = {"coast": on_an_edge, "lanes": in_a_lane, "huddle": by_a_ship}
"""Where a player who has taken the hint looks first."""


def one_ocean(rules, owner):
    """For a lone shooter at this side's fleet, who has the other side's supplies."""
    target = rules.force(owner)
    force = replace(rules.force(1 - owner), fleet=target.fleet, vital=target.vital, commander=None)
    return replace(rules, forces=(force,))


def shots_to_sink(rules, layout, aim):
    game = Game(replace(rules, hit_again=False), [layout])
    while not game.over:
        game.fire(aim(game.chart(0)))
    return game.sides[0].fired


def likeliest(hunch, seed):
    rng = np.random.default_rng(seed)

    def aim(chart):
        worth = finish(weigh(chart, rng))
        odds = worth.candidates.spread(worth.chances).reshape(chart.board.rows, -1)
        return max(chart.unknown(), key=lambda c: (odds[c] > 0 and hunch(chart, c), odds[c]))

    return aim


def saved_by_looking(mission, seed):
    rules = one_ocean(mission.rules, 1)
    layout = HABITS[mission.habit].layout(rules, Random(seed))
    blind = shots_to_sink(rules, layout, likeliest(lambda *_: False, seed))
    return blind - shots_to_sink(rules, layout, likeliest(HUNCHES[mission.habit], seed))


def gained_by_hiding(mission, seed):
    """The rival's extra shots, if the escorted ship takes the best of ten shuffles."""
    rules, rng, habit = one_ocean(mission.rules, 0), Random(seed), HABITS[mission.habit]
    vital = rules.force().vital
    layouts = [random_layout(rules, rng) for _ in range(10)]
    rival = shooter(mission.rival.level, seed)

    def lateness(layout):
        cells = (c for placed in layout if placed.ship.number in vital for c in placed.cells)
        return min(habit.order(rules.board, cell) for cell in cells)

    def aim(chart):
        return habit.shot(chart, rng) or rival.aim(chart)

    hidden = max(layouts, key=lateness)
    return shots_to_sink(rules, hidden, aim) - shots_to_sink(rules, layouts[0], aim)


def habits(chosen, seeds):
    for mission in filter(lambda mission: mission.habit, chosen):
        measure = saved_by_looking if mission.habit in HUNCHES else gained_by_hiding
        shots = [measure(mission, seed) for seed in seeds]
        error = stdev(shots) / math.sqrt(len(shots))
        print(f"| {mission.name} | `{mission.habit}` | {fmean(shots):.1f} ± {error:.1f} |")


def main(measure, games=400, first=FIRST_SEED, *ids):
    chosen = [missions()[id] for id in ids or missions()]
    seeds = range(int(first), int(first) + int(games))
    {"missions": difficulty, "habits": habits}[measure](chosen, seeds)


if __name__ == "__main__":
    main(*sys.argv[1:])
