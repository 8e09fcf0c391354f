"""Help for the weaker of two players."""

from typing import NamedTuple

from game.rules.ocean import Report
from game.rules.ships import Fleet
from game.rules.twists import Landing, Twist

HANDICAPS = "shots", "fleet", "hints"
"""Two turns for one; a smaller fleet to find; and a ship spotted after a dry spell."""
_DRY_SPELL = 2


class Handicap(NamedTuple):
    sort: str
    player: int
    """The one who is helped."""


def smaller(fleet: Fleet) -> Fleet:
    """The longer half, since short ships are the hardest to find."""
    kept = sorted(fleet, key=lambda ship: -ship.length)[: max(1, len(fleet) // 2)]
    return tuple(ship for ship in fleet if ship in kept)


def _hint(at: Landing) -> list[Report]:
    """A damaged ship comes first."""
    stuck = at.shot.torpedo and at.shot.dry >= _DRY_SPELL and not at.chart.spotted
    ships = sorted(at.ocean.layout, key=lambda placed: placed in at.ocean.unharmed)
    return at.look(at.unknown(c for placed in ships for c in placed.cells)[:1]) if stuck else []


HINT = Twist("hint", follow=_hint)
