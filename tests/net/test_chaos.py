"""`python -m tests.benchmarks.friends simulation` plays a thousand of these."""

from collections import Counter
from pathlib import Path

import pytest

from game.rules import Rules
from game.store import Store
from tests.net import chaos
from tests.net.loopback import Visitor


@pytest.mark.thorough
def test_both_sides_agree_whatever_befalls_them_and_their_letters():
    befell = sum((chaos.play(seed)[1] for seed in range(25)), Counter())
    assert befell["killed"] > 25 and befell["opened twice"] > 10 and befell["resigned"]


@pytest.mark.parametrize("relays", [1, 5])
def test_however_fast_the_play_no_public_relay_gets_over_six_writes_a_minute(relays):
    with chaos.simulated(1, chaos=0, relays=relays) as network:
        ann, bob = both = [Visitor(name, Store(Path(name))) for name in ("Ann", "Bob")]
        ann.invite(Rules.named("junior"))
        for _ in range(3):
            network.pass_time(0.1), ann.step()
        bob.call(ann.code)
        while not all(each.match and each.match.settled for each in both):
            network.pass_time(0.25), ann.step(), bob.step()
    times = [(url, at) for url, _, at in network.writes]
    busiest = max(sum(u == url and 0 <= t - at < 60 for u, t in times) for url, at in times)
    assert busiest == 6 and len(times) > 40
