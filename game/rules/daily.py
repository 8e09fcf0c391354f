"""The daily challenge: one layout for each date, everywhere and for ever.

Nothing here may change, and it leans on nothing that could: not `random`, whose methods vary
between Python versions, and not the shuffle, which may be tuned.
"""

import hashlib
from datetime import date
from itertools import count

from game.rules.board import Board, Cell
from game.rules.modes import STANDARD_FLEET, Mode
from game.rules.notation import ROW_COL
from game.rules.placing import IllegalPlacement, check_layout
from game.rules.ships import Layout, Placement


def daily(day: date) -> Mode:
    return Mode("Daily", Board(10, 10), STANDARD_FLEET, ROW_COL, torpedoes=60, day=day)


def daily_layout(day: date) -> Layout:
    """Draw all five ships from a hash, and start again unless they are legal: so it is uniform."""
    mode = daily(day)
    for attempt in count():
        digest = hashlib.sha256(f"naval-battle daily {day.isoformat()} {attempt}".encode()).digest()
        draw, layout = int.from_bytes(digest, "big"), []
        for ship in mode.fleet:
            draw, spot = divmod(draw, 200)
            layout.append(Placement(ship, Cell(*divmod(spot % 100, 10)), across=spot < 100))
        try:
            check_layout(mode, tuple(layout))
        except IllegalPlacement:
            continue
        return tuple(layout)
    raise AssertionError("count() never ends")
