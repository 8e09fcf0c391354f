"""A whole profile as one file, to keep or to carry between the desktop and a browser."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from game.formats.text_file import FileError
from game.store import Store, database, folder, migration
from game.store.schema import APPLICATION_ID, VERSION
from game.words.language import tr

_FIRST_EXPORTED = 3  # an earlier store is whole only with the files beside it
_LIMIT = 256 * 2**20


class Arrival(NamedTuple):
    """A profile that has been checked, and is not yet anywhere."""

    checked: sqlite3.Connection
    place: Path
    replaces: bool
    """Would an older or newer copy of the same profile be lost?"""

    def settle(self) -> None:
        """All at once or not at all. Raises FileError."""
        try:
            Store(self.place).close()  # so that a new file is made as privately as any other
            with closing(sqlite3.connect(self.place)) as stored:
                self.checked.backup(stored)
        except database.ERRORS as error:
            raise FileError(self.place, database.cannot_save(self.place, error)()) from None


@contextmanager
def exported(store: Store) -> Iterator[Path]:
    """Raises OSError or sqlite3.Error."""
    with TemporaryDirectory() as scratch:
        file = Path(scratch, f"naval-battle-{time.strftime('%Y-%m-%d')}.sqlite")
        file.touch(0o600)
        store.export(file)
        yield file


def arriving(file: Path, current: Store) -> Arrival:
    """It changes nothing. Raises FileError."""
    try:
        checked = _checked(file)
        ((id,),) = checked.execute("SELECT id FROM profile")
    except (*database.ERRORS, ValueError, TypeError):
        raise FileError(file, tr("this is not an exported profile, or it is damaged.")) from None
    except OSError as error:
        raise FileError(file, tr("it cannot be read ({cause}).", cause=error.strerror)) from None
    paths = folder.paths()
    for path in paths:
        with closing(Store(path)) as store:
            if store.id == id:
                return Arrival(checked, path, replaces=True)
    played = current.rows("SELECT 1 FROM games UNION ALL SELECT 1 FROM friends LIMIT 1")
    if not (played or current.awards() or current.house_rules()):
        return Arrival(checked, current.path, replaces=False)
    if len(paths) >= folder.MAX_PROFILES:
        raise FileError(file, tr("there is no room for another profile. Remove one first."))
    return Arrival(checked, folder.new_path(), replaces=False)


def _checked(file: Path) -> sqlite3.Connection:
    """In memory, and brought up to date."""
    if not 0 < file.stat().st_size <= _LIMIT:
        raise ValueError
    brought = sqlite3.connect(":memory:")
    brought.deserialize(file.read_bytes())
    (application,), (version,) = (
        brought.execute(f"PRAGMA {name}").fetchone() for name in ("application_id", "user_version")
    )
    if application == APPLICATION_ID and version > VERSION:
        raise FileError(file, tr("this profile is from a newer version of the game."))
    whole = brought.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    if application != APPLICATION_ID or version < _FIRST_EXPORTED or not whole:
        raise ValueError
    if brought.execute("SELECT 1 FROM sqlite_master WHERE type IN ('trigger', 'view')").fetchone():
        raise ValueError
    migration.migrate(brought, file, keep_copy=False)
    with closing(database.empty(":memory:")) as usual:
        if _tables(brought) != _tables(usual):
            raise ValueError
    with brought:  # a path from another machine must not be written to on this one
        without = "json_remove(private, '$.score_file')"
        brought.execute(f"UPDATE games SET private = {without} WHERE json_valid(private)")
    return brought


def _tables(store: sqlite3.Connection) -> set[tuple[str, str]]:
    """Their columns, and their indexes."""
    columns = "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c"
    return {*store.execute(f"{columns} UNION SELECT type, name FROM sqlite_master")}
