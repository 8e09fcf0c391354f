"""Which `ships.txt` a game uses."""

import os
from contextlib import suppress
from pathlib import Path

from game import DATA
from game.formats.fleet import read_fleet
from game.rules.rule_sets import STANDARD_FLEET
from game.rules.ships import Fleet

SHIPPED = DATA / "ships.txt"
_AS_SHIPPED = " ".join(f"{ship.length} {ship.name}" for ship in STANDARD_FLEET).encode().split()


def chosen_fleet(path: Path | None) -> tuple[Fleet, Path | None]:
    """And its file, if that is the player's own. Raises FileError."""
    local = Path("ships.txt").absolute()
    # A broken link counts, so that the player hears of it rather than get another fleet.
    path = path or (local if os.path.lexists(local) else SHIPPED)
    with suppress(OSError):
        # In a checkout it may have been edited. If not, it is not worth chardet's 30 MB.
        if path == SHIPPED and path.read_bytes().split() == _AS_SHIPPED:
            return STANDARD_FLEET, None
    return read_fleet(path), path
