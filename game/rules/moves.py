"""What players do. A game is its setup plus a list of these, each with the answers it got."""

from dataclasses import dataclass

from game.rules.board import Cell
from game.rules.ocean import Report
from game.rules.weapons import Weapon


@dataclass(frozen=True)
class Volley:
    """One turn's torpedoes."""

    reports: tuple[Report, ...]


@dataclass(frozen=True)
class Strike:
    """A special weapon, aimed at `cell`."""

    weapon: Weapon
    cell: Cell
    across: bool
    reports: tuple[Report, ...]


@dataclass(frozen=True)
class Stop:
    """The player ends a game that has no winner."""


@dataclass(frozen=True)
class Resignation:
    player: int


Move = Volley | Strike | Stop | Resignation
