import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from game.formats.records import read_record
from game.modes import kind_of, listing
from game.store import Store, folder, history
from game.store.history import History
from tests.formats.test_record_file import FIXTURES
from tests.helpers import ROOT, open_store, resumed

KILLED_AT = """
import os, sqlite3, sys
from game.store import Store, folder

def connect(*args, real=sqlite3.connect, **options):
    connection = real(*args, **options)
    connection.set_trace_callback(watch)
    return connection

def watch(statement, seen=[]):
    seen.append(statement)
    if sys.argv[1] in statement and any(sys.argv[2] in each for each in seen):
        os._exit(9)

sqlite3.connect = connect
Store(folder.default_path())
"""


@pytest.fixture
def path():
    return shutil.copy(FIXTURES / "store.sqlite", folder.default_path())


def contents(path):
    with closing(sqlite3.connect(path)) as db:
        columns = "id, header, played, state, score"
        queries = "PRAGMA user_version", f"SELECT {columns} FROM games", "SELECT * FROM moves"
        version, *rows = (db.execute(query).fetchall() for query in queries)
        return version[0][0], rows


def the_copy(path):
    return path.parent / "version-1" / path.name


def test_it_keeps_every_row_and_a_copy_of_the_old_file(path):
    _, rows = contents(path)
    open_store().close()
    assert (contents(path), contents(the_copy(path))) == ((3, rows), (1, rows))


@pytest.mark.parametrize(
    ("at", "after"), [("ALTER", "ALTER"), ("user_version = 3", "ALTER"), ("COMMIT", "ALTER")]
)
def test_a_kill_in_the_middle_leaves_version_1_and_the_next_launch_finishes(path, at, after):
    before = contents(path)
    killed = subprocess.run([sys.executable, "-c", KILLED_AT, at, after], cwd=ROOT, check=False)
    assert (killed.returncode, contents(path)) == (9, before)
    store = open_store()
    assert store.take_notice() is None
    assert contents(path) == (3, before[1])


def test_erasing_every_game_erases_the_copy_too(path):
    assert open_store().erase_games()
    assert not the_copy(path).exists()


@pytest.mark.parametrize("release", sorted(FIXTURES.parent.glob("version_*")), ids=lambda f: f.name)
def test_every_game_in_a_store_and_every_record_of_each_version_opens(release):
    shutil.copy(release / "store.sqlite", folder.default_path())
    store = open_store()
    games = [store.load(id) for (id,) in store.rows("SELECT id FROM games")]
    records = [read_record(path) for path in release.glob("*.txt")]
    assert len(games) > 4 and all(games) and store.take_notice() is None
    assert len(records) > 4 and all(kind_of(record).subtitle for record in records)
    if release.name == "version_2":  # its store holds the same games, and their stars
        assert set(records) <= {game.record for game in games}
        assert "star echoes 0" in store.awards()


def from_the_second_release(*names):
    """Ann's and Bob's stores. `upgrade/README.md` says what they played."""
    home = folder.default_path().parent
    return [shutil.copy(FIXTURES.with_name("upgrade") / name, home / name) for name in names]


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_games_at_one_screen_that_were_misfiled_are_put_right(order):
    paths = from_the_second_release("naval-battle.sqlite", "profile-2.sqlite")
    stores = {each: Store(paths[each]) for each in order}
    ann, bob = stores[0], stores[1]
    games = History(bob, "hotseat").recent(9)[::-1]
    assert [game.state for game in games] == ["lost", "won", "ended", "open"]
    assert [listing(game).rival for game in games[:3]] == [
        "Ann beat Bob",
        "Bob beat Ann",
        "Ann beat Cy",
    ]
    assert games[0].shots == bob.load(games[0].id).game.sides[1].shots
    assert History(bob, "hotseat").totals()[:2] == (2, 1)
    assert History(ann, "hotseat").totals()[:2] == (3, 2)
    assert {history.head_to_head(store, ann.id, bob.id) for store in (ann, bob)} == {(1, 1)}
    resumed(bob, games[3].id).resign()  # it is Ann's turn
    assert [History(each, "hotseat").totals()[:2] for each in (ann, bob)] == [(4, 2), (3, 2)]


def test_the_waves_of_two_runs_with_one_seed_are_told_apart():
    store = Store(*from_the_second_release("naval-battle.sqlite"))
    later, earlier = History(store, "run").recent(9, passed=False)
    runs = [[wave.id for wave in history.waves(store, run.id)] for run in (earlier, later)]
    assert [len(run) for run in runs] == [3, 2] and set(runs[0]).isdisjoint(runs[1])
