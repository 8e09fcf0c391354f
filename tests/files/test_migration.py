import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from game.files.records import read_record
from game.files.store import database
from game.play.kinds import kind_of
from tests.files.test_record_file import FIXTURES
from tests.helpers import ROOT, open_store

KILLED_AT = """
import os, sqlite3, sys
from game.files.store import Store, database

def connect(*args, real=sqlite3.connect, **options):
    connection = real(*args, **options)
    connection.set_trace_callback(watch)
    return connection

def watch(statement, seen=[]):
    seen.append(statement)
    if sys.argv[1] in statement and any(sys.argv[2] in each for each in seen):
        os._exit(9)

sqlite3.connect = connect
Store(database.default_path())
"""


@pytest.fixture
def path():
    return shutil.copy(FIXTURES / "store.sqlite", database.default_path())


def contents(path):
    with closing(sqlite3.connect(path)) as db:
        columns = "id, header, private, played, state, score"
        queries = "PRAGMA user_version", f"SELECT {columns} FROM games", "SELECT * FROM moves"
        version, *rows = (db.execute(query).fetchall() for query in queries)
        return version[0][0], rows


def the_copy(path):
    return path.with_name("naval-battle-version-1.sqlite")


def test_it_keeps_every_row_and_a_copy_of_the_old_file(path):
    _, rows = contents(path)
    open_store().close()
    assert (contents(path), contents(the_copy(path))) == ((2, rows), (1, rows))


@pytest.mark.parametrize(
    ("at", "after"), [("ALTER", "ALTER"), ("user_version = 2", "ALTER"), ("COMMIT", "ALTER")]
)
def test_a_kill_in_the_middle_leaves_version_1_and_the_next_launch_finishes(path, at, after):
    before = contents(path)
    killed = subprocess.run([sys.executable, "-c", KILLED_AT, at, after], cwd=ROOT, check=False)
    assert (killed.returncode, contents(path)) == (9, before)
    store = open_store()
    assert store.take_notice() is None
    assert contents(path) == (2, before[1])


def test_erasing_every_game_erases_the_copy_too(path):
    assert open_store().erase_games()
    assert not the_copy(path).exists()


@pytest.mark.parametrize("folder", sorted(FIXTURES.parent.glob("version_*")), ids=lambda f: f.name)
def test_every_game_in_a_store_and_every_record_of_each_version_opens(folder):
    shutil.copy(folder / "store.sqlite", database.default_path())
    store = open_store()
    games = [store.load(id) for (id,) in store.rows("SELECT id FROM games")]
    records = [read_record(path) for path in folder.glob("*.txt")]
    assert len(games) > 4 and all(games) and store.take_notice() is None
    assert len(records) > 4 and all(kind_of(record).subtitle for record in records)
    if folder.name == "version_2":  # its store holds the same games, and their stars
        assert set(records) <= {game.record for game in games}
        assert "star echoes 0" in store.awards()
