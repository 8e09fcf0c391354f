"""A million random events through the window, then memory over 200 games in a row. Linux only.

Run with `python -m tests.benchmarks.soak [EVENTS]`.
"""

import gc
import os
import sys
import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import chdir, contextmanager
from itertools import cycle, islice
from multiprocessing import get_context
from types import SimpleNamespace

from game.modes import hunt
from game.rules import rule_sets
from game.rules.record import Seat, computer
from game.store.settings import Speed
from tests.benchmarks.process import memory
from tests.helpers import setup_for
from tests.window.monkey import Monkey
from tests.window.player import Player
from tests.window.test_every_screen import screens

EVENTS_A_SEED = 50_000


@contextmanager
def scratch():
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        os.environ["NAVAL_BATTLE_HOME"] = folder
        yield


def one_monkey(seed):
    with scratch():
        monkey = Monkey(seed)
        starts = islice(cycle(sorted(screens())), seed * EVENTS_A_SEED // 5000, None)
        # Chance seldom gets to the end of a run, or into a game by code, so it is taken there.
        for done in range(5000, EVENTS_A_SEED + 1, 5000):
            monkey.start_on(next(starts))
            monkey.run(done)
            monkey.escape()
    return monkey.scenes, monkey.games


def monkeys(events):
    scenes, games = Counter(), 0
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        for seen, played in pool.map(one_monkey, range(max(1, events // EVENTS_A_SEED))):
            scenes, games = scenes + seen, games + played
            print(".", end="", flush=True)
    print(f"\n{events:,} events, {games} games played out, {len(scenes)} scenes: {dict(scenes)}")
    print("Never reached:", *sorted(screens() - set(scenes)) or ["none"])


def marathon():
    duel = setup_for(rule_sets.RULE_SETS["standard"], Seat(), computer("mate"))
    with scratch():
        player = Player()
        player.resize(1280, 720)
        player.context.settings.speed = Speed.FAST
        for number in range(1, 201):
            player.go(duel if number % 2 else hunt.new(classic=False))
            if number % 2:
                player.keys("s", "Enter")
            for placed in player.game.target(0).layout:
                player.click_cells(*placed.cells)
            player.wait_for("GameOverScene")
            if number in (20, 50, 100, 150, 200):
                gc.collect()
                print(f"after {number} games: {memory(SimpleNamespace(pid=os.getpid())):.0f} MiB")


if __name__ == "__main__":
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    monkeys(int(sys.argv[1]) if sys.argv[1:] else 1_000_000)
    marathon()
