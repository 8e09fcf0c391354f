"""Opening a profile's SQLite file, whatever state it is in.

It has a rollback journal, which exists only during a save. Unlike a write-ahead log, that needs no
tending, and is safe in a synced or network folder.
"""

import os
import shutil
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory, mkstemp

from game.store import folder, migration
from game.store.schema import APPLICATION_ID, SCHEMA, VERSION
from game.words.language import tr

Advisory = Callable[[], str]
"""Put into words only when it is shown: the store is opened before the language is known."""

ERRORS = sqlite3.Error, UnicodeDecodeError  # the second, if a damaged schema is in the message
_BUSY_SECONDS = 2.0


class _TooNew(Exception): ...


def open_database(path: Path) -> tuple[sqlite3.Connection, Advisory | None]:
    """A usable database, and a sentence for the player if it is not their own file."""
    try:
        folder.make_private()
        try:
            if not path.exists():
                _create(path)
            return _open(path, keep_copy=True), None
        except ERRORS as error:
            if not is_damage(error):
                raise
            return replace_damaged(path), None
    except _TooNew:
        return empty(":memory:"), lambda: tr(
            "The saved games in {folder} are from a newer version of the game. "
            "They are untouched, and this one won't save.",
            folder=path.parent,
        )
    except (OSError, *ERRORS) as error:
        return _copy_in_memory(path), cannot_save(path, error)


def is_damage(error: Exception) -> bool:
    """As opposed to a full disk, a lock, or no permission."""
    garbled = any(words in str(error) for words in ("no such", "Could not decode"))
    return garbled or type(error) in (sqlite3.DatabaseError, UnicodeDecodeError)


def identity(path: Path) -> int | None:
    """Tells the file now at `path` from one that has been set aside or removed."""
    with suppress(OSError):
        return path.stat().st_ino
    return None


def cannot_save(path: Path, error: Exception) -> Advisory:
    cause = getattr(error, "strerror", None) or error
    return lambda: tr(
        "Games cannot be saved in {folder} ({cause}). You can play on.",
        folder=path.parent,
        cause=cause,
    )


def replace_damaged(path: Path) -> sqlite3.Connection:
    """The new store says where the old one is, since it may be someone else who found it so."""
    aside = folder.damaged_copy(path)
    try:
        path.rename(aside)
        _create(path)
    except PermissionError:  # Windows renames no file that another copy of the game has open
        shutil.copy(path, aside)
        with closing(empty(":memory:")) as blank, closing(sqlite3.connect(path)) as damaged:
            blank.backup(damaged)
    database = _open(path, keep_copy=False)
    with database:
        database.execute("UPDATE profile SET set_aside = ?", [aside.name])
    return database


def _open(path: Path, keep_copy: bool) -> sqlite3.Connection:
    database = sqlite3.connect(path, timeout=_BUSY_SECONDS, check_same_thread=False)
    try:
        (application,) = database.execute("PRAGMA application_id").fetchone()
        (version,) = database.execute("PRAGMA user_version").fetchone()
        if application == APPLICATION_ID and version > VERSION:
            raise _TooNew
        if application != APPLICATION_ID or version < 1 or path.stat().st_size % 512:
            raise sqlite3.DatabaseError("not a whole store")
        database.execute("SELECT * FROM settings, totals, games, moves LIMIT 1").fetchall()
        with suppress(sqlite3.OperationalError):  # an older release still has it open
            database.execute("PRAGMA journal_mode = DELETE")
        if version < VERSION:
            migration.migrate(database, path, keep_copy)
    except (_TooNew, OSError, *ERRORS):
        database.close()
        raise
    return database


def _create(path: Path) -> None:
    """Built under another name, so that a second copy of the game never finds it half made."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    handle, name = mkstemp(prefix="draft-", dir=path.parent)  # which only its owner can read
    os.close(handle)
    draft = Path(name)
    try:
        empty(draft).close()
        try:
            os.link(draft, path)  # unlike a rename, it fails if another copy got there first
        except (OSError, AttributeError):
            if not path.exists():  # a disk that has no links, or a browser
                draft.rename(path)
    finally:
        draft.unlink(missing_ok=True)


def empty(where: Path | str) -> sqlite3.Connection:
    database = sqlite3.connect(where)
    database.executescript(f"BEGIN; {SCHEMA} COMMIT;")
    return database


def _copy_in_memory(path: Path) -> sqlite3.Connection:
    """What cannot be written can still be read. SQLite may have to finish a save to do so."""
    database = empty(":memory:")
    with suppress(_TooNew, OSError, *ERRORS), TemporaryDirectory() as scratch:
        for file in path.parent.glob(f"{path.name}*"):
            shutil.copyfile(file, Path(scratch, file.name))
        with closing(_open(Path(scratch, path.name), keep_copy=False)) as stored:
            stored.backup(database)
    return database
