"""Write a `ships.txt` that reads back as the same fleet, and lose no list that was there."""

import os
import shutil
from contextlib import suppress
from itertools import count
from pathlib import Path
from unicodedata import normalize

from game.files.fleet import read_fleet
from game.files.fleet.rows import fault_in_name, tidied
from game.files.text_file import FileError
from game.rules.names import plain_name
from game.rules.ships import Fleet
from game.words.language import tr


def storable_name(typed: str) -> str:
    """The name as a file would give it back; '' if a file cannot hold it."""
    name = plain_name(normalize("NFC", typed).replace("_", " "))
    name = " ".join(tidied(f"({name})")[1:-1].split())
    return "" if fault_in_name(name) else name


def write_fleet(path: Path, fleet: Fleet) -> Path | None:
    """Returns where a list that was in the way has been copied to. Raises FileError."""
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        for text in _ways_to_write(fleet):
            draft.write_text(text, encoding="utf-8")
            if _listed(draft) == [(ship.length, ship.name) for ship in fleet]:
                older = _keep_a_copy(path)
                draft.replace(path)
                return older
    except OSError as error:
        cause = tr("it cannot be written ({cause}).", cause=error.strerror)
        raise FileError(path, cause) from error
    finally:
        with suppress(OSError):
            draft.unlink()
    raise FileError(path, tr("a ship's name would not read back as it is. Choose a plainer one."))


def _ways_to_write(fleet: Fleet) -> list[str]:
    """The plainest first."""
    plain = [f"{ship.length} {ship.name}\n" for ship in fleet]
    quoted = ['{}\t"{}"\n'.format(ship.length, ship.name.replace('"', '""')) for ship in fleet]
    return ["".join(plain), "".join(["Length\tName\n", *quoted])]


def _listed(path: Path) -> list[tuple[int, str]]:
    try:
        return [(ship.length, ship.name) for ship in read_fleet(path)]
    except FileError:
        return []


def _keep_a_copy(path: Path) -> Path | None:
    """Unless there is one already. A list is small, and may have taken an evening."""
    if not path.is_file():
        return None
    for number in count(1):
        copy = path.with_stem(f"{path.stem}-{number}")
        if not os.path.lexists(copy):
            shutil.copyfile(path, copy)
        if copy.is_file() and copy.read_bytes() == path.read_bytes():
            return copy
    raise AssertionError("count() never ends")
