"""A profile is a store of its own, so nothing that one player does can touch another's."""

import re
from contextlib import suppress
from itertools import count
from pathlib import Path

from game.files.store import database
from game.files.text_file import FileError
from game.words.language import tr

MAX_PROFILES = 8
_LAST = "last-profile.txt"
_FILE = re.compile(r"profile-(\d{1,4})\.sqlite")


def paths() -> list[Path]:
    """The first is the store that there has always been."""
    first, others = database.default_path(), {}
    with suppress(OSError):
        others = {int(m[1]): p for p in first.parent.iterdir() if (m := _FILE.fullmatch(p.name))}
    return [first, *(others[number] for number in sorted(others))]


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


def remove(path: Path) -> None:
    """Raises FileError."""
    try:
        for suffix in "", "-wal", "-shm":
            Path(f"{path}{suffix}").unlink(missing_ok=True)
    except OSError as error:
        raise FileError(path, tr("cannot be removed ({cause}).", cause=error.strerror)) from None
