"""Kills at random moments, the cost of a save, and a store of 10,000 games.

Run with `python -m tests.benchmarks.store`.
"""

import os
import signal
import statistics
import subprocess
import sys
import threading
import time
from contextlib import closing, suppress
from itertools import count
from random import Random

from game.window.scenes.career.scene import CareerScene

from game.modes import hunt
from game.modes.campaign.missions import missions
from game.rules import Board
from game.store import Slot, history
from game.window.scenes.title import TitleScene
from tests.benchmarks.soak import scratch
from tests.campaigner import Follower, play_mission
from tests.helpers import ROOT, new_session, open_store, play_on, read_until, start
from tests.window.player import Player

KILLS = 200


def feed(process, rng):
    with suppress(OSError):
        for cell in rng.sample(list(Board(29, 29)), 800):
            process.stdin.write(f"{cell.col},{cell.row}\n".encode())
        process.stdin.flush()


def kills():
    """Every kill adds to one store, so damage from an earlier one would show in a later."""
    rng, answered, lost = Random(1), 0, 0
    code, env = "from tests.benchmarks.store import *; open_for_ever()", {"PYTHONPATH": str(ROOT)}
    command = [sys.executable, "-c", code]
    other = subprocess.Popen(command, env=os.environ | env, stdout=subprocess.PIPE, text=True)
    for _ in range(KILLS):
        with start(
            *["play", "practice", "--text", "--auto-place", "--rows=29", "--cols=29"]
        ) as game:
            read_until(game, "Target")
            feed(game, rng)
            threading.Timer(rng.uniform(0, 0.25), game.kill).start()
            lines = game.stdout.read().decode().splitlines()
        told = sum(line in ("Hit!", "Miss.") for line in lines)
        store = open_store()
        (newest,) = history.History(store, "practice").recent(1)
        kept = len(store.load(newest.id).record.moves)
        assert store.take_notice() is None and kept <= told + 1
        answered, lost = answered + told, lost + max(0, told - kept)
        store.close()
    assert other.poll() is None
    other.send_signal(signal.SIGINT)
    opens = int(other.communicate()[0].split()[-1])
    print(f"{KILLS} kills amid {opens:,} opens: {answered:,} moves answered, {lost} lost")


def open_for_ever():
    """A second copy of the game, until it is interrupted."""
    signal.signal(signal.SIGINT, signal.default_int_handler)
    opens = 0
    with suppress(KeyboardInterrupt):
        while True:
            with closing(open_store()) as store:
                history.unfinished(store)
                assert store.take_notice() is None
            opens += 1
    print(opens)


def win_missions():
    """For ever, in a process of its own. It tells of each star that it would have shown."""
    store = open_store()
    for seed in count(time.time_ns()):
        store.write(["DELETE FROM awards"])
        print("begun", flush=True)
        session = play_mission(missions()["soundings"], Follower(seed), seed, store)
        print("won" if session.game.winner == 0 else "lost", flush=True)
        time.sleep(0.004)
        print("forgotten", flush=True)


def star_kills():
    """A win's star must be in the store exactly when its last move is."""
    rng, stars, code = Random(1), 0, "from tests.benchmarks.store import *; win_missions()"
    for _ in range(KILLS):
        command = [sys.executable, "-c", code]
        env = os.environ | {"PYTHONPATH": str(ROOT)}
        with subprocess.Popen(command, env=env, stdout=subprocess.PIPE) as game:
            said = read_until(game, "forgotten")
            threading.Timer(rng.uniform(0, 0.05), game.kill).start()
            last = (said + game.stdout.read().decode()).split()[-1]
        store = open_store()
        (newest,) = history.History(store, "campaign").recent(1)
        starred = "star soundings 0" in store.awards()
        assert starred <= (newest.state == "won") and (starred or last != "won")
        stars += last == "won"
        store.close()
    print(f"{KILLS} kills: {stars} came just after a star was won, and none was lost")


def milliseconds(action):
    start = time.perf_counter()
    action()
    return 1000 * (time.perf_counter() - start)


def saves(store):
    times = []
    for seed in range(40):
        session = new_session(hunt.new(classic=False, torpedoes=100), store=store, seed=seed)
        while not session.game.over:
            session.game.fire(Random(seed).choice(session.game.sides[0].chart.unknown()))
            times.append(milliseconds(session.save))
    high = statistics.quantiles(times, n=100)[98]
    print(f"  one save: median {statistics.median(times):.2f} ms, 99th percentile {high:.2f} ms")


def scale(games):
    store = open_store()
    played = [
        play_on(new_session(hunt.new(classic=False, torpedoes=95), seed=n), seed=n)
        for n in range(10)
    ]
    store.rows("PRAGMA synchronous = OFF")  # only to fill it quickly
    for number in range(games - len(played)):
        session = played[number % len(played)]
        store.save(Slot(), session.record, session.mode.filing(session.played()))
    for session in played:
        session.store.close()
    store.close()
    print(f"{games:,} games, {store.path.stat().st_size / 2**20:.1f} MiB:")
    context = Player().context

    def launch():
        context.store.close()
        context.store = open_store()
        context.store.settings()
        TitleScene(context).enter()

    for name, action in (
        ("opening it at launch", launch),
        ("the career", lambda: CareerScene(context).enter()),
    ):
        print(f"  {name}: {statistics.median(milliseconds(action) for _ in range(15)):.1f} ms")
    saves(context.store)


if __name__ == "__main__":
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    for job in (kills, star_kills, lambda: scale(10), lambda: scale(10_000)):
        with scratch():
            job()
