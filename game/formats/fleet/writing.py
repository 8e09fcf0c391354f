"""Write a fleet file that reads back as the same fleet."""

from itertools import count
from pathlib import Path
from unicodedata import normalize

from game.formats.fleet import fleet_in
from game.formats.fleet.rows import fault_in_name, tidied
from game.formats.text_file import FileError
from game.rules.names import plain_name
from game.rules.ships import Fleet
from game.words.language import tr


def storable_name(typed: str) -> str:
    """The name as a file would give it back; '' if a file cannot hold it."""
    name = plain_name(normalize("NFC", typed).replace("_", " "))
    name = " ".join(tidied(f"({name})")[1:-1].split())
    return "" if fault_in_name(name) else name


def export_fleet(folder: Path, fleet: Fleet) -> Path:
    """To a new file. It is not `ships.txt`, which would change other games. Raises FileError."""
    path = next(path for n in count(1) if not (path := folder / f"fleet-{n}.txt").exists())
    wanted = [(ship.length, ship.name) for ship in fleet]
    text = next((each for each in _ways_to_write(fleet) if _listed(path, each) == wanted), "")
    if not text:
        raise FileError(
            path, tr("a ship's name would not read back as it is. Choose a plainer one.")
        )
    try:
        path.write_text(text, encoding="utf-8")
    except OSError as error:
        cause = tr("it cannot be written ({cause}).", cause=error.strerror)
        raise FileError(path, cause) from error
    return path


def _ways_to_write(fleet: Fleet) -> list[str]:
    """The plainest first."""
    plain = [f"{ship.length} {ship.name}\n" for ship in fleet]
    quoted = ['{}\t"{}"\n'.format(ship.length, ship.name.replace('"', '""')) for ship in fleet]
    return ["".join(plain), "".join(["Length\tName\n", *quoted])]


def _listed(path: Path, text: str) -> list[tuple[int, str]]:
    try:
        return [(ship.length, ship.name) for ship in fleet_in(path, text.splitlines())]
    except FileError:
        return []
