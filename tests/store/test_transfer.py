"""Exporting and importing a whole profile, on the desktop."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from game.formats.text_file import FileError
from game.modes import hunt
from game.store import Store, folder, transfer
from tests.helpers import new_session, open_store, play_on
from tests.window.player import Player


@pytest.fixture
def export():
    """Of a profile on another machine, with a game of three shots."""
    store = Store(Path("elsewhere.sqlite"))
    session = play_on(new_session(hunt.new(), store=store), turns=3)
    session.slot.private["score_file"] = "/home/ann/score.txt"
    session.save()
    store.save_settings({"profile_name": '"Ann"'})
    with transfer.exported(store) as file:
        return Path(shutil.copy(file, "export.sqlite"))


def at_the_profiles():
    player = Player()
    player.press("profiles")
    return player


def test_it_takes_the_place_of_a_profile_that_has_played_nothing(export):
    player = at_the_profiles()
    player.press("import")
    assert player.sees("Drop the exported file")
    player.drop(export)
    saved = player.context.store.load(1)
    assert (len(folder.paths()), player.context.settings.profile_name) == (1, "Ann")
    assert len(saved.record.moves) == 3 and "score_file" not in saved.slot.private


def test_it_goes_beside_another_and_asks_before_it_replaces_itself(export):
    play_on(new_session(hunt.new()), turns=5)
    player = at_the_profiles()
    player.drop(export)
    assert [len(Store(path).load(1).record.moves) for path in folder.paths()] == [5, 3]
    player.context.store.award(["medal thrift"])
    for answer, awards in ("cancel", {"medal thrift"}), ("yes", set()):
        player.drop(export)
        assert player.sees("all that Ann has here")
        player.press(answer)
        assert (player.context.store.awards(), len(folder.paths())) == (awards, 2)


@pytest.mark.parametrize(
    ("harm", "cause"),
    [
        (lambda data: b"", "not an exported profile"),
        (lambda data: b"5 Carrier\n", "not an exported profile"),
        (lambda data: data[:-4096], "damaged"),
        (lambda data: data[:8192] + b"\xff" * 4096 + data[12288:], "damaged"),
        ("DROP TABLE awards", "damaged"),
        ("DELETE FROM profile", "damaged"),
        ("CREATE TRIGGER t AFTER INSERT ON moves BEGIN DELETE FROM games; END", "damaged"),
        ("PRAGMA user_version = 99", "a newer version"),
    ],
)
def test_a_bad_file_changes_nothing(export, harm, cause):
    if callable(harm):
        export.write_bytes(harm(export.read_bytes()))
    else:
        with closing(sqlite3.connect(export)) as database:
            database.executescript(harm)
    store = open_store()
    before = {path: path.read_bytes() for path in store.path.parent.iterdir()}
    with pytest.raises(FileError, match=cause):
        transfer.arriving(export, store)
    assert before == {path: path.read_bytes() for path in store.path.parent.iterdir()}


def test_an_export_overwrites_no_other(tmp_path):
    player = at_the_profiles()
    player.press("export", "export")
    files = list(tmp_path.glob("naval-battle-*.sqlite"))
    assert len(files) == 2 and {Store(file).id for file in files} == {player.context.store.id}
