"""Bringing an older store up to date: all at once or not at all, and with a copy of the old one."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from game.files.store import log_stamp

AWARDS = """CREATE TABLE awards (
    name TEXT PRIMARY KEY,          -- like 'medal comeback' or 'star first-light 0'
    told INTEGER NOT NULL DEFAULT 0 -- has it been announced?
)"""
_STEPS = {1: ["ALTER TABLE games ADD COLUMN skill REAL", AWARDS]}
"""What takes each version to the next."""


def migrate(database: sqlite3.Connection, path: Path | None) -> None:
    """`path` is its file, if it has one. After an error, or a kill, it is as it was."""
    with database:
        database.execute("BEGIN IMMEDIATE")  # so another copy of the game waits its turn
        (version,) = database.execute("PRAGMA user_version").fetchone()
        if path and version in _STEPS:
            _keep_copy(path, version)
            log_stamp.renew(database)
        while version in _STEPS:
            for statement in _STEPS[version]:
                database.execute(statement)
            version += 1
            database.execute(f"PRAGMA user_version = {version}")


def erase_copies(path: Path) -> None:
    for version in _STEPS:
        with suppress(OSError):
            _copy_of(path, version).unlink()


def _copy_of(path: Path, version: int) -> Path:
    return path.with_stem(f"{path.stem}-version-{version}")


def _keep_copy(path: Path, version: int) -> None:
    """Through SQLite, since the latest moves may be in the log. It gets its name once whole."""
    copy = _copy_of(path, version)
    draft = copy.with_suffix(".draft")
    try:
        draft.unlink(missing_ok=True)
        with closing(sqlite3.connect(path)) as old, closing(sqlite3.connect(draft)) as kept:
            old.backup(kept)
        draft.replace(copy)
    finally:
        draft.unlink(missing_ok=True)
