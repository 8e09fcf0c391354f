import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from game.formats.records import read_record
from game.modes import arcade, hunt, listing, mode_of
from game.play.rules_editor import RulesEditor
from game.rules import Board, Rules
from game.rules.rule_sets import RULE_SETS, STANDARD_FLEET
from game.store import Store, folder, history, transfer
from game.store.history import History
from game.store.settings import SettingsKeeper
from tests.formats.test_record_file import FIXTURES
from tests.helpers import ROOT, fire, new_session, next_setup, open_store, play_on, resumed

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


@pytest.mark.parametrize(
    "release", [FIXTURES, FIXTURES.with_name("version_2")], ids=lambda f: f.name
)
def test_every_game_in_a_store_and_every_record_of_each_version_opens(release):
    shutil.copy(release / "store.sqlite", folder.default_path())
    store = open_store()
    games = [store.load(id) for (id,) in store.rows("SELECT id FROM games")]
    records = [read_record(path) for path in release.glob("*.txt")]
    assert len(games) > 4 and all(games) and store.take_notice() is None
    assert len(records) > 4 and all(mode_of(record).briefing().subtitle for record in records)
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


def clear(session):
    """Sink what is left, and take the first card and a way by lot."""
    for placed in session.game.target(0).layout:
        for cell in filter(session.game.chart(0).is_open, placed.cells):
            fire(session, cell)
    return play_on(new_session(next_setup(session), store=session.store), turns=0)


def test_the_second_releases_runs_keep_their_top_ten_and_an_open_one_goes_on():
    shutil.copy(FIXTURES.with_name("version_2") / "store.sqlite", folder.default_path())
    store = open_store()
    assert [(run.wave, run.score) for run in arcade.top_ten(store, arcade.FORMER)] == [
        (5, 1800),
        (7, 1100),
    ]
    left = resumed(store, arcade.open_run(store).id)
    onward = clear(left)
    assert onward.mode.run.route[:-1] == left.mode.run.route
    assert [wave.wave for wave in history.waves(store, onward.slot.id)] == [3, 4]


@pytest.fixture
def first_runs():
    shutil.copy(FIXTURES.with_name("upgrade") / "first-release.sqlite", folder.default_path())
    return open_store()


def test_a_finished_run_of_the_first_release_keeps_its_waves_in_a_table_of_its_own(first_runs):
    (run,) = History(first_runs, "arcade").best(10)
    waves = history.waves(first_runs, run.id)
    assert (run.initials, listing(run).state, arcade.top_ten(first_runs)) == ("ANN", "over", [])
    assert [wave.wave for wave in waves] == [*range(1, run.wave + 1)] and run.wave > 3
    assert all(first_runs.load(wave.id).game.sides[0].score == wave.score for wave in waves)
    assert History(first_runs, "arcade").totals().games == 1


def test_an_open_run_of_the_first_release_is_finished_and_goes_on_by_todays_rules(first_runs):
    run = arcade.open_run(first_runs)
    left = resumed(first_runs, run.id)
    assert (left.mode.wave, left.rules.force().bounty) == (3, 2)
    assert left.game.sides[0].score == run.score > 11000
    onward = clear(left)
    assert (onward.mode.wave, onward.rules.force().bounty, onward.counts) == (4, 0, True)
    assert onward.rules.has_guns and onward.mode.run.score >= left.game.sides[0].score
    assert resumed(first_runs, arcade.open_run(first_runs).id).record == onward.record
    onward.resign()
    ending = onward.ending()
    (best,) = arcade.top_ten(first_runs, arcade.FORMER)
    waves = history.waves(first_runs, best.id)
    assert [wave.wave for wave in waves] == [1, 2, 3, 4] and len(ending.logbook.route) == 4
    assert [wave.score for wave in waves[:2]] == [3400, 11000] and best.score == ending.score


def remembered(choices, screen="duel_rules"):
    """The rules on a setup screen, which the second release left as `choices`."""
    path = shutil.copy(FIXTURES.with_name("version_2") / "store.sqlite", folder.default_path())
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("INSERT INTO settings VALUES (?, ?)", [screen, json.dumps(choices)])
    with closing(open_store()) as store:
        settings = SettingsKeeper(store).settings
        assert (settings.profile_name, settings.language) == ("Zoë", "de")
        return RulesEditor(store, getattr(settings, screen), len).rules


@pytest.mark.parametrize(
    ("choices", "rules"),
    [
        ("", Rules()),
        ("nonsense", Rules()),
        ("10x10 touching", RULE_SETS["standard"]),
        ("10x10 touching commanders", RULE_SETS["commanders"]),
        ("10x10 touching salvo", RULE_SETS["salvo"]),
        ("10x10 touching names_hits boxed", RULE_SETS["boxed"]),
        ("10x10 marks_water hit_again russian", RULE_SETS["russian"]),
        ("10x10 hit_again german", RULE_SETS["german"]),
        ("6x6 marks_water junior", RULE_SETS["junior"]),
        ("7x12 3 standard night", Rules(Board(7, 12), touching=False, shots=3, sea="night")),
        (
            "10x10 touching salvo names_hits commanders boxed storm",
            replace(RULE_SETS["boxed"], salvo=True, commanders=True, sea="storm"),
        ),
    ],
)
def test_remembered_rules_are_kept(choices, rules):
    assert remembered(choices) == rules


@pytest.mark.parametrize("screen", ["duel_rules", "practice_rules", "two_player_rules"])
@pytest.mark.parametrize("sea", ["lagoon", "ice"])
def test_each_screen_keeps_its_sea_with_its_land(screen, sea):
    rules = remembered(f"9x11 touching {sea}", screen)
    editor = RulesEditor(open_store(), "", len)
    editor.change(board=Board(9, 11), sea=sea)
    assert rules == editor.rules and rules.board.islands


def test_a_fleet_file_is_still_used_unless_another_fleet_was_picked():
    Path("ships.txt").write_text("2 Tug\n")
    assert [ship.name for ship in remembered("10x10 touching salvo").fleet] == ["Tug"]
    assert remembered("10x10 touching salvo standard").fleet == STANDARD_FLEET


def test_two_peoples_first_profiles_get_ids_of_their_own(tmp_path):
    ids = set()
    for name in "ann", "bob":
        (tmp_path / name).mkdir()
        old = ROOT / f"tests/files/version_2/by-code-{name}.sqlite"
        ids.add(Store(Path(shutil.copy(old, tmp_path / name / "naval-battle.sqlite"))).id)
    assert len(ids) == 2


def without_games(path):
    shutil.copy(FIXTURES.with_name("version_2") / "store.sqlite", path)
    with closing(sqlite3.connect(path)) as db:
        db.executescript("DELETE FROM moves; DELETE FROM games;")
    return path


def test_unplayed_profiles_at_one_path_on_two_computers_are_not_taken_for_each_other():
    path = folder.default_path()
    Store(without_games(path)).close()
    from_elsewhere = path.rename("export.sqlite")
    store = Store(without_games(path))
    play_on(new_session(hunt.new(), store=store), turns=1)
    arrival = transfer.arriving(from_elsewhere, store)
    assert not arrival.replaces and arrival.place != path


def test_a_profile_with_no_games_keeps_its_seat_in_those_of_one_that_is_migrated_first():
    anns, bobs = from_the_second_release("naval-battle.sqlite", "profile-2.sqlite")
    with closing(sqlite3.connect(anns)) as db:
        db.executescript("DELETE FROM moves; DELETE FROM games;")
    bob, ann = Store(bobs), Store(anns)
    assert history.head_to_head(bob, ann.id, bob.id) == (1, 1)
