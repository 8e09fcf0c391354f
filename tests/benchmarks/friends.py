"""Play by relays: `python -m tests.benchmarks.friends [simulation|pace]...`

Each prints its figures, and fails if the two sides disagree or a relay's limit is passed.
"""

import os
import statistics
import sys
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import chdir
from random import Random
from tempfile import TemporaryDirectory

from game.net.relay import USAGE, WRITES_A_MINUTE
from game.rules import Rules
from tests.net import chaos
from tests.net.loopback import Visitor, run
from tests.net.relays import LocalRelay


def simulation(games=1000):
    with ProcessPoolExecutor() as pool:
        played = list(pool.map(chaos.play, range(games), chunksize=10))
    print(f"{games} games, and both sides agree on each:", dict(Counter(end for end, _ in played)))
    print(dict(sum((befell for _, befell in played), Counter())))


def pace(turns=40):
    """Five real relays, which refuse a seventh write in a minute from the two players together."""
    relays = [LocalRelay(limit=WRITES_A_MINUTE) for _ in range(5)]
    os.environ["NAVAL_BATTLE_SERVER"] = " ".join(each.url for each in relays)
    ann, rng, waits = Visitor("Ann").invite(Rules()).post(), Random(1), []
    USAGE.clear()  # so that Bob counts for himself, as on a device of his own
    bob = Visitor("Bob").call(ann.code)
    ann.fires = bob.fires = False
    steps = ann.step, bob.step
    run(lambda: all(each.session and each.session.game for each in (ann, bob)), *steps)
    for _ in range(turns):
        thought = time.monotonic() + rng.uniform(3, 8)
        while time.monotonic() < thought:
            time.sleep(1 / 60), [step() for step in steps]
        shooter, moves = bob if ann.session.waiting else ann, len(ann.session.game.moves)
        began, shooter.fires = time.monotonic(), True
        while len(shooter.session.game.moves) == moves:
            time.sleep(1 / 60), [step() for step in steps]
        waits.append(time.monotonic() - began)
        shooter.fires = False
    most, refused = max(r.most_in_a_minute for r in relays), sum(r.refused for r in relays)
    print(f"{turns} turns, 3 to 8 s apart, each from its shot to its answer:")
    print(f"a median of {statistics.median(waits):.2f} s, and at most {max(waits):.2f}")
    print(f"The busiest relay had {most} writes in a minute. {refused} were refused.")
    assert most <= WRITES_A_MINUTE


if __name__ == "__main__":
    for name in sys.argv[1:] or ["simulation", "pace"]:
        with TemporaryDirectory() as scratch, chdir(scratch):
            os.environ["NAVAL_BATTLE_HOME"] = scratch
            {"simulation": simulation, "pace": pace}[name]()
