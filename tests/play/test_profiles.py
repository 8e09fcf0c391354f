"""Several people on one computer."""

import sys
from contextlib import closing

import pytest

from game.modes import hunt
from game.play.profiles import everyone
from game.rules import Cell
from game.store import Store, folder
from tests.helpers import fire, new_profile, new_session, open_store


def damaged_profile():
    with closing(new_profile("Bob")) as store:
        store.path.write_bytes(store.path.read_bytes()[:5000])
    return store.path


def test_removing_one_renames_no_other_and_its_successor_is_someone_new():
    second, _ = new_profile(), new_profile()
    second.close()
    folder.remove(second.path)
    assert [each.name for each in everyone(open_store())] == ["Player 1", "Player 3"]
    assert new_profile().id != second.id


def test_damage_that_someone_else_finds_is_told_to_the_owner_once():
    path, first = damaged_profile(), open_store()
    everyone(first)
    (aside,) = path.parent.glob("damaged-*")
    assert first.take_notice() is None
    assert str(aside) in Store(path).take_notice()
    assert Store(path).take_notice() is None


def test_removing_or_erasing_takes_its_own_damaged_copies_and_no_others():
    path = damaged_profile()
    Store(path).close()
    folder.default_path().write_bytes(b"garbage")
    assert open_store().erase_games()
    assert ["profile-2" in each.name for each in path.parent.glob("damaged-*")] == [True]
    folder.remove(path)
    assert list(path.parent.iterdir()) == [folder.default_path()]


def test_with_one_profile_erasing_takes_what_older_releases_set_aside():
    path = open_store().path
    for name in "damaged-20261201-101010-1.sqlite", "naval-battle-version-1.sqlite":
        path.with_name(name).touch()
    assert open_store().erase_games() and list(path.parent.iterdir()) == [path]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows refuses to remove it")
def test_a_copy_whose_profile_is_removed_is_told_and_claims_to_save_nothing():
    session = new_session(hunt.new(), store=new_profile("Bob"))
    fire(session, Cell(0, 0))
    folder.remove(session.store.path)
    successor = new_profile("Cy")
    fire(session, Cell(0, 1))
    assert "removed" in session.store.take_notice() and not session.store.keeps
    assert not successor.rows("SELECT * FROM games")
