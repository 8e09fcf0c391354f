"""The data folder. A profile is a store of its own, so one player cannot touch another's."""

import os
import re
import time
from contextlib import suppress
from itertools import count
from pathlib import Path

import platformdirs

from game.formats.text_file import FileError
from game.words.language import tr

MAX_PROFILES = 8
_LAST = "last-profile.txt"
_PROFILE = re.compile(r"profile-(\d{1,4})\.sqlite")
_UNCLAIMED = "damaged-[0-9]*.sqlite*"  # earlier releases did not say whose these were


def default_path() -> Path:
    """The first profile's."""
    home = os.environ.get("NAVAL_BATTLE_HOME") or platformdirs.user_data_dir("naval-battle", False)
    return Path(home) / "naval-battle.sqlite"


def number_of(path: Path) -> int:
    found = _PROFILE.fullmatch(path.name)
    return int(found[1]) if found else 1


def paths() -> list[Path]:
    first = default_path()
    others = (path for path in first.parent.glob("profile-*") if _PROFILE.fullmatch(path.name))
    return [first, *sorted(others, key=number_of)]


def last_used() -> Path:
    every = paths()
    with suppress(OSError, ValueError):
        name = every[0].with_name(_LAST).read_text("utf-8").strip()
        return next((path for path in every if path.name == name), every[0])
    return every[0]


def remember(path: Path) -> None:
    with suppress(OSError):  # the store itself says when nothing can be saved
        path.with_name(_LAST).write_text(path.name, "utf-8")


def new_path() -> Path:
    taken = paths()
    free = (taken[0].with_name(f"profile-{number}.sqlite") for number in count(2))
    return next(path for path in free if path not in taken)


def older_copy(path: Path, version: int) -> Path:
    """In a folder of its own, which an older release can be given as its data folder."""
    return path.parent / f"version-{version}" / path.name


def damaged_copy(path: Path) -> Path:
    stem = f"damaged-{path.stem}-{time.strftime('%Y%m%d-%H%M%S')}"
    names = (path.with_stem(f"{stem}-{number}") for number in count(1))
    return next(name for name in names if not name.exists())


def _copies(path: Path) -> list[Path]:
    """Every other file in which this or an earlier release has left a profile's games."""
    patterns = [
        f"version-[0-9]/{path.name}*",
        f"damaged-{path.stem}-*.sqlite*",
        f"{path.stem}-version-[0-9].sqlite*",
        f"{path.name}-wal-stray",
    ]
    if paths() == [path]:
        patterns.append(_UNCLAIMED)
    return [found for pattern in patterns for found in path.parent.glob(pattern)]


def _own_files(path: Path) -> list[Path]:
    """The store, and whatever SQLite keeps beside it."""
    return sorted(path.parent.glob(f"{path.name}*"))


def make_private() -> None:
    """Stores hold the keys for friends, and unfinished layouts."""
    files = list(default_path().parent.glob(_UNCLAIMED))
    for path in paths():
        files += _own_files(path) + _copies(path)
    for file in files:
        with suppress(OSError):  # a disk that is read-only, or has no permissions
            if (mode := file.stat().st_mode) & 0o077:
                file.chmod(mode & 0o700)


def erase_copies(path: Path) -> None:
    """Raises FileError."""
    _delete(_copies(path))


def remove(path: Path) -> None:
    """Raises FileError."""
    _delete(_own_files(path) + _copies(path))


def _delete(files: list[Path]) -> None:
    for file in files:
        try:
            file.unlink(missing_ok=True)
        except OSError as error:
            cause = tr("cannot be removed ({cause}).", cause=error.strerror)
            raise FileError(file, cause) from None
