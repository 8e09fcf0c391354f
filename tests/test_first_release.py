"""This checkout beside an installed first release. `.ci/released` runs these."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from datetime import date, timedelta
from itertools import product
from pathlib import Path

import pytest

from game.formats.move_text import layout_text
from game.formats.records import read_record, write_record
from game.modes.daily import daily_layout
from game.rules import Board
from game.store import history
from tests.formats.test_record_file import GAMES
from tests.helpers import ROOT, new_session, open_store, play_on, read_until, start
from tests.net.table import VERIFIED
from tests.text.test_network import EVERY_CELL, answer

OLD, NEW = os.environ.get("FIRST_RELEASE"), str(ROOT)
PAIRS = [f"{row} {col}" for row in range(10) for col in range(10)]
PHRASES = "Hit!", "Miss.", "You ", "Placed", "Cannot", "The last", "Torpedoes left", "Mate fires"

pytestmark = pytest.mark.skipif(not OLD, reason="needs the first release: run .ci/released")


def run(release, args, answers=()):
    process = start(*args.split(), PYTHONPATH=release)
    out, err = process.communicate("".join(f"{line}\n" for line in answers).encode(), timeout=60)
    assert (process.returncode, err) == (0, b"")
    return out.decode().splitlines()


def old_python(code):
    env = os.environ | {"PYTHONPATH": OLD}
    code = f"import game; assert game.__file__.startswith({OLD!r})\n{code}"
    return subprocess.check_output([sys.executable, "-c", code], env=env, text=True).splitlines()


def test_the_daily_layouts_are_the_same():
    theirs = old_python(
        "from datetime import date, timedelta\n"
        "from game.rules import Board, daily, move_text\n"
        "for n in range(400):\n"
        "    layout = daily.daily_layout(date(2026, 12, 1) + timedelta(n))\n"
        "    print(move_text.layout_text(layout, Board()))"
    )
    days = (date(2026, 12, 1) + timedelta(n) for n in range(400))
    assert theirs == [layout_text(daily_layout(day), Board()) for day in days]


@pytest.mark.parametrize(
    ("args", "answers"),
    [
        ("hunt --layout random", PAIRS),
        ("practice --auto-place", PAIRS),
        ("duel --auto-place --rules russian", EVERY_CELL),
    ],
    ids=["hunt", "practice", "duel"],
)
def test_a_seed_gives_the_same_phrases(args, answers):
    old, new = (run(release, f"--text --seed 5 play {args}", answers) for release in (OLD, NEW))
    old, new = ([line for line in lines if line.startswith(PHRASES)] for lines in (old, new))
    assert old == new and len(old) > 40


def test_its_saved_game_goes_on_and_its_record_opens():
    run(OLD, "--text play duel --auto-place --rules salvo", EVERY_CELL[:5])
    run(OLD, "--text play hunt --torpedoes 2", PAIRS)
    run(OLD, "review --export old.txt")
    store = open_store()
    assert read_record(Path("old.txt")) == store.load(history.last_finished(store).id).record
    assert "You already fired there." in run(NEW, "--text resume", ["A1"])


@pytest.mark.parametrize("name", GAMES)
def test_it_reads_our_record_and_writes_it_back_the_same(name):
    write_record(Path("new.txt"), play_on(new_session(*GAMES[name])).record)
    run(OLD, "review new.txt --export old.txt")
    assert Path("old.txt").read_bytes() == Path("new.txt").read_bytes()


@pytest.fixture
def launch(tmp_path):
    with ExitStack() as stack:

        def launch(release, home, args):
            env = {"PYTHONPATH": release, "NAVAL_BATTLE_HOME": str(tmp_path / home)}
            process = stack.enter_context(start("--text", "--auto-place", *args.split(), **env))
            stack.callback(process.kill)
            return process

        yield launch


def test_under_newer_rules_each_side_is_told_to_update(launch):
    host = launch(NEW, "host", "host --bind 127.0.0.1 --port 0 --rules boxed")
    address = read_until(host, "\n").split()[-1]
    guest = launch(OLD, "guest", f"join {address}")
    assert b"update yours" in b"".join(guest.communicate(timeout=60))
    assert "update" in read_until(host, "update")


@pytest.mark.parametrize(
    ("host", "guest", "rules"),
    [
        *product([OLD], [NEW], ["standard", "salvo", "russian", "upgraded"]),
        *product([NEW], [OLD], ["standard", "salvo", "russian", "german", "junior", "upgraded"]),
    ],
    ids=lambda value: {OLD: "old", NEW: "new"}.get(value, value),
)
def test_a_network_game_against_it(host, guest, rules, launch):
    """If `upgraded`, the first release's player is killed, and goes on with this one."""
    named = "standard" if rules == "upgraded" else rules
    players = {"host": launch(host, "host", f"host --bind 127.0.0.1 --port 0 --rules {named}")}
    address = read_until(players["host"], "\n").split()[-1]
    players["guest"] = launch(guest, "guest", f"join {address}")
    if rules == "upgraded":
        for process in players.values():
            answer(process, EVERY_CELL[:3])
        old = "host" if host == OLD else "guest"
        read_until(players[old], "fires at")
        players[old].kill()
        players[old].wait()
        players[old] = launch(NEW, old, "resume")
    answers = "".join(f"{cell}\n" for cell in EVERY_CELL).encode()
    with ThreadPoolExecutor() as pool:
        ends = list(pool.map(lambda p: p.communicate(answers, timeout=60), players.values()))
    assert all(VERIFIED in out.decode() and not err for out, err in ends)
    assert sorted(b"You win!" in out for out, _ in ends) == [False, True]
