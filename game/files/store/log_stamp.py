"""Tells whether a write-ahead log belongs to the store beside it.

SQLite does not check. After a kill its log is left behind, and would be poured into a restored
copy of the store, and ruin it. So each write replaces a random stamp, and keeps the one before:
a store's own log always holds the stamp that the store has.
"""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

_MARK = "log-stamp "
_NEVER_STAMPED = "0" * 16


def renew(database: sqlite3.Connection) -> None:
    """Call it inside every transaction that writes."""
    database.execute(f"CREATE TABLE IF NOT EXISTS stamp AS SELECT '{_NEVER_STAMPED}' AS stamps")
    fresh = f"'{_MARK}' || substr(stamps, -16) || hex(randomblob(8))"
    database.execute(f"UPDATE stamp SET stamps = {fresh}")


def set_aside_stray_log(path: Path) -> None:
    log = Path(f"{path}-wal")
    with suppress(OSError, sqlite3.Error, UnicodeDecodeError):  # if in doubt, it is left to SQLite
        if log.exists() and not (path.exists() and _belongs(log, path)):
            log.replace(f"{log}-stray")


def _belongs(log: Path, path: Path) -> bool:
    stamp, logged = _stamp_of(path), log.read_bytes()
    in_use = _stamp_of(path) != stamp  # by another copy of the game, just now
    return in_use or _MARK.encode() not in logged or stamp.encode() in logged


def _stamp_of(path: Path) -> str:
    """Read from the store alone, without its log."""
    with closing(sqlite3.connect(f"{path.absolute().as_uri()}?immutable=1", uri=True)) as store:
        if not store.execute("SELECT 1 FROM sqlite_master WHERE name = 'stamp'").fetchone():
            return _MARK + _NEVER_STAMPED
        return "".join(str(last)[-16:] for (last,) in store.execute("SELECT stamps FROM stamp"))
