import json
import os
import re
import signal
import statistics
import sys
from collections import Counter
from functools import partial
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

from game.ai import shooter
from game.ai.arena import ArenaError, play
from game.ai.workers import Trial
from game.rules import Rules
from game.text.arena import show_arena
from tests.helpers import ROOT, start

STANDARD = Rules.named("standard")


def arena(capfd, custom=None, games=6, seed=5, as_json=True, rules="standard"):
    return show_arena(Trial(rules, "mate", custom), games, seed, as_json), *capfd.readouterr()


def write_shooter(body):
    """`mine:Mine`, whose `aim` has this one-line body."""
    source = f"import os, random\nclass Mine:\n    def aim(self, chart):\n        {body}\n"
    Path("mine.py").write_text(source)
    return "mine:Mine"


def aiming(aim):
    return lambda seed: SimpleNamespace(aim=aim)


@pytest.mark.parametrize("cores", [1, 3])
def test_the_figures_are_those_of_the_seeds_on_any_number_of_cores(cores, capfd, monkeypatch):
    monkeypatch.setattr("os.cpu_count", lambda: cores)
    status, out, err = arena(capfd, games=7)
    shots = [play(STANDARD, partial(shooter, "mate"), seed).shots for seed in range(5, 12)]
    result = json.loads(out)
    assert (status, err) == (0, "")
    assert result.pop("ms_per_move") > 0
    assert result == {
        "shooter": "mate",
        "rules": "standard",
        "games": 7,
        "seed": 5,
        "mean": pytest.approx(sum(shots) / 7),
        "standard_error": pytest.approx(statistics.stdev(shots) / 7**0.5),
        "median": sorted(shots)[3],
        "won_within_40": sum(count <= 40 for count in shots) / 7,
        "histogram": Counter(map(str, shots)),
    }


def test_a_terminal_gets_a_progress_bar_and_a_report(capfd, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    status, out, err = arena(capfd, games=1, as_json=False)
    assert status == 0
    assert "] 0 of 1" in err
    assert "Standard error  unknown" in out
    assert re.search(r"\d+-\d+ +1 #+$", out)


def test_the_shooter_in_the_manual_beats_blind_fire(capfd):
    manual = (ROOT / "docs/computer.md").read_text(encoding="utf-8")
    source = re.search(r"```python\n(# neighbour\.py\n.*?)```", manual, re.DOTALL)[1]
    Path("neighbour.py").write_text(source)
    status, out, _ = arena(capfd, "neighbour:Neighbour")
    assert status == 0
    assert json.loads(out)["mean"] < 85


def test_a_failed_game_can_be_played_again_alone(capfd):
    mine = write_shooter("return random.choice(chart.unknown()) if random.random() > .002 else 1/0")
    status, out, err = arena(capfd, mine, games=200)
    assert (status, out) == (1, "")
    assert "ZeroDivisionError('division by zero') at mine.py, line 4" in err
    seed = int(re.search(r"--seed (\d+) --games 1$", err)[1])
    assert seed > 5
    assert arena(capfd, mine, games=1, seed=seed) == (1, "", err)


def test_what_a_shooter_prints_stays_out_of_the_report(capfd):
    _, out, _ = arena(capfd, write_shooter("return print('hm') or chart.unknown()[0]"), games=1)
    assert json.loads(out)["games"] == 1


def test_a_shooter_that_kills_its_process_is_reported(capfd):
    status, _, err = arena(capfd, write_shooter("os._exit(3)"), games=1)
    assert status == 1
    assert "game 5: the shooter's process died" in err


@pytest.mark.parametrize(
    ("name", "cause"), [("mine", "module:Class"), ("absent:Mine", "No module named 'absent'")]
)
def test_a_shooter_that_cannot_be_loaded_gets_one_line(name, cause, capfd):
    status, out, err = arena(capfd, name, games=1)
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert cause in err


@pytest.mark.parametrize(
    ("aim", "cause"),
    [
        (lambda chart: (6, 1), "fired at B7 twice"),
        (lambda chart: (-1, 0), "off the board"),
        (lambda chart: "B7", "returned 'B7'"),
        (lambda chart: (1.0, 2.0), "not a .row, col. pair"),
        (lambda chart: None, "returned None"),
        (lambda chart: sys.exit(), "raised SystemExit"),
    ],
)
def test_a_foul_is_reported_with_the_seed(aim, cause):
    with pytest.raises(ArenaError, match=f"game 12: .*{cause}.*--seed 12 --games 1"):
        play(STANDARD, aiming(aim), 12)


def test_a_pair_of_numpy_integers_is_a_shot():
    assert play(STANDARD, aiming(lambda chart: tuple(np.array(chart.unknown()[0]))), 1).shots >= 17


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals")
def test_ctrl_c_ends_even_a_shooter_that_hangs():
    mine = write_shooter("os.write(1, b'%d hangs' % os.getpid()); __import__('time').sleep(99)")
    with start("arena", "--shooter", mine, "--games", "1") as process:
        worker = int(os.read(process.stderr.fileno(), 99).split()[0])
        for pid in (worker, process.pid):  # a terminal signals both
            os.kill(pid, signal.SIGINT)
        assert process.communicate(timeout=20) == (b"", b"")
    assert process.returncode == 130


def test_a_shooter_that_hangs_is_reported_with_its_seed(capfd, monkeypatch):
    monkeypatch.setattr("game.ai.workers.SLOW_SECONDS", 0.1)
    monkeypatch.setattr("game.ai.workers.HUNG_SECONDS", 0.3)
    status, out, err = arena(capfd, write_shooter("__import__('time').sleep(99)"), games=1)
    *warnings, error = err.splitlines()  # a worker that is slow to start earns a warning too
    assert (status, out) == (1, "")
    assert "no move for" in warnings[-1] and "--seed 5 --games 1" in warnings[-1]
    assert "hung for" in error and "--seed 5 --games 1" in error


def test_a_shooter_that_writes_to_descriptor_1_leaves_the_json_whole(capfd):
    _, out, _ = arena(
        capfd, write_shooter("os.write(1, b'hm'); return chart.unknown()[0]"), games=1
    )
    assert json.loads(out)["games"] == 1


def test_no_worker_outlives_a_killed_arena():
    mine = write_shooter("os.write(2, b'hangs'); __import__('time').sleep(99)")
    with start("arena", "--shooter", mine, "--games", "1") as process:
        assert process.stderr.read(5) == b"hangs"
        process.kill()
        assert process.communicate(timeout=20)[0] == b""  # a live worker would hold the pipe open


@pytest.mark.parametrize("name", ["junior", "salvo"])
def test_any_rule_set_can_be_measured(name, capfd):
    result = json.loads(arena(capfd, games=2, rules=name)[1])
    shots = [play(Rules.named(name), partial(shooter, "mate"), seed).shots for seed in (5, 6)]
    assert (result["rules"], result["mean"]) == (name, sum(shots) / 2)


def test_a_users_shooter_aims_a_salvo_a_shot_at_a_time():
    in_order = aiming(lambda chart: chart.unknown()[0])
    assert play(Rules.named("salvo"), in_order, 1).shots % 5 == 0
