"""Opening the one SQLite file safely, whatever state it is in."""

import os
import shutil
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

import platformdirs

from game.files.store import log_stamp, migration
from game.words.language import tr

Notice = Callable[[], str]
"""Put into words only when it is shown: the store is opened before the language is known."""

VERSION = 2
ERRORS = sqlite3.Error, UnicodeDecodeError  # the second, if a damaged schema is in the message
_APPLICATION_ID = 0x4E41564C
_BUSY_SECONDS = 1.0
_SCHEMA = f"""
PRAGMA application_id = {_APPLICATION_ID};
PRAGMA user_version = {VERSION};
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    header TEXT NOT NULL,           -- the record's lines before its moves
    private TEXT NOT NULL,          -- JSON that is never exported
    played REAL NOT NULL,
    category TEXT NOT NULL,
    level TEXT NOT NULL,
    state TEXT NOT NULL,            -- open, won, lost, ended, or passed for an earlier wave
    shots INTEGER NOT NULL,
    hits INTEGER NOT NULL,
    score INTEGER NOT NULL,
    assisted INTEGER NOT NULL,
    wave INTEGER NOT NULL,
    day TEXT NOT NULL,
    counts INTEGER NOT NULL,
    initials TEXT NOT NULL DEFAULT '',
    skill REAL                      -- from 0 to 1, once a finished game has been judged
);
CREATE TABLE moves (
    game INTEGER NOT NULL, number INTEGER NOT NULL, line TEXT NOT NULL,
    PRIMARY KEY (game, number)
) WITHOUT ROWID;
-- Running sums, so that the career never has to read every game. Level '' is all levels.
CREATE TABLE totals (
    category TEXT NOT NULL, level TEXT NOT NULL,
    games INTEGER NOT NULL DEFAULT 0, wins INTEGER NOT NULL DEFAULT 0,
    streak INTEGER NOT NULL DEFAULT 0, best_streak INTEGER NOT NULL DEFAULT 0,
    shots INTEGER NOT NULL DEFAULT 0, hits INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (category, level)
);
{migration.AWARDS};
CREATE INDEX by_state ON games (state, played);
CREATE INDEX by_category ON games (category, played);
CREATE INDEX by_level ON games (category, level, played);
CREATE INDEX by_score ON games (category, assisted, score);
CREATE INDEX by_day ON games (day);
"""


def default_path() -> Path:
    home = os.environ.get("NAVAL_BATTLE_HOME") or platformdirs.user_data_dir("naval-battle", False)
    return Path(home) / "naval-battle.sqlite"


def open_database(path: Path) -> tuple[sqlite3.Connection, Notice | None]:
    """A usable database, and a sentence for the player if it is not simply their own file."""
    try:
        try:
            return _open(path)
        except ERRORS as error:
            if not is_damage(error):
                raise
            return replace_damaged(path)
    except (OSError, *ERRORS) as error:
        return _copy_in_memory(path), cannot_save(path, error)


def is_damage(error: Exception) -> bool:
    """As opposed to a full disk, a lock, or no permission."""
    garbled = any(words in str(error) for words in ("no such", "Could not decode"))
    return garbled or type(error) in (sqlite3.DatabaseError, UnicodeDecodeError)


def identity(path: Path) -> int | None:
    """Tells the file now at `path` from one that has been set aside."""
    with suppress(OSError):
        return path.stat().st_ino
    return None


def cannot_save(path: Path, error: Exception) -> Notice:
    cause = getattr(error, "strerror", None) or error
    return lambda: tr(
        "Games cannot be saved in {folder} ({cause}). You can play on.",
        folder=path.parent,
        cause=cause,
    )


def replace_damaged(path: Path) -> tuple[sqlite3.Connection, Notice]:
    stamp, count = time.strftime("%Y%m%d-%H%M%S"), 1
    while (aside := path.with_name(f"damaged-{stamp}-{count}.sqlite")).exists():
        count += 1
    try:
        for suffix in ("-wal", "-shm", ""):
            with suppress(FileNotFoundError):
                Path(f"{path}{suffix}").rename(f"{aside}{suffix}")
    except PermissionError:  # Windows renames no file that another copy of the game has open
        _empty_in_place(path, aside)
    return _open(path)[0], lambda: tr(
        "The saved games were damaged. They are set aside as {file}.", file=aside
    )


def _empty_in_place(path: Path, aside: Path) -> None:
    for suffix in ("-wal", ""):
        with suppress(FileNotFoundError):
            shutil.copyfile(f"{path}{suffix}", f"{aside}{suffix}")
    with closing(empty(":memory:")) as blank, closing(sqlite3.connect(path)) as damaged:
        blank.backup(damaged)


def _open(path: Path) -> tuple[sqlite3.Connection, Notice | None]:
    log_stamp.set_aside_stray_log(path)
    if not path.exists():
        _create(path)
    # Read the header by hand first: merely opening a database can write to it, and opening a
    # read-only one leaves read-only side files that outlast the trouble.
    size, (ours, version) = path.stat().st_size, _peek(path, "r+b")
    if ours and version <= VERSION and size % 512 == 0:
        database = sqlite3.connect(path, timeout=_BUSY_SECONDS, check_same_thread=False)
        try:
            (version,) = database.execute("PRAGMA user_version").fetchone()
            if version <= VERSION:
                # A commit then survives a crash with no wait for the disk: see `Store.flush`.
                database.execute("PRAGMA synchronous = NORMAL")
                database.execute("PRAGMA journal_size_limit = 0")  # no old stamp may linger
                database.execute("SELECT * FROM settings, totals, games, moves LIMIT 1").fetchall()
                if version < VERSION:
                    migration.migrate(database, path)
                return database, None
        except (OSError, *ERRORS):
            database.close()
            raise
        database.close()
    if ours and version > VERSION:
        return empty(":memory:"), lambda: tr(
            "The saved games in {folder} are from a newer version of the game. "
            "They are untouched, and this one won't save.",
            folder=path.parent,
        )
    raise sqlite3.DatabaseError("not a whole store")


def _peek(path: Path, mode: str = "rb") -> tuple[bool, int]:
    with path.open(mode) as file:
        header = file.read(72)
    return int.from_bytes(header[68:72]) == _APPLICATION_ID, int.from_bytes(header[60:64])


def _create(path: Path) -> None:
    """Built under another name, so that a second copy of the game never finds it half made."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"draft-{os.getpid()}-{time.time_ns()}")
    try:
        with closing(empty(draft)) as database:
            database.execute("PRAGMA journal_mode = WAL")
        try:
            os.link(draft, path)  # unlike a rename, it fails if another copy got there first
        except OSError:
            if not path.exists():  # a disk that has no links
                draft.rename(path)
    finally:
        draft.unlink(missing_ok=True)


def empty(where: Path | str) -> sqlite3.Connection:
    database = sqlite3.connect(where, check_same_thread=False)
    database.executescript(f"BEGIN; {_SCHEMA} COMMIT;")
    return database


def _copy_in_memory(path: Path) -> sqlite3.Connection:
    """On a disk that cannot be written, what was saved can still be read."""
    database = empty(":memory:")
    uri = f"{path.absolute().as_uri()}?mode=ro&immutable=1"
    with suppress(OSError, *ERRORS), closing(sqlite3.connect(uri, uri=True)) as stored:
        ours, version = _peek(path)
        if ours and version <= VERSION:
            stored.backup(database)
            migration.migrate(database, None)
    return database
