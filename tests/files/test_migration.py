import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from game.files.store import database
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
