import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from functools import partial
from itertools import count
from pathlib import Path
from random import Random
from unittest import mock

import pytest

from game import modes
from game.formats.records import read_record
from game.modes import campaign, hunt
from game.modes.campaign.harbour import Harbour
from game.modes.campaign.missions import missions
from game.rules.board import Cell
from game.store import database, folder, history, schema
from game.store.history import History
from tests.formats.test_record_file import FIXTURES, GAMES
from tests.helpers import (
    CLASSIC_CELLS,
    fire,
    new_profile,
    new_session,
    open_store,
    play_on,
    read_until,
    start,
    win,
)


def resumed(store=None):
    store = store or open_store()
    return modes.resume(store.load(history.unfinished(store).id), Random(2), store)


@pytest.mark.parametrize("name", GAMES)
def test_every_kind_of_game_resumes_from_its_last_move(name):
    session = play_on(new_session(*GAMES[name]), turns=4)
    again = resumed()
    assert (again.record, again.game.sides) == (session.record, session.game.sides)
    assert play_on(again).game.over


def test_a_killed_process_loses_no_answered_move(command):
    with start("play", "hunt", "--text") as process:
        process.stdin.write(b"0 0\n1 8\n")
        process.stdin.flush()
        read_until(process, "Hit!")
        process.kill()
    run = command("resume --text", "1 8", "1 9")
    assert run.said("You ") == ["You already fired there.", "You sunk the Cruiser!"]
    assert run.said("Torpedoes left")[0] == "Torpedoes left: 38"


def test_a_new_game_leaves_an_unfinished_one():
    first = play_on(new_session(hunt.new()), turns=3)
    win(new_session(hunt.new()))
    assert resumed().record == first.record


def test_two_copies_that_go_on_with_one_game_keep_both():
    play_on(new_session(hunt.new()), turns=1)
    one, other = resumed(), resumed()
    for session, cell in [(one, (9, 9)), (other, (9, 8)), (one, (9, 7))]:
        fire(session, Cell(*cell))
    store = open_store()
    kept = {store.load(entry.id).record for entry in History(store, "classic").recent(9)}
    assert kept == {one.record, other.record}


@contextmanager
def read_only(*paths):
    """Gives what to run a command under. Root may write anywhere, unless it gives that power up."""
    try:
        for path in paths:
            path.chmod(0o500)
        yield ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    finally:
        for path in paths:
            path.chmod(0o700)


def stored_bytes():
    store = open_store()
    for _ in range(3):
        win(new_session(hunt.new(), store=store))
    store.close()
    return store.path.read_bytes()


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[:50],
        lambda data: data[:8192],
        lambda data: data[:-100],
        lambda data: Random(1).randbytes(9000),
        lambda data: data[:4096] + bytes(len(data) - 4096),
    ],
    ids=["empty", "no header", "cut short", "cut in a page", "garbage", "zeroed"],
)
def test_a_damaged_store_is_set_aside_and_the_player_is_told(command, damage):
    path, broken = folder.default_path(), damage(stored_bytes())
    path.write_bytes(broken)
    run = command("play hunt --text", "0 5")
    (aside,) = path.parent.glob("damaged-*.sqlite")
    assert (run.status, run.err.count("\n"), aside.read_bytes()) == (0, 1, broken)
    assert str(aside) in run.err
    assert resumed().game.sides[0].hits == 1


def test_damage_found_during_a_game_loses_none_of_that_game():
    session = play_on(new_session(hunt.new()), turns=2)
    session.store.write(["DROP TABLE moves"])
    play_on(session, turns=1, seed=2)
    assert "set aside" in session.store.take_notice()
    assert resumed().record == session.record


def test_a_store_from_a_newer_version_is_left_untouched(command):
    stored_bytes()
    path = folder.default_path()
    with closing(sqlite3.connect(path)) as newer:
        newer.execute(f"PRAGMA user_version = {schema.VERSION + 1}")
    before = path.read_bytes()
    run = command("play hunt --text", "0 5")
    assert "newer version" in run.err
    assert (run.said("Hit!"), run.said("To go on")) == (["Hit!"], [])
    assert (list(path.parent.iterdir()), path.read_bytes()) == ([path], before)


def test_with_nowhere_to_save_the_game_goes_on_with_one_notice(command, monkeypatch):
    Path("file").touch()
    monkeypatch.setenv("NAVAL_BATTLE_HOME", "file/folder")
    run = command("play hunt --text", "0 5", "1 5")
    assert (run.status, run.said("Hit!"), run.err.count("\n")) == (0, ["Hit!"] * 2, 1)
    assert "cannot be saved" in run.err


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX permissions")
def test_in_read_only_folders_the_game_plays_on_and_reads_what_was_saved():
    session = play_on(new_session(hunt.new()), turns=2)
    session.store.close()
    home = folder.default_path().parent
    before = folder.default_path().read_bytes()
    with read_only(Path.cwd(), home, *home.iterdir()) as as_user:
        hunted = start("resume", "--text", under=as_user).communicate(b"9 9\n", timeout=30)
        drill = start("play", "practice", "--text", under=as_user).communicate(b"*\n", timeout=30)
    assert b"Torpedoes left: 37" in hunted[0] and hunted[1].count(b"cannot be saved") == 1
    assert b"Your number of shots is 0." in drill[1]
    assert [path.read_bytes() for path in home.iterdir()] == [before]


def test_a_full_disk_gives_one_notice_and_saving_catches_up_later():
    store = open_store()
    store.rows("PRAGMA max_page_count = 1")
    sessions = [win(new_session(hunt.new(), store=store)) for _ in range(12)]
    assert "full" in store.take_notice()
    assert store.take_notice() is None
    store.rows("PRAGMA max_page_count = 100000")
    sessions[-1].save()
    assert open_store().load(sessions[-1].slot.id).record == sessions[-1].record


def test_one_unreadable_game_is_explained_and_kept(command):
    session = play_on(new_session(hunt.new()), turns=2)
    session.store.write(["UPDATE moves SET line = 'nonsense' WHERE number = 1"])
    run = command("resume --text")
    assert (run.status, "cannot be opened" in run.err) == (1, True)
    assert len(session.store.rows("SELECT * FROM moves")) == 2


def test_erasing_leaves_settings_and_no_trace_of_the_games():
    store = open_store()
    store.save_settings({"muted": "true"})
    play_on(new_session(*GAMES["hotseat"], store=store))
    assert store.erase_games()
    assert (History(store, "hotseat").totals().games, store.settings()) == (0, {"muted": "true"})
    assert not any("Zoë".encode() in path.read_bytes() for path in store.path.parent.iterdir())


def test_a_store_of_version_1_still_opens_whole():
    shutil.copy(FIXTURES / "store.sqlite", folder.default_path())
    store = open_store()
    assert store.take_notice() is None
    records = [
        store.load(game).record for (game,) in store.rows("SELECT id FROM games ORDER BY id")
    ]
    assert len(records) == len(GAMES) + 1
    assert {read_record(path) for path in FIXTURES.glob("*.txt")} == set(records[:-1])
    assert store.settings()["music_volume"] == "3"
    assert History(store, "duel", "cadet").totals().games == 1
    assert resumed(store).game.sides[0].shots == 3


def test_two_copies_that_meet_the_same_damage_share_one_new_store():
    one, other = new_session(hunt.new()), new_session(hunt.new())
    one.store.write(["DROP TABLE moves"])
    win(one)
    win(other)
    assert len(list(one.store.path.parent.glob("damaged-*.sqlite"))) == 1
    assert History(open_store(), "classic").totals().wins == 2


def test_several_copies_can_start_at_once_on_a_new_folder():
    copies = [start("play", "hunt", "--text") for _ in range(3)]
    assert [copy.communicate(b"0 0\n", timeout=30)[1] for copy in copies] == [b""] * 3
    assert [entry.shots for entry in History(open_store(), "classic").recent(9)] == [1] * 3


def test_no_flipped_bit_causes_a_crash():
    good, rng, path = stored_bytes(), Random(1), folder.default_path()
    used = [index for index, byte in enumerate(good) if byte]
    for index in rng.sample(used, 60):
        path.write_bytes(
            good[:index] + bytes([good[index] ^ 1 << rng.randrange(8)]) + good[index + 1 :]
        )
        with closing(open_store()) as store:
            for entry in History(store, "classic").recent(9):
                store.load(entry.id)
            assert win(new_session(hunt.new(), store=store)).over


def test_an_unreadable_game_does_not_hide_older_ones(command):
    play_on(new_session(hunt.new()), turns=1)
    spoilt = play_on(new_session(hunt.new()), turns=2)
    spoilt.store.write(["UPDATE moves SET line = 'nonsense' WHERE number = 1"])
    assert [command("resume --text").status for _ in range(2)] == [1, 0]


def test_the_terminal_resumes_past_games_that_need_the_window(command):
    play_on(new_session(hunt.new()), turns=1)
    play_on(new_session(*GAMES["arcade"]), turns=1)
    assert command("resume --text").said("Torpedoes left")[0] == "Torpedoes left: 39"


def test_leaving_a_game_tries_a_failed_save_again(monkeypatch):
    monkeypatch.setattr(database, "_BUSY_SECONDS", 0)
    session = new_session(hunt.new())
    with closing(sqlite3.connect(session.store.path)) as rival:
        rival.execute("BEGIN IMMEDIATE")
        win(session)
    assert not session.store.keeps
    session.close()
    assert (session.store.keeps, History(session.store, "classic").totals().wins) == (True, 1)


@pytest.mark.parametrize("turns", [0, 3])
def test_an_interrupt_at_any_line_of_a_save_stores_the_game_once(turns):
    store = open_store()
    for line in count(1):
        session = play_on(new_session(hunt.new(torpedoes=turns + 1), store=store), turns)
        session.game.fire(session.game.sides[0].chart.unknown()[0])
        interrupted = interrupt(session.save, line)
        session.close()
        games = History(store, "classic")
        assert len(games.recent(999)) == games.totals().games == line
        if not interrupted:
            break
    assert line > 40


def test_wherever_a_winning_shot_is_cut_short_the_win_has_its_stars_and_its_refit():
    setup, outcomes = campaign.new(missions()["soundings"], Random(1)), set()
    *hits, last = (cell for placed in setup.hidden for cell in placed.cells)
    for line in count(1):
        folder.default_path().unlink(missing_ok=True)
        session = new_session(setup)
        for cell in hits:
            fire(session, cell)
        interrupted = interrupt(partial(fire, session, last), line)
        session.store.close()  # and not the session, which would save again
        with closing(open_store()) as store:
            harbour, won = Harbour(store), store.load(session.slot.id).game.over
            outcomes.add((won, harbour.voyage.is_won("soundings"), bool(harbour.offer)))
        if not interrupted:
            break
    assert outcomes == {(False, False, False), (True, True, True)}


def interrupt(action, line):
    """Raise KeyboardInterrupt, as SIGTERM does, before the store's so-manieth line of code."""
    lines = count(1)

    def trace(frame, event, _):
        if event == "line" and next(lines) == line:
            raise KeyboardInterrupt
        return trace if frame.f_globals["__name__"] == "game.store" else None

    before = sys.gettrace()
    sys.settrace(trace)
    try:
        action()
    except KeyboardInterrupt:
        return True
    finally:
        sys.settrace(before)
    return False


def kill_in_a_game():
    with start("play", "hunt", "--text") as process:
        process.stdin.write(b"0 0\n1 8\n")
        process.stdin.flush()
        read_until(process, "Hit!")
        process.kill()


KILLED_IN_A_SAVE = """
import os, sqlite3, sys
database = sqlite3.connect(sys.argv[1], isolation_level=None)
database.executescript("PRAGMA cache_size = 1; BEGIN; DELETE FROM moves; DELETE FROM games;")
database.execute("INSERT INTO settings VALUES ('filler', zeroblob(200000))")
os._exit(9)
"""
KILLED_WITH_A_LOG = """
import os, sqlite3, sys
database = sqlite3.connect(sys.argv[1], isolation_level=None)
database.execute("PRAGMA journal_mode = WAL")
database.execute("INSERT INTO awards (name) VALUES ('medal late')")
os._exit(9)
"""


def kill(script):
    subprocess.run([sys.executable, "-c", script, folder.default_path()], check=False)
    assert len(list(folder.default_path().parent.glob("naval-battle.sqlite-*"))) > 0


def test_a_kill_leaves_only_the_store():
    kill_in_a_game()
    assert [path.name for path in folder.default_path().parent.iterdir()] == ["naval-battle.sqlite"]


def test_a_backup_of_the_folder_is_whole_even_after_a_kill_in_a_save():
    kill_in_a_game()
    home = folder.default_path().parent
    kill(KILLED_IN_A_SAVE)
    shutil.copytree(home, "backup")
    stored_bytes()
    kill(KILLED_IN_A_SAVE)
    shutil.rmtree(home)
    shutil.copytree("backup", home)
    store = open_store()
    assert (store.rows("PRAGMA integrity_check"), store.take_notice()) == ([("ok",)], None)
    assert resumed(store).game.sides[0].shots == 2 and len(store.rows("SELECT * FROM games")) == 1


def test_the_log_that_an_older_release_left_is_in_both_the_store_and_its_copy():
    path = shutil.copy(FIXTURES.with_name("version_2") / "store.sqlite", folder.default_path())
    kill(KILLED_WITH_A_LOG)
    store = open_store()
    assert "medal late" in store.awards() and store.rows("PRAGMA journal_mode") == [("delete",)]
    with closing(sqlite3.connect(path.parent / "version-2" / path.name)) as copy:
        assert copy.execute("PRAGMA user_version").fetchall() == [(2,)]
        assert ("medal late",) in copy.execute("SELECT name FROM awards")


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX permissions")
@pytest.mark.parametrize("script", [KILLED_IN_A_SAVE, KILLED_WITH_A_LOG], ids=["journal", "log"])
def test_after_a_kill_a_read_only_folder_still_gives_the_game(script):
    kill_in_a_game()
    kill(script)
    home = folder.default_path().parent
    with read_only(home, *home.iterdir()) as as_user:
        out, err = start("resume", "--text", under=as_user).communicate(b"9 9\n", timeout=30)
    assert b"Torpedoes left: 37" in out and b"cannot be saved" in err


def test_opening_a_store_that_is_in_use_leaves_it_alone():
    session = new_session(hunt.new())
    for cell in CLASSIC_CELLS[:9]:
        fire(session, cell)
        with closing(open_store()) as other:
            assert resumed(other).record == session.record
    assert list(session.store.path.parent.iterdir()) == [session.store.path]


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX permissions")
def test_only_its_owner_can_read_a_store_or_any_copy_of_one():
    home = folder.default_path().parent
    old = "naval-battle", "profile-2", "naval-battle-version-1", "damaged-20261201-101010-1"
    for name in old:
        Path(shutil.copy(FIXTURES / "store.sqlite", home / f"{name}.sqlite")).chmod(0o644)
    new_profile()
    modes = [path.stat().st_mode & 0o777 for path in home.rglob("*.sqlite")]
    assert modes == [0o600] * (len(old) + 2)


def test_a_damaged_store_that_cannot_be_renamed_is_copied_aside(monkeypatch):
    session = new_session(hunt.new())
    session.store.write(["DROP TABLE moves"])
    monkeypatch.setattr(Path, "rename", mock.Mock(side_effect=PermissionError))
    win(session)
    assert "set aside" in session.store.take_notice()
    assert len(list(session.store.path.parent.glob("damaged-*.sqlite"))) == 1
    assert History(open_store(), "classic").totals().wins == 1
