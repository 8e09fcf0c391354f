import os
import shutil
import sqlite3
import sys
from contextlib import closing
from itertools import count
from pathlib import Path
from random import Random
from unittest import mock

import pytest

from game.files.records import read_record
from game.files.store import database, history
from game.files.store.history import History
from game.play.kinds import Hunt
from game.play.session import Session
from game.rules.board import Cell
from tests.files.test_record_file import FIXTURES, GAMES
from tests.helpers import (
    drill,
    fire,
    lying,
    new_session,
    open_store,
    play_on,
    read_until,
    start,
    win,
)


def resumed(store=None):
    store = store or open_store()
    return Session.resume(store.load(history.unfinished(store).id), Random(2), store)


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
    first = play_on(new_session(Hunt.new()), turns=3)
    win(new_session(Hunt.new()))
    assert resumed().record == first.record


def test_two_copies_that_go_on_with_one_game_keep_both():
    play_on(new_session(Hunt.new()), turns=1)
    one, other = resumed(), resumed()
    for session, cell in [(one, (9, 9)), (other, (9, 8)), (one, (9, 7))]:
        fire(session, Cell(*cell))
    store = open_store()
    kept = {store.load(entry.id).record for entry in History(store, "classic").recent(9)}
    assert kept == {one.record, other.record}


def stored_bytes():
    store = open_store()
    for _ in range(3):
        win(new_session(Hunt.new(), store=store))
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
    path, broken = database.default_path(), damage(stored_bytes())
    path.write_bytes(broken)
    run = command("play hunt --text", "0 5")
    (aside,) = path.parent.glob("damaged-*.sqlite")
    assert (run.status, run.err.count("\n"), aside.read_bytes()) == (0, 1, broken)
    assert str(aside) in run.err
    assert resumed().game.sides[0].hits == 1


def test_damage_found_during_a_game_loses_none_of_that_game():
    session = play_on(new_session(Hunt.new()), turns=2)
    session.store.write(["DROP TABLE moves"])
    play_on(session, turns=1, seed=2)
    assert "set aside" in session.store.take_notice()
    assert resumed().record == session.record


def test_a_store_from_a_newer_version_is_left_untouched(command):
    stored_bytes()
    path = database.default_path()
    with closing(sqlite3.connect(path)) as newer:
        newer.execute(f"PRAGMA user_version = {database.VERSION + 1}")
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
    session = play_on(new_session(Hunt.new()), turns=2)
    session.store.close()
    home = database.default_path().parent
    before = database.default_path().read_bytes()
    # Root may write anywhere, unless it gives that power up.
    as_user = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    locked = [Path.cwd(), home, *home.iterdir()]
    try:
        for path in locked:
            path.chmod(0o555)
        hunt = start("resume", "--text", under=as_user).communicate(b"9 9\n", timeout=30)
        drill = start("play", "practice", "--text", under=as_user).communicate(b"*\n", timeout=30)
    finally:
        for path in locked:
            path.chmod(0o755)
    assert b"Torpedoes left: 37" in hunt[0] and hunt[1].count(b"cannot be saved") == 1
    assert b"Your number of shots is 0." in drill[1]
    assert [path.read_bytes() for path in home.iterdir()] == [before]


def test_a_full_disk_gives_one_notice_and_saving_catches_up_later():
    store = open_store()
    store.rows("PRAGMA max_page_count = 1")
    sessions = [win(new_session(Hunt.new(), store=store)) for _ in range(12)]
    assert "full" in store.take_notice()
    assert store.take_notice() is None
    store.rows("PRAGMA max_page_count = 100000")
    sessions[-1].save()
    assert open_store().load(sessions[-1].slot.id).record == sessions[-1].record


def test_one_unreadable_game_is_explained_and_kept(command):
    session = play_on(new_session(Hunt.new()), turns=2)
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
    shutil.copy(FIXTURES / "store.sqlite", database.default_path())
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
    one, other = new_session(Hunt.new()), new_session(Hunt.new())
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
    good, rng, path = stored_bytes(), Random(1), database.default_path()
    used = [index for index, byte in enumerate(good) if byte]
    for index in rng.sample(used, 60):
        path.write_bytes(
            good[:index] + bytes([good[index] ^ 1 << rng.randrange(8)]) + good[index + 1 :]
        )
        with closing(open_store()) as store:
            for entry in History(store, "classic").recent(9):
                store.load(entry.id)
            assert win(new_session(Hunt.new(), store=store)).over


def test_an_unreadable_game_does_not_hide_older_ones(command):
    play_on(new_session(Hunt.new()), turns=1)
    spoilt = play_on(new_session(Hunt.new()), turns=2)
    spoilt.store.write(["UPDATE moves SET line = 'nonsense' WHERE number = 1"])
    assert [command("resume --text").status for _ in range(2)] == [1, 0]


def test_the_terminal_resumes_past_games_that_need_the_window(command):
    play_on(new_session(Hunt.new()), turns=1)
    play_on(new_session(*GAMES["arcade"]), turns=1)
    assert command("resume --text").said("Torpedoes left")[0] == "Torpedoes left: 39"


def test_leaving_a_game_tries_a_failed_save_again(monkeypatch):
    monkeypatch.setattr(database, "_BUSY_SECONDS", 0)
    session = new_session(Hunt.new())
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
        session = play_on(new_session(Hunt.new(torpedoes=turns + 1), store=store), turns)
        session.game.fire(session.game.sides[0].chart.unknown()[0])
        interrupted = interrupt(session.save, line)
        session.close()
        games = History(store, "classic")
        assert len(games.recent(999)) == games.totals().games == line
        if not interrupted:
            break
    assert line > 40


def interrupt(action, line):
    """Raise KeyboardInterrupt, as SIGTERM does, before the store's so-manieth line of code."""
    lines = count(1)

    def trace(frame, event, _):
        if event == "line" and next(lines) == line:
            raise KeyboardInterrupt
        return trace if frame.f_globals["__name__"] == "game.files.store" else None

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


@pytest.mark.parametrize("backup", ["ours", "the first release's", None])
def test_after_a_kill_the_store_can_be_restored_or_deleted(backup):
    path = database.default_path()
    if backup == "the first release's":
        shutil.copy(FIXTURES / "store.sqlite", path)
    copy = path.read_bytes() if path.exists() else stored_bytes()
    with closing(open_store()) as store:
        games = store.rows("SELECT * FROM games")
    for _ in range(3):
        stored_bytes()
    kill_in_a_game()
    path.write_bytes(copy) if backup else path.unlink()
    store = open_store()
    assert store.rows("SELECT * FROM games") == (games if backup else [])
    assert (store.rows("PRAGMA integrity_check"), store.take_notice()) == ([("ok",)], None)


@pytest.mark.parametrize("old", [False, True])
def test_after_a_kill_a_copy_of_the_whole_folder_has_every_move(monkeypatch, old):
    if old:
        shutil.copy(FIXTURES / "store.sqlite", database.default_path())
    kill_in_a_game()
    shutil.copytree(database.default_path().parent, "copy")
    monkeypatch.setenv("NAVAL_BATTLE_HOME", "copy")
    assert resumed().game.sides[0].shots == 2


def test_the_log_stays_small_through_a_long_game():
    session, sizes = new_session(drill(29, 29, [1])), []
    session.place(lying(session.rules, (28, 28, "H")))
    for cell in list(session.rules.board)[:300]:
        fire(session, cell)
        sizes.append(Path(f"{session.store.path}-wal").stat().st_size)
    assert max(sizes) < 4.2 * 2**20


def test_a_damaged_store_that_cannot_be_renamed_is_copied_aside(monkeypatch):
    session = new_session(Hunt.new())
    session.store.write(["DROP TABLE moves"])
    monkeypatch.setattr(Path, "rename", mock.Mock(side_effect=PermissionError))
    win(session)
    assert "set aside" in session.store.take_notice()
    assert len(list(session.store.path.parent.glob("damaged-*.sqlite"))) == 1
    assert History(open_store(), "classic").totals().wins == 1
